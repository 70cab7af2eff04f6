//! `lastone play`.

use std::path::PathBuf;

use crate::ir::Player;
use crate::repl;
use crate::shell::console::{Console, Done};
use crate::shell::files::{self, Source};

const EXAMPLES: &str = "\
Examples:
  lastone play -e 'nim 3 4 5'
  lastone play -e 'take 1..=3 total 20' --as second
  lastone play chapter.pzl --puzzle matches
  lastone play -e 'stack blocks 4'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A puzzle file
    #[arg(required_unless_present = "text", conflicts_with = "text")]
    file: Option<PathBuf>,
    /// Puzzle text, given directly
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<String>,
    /// The puzzle's name or number [default: asks, if there are several]
    #[arg(long, value_name = "NAME")]
    puzzle: Option<String>,
    /// The side that you take
    #[arg(long = "as", value_enum, default_value_t = Side::First)]
    side: Side,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    First,
    Second,
}

pub(super) fn play(arguments: &Arguments, console: &Console) -> Done {
    let source = match &arguments.file {
        Some(path) => files::read_source(path)?,
        None => Source::typed(arguments.text.as_deref().unwrap_or_default()),
    };
    let side = match arguments.side {
        Side::First => Player::First,
        Side::Second => Player::Second,
    };
    repl::play(source, arguments.puzzle.as_deref(), side, console)
}
