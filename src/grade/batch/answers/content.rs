//! What a model said: a string, or a list of *blocks*, of which some are thoughts or tool calls.

use anyhow::{Result, ensure};

use crate::grade::read::marks;
use crate::json::{Object, Value};

/// The types of block that hold the model's words, its thoughts, and what else it may do.
const SAID: [&str; 2] = ["text", "output_text"];
const THOUGHT: [&str; 3] = ["thinking", "redacted_thinking", "reasoning"];
const OTHER: [&str; 3] = [REFUSAL, "tool_use", "function_call"];

pub const REFUSAL: &str = "refusal";

#[derive(Default)]
pub struct Content {
    pub text: String,
    pub has_thought: bool,
    /// The type of the first block that is neither words nor a thought.
    pub other: Option<String>,
}

/// `None` if `value` is JSON of some other kind, which may be the moves themselves.
pub fn read(value: Value, is_in_reply: bool) -> Result<Option<Content>> {
    let has_block = value.objects().any(|object| is_block(&object, is_in_reply));
    let has_only_strings = value.items().all(|item| item.is_text() || item.is_null());
    if !has_block && !has_only_strings {
        return Ok(None);
    }
    let (mut content, mut count) = (Content::default(), 0);
    for item in value.items() {
        let text = match item.as_object() {
            Some(block) => content.words_in(&block)?,
            None => item.as_text(),
        };
        let Some(text) = text else { continue };
        if count == 0 {
            content.text = text;
        } else {
            content.text.push('\n');
            content.text += &text;
        }
        count += 1;
    }
    // Several strings are a list of moves, unless they are too like the pieces of a response.
    let is_list_of_moves = !has_block
        && !is_in_reply
        && count > 1
        && content.text.lines().count() <= count
        && !marks::has_mark(&content.text);
    Ok((!is_list_of_moves).then_some(content))
}

impl Content {
    /// What the model says in `block`. A block of another kind is only noted.
    fn words_in(&mut self, block: &Object) -> Result<Option<String>> {
        let kind = block.text("type");
        if is_thought(block) {
            self.has_thought = true;
        } else if SAID.contains(&kind.as_str()) || (kind.is_empty() && block.has("text")) {
            let text = block.get("text").and_then(Value::as_text);
            ensure!(text.is_some(), "a block's \"text\" is no string; point to the text itself");
            return Ok(text);
        } else if self.other.is_none() {
            let key = block.keys().find(|key| block.has(key)).unwrap_or_default();
            self.other = Some(if kind.is_empty() { key.into() } else { kind });
        }
        Ok(None)
    }
}

/// Only known types count, because a move may have a `type` too, such as `pour`. Gemini's and
/// Bedrock's blocks have none, and are known by their keys.
pub fn is_block(object: &Object, is_in_reply: bool) -> bool {
    let kind = object.text("type");
    if !kind.is_empty() {
        return [&SAID[..], &THOUGHT, &OTHER].iter().any(|kinds| kinds.contains(&kind.as_str()));
    }
    let is_known =
        |key: &&str| ["text", "thought", "function", "tool"].iter().any(|it| key.starts_with(it));
    let keys: Vec<&str> = object.keys().filter(|key| object.has(key)).collect();
    let has_text = object.has("text");
    if is_in_reply {
        has_text || keys.iter().any(is_known)
    } else {
        has_text && keys.iter().all(is_known)
    }
}

pub fn is_thought(block: &Object) -> bool {
    THOUGHT.contains(&block.text("type").as_str())
        || block.get("thought").is_some_and(|value| value.as_written() == "true")
}
