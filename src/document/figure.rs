//! Pictures, described by what they show. Whoever builds one keeps it small enough to read.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Counters(Counters),
    Row(Row),
    Strip(Strip),
    Grid(Grid),
    Tree(Tree),
    Stack(StackFigure),
}

/// A row of counters for each heap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counters {
    pub heaps: Vec<usize>,
}

/// Boxes side by side with a label in each: a row of values, or the cells of a track.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub cells: Vec<String>,
    /// The cell that a token stands on.
    pub token: Option<usize>,
}

/// How a position stands for the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Wins,
    Loses,
    Draws,
}

/// Winning and losing positions along one number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Strip {
    /// What the numbers count.
    pub axis: String,
    pub cells: Vec<StripCell>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StripCell {
    pub label: String,
    /// `None` where the number is no position of the game.
    pub mark: Option<Mark>,
    /// Whether the game stands here.
    pub current: bool,
}

/// Winning and losing positions over two numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub row_axis: String,
    pub column_axis: String,
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    /// By row, then column. `None` where the pair is no position of the game.
    pub marks: Vec<Vec<Option<Mark>>>,
    /// The row and column where the game stands.
    pub current: Option<(usize, usize)>,
}

/// A strategy: our move, every reply, our answer to each.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    pub label: String,
    /// Whether the label is a move of the side whose strategy this is.
    pub ours: bool,
    pub children: Vec<Tree>,
}

/// Blocks to scale. The floats only place ink: every verdict was reached exactly.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StackFigure {
    pub blocks: Vec<StackBlock>,
    /// Where the table ends, or `None` on an endless floor.
    pub edge: Option<f64>,
    /// The overhang, written out, to mark from the edge to the furthest block.
    pub overhang: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StackBlock {
    pub label: String,
    pub left: f64,
    pub width: f64,
    pub bottom: f64,
    pub height: f64,
    /// The centre of mass of this block and everything above it.
    pub load_centre: Option<f64>,
    pub fails: bool,
}
