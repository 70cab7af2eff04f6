//! The language server: the protocol, its positions, and solving in the background.

mod background;
mod convert;
mod document;
mod lines;
mod requests;
mod server;
#[cfg(test)]
mod tests;
mod transport;

use std::io::{self, BufReader};

use server::Options;

use crate::check::Status;
use crate::message::Language;
use crate::shell::console::Console;

/// Serves one editor on the standard streams. A `chosen` language overrules the editor's.
pub(crate) fn serve(chosen: Option<Language>, console: &Console) -> Status {
    let options = Options {
        language: console.language,
        follows_client: chosen.is_none(),
        limits: console.limits,
    };
    let was_shut_down = server::run(BufReader::new(io::stdin()), io::stdout(), options);
    // The protocol asks for exit status 1 when there was no `shutdown`.
    if was_shut_down { Status::Done } else { Status::FalseClaim }
}
