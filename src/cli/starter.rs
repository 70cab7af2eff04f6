//! `lastone new`.

use std::path::PathBuf;

use crate::base::Failure;
use crate::check::Status;
use crate::message::{Language, msg};
use crate::shell::console::{Console, Done};
use crate::shell::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "FILE", default_value = "starter.pzl")]
    path: PathBuf,
}

pub(super) fn write(arguments: &Arguments, console: &Console) -> Done {
    let mut path = arguments.path.clone();
    if path.is_dir() {
        path.push("starter.pzl");
    } else if path.extension().is_none() {
        path.set_extension("pzl");
    }
    let name = files::shown(&path);
    if path.symlink_metadata().is_ok() {
        return Err(Failure::invalid(msg!("cli-already-exists", path = name)));
    }
    let set = match console.language {
        Language::English => include_str!("../../puzzles/starter.pzl"),
        Language::Chinese => include_str!("../../puzzles/starter-zh.pzl"),
    };
    files::write_atomically(&path, set.as_bytes())?;
    console.say(&msg!("cli-wrote-starter", path = name))?;
    Ok(Status::Done)
}
