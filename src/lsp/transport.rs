//! Messages on a stream. `lsp_server`'s own reader stops at the first bad one, and believes any
//! length it is told, so the framing is read here.

use std::io::{BufRead, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use gen_lsp_types as protocol;
use lsp_server::{ErrorCode, Message, Notification};
use serde::Serialize;
use serde_json::{Value, json};

use crate::message::{self, Language, msg};

/// Room for the largest source file with every character escaped.
const MOST_BYTES: u64 = 400 << 20;

/// What came in place of a message.
pub(super) struct Malformed {
    pub id: Value,
    pub refusal: Refusal,
}

/// Why a request has no result.
pub(super) struct Refusal(pub ErrorCode, pub message::Message);

pub(super) type Reply<T = Value> = Result<T, Refusal>;

/// The way to the editor, from any thread.
#[derive(Clone)]
pub(super) struct Client {
    output: Arc<Mutex<dyn Write + Send>>,
    requests: Arc<AtomicU32>,
    pub language: Language,
}

/// `None` at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> Option<Result<Message, Malformed>> {
    let malformed = |id, code, cause: String| {
        Some(Err(Malformed { id, refusal: Refusal(code, msg!("ide-malformed", cause = cause)) }))
    };
    let Some(body) = read_body(input)? else {
        return malformed(Value::Null, ErrorCode::ParseError, "Content-Length".to_owned());
    };
    let value: Value = match serde_json::from_slice(&body) {
        Ok(value) => value,
        Err(error) => return malformed(Value::Null, ErrorCode::ParseError, error.to_string()),
    };
    let id = value.get("id").filter(|id| id.is_number() || id.is_string()).cloned();
    match (serde_json::from_value(value), id) {
        (Ok(Message::Notification(_)), Some(id)) => {
            malformed(id, ErrorCode::InvalidRequest, "id".into())
        }
        (Ok(message), _) => Some(Ok(message)),
        (Err(_), id) => {
            malformed(id.unwrap_or_default(), ErrorCode::InvalidRequest, "method".into())
        }
    }
}

/// `Some(None)` if the headers give no length that can be believed.
pub(super) fn read_body(input: &mut impl BufRead) -> Option<Option<Vec<u8>>> {
    let Some(length) = content_length(input)? else { return Some(None) };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    Some(Some(body))
}

/// Reads the headers. What is left of a bad message may stand before one, on the same line.
fn content_length(input: &mut impl BufRead) -> Option<Option<u64>> {
    let (mut length, mut has_headers) = (None, false);
    loop {
        let mut line = Vec::new();
        input.take(MOST_BYTES).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, digits)) = line.rsplit_once("content-length:") {
            length = digits.trim().parse().ok().filter(|&length| length <= MOST_BYTES);
        }
        match line.trim() {
            "" if has_headers => return Some(length),
            "" => {}
            _ => has_headers = true,
        }
    }
}

impl Client {
    pub fn new(output: impl Write + Send + 'static, language: Language) -> Self {
        Self { output: Arc::new(Mutex::new(output)), requests: Arc::default(), language }
    }

    pub fn reply(&self, id: impl Serialize, reply: Reply) {
        match reply {
            Ok(result) => self.send(json!({ "id": id, "result": result })),
            Err(Refusal(code, why)) => {
                let error = json!({ "code": code as i32, "message": why.text(self.language) });
                self.send(json!({ "id": id, "error": error }));
            }
        }
    }

    pub fn notify<N: protocol::Notification>(&self, params: N::Params) {
        self.send(json!(Notification::new(N::METHOD.to_string(), params)));
    }

    /// For a request that has no parameters, and whose answer does not matter.
    pub fn ask<R: protocol::Request<Params = ()>>(&self) {
        let id = self.requests.fetch_add(1, Ordering::Relaxed);
        self.send(json!({ "id": id, "method": R::METHOD.as_str() }));
    }

    /// If the editor has gone, the end of its input will stop the server.
    fn send(&self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = output.write_all(framed.as_bytes()).and_then(|()| output.flush());
    }
}

impl Refusal {
    pub fn failed() -> Self {
        Self(ErrorCode::InternalError, msg!("ide-failed"))
    }

    pub fn cancelled() -> Self {
        Self(ErrorCode::RequestCanceled, msg!("ide-cancelled"))
    }

    pub fn modified() -> Self {
        Self(ErrorCode::ContentModified, msg!("ide-modified"))
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self(ErrorCode::InvalidParams, msg!("ide-malformed", cause = error.to_string()))
    }
}
