//! A chapter as a document: its title, sections and prose, with the puzzles in their places.

use std::collections::HashMap;
use std::sync::Arc;

use super::authored::Author;
use super::exercise::Exercise;
use super::pages::Heading;
use super::{Handout, Kind};
use crate::base::Fallible;
use crate::document::{Block, Document, Inline, Line};
use crate::grade::Student;
use crate::ir::{ChapterPart, Puzzle};
use crate::message::{Message, msg};
use crate::solve::variant::{self, Variant};

/// Past this many, the variants that students have had are forgotten, so that memory stays level.
const MOST_VARIANTS_KEPT: usize = 1000;

/// Makes one kind of document, for one student after another.
pub(crate) struct Printer<'a> {
    set: &'a Handout<'a>,
    kind: Kind,
    title: String,
    entries: Vec<Entry>,
    variants: HashMap<(usize, Variant), Vec<Block>>,
}

enum Entry {
    /// The same for every student.
    Fixed(Vec<Block>),
    Varied(usize, Heading),
}

impl<'a> Printer<'a> {
    pub fn new(set: &'a Handout<'a>, kind: Kind) -> Fallible<Self> {
        let title = title(set.title()?, kind).text(set.language);
        let mut printer = Self { set, kind, title, entries: Vec::new(), variants: HashMap::new() };
        let is_section = |part: &ChapterPart| matches!(part, ChapterPart::Section(_));
        let level = 1 + u8::from(set.parts.iter().any(is_section));
        let (mut first, mut examples) = (0, 0);
        for section in set.parts.chunk_by(|_, next| !is_section(next)) {
            let count = section.iter().filter(|p| matches!(p, ChapterPart::Puzzle(_))).count();
            let is_wanted = printer.wants(first, count, is_section(&section[0]));
            for part in section {
                if let ChapterPart::Puzzle(puzzle) = part {
                    examples += usize::from(puzzle.about.is_example);
                    if is_wanted && printer.shows(first) {
                        printer.add_puzzle(first, Heading { level, example: examples })?;
                    }
                    first += 1;
                } else if is_wanted && (is_section(part) || kind == Kind::Worksheet) {
                    printer.entries.push(Entry::Fixed(set.passage(part)?));
                }
            }
        }
        Ok(printer)
    }

    pub fn document(&mut self, student: Option<&Student>) -> Fallible<Document> {
        if self.variants.len() > MOST_VARIANTS_KEPT {
            self.variants.clear();
        }
        let mut blocks = Vec::from_iter(self.byline(student));
        for entry in &self.entries {
            match entry {
                Entry::Fixed(fixed) => blocks.extend_from_slice(fixed),
                Entry::Varied(index, heading) => {
                    let variant = self.set.variant(*index, student);
                    let key = variant.as_ref().ok().map(|variant| (*index, variant.clone()));
                    let written = match key.as_ref().and_then(|key| self.variants.get(key)) {
                        Some(known) => known.clone(),
                        None => self.puzzle(*index, *heading, variant)?,
                    };
                    blocks.extend_from_slice(&written);
                    self.variants.extend(key.map(|key| (key, written)));
                }
            }
        }
        let (language, title) = (self.set.language, Some(self.title.clone()));
        Ok(Document { language, title, blocks: with_headings_held(blocks) })
    }

    /// Whether to print a section with `count` puzzles from `first`. One that has lost all its
    /// problems is left out.
    fn wants(&self, first: usize, count: usize, has_heading: bool) -> bool {
        let mut problems =
            (first..first + count).filter(|&index| !self.set.asks_of(index).is_empty()).peekable();
        let only_teaches = !has_heading || problems.peek().is_none();
        only_teaches && self.kind == Kind::Worksheet || problems.any(|index| self.shows(index))
    }

    fn shows(&self, index: usize) -> bool {
        let puzzle = &self.set.puzzles[index];
        self.set.is_chosen(puzzle)
            && match puzzle.about.is_example {
                true => self.kind == Kind::Worksheet,
                false => !self.set.asks_of(index).is_empty(),
            }
    }

