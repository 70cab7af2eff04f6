//! Builds a run of the binary, from the repository's root unless told otherwise.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Lastone {
    pub command: Command,
    input: Vec<u8>,
}

pub struct Output {
    pub stdout: String,
    pub stderr: String,
}

/// In an English locale, whatever the machine's is.
pub fn lastone<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Lastone {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastone"));
    command.args(arguments).current_dir(ROOT).env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    Lastone { command, input: Vec::new() }
}

impl Lastone {
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.command.arg(argument);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn in_folder(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    pub fn input(self, input: impl Into<Vec<u8>>) -> Self {
        Self { input: input.into(), ..self }
    }

    /// Runs it, and asserts its exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Output {
        let (actual, output) = self.run();
        assert_eq!(
            actual,
            Some(status),
            "\nstdout:\n{}\nstderr:\n{}",
            output.stdout,
            output.stderr
        );
        output
    }

    pub fn run(mut self) -> (Option<i32>, Output) {
        let piped =
            self.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // The command may end without reading its input.
        let writer = std::thread::spawn(move || drop(stdin.write_all(&self.input)));
        let done = child.wait_with_output().unwrap();
        writer.join().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (done.status.code(), Output { stdout: text(done.stdout), stderr: text(done.stderr) })
    }
}

/// Asserts that `text` holds each of the `parts`.
#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
