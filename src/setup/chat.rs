//! What the assistant said, in the JSON that chat APIs give.

use anyhow::{Result, bail, ensure};
use serde_json::value::RawValue;

use crate::json;

/// The types of content blocks that are said aloud, and of those that are only thought.
const SAID: [&str; 2] = ["text", "output_text"];
const THOUGHT: [&str; 3] = ["thinking", "redacted_thinking", "reasoning"];

/// `None` unless `json` is a completion, a message, content blocks, or a list of messages.
pub fn reply(json: &str) -> Result<Option<String>> {
    let json = message_in_completion(json)?.unwrap_or(json);
    let objects: Vec<&str> = items(json).take_while(|item| item.starts_with('{')).collect();
    if objects.iter().any(|object| is_message(object)) {
        let Some(message) = objects.into_iter().rfind(|object| is_assistants(object)) else {
            bail!("no message has the role \"assistant\"; add the reply that is to be judged");
        };
        return Ok(Some(json::child(message, "content").map(said_in).unwrap_or_default()));
    }
    Ok(objects.iter().any(|object| is_block(object)).then(|| said_in(json)))
}

fn message_in_completion(json: &str) -> Result<Option<&str>> {
    let Some(choices) = json::child(json, "choices") else {
        return Ok(None);
    };
    let messages: Vec<&str> = items(choices).filter_map(|it| json::child(it, "message")).collect();
    ensure!(
        messages.len() <= 1,
        "it has several choices; pick one, with a pointer that ends in /choices/0/message"
    );
    Ok(messages.first().copied())
}

/// `content` is text, or blocks, each of which starts a new line.
fn said_in(content: &str) -> String {
    let mut texts = Vec::new();
    for item in items(content) {
        let kind = text_at(item, "type");
        if item.starts_with('"') {
            texts.push(json::text(item));
        } else if kind.is_empty() || SAID.contains(&kind.as_str()) {
            texts.push(text_at(item, "text"));
        }
    }
    texts.join("\n")
}

fn is_message(object: &str) -> bool {
    let has = |key: &str| json::child(object, key).is_some();
    is_assistants(object) || (has("role") && has("content"))
}

fn is_assistants(object: &str) -> bool {
    text_at(object, "role") == "assistant"
}

/// A move may have a `type` too, such as `pour`.
fn is_block(object: &str) -> bool {
    let kind = text_at(object, "type");
    SAID.contains(&kind.as_str()) || THOUGHT.contains(&kind.as_str())
}

/// Those of a list, or else the one value.
fn items(json: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if json.starts_with('[') {
        Box::new(json::parts(json).map(RawValue::get))
    } else {
        Box::new(std::iter::once(json))
    }
}

/// Empty if there is no text under `key`.
fn text_at(object: &str, key: &str) -> String {
    json::child(object, key).filter(|it| it.starts_with('"')).map(json::text).unwrap_or_default()
}
