//! Which column holds the id, the name and each question's answers.

use super::headings::{Evidence, Headings, Identity, key, numbered};
use super::table::{Row, Table, column_letters};
use crate::base::{Failure, Solved};
use crate::message::{Argument, Message, msg};

/// What forms add to a question's heading for the columns that go with it.
const COMPANION_ENDINGS: [&str; 5] = ["[score]", "[feedback]", "[得分]", "[分数]", "[反馈]"];
const COMPANION_STARTS: [&str; 6] =
    ["points -", "feedback -", "分数 -", "得分 -", "点数 -", "反馈 -"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Platform {
    GoogleForms,
    MicrosoftForms,
    Moodle,
    Canvas,
    Wenjuanxing,
    Tencent,
}

#[derive(Debug, Default)]
pub(super) struct Columns {
    pub platform: Option<Platform>,
    pub headings: Vec<String>,
    /// The index of the first row below the headings.
    pub first_row: usize,
    /// Best first.
    identities: Vec<(Identity, usize)>,
    /// For each question, its column if it has one.
    pub questions: Vec<Option<(usize, Evidence)>>,
    /// Columns with a heading that means nothing here.
    pub unknown: Vec<usize>,
}

impl Columns {
    /// `told` pairs `id`, `name` or a question with the heading or the letter of its column.
    pub fn find(table: &Table, known: &Headings, told: &[(String, String)]) -> Solved<Self> {
        let is_told = |cell: &str| told.iter().any(|(_, heading)| key(heading) == key(cell));
        let is_heading = |cell: &str| known.is_heading(cell) || is_told(cell);
        let (row, _) =
            table.heading_row(&is_heading).ok_or_else(|| Failure::invalid(msg!("input-empty")))?;
        let (headings, first_row) = merged_headings(table, row, known);
        let mut columns = Self {
            platform: Platform::of(&headings),
            unknown: (0..headings.len()).filter(|column| !headings[*column].is_empty()).collect(),
            headings,
            first_row,
            identities: Vec::new(),
            questions: vec![None; known.names().len()],
        };
        for (what, heading) in told {
            columns.obey(what, heading, known)?;
        }
        let asked = columns.drop_companions();
        columns.match_by(&[Evidence::Name, Evidence::LooseName], known)?;
        columns.match_identities(known);
        if columns.by_answer().is_none() {
            columns.match_by(&[Evidence::Text], known)?;
            columns.match_numbers(known)?;
            columns.match_positions(&asked);
        }
        Ok(columns)
    }

    /// An id and then a name, from the first row on.
    pub fn without_headings() -> Self {
        Self {
            identities: vec![(Identity::Id(0), 0), (Identity::Name, 1)],
            headings: vec![String::new(); 2],
            ..Self::default()
        }
    }

    /// The columns that `wanted` accepts, best first.
    pub fn holding(&self, wanted: impl Fn(Identity) -> bool) -> Vec<usize> {
        let found = self.identities.iter().filter(|(identity, _)| wanted(*identity));
        found.map(|(_, column)| *column).collect()
    }

    pub fn only(&self, identity: Identity) -> Option<usize> {
        self.holding(|each| each == identity).first().copied()
    }

    /// The question and answer columns of a file with a row for each answer.
    pub fn by_answer(&self) -> Option<(usize, usize)> {
        self.only(Identity::Question).zip(self.only(Identity::Answer))
    }

    pub fn describe(&self, column: usize) -> Message {
        let heading = super::clipped(&self.headings[column], 40);
        msg!("input-column", letter = column_letters(column), heading = heading)
    }

    pub fn describe_all(&self, columns: &[usize]) -> Argument {
        super::some_of(columns.iter().map(|column| self.describe(*column)))
    }

    fn obey(&mut self, what: &str, heading: &str, known: &Headings) -> Solved<()> {
        let all = || 0..self.headings.len();
        let column = (all().find(|column| self.headings[*column] == heading))
            .or_else(|| all().find(|column| column_letters(*column) == heading))
            .or_else(|| all().find(|column| key(&self.headings[*column]) == key(heading)))
            .ok_or_else(|| {
                let columns = self.describe_all(&all().collect::<Vec<_>>());
                Failure::invalid(msg!("input-no-column", heading = heading, columns = columns))
            })?;
        self.unknown.retain(|other| *other != column);
        match (what, known.labelled(what)) {
            ("id", _) => self.identities.push((Identity::Id(0), column)),
            ("name", _) => self.identities.push((Identity::Name, column)),
            (_, Some(question)) => self.questions[question] = Some((column, Evidence::Told)),
            _ => {
                let names = super::some_of(known.names());
                return Err(Failure::invalid(msg!(
                    "input-no-question",
                    name = what,
                    names = names
                )));
            }
        }
        Ok(())
    }

    /// Sets aside a platform's own marks and keys. Returns the columns that they show to be questions.
    fn drop_companions(&mut self) -> Vec<usize> {
        let lower: Vec<String> = self.headings.iter().map(|h| h.to_lowercase()).collect();
        let is_companion = |column: usize| {
            let heading = &lower[column];
            COMPANION_ENDINGS.iter().any(|ending| heading.ends_with(ending))
                || COMPANION_STARTS.iter().any(|start| heading.starts_with(start))
                || match self.platform {
                    Some(Platform::Canvas) => heading.parse::<f64>().is_ok(),
                    Some(Platform::Moodle) => ["question ", "right answer ", "试题", "正确答案"]
                        .iter()
                        .any(|start| heading.starts_with(start)),
                    _ => false,
                }
        };
        let asked = (1..lower.len()).filter(|c| is_companion(*c) && !is_companion(c - 1));
        let asked = asked.map(|column| column - 1).collect();
        self.unknown.retain(|column| !is_companion(*column));
        asked
    }

    fn match_identities(&mut self, known: &Headings) {
        let mut found = Vec::new();
        self.unknown.retain(|column| {
            let identity = known.identity(&self.headings[*column]);
            found.extend(identity.map(|identity| (identity, *column)));
            identity.is_none()
        });
        let has_name = found.iter().any(|(identity, _)| *identity == Identity::Name);
        for (identity, column) in &mut found {
            *identity = match (key(&self.headings[*column]).as_str(), self.platform) {
                // These count the rows.
                ("id", Some(Platform::MicrosoftForms)) if *column == 0 => Identity::Other,
                ("序号" | "编号", Some(_)) => Identity::Other,
                ("序号", None) if has_name => Identity::Other,
                ("student" | "学生", _) if !has_name => Identity::Name,
                _ => *identity,
            };
        }
        found.sort();
        self.identities.extend(found);
    }

    fn match_by(&mut self, accepted: &[Evidence], known: &Headings) -> Solved<()> {
        let mut claims: Vec<(Evidence, Vec<usize>, usize)> = (self.unknown.iter())
            .filter_map(|column| {
                let (evidence, questions) = known.candidates(&self.headings[*column])?;
                accepted.contains(&evidence).then_some((evidence, questions, *column))
            })
            .collect();
        claims.sort();
        for group in claims.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)) {
            let (evidence, questions, _) = &group[0];
            let open: Vec<usize> =
                questions.iter().copied().filter(|q| self.questions[*q].is_none()).collect();
            let columns: Vec<usize> = group.iter().map(|(.., column)| *column).collect();
            // Several questions of one puzzle share its text, and come in their order.
            if open.len() == columns.len() {
                open.iter().zip(columns).for_each(|(q, c)| self.assign(*q, c, *evidence));
            } else if let [question] = open[..]
                && *evidence != Evidence::Text
            {
                return Err(self.rivalry(question, &columns, known));
            }
        }
        Ok(())
    }

    /// A form numbers its questions about the student too, so those are not counted.
    fn match_numbers(&mut self, known: &Headings) -> Solved<()> {
        let number = |column: usize| numbered(&self.headings[column]).map(|(number, _)| number);
        let matched = self.questions.iter().flatten().map(|(column, _)| *column);
        let in_use: Vec<_> = matched.chain(self.unknown.iter().copied()).map(number).collect();
        let skipped: Vec<usize> = (self.identities.iter().filter_map(|(_, c)| number(*c)))
            .filter(|number| !in_use.contains(&Some(*number)))
            .collect();
        let question_at = |column: usize| {
            let number = number(column)?;
            number.checked_sub(1 + skipped.iter().filter(|other| **other < number).count())
        };
        let claims: Vec<_> =
            self.unknown.iter().filter_map(|c| Some((question_at(*c)?, *c))).collect();
        let agrees = |(question, column): (usize, &Option<(usize, Evidence)>)| match column {
            None | Some((_, Evidence::Told)) => true,
            Some((column, _)) => question_at(*column).is_none_or(|at| at == question),
        };
        // One number too many, and any of them might belong to a question that is not in the set.
        if !self.questions.iter().enumerate().all(agrees)
            || claims.iter().any(|(question, _)| *question >= self.questions.len())
        {
            return Ok(());
        }
        for &(question, column) in &claims {
            match self.questions[question] {
                None => self.assign(question, column, Evidence::Number),
                Some((rival, Evidence::Number)) => {
                    return Err(self.rivalry(question, &[rival, column], known));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Where a platform marks out exactly as many questions as the set has, they are in its order.
    fn match_positions(&mut self, asked: &[usize]) {
        let matched = |column: &usize| self.questions.iter().flatten().any(|(c, _)| c == column);
        let asked: Vec<usize> =
            asked.iter().copied().filter(|c| self.unknown.contains(c) || matched(c)).collect();
        let fits = |(found, column): (&Option<(usize, Evidence)>, &usize)| match found {
            Some((found, _)) => found == column,
            None => self.unknown.contains(column),
        };
        if asked.len() == self.questions.len() && self.questions.iter().zip(&asked).all(fits) {
            for (question, column) in asked.into_iter().enumerate() {
                self.assign(question, column, Evidence::Position);
            }
        }
    }

    fn assign(&mut self, question: usize, column: usize, evidence: Evidence) {
        self.questions[question].get_or_insert((column, evidence));
        self.unknown.retain(|other| *other != column);
    }

    fn rivalry(&self, question: usize, columns: &[usize], known: &Headings) -> Failure {
        let name = known.names().nth(question).unwrap_or_default();
        let letter = columns.first().map(|column| column_letters(*column)).unwrap_or_default();
        let columns = self.describe_all(columns);
        Failure::invalid(msg!("input-rival-columns", name = name, columns = columns)).note(msg!(
            "input-name-column",
            name = name,
            letter = letter
        ))
    }
}

/// Headings merged over two rows leave gaps in one that the other fills.
fn merged_headings(table: &Table, row: usize, known: &Headings) -> (Vec<String>, usize) {
    let mut headings: Vec<String> = table.row(row).cells().map(str::to_owned).collect();
    let is_student =
        |heading: &String| known.identity(heading).is_some_and(|i| i <= Identity::Name);
    let students: Vec<_> = (0..headings.len()).filter(|c| is_student(&headings[*c])).collect();
    let is_subheading = |below: &Row| {
        students.iter().all(|column| below.cell(*column).is_empty())
            && below.cells().all(|cell| cell.is_empty() || known.is_heading(cell))
    };
    let below = table.rows_from(row + 1).next().filter(is_subheading);
    let above = row.checked_sub(1).map(|above| table.row(above));
    for (other, overrides) in below.map(|r| (r, true)).into_iter().chain(above.map(|r| (r, false)))
    {
        for (column, cell) in other.cells().enumerate().filter(|(_, c)| known.is_heading(c)) {
            if column >= headings.len() {
                headings.resize(column + 1, String::new());
            }
            let names_question = |cell| known.labelled(cell).is_some();
            if headings[column].is_empty() || overrides && names_question(cell) {
                cell.clone_into(&mut headings[column]);
            }
        }
    }
    (headings, row + 1 + usize::from(below.is_some()))
}

impl Platform {
    fn of(headings: &[String]) -> Option<Self> {
        let keys: Vec<String> = headings.iter().map(|heading| key(heading)).collect();
        let has = |any: &[&str]| keys.iter().any(|key| any.contains(&key.as_str()));
        let signs = [
            (Self::Canvas, has(&["sisid", "sectionid"]) && has(&["submitted", "attempt"])),
            (
                Self::MicrosoftForms,
                has(&["starttime", "开始时间"]) && has(&["completiontime", "完成时间"]),
            ),
            (Self::Moodle, has(&["response1", "作答1", "回答1"])),
            (Self::Wenjuanxing, has(&["提交答卷时间"])),
            (Self::Tencent, has(&["开始答题时间", "结束答题时间"])),
            (Self::GoogleForms, has(&["timestamp", "时间戳记"]) && has(&["totalscore", "总分"])),
        ];
        signs.into_iter().find(|(_, fits)| *fits).map(|(platform, _)| platform)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::GoogleForms => "Google Forms",
            Self::MicrosoftForms => "Microsoft Forms",
            Self::Moodle => "Moodle",
            Self::Canvas => "Canvas",
            Self::Wenjuanxing => "问卷星",
            Self::Tencent => "腾讯问卷",
        }
    }

    pub fn lists_newest_first(self) -> bool {
        matches!(self, Self::Canvas | Self::Tencent)
    }
}
