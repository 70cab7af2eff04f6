//! What a column's heading means, taken on its own.

use super::Ask;
use crate::ir::{Puzzle, TemplatePart};
use crate::syntax::answer::{fold, ordinal};

/// Best first. A heading is compared by its [`key`].
#[rustfmt::skip]
const ID_HEADINGS: [&str; 38] = [
    "学号", "学生学号", "studentid", "studentidnumber", "studentnumber", "studentno", "idnumber",
    "sisid", "sisuserid", "sid", "学籍号", "考号", "准考证号", "学生编号", "学生id", "学号工号", "pupilid",
    "matriculationnumber", "candidatenumber", "rollnumber", "rollno", "id", "userid", "座号",
    "username", "用户名", "login", "sisloginid", "email", "emailaddress", "邮箱", "电子邮箱", "电子邮件",
    "电子邮件地址", "student", "学生", "编号", "序号",
];
const NAME_HEADINGS: [&str; 8] =
    ["name", "fullname", "studentname", "pupilname", "姓名", "学生姓名", "名字", "名称"];
const GIVEN_NAME_HEADINGS: [&str; 4] = ["firstname", "givenname", "forename", "名"];
const SURNAME_HEADINGS: [&str; 5] = ["lastname", "surname", "familyname", "姓", "姓氏"];
/// Best first.
#[rustfmt::skip]
const TIME_HEADINGS: [&str; 27] = [
    "completiontime", "completed", "submitted", "submittedat", "submittedon", "submissiontime",
    "提交答卷时间", "结束答题时间", "提交时间", "完成时间", "结束时间", "完成于", "timestamp", "时间戳记",
    "时间戳", "datetime", "time", "时间", "date", "日期", "starttime", "startedon", "started", "开始答题时间",
    "开始时间", "开始于", "attempt",
];
/// Columns that platforms and teachers add, which say nothing that is needed here.
#[rustfmt::skip]
const OTHER_HEADINGS: [&str; 57] = [
    "totalscore", "score", "total", "totalpoints", "points", "mark", "marks", "grade", "quizfeedback",
    "feedback", "comment", "comments", "note", "notes", "remarks", "lastmodifiedtime",
    "gradepostedtime", "state", "status", "timetaken", "duration", "institution", "department",
    "section", "sectionid", "sectionsisid", "ncorrect", "nincorrect", "class", "group", "school",
    "no", "所用时间", "来源", "来源详情", "来自ip", "答题时长", "总分", "得分", "分数", "成绩", "班级", "年级",
    "学校", "性别", "备注", "状态", "ip", "ua", "referrer", "自定义字段", "地理位置国家和地区", "地理位置省",
    "地理位置市", "用户类型", "昵称", "测验反馈",
];
const QUESTION_HEADINGS: [&str; 10] = [
    "question",
    "questionid",
    "questionname",
    "questionnumber",
    "q",
    "item",
    "ask",
    "题号",
    "题目",
    "问题",
];
const ANSWER_HEADINGS: [&str; 9] =
    ["answer", "response", "raw", "studentanswer", "答案", "作答", "回答", "学生答案", "作答内容"];
/// What a form puts around "name" or "student id" to make a question of it.
#[rustfmt::skip]
const COURTESIES: [&str; 20] = [
    "please", "enter", "type", "write", "whatis", "whats", "your", "请输入", "请填写", "请问", "你的", "您的",
    "你", "您", "叫什么", "所在",
    "是什么", "是多少", "是", "必填",
];
/// What may stand before a question's number.
const NUMBER_PREFIXES: [&str; 14] = [
    "question", "response", "answer", "problem", "exercise", "no.", "q.", "q", "#", "(", "题目",
    "问题", "作答", "回答",
];
/// A shorter text could be part of a heading by chance.
const SHORTEST_TELLING_TEXT: usize = 12;

/// What a column says about the student. A lower rank is a better source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Identity {
    Id(usize),
    Name,
    GivenName,
    Surname,
    Time(usize),
    /// In a file with a row for each answer.
    Question,
    Answer,
    Other,
}

/// How a heading is known to be a question's. The first is the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// `--column`.
    Told,
    Name,
    /// The name, but for letter case, spacing or a number before it.
    LooseName,
    Text,
    Number,
    Position,
}

/// Recognises the headings of one set's questions.
#[derive(Debug, Default)]
pub(crate) struct Headings {
    questions: Vec<Known>,
}

#[derive(Debug)]
struct Known {
    name: String,
    /// Keys of the name and of what else may stand for it.
    aliases: Vec<String>,
    /// Keys of the puzzle's title and text.
    texts: Vec<String>,
}

type Test<'a> = &'a dyn Fn(&Known) -> bool;

