//! Expressions with every name resolved.
//!
//! Each clause, definition, function body and query has a frame of its own. A function's
//! parameters fill the first slots, and each enclosing [`Loop`] fills the next.

use super::{DefinitionId, FunctionId, Player, Value};
use crate::base::Span;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExprKind {
    /// A written value. A list of plain numbers is one literal.
    Literal(Value),
    /// A slot of the frame.
    Local(usize),
    Name(DefinitionId),
    Variable(Variable),
    Question(Question),
    List(Vec<Expr>),
    Tuple(Vec<Expr>),
    Range {
        start: Box<Expr>,
        end: Box<Expr>,
        inclusive: bool,
    },
    Negate(Box<Expr>),
    Not(Box<Expr>),
    /// Applied from left to right. Flat, so that a long chain needs no deep recursion.
    Arithmetic(Box<Expr>, Vec<(Arithmetic, Expr)>),
    Logic(Logic, Vec<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// `x[i]`, or a slice when the index is a range.
    Index(Box<Expr>, Box<Expr>),
    Builtin(Builtin, Vec<Expr>),
    Call(FunctionId, Vec<Expr>),
    Comprehension(Box<Comprehension>),
    After {
        played: Box<Expr>,
        then: Box<Expr>,
    },
    WinsBy(Player, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Comprehension {
    pub item: Expr,
    pub loops: Vec<Loop>,
}

/// `name in source`, with the `if` that follows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loop {
    pub name: String,
    pub span: Span,
    pub source: Expr,
    pub condition: Option<Expr>,
    /// The definitions that take each value too, which poses the game anew. Empty for a plain loop.
    pub sweeps: Vec<DefinitionId>,
}

/// A part of the position being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variable {
    /// The heap being taken from, or the number of values left in a row.
    Heap,
    Last,
    Heaps,
    /// `a` and `b` in Wythoff's game.
    HeapAt(usize),
    Mover,
    State(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    Winner,
    Moves,
    Move,
    Options,
    /// Answered in words, so it stands only as a whole `ask`.
    Strategy,
    Turns,
    Grundy,
    Period,
    Preperiod,
    Margin,
    Scores,
    Balance,
    Slack,
    FailsAt,
    Shift,
    Overhang,
    Blocks,
    Score,
    Order,
    Centres,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Builtin {
    Len,
    Count,
    Sum,
    Min,
    Max,
    All,
    Any,
    Sort,
    Xor,
    Abs,
    Floor,
    Ceil,
    Gcd,
    Isqrt,
    IsPrime,
    IsSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Logic {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Self {
        Self { kind, span }
    }

    /// Whether it uses a loop's name or a parameter.
    pub fn has_local(&self) -> bool {
        matches!(self.kind, ExprKind::Local(_)) || self.children().into_iter().any(Self::has_local)
    }

    /// The expressions directly inside this one.
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Literal(_)
            | ExprKind::Local(_)
            | ExprKind::Name(_)
            | ExprKind::Variable(_)
            | ExprKind::Question(_) => Vec::new(),
            ExprKind::List(items)
            | ExprKind::Tuple(items)
            | ExprKind::Logic(_, items)
            | ExprKind::Builtin(_, items)
            | ExprKind::Call(_, items) => items.iter().collect(),
            ExprKind::Negate(inner) | ExprKind::Not(inner) | ExprKind::WinsBy(_, inner) => {
                vec![inner]
            }
            ExprKind::Range { start: left, end: right, .. }
            | ExprKind::Compare(_, left, right)
            | ExprKind::Index(left, right)
            | ExprKind::After { played: left, then: right } => vec![left, right],
            ExprKind::Arithmetic(first, rest) => {
                std::iter::once(&**first).chain(rest.iter().map(|(_, operand)| operand)).collect()
            }
            ExprKind::If { condition, then, otherwise } => vec![condition, then, otherwise],
            ExprKind::Comprehension(list) => {
                list.loops.iter().flat_map(Loop::expressions).chain([&list.item]).collect()
            }
        }
    }
}

impl Loop {
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        std::iter::once(&self.source).chain(&self.condition)
    }
}
