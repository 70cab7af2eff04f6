//! What the members of a list are: "an empty cell next to c".

use super::{Prose, Term, chained, piece_word, yes_or_no};
use crate::board::Shape;
use crate::ir::{
    Arithmetic, Builtin, Comprehension, Expr, ExprKind, Geometry, Loop, Value, Variable,
};
use crate::message::{Argument, Language, Message, msg};
use crate::present::wording::{all_of, one_of, phrase};

/// A constant list that is longer than this is given by its name or its form.
pub(super) const MOST_LISTED: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::present) enum Article {
    A,
    Every,
    No,
    Some,
    /// These two are plural.
    The,
    Bare,
}

#[derive(Clone)]
pub(in crate::present) struct Noun {
    head: Head,
    /// `empty`, `filled` or `any`.
    filling: &'static str,
    name: Option<String>,
    /// Phrases such as "next to c", which serve one thing or many.
    qualifiers: Vec<Message>,
    condition: Option<Message>,
}

#[derive(Clone)]
enum Head {
    /// What `prose-head` selects on, and the size or the formula that some heads mention.
    Word(&'static str, Message),
    Listed(Vec<Message>),
    Either(Vec<Noun>),
}

impl Noun {
    fn new(head: Head) -> Self {
        Self { head, filling: "any", name: None, qualifiers: Vec::new(), condition: None }
    }

    fn word(word: &'static str) -> Self {
        Self::new(Head::Word(word, phrase("")))
    }

    fn with(mut self, qualifier: Message) -> Self {
        self.qualifiers.push(qualifier);
        self
    }

    pub fn such_that(mut self, claim: Message) -> Self {
        let is_joined = self.condition.is_some();
        let set_apart = |claim: Message| match claim.id {
            "wording-either" | "prose-if-claim" if is_joined => msg!("prose-aside", words = claim),
            _ => claim,
        };
        let claims = self.condition.into_iter().chain([claim]).map(set_apart).collect();
        self.condition = Some(chained("wording-and", claims));
        self
    }
}

impl Prose<'_, '_> {
    /// The members of a list, with an article.
    pub fn members(&mut self, list: &Expr, article: Article) -> Message {
        let noun = self.noun(list);
        self.say(&noun, article)
    }

    /// What a loop runs through, with its name and its condition. The loop is entered.
    pub fn chosen(&mut self, each: &Loop) -> Noun {
        let mut noun = self.noun(&each.source);
        if noun.name.is_some() {
            let among = msg!("prose-among", list = self.say(&noun, Article::The));
            noun = self.member_of(&each.source).with(among);
        }
        noun.name = Some(each.name.clone());
        self.enter(each);
        match &each.condition {
            Some(condition) => noun.such_that(self.claim(condition, true)),
            None => noun,
        }
    }

    pub fn say(&self, noun: &Noun, article: Article) -> Message {
        let is_plural = matches!(article, Article::The | Article::Bare);
        let word = ["a", "every", "no", "some", "the", "bare"][article as usize];
        let name = noun.name.clone().unwrap_or_default();
        let qualifiers = chained("prose-qualifiers", noun.qualifiers.clone());
        let mut told = match &noun.head {
            Head::Word(head, size) => {
                let number = if is_plural { "many" } else { "one" };
                let bare = match self.notation.words.noun(is_plural) {
                    Some(item) if matches!(*head, "written" | "pair") => item,
                    _ => msg!("prose-head", head = *head, size = size.clone(), number = number),
                };
                let filled =
                    msg!("prose-filling", filling = noun.filling, head = *head, noun = bare);
                let has_vowel = takes_an(&filled.text(Language::English));
                msg!("prose-noun", noun = filled, head = *head, vowel = yes_or_no(has_vowel))
            }
            Head::Listed(items) => {
                let items = items.iter().cloned().map(Argument::from).collect();
                let items = if article == Article::A { one_of(items) } else { all_of(items) };
                msg!("prose-listed", items = items)
            }
            Head::Either(nouns) => {
                let id = match article {
                    Article::A | Article::Some => "prose-or",
                    _ => "prose-and",
                };
                let nouns = chained(id, nouns.iter().map(|noun| self.say(noun, article)).collect());
                msg!("prose-several", nouns = nouns)
            }
        };
        told.arguments.extend([
            ("article", word.into()),
            ("named", yes_or_no(noun.name.is_some()).into()),
            ("name", name.into()),
            ("qualified", yes_or_no(!noun.qualifiers.is_empty()).into()),
            ("qualifiers", qualifiers.into()),
        ]);
        match noun.condition.clone() {
            Some(claim) => msg!("prose-such-that", noun = told, claim = claim, article = word),
            None => told,
        }
    }

