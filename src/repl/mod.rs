//! The prompt, and playing against the computer.
//!
//! A `Session` turns each line into replies. Only `input` and this file touch the terminal.

mod command;
mod complete;
mod entry;
mod help;
mod highlight;
mod input;
mod library;
mod notebook;
mod play;
mod reply;
mod session;
mod step;
#[cfg(test)]
mod tests;

use self::input::{Event, Input};
use self::reply::{Replies, Reply};
use self::session::Session;
use crate::base::Solved;
use crate::check::Status;
use crate::ir::Player;
use crate::message::msg;
use crate::render::SourceFile;
use crate::shell::console::{Console, Done};
use crate::shell::files::Source;

/// Answers lines until the input ends.
pub(crate) fn explore(console: &Console) -> Done {
    let input = Input::open(console)?;
    if input.is_interactive() {
        console.say(&msg!("repl-greeting", version = env!("CARGO_PKG_VERSION")))?;
    }
    converse(Session::new(console.clone()), input, Status::Done)
}

/// Plays one puzzle of `source`, asking which if there are several and none is `wanted`.
pub(crate) fn play(source: Source, wanted: Option<&str>, side: Player, console: &Console) -> Done {
    let input = Input::open(console)?;
    let mut session = Session::new(console.clone());
    let replies = console.watch(|| session.play_only(source, wanted, side));
    let status = deliver(replies, console)?;
    if session.is_over() { Ok(status) } else { converse(session, input, status) }
}

/// A person has seen each error and gone on, so only piped input ends with the worst status.
fn converse(mut session: Session, mut input: Input, mut worst: Status) -> Done {
    while !session.is_over() {
        let event = input.next(&session)?;
        let console = session.console().clone();
        console.monitor.set_cancelled(false);
        let replies = console.watch(|| match &event {
            Event::Line(line) => session.enter(line),
            Event::Interrupt => session.interrupt(),
            Event::End => session.finish(),
        });
        worst = worst.max(deliver(replies, session.console())?);
    }
    Ok(if input.is_interactive() { Status::Done } else { worst })
}

fn deliver(replies: Replies, console: &Console) -> Solved<Status> {
    let status = replies.status();
    for reply in replies.list {
        match reply {
            Reply::Page(blocks) => console.show(blocks)?,
            Reply::Fault(source, diagnostic) => {
                console.diagnose(&SourceFile::new(&source.name, &source.text), &diagnostic);
            }
        }
    }
    Ok(status)
}