impl Headings {
    pub fn new<'a>(asks: impl IntoIterator<Item = (&'a Ask, &'a Puzzle)>) -> Self {
        let known = |(ask, puzzle): (&Ask, &Puzzle)| {
            let short = ask.name.rsplit('.').next().unwrap_or_default();
            let puzzle_name = puzzle.name.clone().unwrap_or_default();
            let aliases = [&ask.name, short, &format!("{puzzle_name}{short}")].map(key);
            let templates = puzzle.about.title.iter().chain(&puzzle.about.text);
            // Numbers may differ between variants, so texts are compared without them.
            let wording = |parts: &[TemplatePart]| -> String {
                let words = parts.iter().filter_map(|part| match part {
                    TemplatePart::Text(text) => Some(text.as_str()),
                    TemplatePart::Value(_) => None,
                });
                words.collect()
            };
            let mut texts: Vec<_> = templates.map(|template| key(&wording(&template.0))).collect();
            texts.extend([key(&puzzle_name), key(&ask.written)]);
            texts.retain(|text| !text.is_empty());
            Known { name: ask.name.clone(), aliases: aliases.into(), texts }
        };
        Self { questions: asks.into_iter().map(known).collect() }
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.questions.iter().map(|question| question.name.as_str())
    }

    pub(super) fn is_heading(&self, cell: &str) -> bool {
        // Numbers alone, or "no", would make a row of answers look like headings.
        self.identity(cell).is_some() && !cell.eq_ignore_ascii_case("no")
            || self.candidates(cell).is_some()
            || numbered(cell).is_some() && cell.starts_with(|c: char| !c.is_numeric() && c != '(')
    }

    /// The questions that a heading names or quotes, with the best evidence that any has.
    pub(super) fn candidates(&self, heading: &str) -> Option<(Evidence, Vec<usize>)> {
        let (whole, words) = (key(heading), key(&without_number(heading)));
        let bare = key(without_number(heading).split(['(', '[', ':']).next().unwrap_or_default());
        let unnumbered = without_digits(&words);
        let is_alias =
            |alias: &String| !alias.is_empty() && [&whole, &words, &bare].contains(&alias);
        let quotes = |text: &str, words: &str| {
            text.len().min(words.len()) >= SHORTEST_TELLING_TEXT
                && (text.contains(words) || words.contains(text))
        };
        let tests: [(Evidence, Test); 5] = [
            (Evidence::Name, &|known| known.name == heading),
            (Evidence::LooseName, &|known| known.aliases.iter().any(is_alias)),
            (Evidence::Text, &|known| known.texts.contains(&words)),
            (Evidence::Text, &|known| known.texts.iter().any(|text| quotes(text, &words))),
            (Evidence::Text, &|known| {
                known.texts.iter().any(|text| quotes(&without_digits(text), &unnumbered))
            }),
        ];
        tests.into_iter().find_map(|(evidence, test)| {
            let all = 0..self.questions.len();
            let found: Vec<usize> = all.filter(|index| test(&self.questions[*index])).collect();
            (!found.is_empty()).then_some((evidence, found))
        })
    }

    /// The question that a short label such as `who` or `Q3` stands for.
    pub(super) fn labelled(&self, label: &str) -> Option<usize> {
        match (self.candidates(label), numbered(label)) {
            (Some((_, found)), _) if found.len() == 1 => found.first().copied(),
            (_, Some((number, rest))) if key(&rest).is_empty() => {
                number.checked_sub(1).filter(|index| *index < self.questions.len())
            }
            _ => None,
        }
    }

    pub(super) fn identity(&self, heading: &str) -> Option<Identity> {
        let words = without_number(heading);
        let first_part = words.split(['(', '/', '[']).next().unwrap_or_default();
        // A form that has a name of its own heads the student's `Name2`.
        [words.as_str(), first_part].into_iter().find_map(|words| {
            let plain = COURTESIES.iter().fold(key(words), |words, courtesy| {
                let trimmed = words.strip_prefix(courtesy).or(words.strip_suffix(courtesy));
                trimmed.unwrap_or(&words).to_owned()
            });
            identity_of(&key(words)).or_else(|| identity_of(&plain)).or_else(|| {
                let repeated = identity_of(plain.strip_suffix(['1', '2'])?);
                repeated.filter(|identity| *identity <= Identity::Name)
            })
        })
    }
}

fn identity_of(key: &str) -> Option<Identity> {
    let rank = |headings: &[&str]| headings.iter().position(|heading| *heading == key);
    let unranked = [
        (&NAME_HEADINGS[..], Identity::Name),
        (&GIVEN_NAME_HEADINGS, Identity::GivenName),
        (&SURNAME_HEADINGS, Identity::Surname),
        (&QUESTION_HEADINGS, Identity::Question),
        (&ANSWER_HEADINGS, Identity::Answer),
        (&OTHER_HEADINGS, Identity::Other),
    ];
    (rank(&ID_HEADINGS).map(Identity::Id))
        .or(rank(&TIME_HEADINGS).map(Identity::Time))
        .or(unranked.into_iter().find(|(headings, _)| headings.contains(&key)).map(|(_, id)| id))
}

/// A heading's letters and digits, in lower case.
pub(super) fn key(heading: &str) -> String {
    fold(heading).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The number in `Q3`, `3、…`, `Response 3` or `第三题`, and what follows it.
pub(super) fn numbered(heading: &str) -> Option<(usize, String)> {
    let folded = fold(heading).to_lowercase();
    let folded = folded.trim_start_matches(['*', ' ']);
    if let Some((number, rest)) = folded.strip_prefix('第').and_then(|rest| rest.split_once('题'))
    {
        return Some((ordinal(number.trim())?, rest.to_owned()));
    }
    let prefixed = NUMBER_PREFIXES.iter().chain(&["题"]).find_map(|word| folded.strip_prefix(word));
    let text = prefixed.unwrap_or(folded).trim_start_matches([' ', '_', '-', '#']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // `100 matches…` is a question's text, not question 100.
    let is_label = rest.is_empty()
        || rest.starts_with(['.', ',', ':', ')', '题'])
        || prefixed.is_some() && !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    let number = text[..text.len() - rest.len()].parse().ok().filter(|_| is_label)?;
    Some((number, rest.trim_start_matches(['.', ',', ':', ')', '题', ' ']).to_owned()))
}

fn without_number(heading: &str) -> String {
    numbered(heading).map_or_else(|| fold(heading), |(_, rest)| rest)
}

fn without_digits(key: &str) -> String {
    key.replace(|c: char| c.is_ascii_digit(), "")
}