    pub(super) fn noun(&mut self, list: &Expr) -> Noun {
        match &list.kind {
            ExprKind::Variable(variable) if let Some(noun) = self.on_the_table(*variable) => noun,
            ExprKind::Geometry(geometry, arguments)
                if let Some(noun) = self.geometric(*geometry, arguments) =>
            {
                noun
            }
            ExprKind::Range { start, end, inclusive } => {
                let span = self.span(start, end, *inclusive);
                Noun::word("number").with(span)
            }
            ExprKind::List(items) if !items.is_empty() => {
                Noun::new(Head::Listed(items.iter().map(|item| self.thing(item)).collect()))
            }
            ExprKind::Literal(_) | ExprKind::Name(_)
                if let Some(Value::List(items)) = self.notation.value(list)
                    && (1..=MOST_LISTED).contains(&items.len()) =>
            {
                let sort = self.sort(list).member();
                Noun::new(Head::Listed(items.iter().map(|item| self.value(item, sort)).collect()))
            }
            ExprKind::Arithmetic(first, rest) if self.is_on_lists(list) => {
                self.combined(first, rest)
            }
            ExprKind::Builtin(Builtin::Subsets, arguments) => {
                let among = msg!("prose-from-among", list = self.thing(&arguments[0]));
                Noun::new(Head::Word("set", self.thing(&arguments[1]))).with(among)
            }
            ExprKind::Comprehension(list) => self.built(list),
            _ => {
                let within = msg!("prose-in", list = self.thing(list));
                self.member_of(list).with(within)
            }
        }
    }

    /// Whether it adds, subtracts or intersects a few lists.
    pub(super) fn is_on_lists(&self, expr: &Expr) -> bool {
        use Arithmetic::{Add, Intersect, Subtract};
        matches!(&expr.kind, ExprKind::Arithmetic(_, rest) if rest.len() <= MOST_LISTED
            && rest.iter().all(|(operator, _)| matches!(operator, Add | Subtract | Intersect)))
            && self.sort(expr).is_list()
    }

    pub(super) fn combined(&mut self, first: &Expr, rest: &[(Arithmetic, Expr)]) -> Noun {
        let mut noun = self.noun(first);
        for (operator, operand) in rest {
            let other = self.noun(operand);
            let is_word = matches!(noun.head, Head::Word(..));
            let is_plain_cell = other.condition.is_none()
                && matches!(other.head, Head::Word(word, _) if word == self.cell_word());
            noun = match operator {
                Arithmetic::Add => Noun::new(Head::Either(vec![noun, other])),
                Arithmetic::Intersect if is_word && is_plain_cell && noun.filling == "any" => {
                    noun.qualifiers.extend(other.qualifiers);
                    Noun { filling: other.filling, ..noun }
                }
                Arithmetic::Intersect if is_plain_cell && !is_word => {
                    other.with(msg!("prose-among", list = self.say(&noun, Article::The)))
                }
                Arithmetic::Intersect => {
                    noun.with(msg!("prose-among", list = self.say(&other, Article::The)))
                }
                _ => noun.with(msg!("prose-other-than", list = self.say(&other, Article::The))),
            };
        }
        noun
    }

    /// `from 1 to 7`
    pub fn span(&mut self, start: &Expr, end: &Expr, inclusive: bool) -> Message {
        let most = match self.notation.constant(end) {
            _ if inclusive => self.thing(end),
            Some(end) => phrase(&(end.ceil() - 1)),
            None => msg!("prose-spaced", first = self.operand(end), rest = "− 1"),
        };
        msg!("prose-span", least = self.thing(start), most = most)
    }

    fn member_of(&self, list: &Expr) -> Noun {
        match self.sort(list).member() {
            sort if sort.is_cell() => Noun::word(self.cell_word()),
            sort if sort.of_cells => Noun::word("group"),
            _ => Noun::word("member"),
        }
    }

