//! One edit in a long file, through the language server, against checking the whole file again.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use lsp_server::Message;
use serde_json::{Value, json};

use crate::Result;
use crate::cases::Pair;
use crate::measure::{Run, contender, finish, start};
use crate::programs::lastone;

const PUZZLES: usize = 1000;
const LINES_PER_PUZZLE: usize = 6;
const URI: &str = "file:///chapter.pzl";
/// Lets the first solving of the file end on every thread before the edit.
const SETTLING: Duration = Duration::from_millis(200);

/// The last claim is false from the start, and the edit brings a new game with another false one.
/// Both sides answer with the number of false claims.
pub fn prepare(divisor: usize, folder: &Path) -> Pair {
    let count = PUZZLES / divisor;
    let mut puzzles: Vec<String> = (0..count).map(|n| puzzle(n, n + 1 < count)).collect();
    let (opened, edited, replacement) = (puzzles.concat(), count / 2, puzzle(count, false));
    puzzles[edited].clone_from(&replacement);
    let path = folder.join("chapter.pzl");
    std::fs::write(&path, puzzles.concat())?;
    let mut check = lastone("check");
    check.arg(path);
    let false_claims = |summary: &str| Some(summary.rsplit_once(", ")?.1.split_once(' ')?.0.into());
    Ok([Box::new(move || edit(&opened, edited, &replacement)), contender(check, false_claims)])
}

fn puzzle(number: usize, claim_holds: bool) -> String {
    let (a, b) = (30 + number % 32, 30 + number / 32);
    let winner = if (a % 4 != b % 4) == claim_holds { "first" } else { "second" };
    format!(
        "puzzle p{number} {{
           state a = {a}, b = {b}
           move a -= k for k in 1..=3
           move b -= k for k in 1..=3
           expect winner == {winner}
         }}\n"
    )
}

/// The time is what the author waits, from sending the edit to hearing of its false claim.
fn edit(text: &str, puzzle: usize, replacement: &str) -> Result<Run> {
    let mut server = start(lastone("lsp").stdin(Stdio::piped()))?;
    let (input, output) = server.stdin.take().zip(server.stdout.take()).ok_or("no pipes")?;
    let mut client = Client { input, output: BufReader::new(output) };
    client.send(json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } }))?;
    client.notify("initialized", json!({}))?;
    let document = json!({ "uri": URI, "languageId": "lastone", "version": 1, "text": text });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }))?;
    client.await_diagnostics(1)?;
    std::thread::sleep(SETTLING);

    let start_of = |puzzle: usize| json!({ "line": puzzle * LINES_PER_PUZZLE, "character": 0 });
    let range = json!({ "start": start_of(puzzle), "end": start_of(puzzle + 1) });
    let change = json!({
        "textDocument": { "uri": URI, "version": 2 },
        "contentChanges": [{ "range": range, "text": replacement }],
    });
    let sent = Instant::now();
    client.notify("textDocument/didChange", change)?;
    let answer = client.await_diagnostics(2)?.to_string();
    let time = sent.elapsed();

    client.send(json!({ "id": 2, "method": "shutdown" }))?;
    client.notify("exit", Value::Null)?;
    Ok(Run { time, answer, ..finish(server)? })
}

struct Client {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Client {
    fn send(&mut self, message: Value) -> Result<()> {
        serde_json::from_value::<Message>(message)?.write(&mut self.input)?;
        Ok(self.input.flush()?)
    }

    fn notify(&mut self, method: &str, params: Value) -> Result<()> {
        self.send(json!({ "method": method, "params": params }))
    }

    /// Waits for at least this many diagnostics, and says how many came.
    fn await_diagnostics(&mut self, least: usize) -> Result<usize> {
        loop {
            if let Message::Notification(news) =
                Message::read(&mut self.output)?.ok_or("no reply")?
                && let Some(found) = news.params["diagnostics"].as_array()
                && found.len() >= least
            {
                return Ok(found.len());
            }
        }
    }
}
