//! What the server offers, and the requests that it answers at once.

use gen_lsp_types::{CodeActionParams, ReferenceParams, RenameParams, TextDocumentPositionParams};
use lsp_server::ErrorCode;
use serde_json::{Value, from_value, json};

use super::convert::{TOKEN_MODIFIERS, TOKEN_TYPES, View};
use super::transport::{Refusal, Reply};
use crate::message::msg;

/// What the editor can do, where that changes an answer.
#[derive(Clone, Copy, Default)]
pub(super) struct Abilities {
    pub takes_snippets: bool,
    pub refreshes_hints: bool,
}

impl Abilities {
    pub fn of(capabilities: &Value) -> Self {
        let has = |path| capabilities.pointer(path) == Some(&Value::Bool(true));
        Self {
            takes_snippets: has("/textDocument/completion/completionItem/snippetSupport"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
        }
    }
}

pub(super) fn capabilities() -> Value {
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {
            "openClose": true,
            "change": gen_lsp_types::TextDocumentSyncKind::Incremental,
        },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": {},
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": TOKEN_MODIFIERS },
            "full": true,
        },
    })
}

pub(super) fn handler(method: &str) -> Option<fn(&View, Abilities, Value) -> Reply> {
    Some(match method.strip_prefix("textDocument/")? {
        "codeAction" => |view, _, params| code_actions(view, from_value(params)?),
        "completion" => |view, abilities, params| {
            Ok(json!(view.completions(offset(view, params)?, abilities.takes_snippets)))
        },
        "definition" => |view, _, params| {
            Ok(json!(view.locations(view.file.definitions(offset(view, params)?))))
        },
        "documentSymbol" => |view, _, _| Ok(view.symbols(&view.file.symbols())),
        "formatting" => |view, _, _| {
            let edit = view.file.formatted().map(|text| view.edit(view.lines.whole(), text));
            Ok(json!(Vec::from_iter(edit)))
        },
        "prepareRename" => |view, _, params| {
            let name = view.file.name_at(offset(view, params)?);
            let refusal = Refusal(ErrorCode::RequestFailed, msg!("ide-not-renamable"));
            Ok(json!(view.lines.range(name.ok_or(refusal)?)))
        },
        "references" => |view, _, params| references(view, from_value(params)?),
        "rename" => |view, _, params| rename(view, from_value(params)?),
        "semanticTokens/full" => |view, _, _| Ok(json!({ "data": view.semantic_tokens() })),
        _ => return None,
    })
}

fn offset(view: &View, params: Value) -> Reply<usize> {
    Ok(view.lines.offset(from_value::<TextDocumentPositionParams>(params)?.position))
}

fn code_actions(view: &View, params: CodeActionParams) -> Reply {
    let is_wanted = (params.context.only.as_ref())
        .is_none_or(|kinds| kinds.iter().any(|kind| "quickfix".starts_with(kind.as_str())));
    let fixes = view.file.fixes(view.lines.span(params.range)).into_iter().filter(|_| is_wanted);
    Ok(json!(fixes.map(|(diagnostic, fix)| view.action(&diagnostic, fix)).collect::<Vec<_>>()))
}

fn references(view: &View, params: ReferenceParams) -> Reply {
    let offset = view.lines.offset(params.text_document_position_params.position);
    let mut places = view.file.occurrences(offset);
    if !params.context.include_declaration {
        let definitions = view.file.definitions(offset);
        places.retain(|place| !definitions.contains(place));
    }
    Ok(json!(view.locations(places)))
}

fn rename(view: &View, params: RenameParams) -> Reply {
    let offset = view.lines.offset(params.text_document_position_params.position);
    let places = view.file.rename(offset, &params.new_name);
    let places = places.map_err(|why| Refusal(ErrorCode::RequestFailed, why))?;
    let edits = places.into_iter().map(|place| view.edit(place, params.new_name.clone()));
    Ok(json!(view.workspace_edit(edits.collect())))
}