    pub fn cell_word(&self) -> &'static str {
        match self.board().map(|board| &board.shape) {
            Some(Shape::Cards) => "card",
            Some(Shape::Graph { .. }) => "vertex",
            Some(Shape::Chords { .. }) => "chord",
            _ => "cell",
        }
    }

    fn on_the_table(&self, variable: Variable) -> Option<Noun> {
        let cell = Noun::word(self.cell_word());
        Some(match variable {
            Variable::Empty => Noun { filling: "empty", ..cell },
            Variable::Filled => Noun { filling: "filled", ..cell },
            Variable::Mine => cell.with(msg!("prose-mine")),
            Variable::Theirs => cell.with(msg!("prose-theirs")),
            Variable::Blackboard => {
                let items = self.notation.words.start.state.contents();
                let head = if matches!(items, [.., Value::Tuple(_)]) { "pair" } else { "written" };
                Noun::word(head).with(msg!("prose-on-blackboard"))
            }
            _ => return None,
        })
    }

    fn geometric(&mut self, geometry: Geometry, arguments: &[Expr]) -> Option<Noun> {
        let cell = Noun::word(self.cell_word());
        Some(match (geometry, arguments) {
            (Geometry::Cells, _) => cell,
            (Geometry::Rows, _) => Noun::word("row"),
            (Geometry::Columns, _) => Noun::word("column"),
            (Geometry::Neighbours, [of]) => {
                let of = self.thing(of);
                cell.with(self.told(msg!("prose-next-to", cell = of)))
            }
            (Geometry::Reach(piece), [from]) => {
                self.mention(Term::Piece(piece));
                cell.with(msg!("prose-reach", piece = piece_word(piece), cell = self.thing(from)))
            }
            (Geometry::Runs | Geometry::Lines, [length]) => {
                match self.notation.constant(length).and_then(|length| length.to_i64()) {
                    Some(1) => Noun::word("single"),
                    Some(2) if geometry == Geometry::Runs => Noun::word("couple"),
                    _ => Noun {
                        qualifiers: Vec::from_iter(self.directions(geometry)),
                        ..Noun::new(Head::Word("line", self.thing(length)))
                    },
                }
            }
            (Geometry::Tiles, [width, height]) => {
                let (width, height) = (self.thing(width), self.thing(height));
                Noun::word("rectangle").with(msg!("prose-sides", width = width, height = height))
            }
            (Geometry::Tiles, [shape]) => {
                Noun::word("group").with(msg!("prose-shaped", cells = self.thing(shape)))
            }
            (Geometry::Parts, [cells]) => {
                let cells = self.members(cells, Article::Bare);
                Noun::word("part").with(msg!("prose-made-of", cells = cells))
            }
            _ => return None,
        })
    }

    /// Which ways a line may run, on a board that has more than one.
    pub fn directions(&self, geometry: Geometry) -> Option<Message> {
        matches!(self.board()?.shape, Shape::Grid { .. } | Shape::Box { .. })
            .then(|| msg!("prose-directions", diagonals = yes_or_no(geometry == Geometry::Lines)))
    }

    fn built(&mut self, list: &Comprehension) -> Noun {
        let outer = self.sorts.len();
        let mut chosen: Vec<_> = list.loops.iter().map(|each| self.chosen(each)).collect();
        let is_filter = list.item.kind == ExprKind::Local(outer) && self.sorts.len() == outer + 1;
        let noun = match chosen.pop() {
            Some(only) if is_filter => only,
            last => {
                let each = chosen.iter().chain(&last).map(|noun| self.say(noun, Article::Every));
                let each = msg!("prose-for", nouns = chained("prose-and", each.collect()));
                Noun::new(Head::Word("value", self.operand(&list.item))).with(each)
            }
        };
        self.leave(outer);
        noun
    }
}

/// A `u` sounds as a vowel before two consonants: an unbroken line, but a unit.
fn takes_an(noun: &str) -> bool {
    match noun.as_bytes() {
        [b'u', _, third, ..] => !b"aeiou".contains(third),
        _ => noun.starts_with(['a', 'e', 'i', 'o']),
    }
}