    fn add_puzzle(&mut self, index: usize, heading: Heading) -> Fallible<()> {
        let variant = self.set.variant(index, None);
        let varies = self.set.seed.is_some()
            && !self.set.puzzles[index].about.is_example
            && !variant.as_ref().is_ok_and(Variant::is_empty);
        self.entries.push(match varies {
            true => Entry::Varied(index, heading),
            false => Entry::Fixed(self.puzzle(index, heading, variant)?),
        });
        Ok(())
    }

    fn puzzle(
        &self,
        index: usize,
        heading: Heading,
        variant: Fallible<Variant>,
    ) -> Fallible<Vec<Block>> {
        let (set, puzzle) = (self.set, &self.set.puzzles[index]);
        let asks = &set.printed_asks(index);
        let written = variant.and_then(|variant| {
            Exercise::with_asks(set, index, asks, &variant).section(self.kind, heading)
        });
        written.or_else(|failure| {
            let gap = Block::paragraph([set.gap(failure.at(puzzle.span))?]);
            let text = heading.number(puzzle, asks).text(set.language);
            Ok(vec![Block::Together(vec![Block::Heading { level: heading.level, text }, gap])])
        })
    }

    /// Whose copy it is, or on a worksheet the gaps to say so in.
    fn byline(&self, student: Option<&Student>) -> Option<Block> {
        let text = |message: Message| message.text(self.set.language);
        let field = |(label, width)| {
            [Inline::Text(text(label)), Inline::Blank(width), Inline::Text("\u{2003}".into())]
        };
        let line = match student {
            Some(Student { id, name }) if name.is_empty() || name == id => {
                text(msg!("sheet-student-id", id = id)).into()
            }
            Some(Student { id, name }) => text(msg!("sheet-student", name = name, id = id)).into(),
            None if self.kind == Kind::Worksheet => {
                let fields =
                    [(msg!("sheet-name"), 22), (msg!("sheet-id"), 12), (msg!("sheet-date"), 12)];
                Line(fields.into_iter().flat_map(field).collect())
            }
            None => return None,
        };
        Some(Block::Paragraph(vec![line]))
    }
}

impl Handout<'_> {
    pub(super) fn title(&self) -> Fallible<Option<String>> {
        let own = self.parts.iter().find(|part| matches!(part, ChapterPart::Title(_)));
        match (self.title, own.and_then(ChapterPart::passage)) {
            (Some(title), _) => Ok(Some(title.to_owned())),
            (None, Some((words, names))) => self.with_names(names, |by| by.plain(words)).map(Some),
            (None, None) => Ok(None),
        }
    }

    fn passage(&self, part: &ChapterPart) -> Fallible<Vec<Block>> {
        let Some((words, names)) = part.passage() else { return Ok(Vec::new()) };
        let blocks = self.with_names(names, |author| match part {
            ChapterPart::Section(_) => {
                Ok(vec![Block::Heading { level: 1, text: author.plain(words)? }])
            }
            ChapterPart::Prose(_) => author.blocks(words),
            _ => author.pictures(part.images()),
        });
        blocks.or_else(|failure| Ok(vec![Block::paragraph([self.gap(failure)?])]))
    }

    fn with_names<T>(
        &self,
        names: &Arc<Puzzle>,
        write: impl FnOnce(&mut Author) -> Fallible<T>,
    ) -> Fallible<T> {
        let variant = variant::default_draw(names, &self.budget.share(1))?;
        write(&mut Author { set: self, evaluator: &mut variant.evaluator(names) })
    }
}

fn title(title: Option<String>, kind: Kind) -> Message {
    let kind = match kind {
        Kind::Worksheet => "worksheet",
        Kind::Key => "key",
        Kind::Solutions => "solutions",
        Kind::Hints => "hints",
    };
    match title {
        Some(title) => msg!("sheet-title", title = title, kind = kind),
        None => msg!("sheet-untitled", kind = kind),
    }
}

/// Each heading joins the block after it, so that no format leaves it at the foot of a page.
fn with_headings_held(blocks: Vec<Block>) -> Vec<Block> {
    let (mut held, mut waiting) = (Vec::new(), Vec::new());
    for block in blocks {
        match block {
            Block::Heading { .. } => waiting.push(block),
            _ if waiting.is_empty() => held.push(block),
            _ => held.push(Block::leading(std::mem::take(&mut waiting), block)),
        }
    }
    held.extend(waiting);
    held
}
