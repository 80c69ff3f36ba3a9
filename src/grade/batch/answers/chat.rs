//! Extracts the assistant's reply from the JSON that chat APIs return.

use anyhow::{Context, Result, bail, ensure};
use serde_json::value::RawValue;

use crate::json;

/// The types of content block that hold the reply, and the types that hold the model's reasoning.
const SAID: [&str; 2] = ["text", "output_text"];
const THOUGHT: [&str; 3] = ["thinking", "redacted_thinking", "reasoning"];

/// The keys under which a whole completion has its messages, from the outside in.
const WRAPPERS: [&str; 4] = ["choices", "message", "messages", "output"];

/// The text of the reply, or `None` if `json` is not a completion, a message, content blocks or a
/// list of messages.
pub fn reply(json: &str) -> Result<Option<String>> {
    let json = unwrapped(json)?;
    let objects: Vec<&str> = items(json).take_while(|item| item.starts_with('{')).collect();
    if objects.iter().any(|object| has(object, "role") && has(object, "content")) {
        let is_from_assistant = |message: &&str| text_at(message, "role") == "assistant";
        let Some(message) = objects.into_iter().rfind(is_from_assistant) else {
            bail!("no message has the role \"assistant\"; add the reply that is to be judged");
        };
        return said_in(json::child(message, "content").unwrap_or("null")).map(Some);
    }
    if objects.iter().any(|object| is_block(object)) { said_in(json).map(Some) } else { Ok(None) }
}

fn unwrapped(mut json: &str) -> Result<&str> {
    for key in WRAPPERS {
        let mut inner = items(json).take(2).filter_map(|item| json::child(item, key));
        if let Some(first) = inner.next().filter(|first| first.starts_with(['{', '['])) {
            ensure!(inner.next().is_none(), "it has several replies; pick one with a JSON pointer");
            json = first;
        }
    }
    Ok(json)
}

/// The text of a message's `content`, which is a string or a list of blocks. Each block starts a
/// new line. Any other JSON is returned unchanged, since it may be the moves themselves.
fn said_in(content: &str) -> Result<String> {
    let mut texts = Vec::new();
    for item in items(content).filter(|&item| item != "null") {
        let kind = text_at(item, "type");
        if item.starts_with('"') {
            texts.push(json::text(item));
        } else if kind.is_empty() && !has(item, "text") {
            return Ok(content.into());
        } else if kind.is_empty() || SAID.contains(&kind.as_str()) {
            let text = json::child(item, "text").filter(|text| text.starts_with('"'));
            let text = text.context("a block's \"text\" is no string; point to the text itself")?;
            texts.push(json::text(text));
        }
    }
    Ok(texts.join("\n"))
}

fn has(object: &str, key: &str) -> bool {
    json::child(object, key).is_some()
}

/// Whether `object` is a content block. Only known types count, because a move may have a `type`
/// too, such as `pour`.
fn is_block(object: &str) -> bool {
    let kind = text_at(object, "type");
    SAID.contains(&kind.as_str()) || THOUGHT.contains(&kind.as_str())
}

/// The items of a JSON list. Any other value counts as a list of one.
fn items(json: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if json.starts_with('[') {
        Box::new(json::parts(json).map(RawValue::get))
    } else {
        Box::new(std::iter::once(json))
    }
}

/// The string under `key`, or an empty string if there is none.
fn text_at(object: &str, key: &str) -> String {
    json::child(object, key).filter(|it| it.starts_with('"')).map(json::text).unwrap_or_default()
}
