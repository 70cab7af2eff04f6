//! The command line.

mod batch;
mod export;
mod format;
mod grade;
mod play;
mod starter;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::check::Status;
use crate::repl;
use crate::shell::console::{Console, Done, Settings};

const EXAMPLES: &str = "\
Examples:
  lastone solve -e 'misere max 7 total 1000'     solve one line, with the reason
  lastone solve --lang zh chapter.pzl            solve a file, in Chinese
  lastone check puzzles/                         test every claim in a folder
  lastone play -e 'nim 3 4 5'                    play against perfect play
  lastone export set.pzl -o sheet.html           print a worksheet
  lastone grade set.pzl class.csv                mark a class's answers
  lastone                                        explore at a prompt

Exit status: 0 done, 1 a claim is false, 2 bad input, 3 a limit was reached so the answer is unknown.";

/// Solves, explains and checks textbook game puzzles. With no command, starts a prompt.
#[derive(Parser)]
#[command(name = "lastone", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Answer each puzzle and give the reason
    Solve(batch::SolveArguments),
    /// Test every claim, and warn of likely mistakes
    Check(batch::CheckArguments),
    /// Print a worksheet, key, solutions or quiz
    Export(export::Arguments),
    /// Play a game against perfect play, or build a stack by hand
    Play(play::Arguments),
    /// Lay puzzle files out in the standard way
    Fmt(format::Arguments),
    /// Mark a class's answers, and say why each wrong one is wrong
    Grade(grade::Arguments),
    /// Serve an editor over standard input and output
    Lsp {
        /// Changes nothing, but some editors always pass it
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Write a starter set of puzzles
    New(starter::Arguments),
    /// Print a completion script for a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// Runs the `lastone` command on this process's arguments and standard streams.
pub fn run_command_line() -> ExitCode {
    let Arguments { command, settings } = Arguments::parse();
    let console = Console::new(&settings);
    let done = match command {
        Some(Command::Solve(arguments)) => batch::solve(&arguments, &console),
        Some(Command::Check(arguments)) => batch::check(&arguments, &console),
        Some(Command::Export(arguments)) => export::run(&arguments, &console),
        Some(Command::Play(arguments)) => play::play(&arguments, &console),
        Some(Command::Fmt(arguments)) => format::format(&arguments, &console),
        Some(Command::Grade(arguments)) => grade::run(&arguments, &console),
        Some(Command::Lsp { .. }) => Ok(crate::lsp::serve(settings.lang, &console)),
        Some(Command::New(arguments)) => starter::write(&arguments, &console),
        Some(Command::Completions { shell }) => completions(shell, &console),
        None => repl::explore(&console),
    };
    done.unwrap_or_else(|failure| console.fail(failure)).exit_code().into()
}

fn completions(shell: clap_complete::Shell, console: &Console) -> Done {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "lastone", &mut script);
    console.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
