//! A set of puzzles: reading its file, listing its puzzles, and explaining one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Context;
use super::offsets::{Offsets, Range};
use super::reply::{Faults, File, Markup, Reply};
use crate::base::text::Encoding;
use crate::base::{Failure, Fallible, Severity};
use crate::check::Task;
use crate::document::{Block, Images};
use crate::host::{Settings, Source, pictures};
use crate::ir::{Chapter, ChapterPart, Meaning, Puzzle};
use crate::message::msg;
use crate::worksheet::Handout;
use crate::{grade, ide, lower, play, syntax};

/// A chart that nobody asked for may use this share of a question's budget.
const CHART_SHARE: u64 = 200;

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Set {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub pictures: Vec<File>,
}

#[derive(Deserialize)]
pub(super) struct Unread {
    file: File,
    encoding: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Read {
    text: String,
    caution: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Text {
    pub text: String,
}

#[derive(Serialize)]
pub(super) struct Outline {
    puzzles: Vec<Listed>,
    /// The puzzles that have errors.
    broken: Vec<Range>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    #[serde(flatten)]
    range: Range,
    title: String,
    level: Option<u8>,
    is_playable: bool,
    is_problem: bool,
    varies: bool,
    /// While this is the same, so is all that is said of the puzzle.
    essence: String,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Chosen {
    pub text: String,
    /// An index into the outline's puzzles.
    pub puzzle: usize,
}

#[derive(Serialize)]
pub(super) struct Explanation {
    page: Markup,
    faults: Faults,
}

pub(super) fn read(unread: Unread, context: &Context) -> Reply<Read> {
    let (File { name, bytes }, encoding) = (unread.file, encoding(&unread.encoding));
    let source = Source::decode(&name, &bytes.0, encoding).map_err(|f| context.refuse(f))?;
    Ok(Read { caution: source.caution().map(|said| context.say(&said)), text: source.text })
}

pub(super) fn encoding(name: &Option<String>) -> Option<Encoding> {
    name.as_deref().and_then(Encoding::named)
}

pub(super) fn outline(Text { text }: Text, context: &Context) -> Reply<Outline> {
    let (tree, offsets) = (syntax::parse(&text), Offsets::new(&text));
    let program = lower::lower(&tree, &text, context.settings.language);
    let listed = |puzzle: &Arc<Puzzle>| Listed {
        range: offsets.range(puzzle.span),
        title: ide::summary(puzzle, &text),
        level: puzzle.about.level,
        is_playable: is_playable(puzzle),
        is_problem: !grade::asks_of(0, puzzle).is_empty(),
        varies: puzzle.definitions.iter().any(|name| matches!(name.meaning, Meaning::Pick(_))),
        essence: ide::excerpt([&**puzzle], &tree, &text),
    };
    let is_sound =
        |start| program.puzzles.binary_search_by_key(&start, |puzzle| puzzle.span.start).is_ok();
    let broken = program.extents.iter().filter(|extent| !is_sound(extent.start));
    Ok(Outline {
        puzzles: program.puzzles.iter().map(listed).collect(),
        broken: broken.map(|extent| offsets.range(*extent)).collect(),
    })
}

/// A game that only a sweep gives numbers to has no start.
pub(super) fn is_playable(puzzle: &Puzzle) -> bool {
    puzzle.setup.is_some() && puzzle.definitions.iter().all(|name| name.meaning != Meaning::Swept)
}

pub(super) fn explain(chosen: Chosen, context: &Context) -> Reply<Explanation> {
    let (puzzle, settings) = (chosen.find(context)?, &context.settings);
    let checked = settings.checker().puzzle(&puzzle, &chosen.text, Task::Explain { full: false });
    let faults = checked.diagnostics.iter().filter(|found| found.severity != Severity::Warning);
    let (mut page, items) =
        (checked.page(false, settings.language), checked.answer_lines(settings.language));
    page.pop_if(|_| !items.is_empty());
    if !checked.solution.is_empty() && page.iter().all(|block| block.figures().is_empty()) {
        page.extend(chart(&puzzle, settings).into_iter().flatten());
    }
    page.extend((!items.is_empty()).then_some(Block::List { numbered: false, items }));
    Ok(Explanation {
        page: context.markup(&page),
        faults: faults.map(|found| context.fault(found, None)).collect(),
    })
}

/// The winning and losing positions, if they are quickly found and one figure shows them.
fn chart(puzzle: &Arc<Puzzle>, settings: &Settings) -> Option<Vec<Block>> {
    let settings = Settings { limits: settings.limits.share(CHART_SHARE), ..settings.clone() };
    let chart = play::table(puzzle, &settings).ok()?;
    (chart.iter().flat_map(Block::figures).count() == 1).then_some(chart)
}

impl Chosen {
    pub fn find(&self, context: &Context) -> Reply<Arc<Puzzle>> {
        let program = lower::compile_in(&self.text, context.settings.language);
        program.puzzles.get(self.puzzle).cloned().ok_or_else(|| context.refuse(no_such_part()))
    }
}

pub(super) fn no_such_part() -> Failure {
    Failure::invalid(msg!("web-no-such-part"))
}

impl Set {
    pub fn source(&self) -> Source {
        Source::new(&self.name, self.text.clone())
    }

    /// Refused if the text has an error.
    pub fn chapter(&self, context: &Context) -> Reply<Chapter> {
        let program = lower::compile_in(&self.text, context.settings.language);
        let errors = program.diagnostics.iter().filter(|found| found.severity == Severity::Error);
        let faults = context.blame(&self.source(), errors);
        if faults.is_empty() { Ok(Chapter::new(&program.contents)) } else { Err(faults) }
    }

    /// Lends the set as a handout, with its pictures.
    pub fn hand_out<T>(
        &self,
        context: &Context,
        work: impl FnOnce(Handout) -> Fallible<T>,
    ) -> Reply<T> {
        let (chapter, budget) = (self.chapter(context)?, context.settings.budget());
        let (asks, language) = (grade::asks(&chapter.puzzles), context.settings.language);
        let images = self.images(&chapter, context)?;
        work(Handout { images, ..Handout::new(&self.text, &chapter, &asks, language, &budget) })
            .map_err(|failure| context.blame(&self.source(), [&*failure.0]))
    }

    pub fn picture(&self, path: &str) -> Option<&File> {
        self.pictures.iter().find(|file| file.name == file_name(path))
    }

    fn images(&self, chapter: &Chapter, context: &Context) -> Reply<Images> {
        let named: Vec<_> = chapter.parts.iter().flat_map(ChapterPart::images).collect();
        let read = |path: &str| {
            let is_rival = |other: &str| {
                other.replace('\\', "/").trim_start_matches("./")
                    != path.replace('\\', "/").trim_start_matches("./")
                    && file_name(other) == file_name(path)
            };
            if let Some(rival) = named.iter().find(|image| is_rival(&image.file)) {
                let alike = msg!("web-pictures-alike", path = path, other = &rival.file);
                return Err(Failure::invalid(alike));
            }
            let missing = || Failure::invalid(msg!("web-no-picture", path = path));
            self.picture(path).map(|file| file.bytes.0.clone()).ok_or_else(missing)
        };
        match pictures::gather(named.iter().copied(), read) {
            (images, faults) if faults.is_empty() => Ok(images),
            (_, faults) => Err(context.blame(&self.source(), &faults)),
        }
    }
}

/// A page is not told a file's folder, so a picture goes by the last part of its path.
fn file_name(path: &str) -> &str {
    path.rsplit_once(['/', '\\']).map_or(path, |(_, name)| name)
}
