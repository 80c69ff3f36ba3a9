//! Takes the answer out of a value: text, moves as JSON, or what a chat API returns.
//!
//! Every API wraps the model's [`content`] in layers, such as a body, a choice and a message.

use anyhow::{Context, Result, bail, ensure};

use super::content::{self, Content, REFUSAL, is_block, is_thought};
use super::{Answer, ending};
use crate::grade::read::marks;
use crate::json::{Object, Value};
use crate::text::Quoted;

/// The keys under which a layer has the next, as a list or an object.
const LAYERS: [&str; 8] =
    ["body", "choices", "candidates", "output", "message", "messages", "content", "parts"];

/// The keys under which the last layer has a string.
const TEXT_KEYS: [&str; 2] = ["content", "text"];

/// What the layers say.
#[derive(Default)]
struct Layers {
    are_there: bool,
    /// Why the reply is not whole.
    cut_short: Option<String>,
    has_thought: bool,
    calls_tool: bool,
}

/// `cut_short` is what the JSON around `value` says of it.
pub fn answer(value: Value, cut_short: Option<String>) -> Result<Answer> {
    let mut layers = Layers { cut_short, ..Layers::default() };
    let mut content = Content::default();
    if let Some(inside) = layers.take_off(value)? {
        match content::read(inside, layers.are_there)? {
            Some(read) => content = read,
            None if inside.is_list_or_object() => return Ok(Answer::Json(inside)),
            None => bail!(
                "{} is no answer; it must be text, a list, a chat API's reply or null",
                Quoted(inside.as_written())
            ),
        }
    }
    let Content { text, has_thought, other } = content;
    let is_silent = text.trim().is_empty();
    let is_past_thought = (has_thought || layers.has_thought) && !is_silent;
    let refusal = other.as_deref().filter(|&other| other == REFUSAL).and_then(ending::in_words);
    if let Some(why) = layers.cut_short.or(refusal)
        && !is_past_thought
        && !marks::has_closed(&text)
    {
        // The text may be the middle of a thought, whose opening mark was in the prompt.
        return Ok(Answer::Withheld(why));
    }
    if is_silent && (layers.calls_tool || other.is_some()) {
        let what = other.map_or("a tool call".into(), |other| Quoted(&other).to_string());
        bail!("the reply has only {what}, so the model gave no answer to score; ask for text");
    }
    Ok(Answer::Text(text))
}

impl Layers {
    /// What is inside the layers of `value`, if anything is.
    fn take_off<'a>(&mut self, mut value: Value<'a>) -> Result<Option<Value<'a>>> {
        let mut is_choice = false;
        // No API has as many layers as there are keys for them.
        for _ in LAYERS {
            let Some(object) = the_one_in(value, is_choice)? else { break };
            ending::ensure_succeeded(&object)?;
            if !is_choice && !is_layer(&object) {
                break;
            }
            self.note(&object)?;
            let Some((key, inner)) = next_layer(&object) else {
                return self.content_of(&object);
            };
            (value, is_choice) = (inner, key == "choices" || key == "candidates");
        }
        Ok(Some(value))
    }

    /// The last layer may lack its content only if something says why.
    fn content_of<'a>(&self, last: &Object<'a>) -> Result<Option<Value<'a>>> {
        let is_explained = self.cut_short.is_some() || self.has_thought || self.calls_tool;
        ensure!(
            is_explained || last.keys().any(|key| TEXT_KEYS.contains(&key)),
            "the reply has no content; point to the answer in it with --answer-key"
        );
        Ok(TEXT_KEYS.iter().find_map(|key| last.get(key)))
    }

    fn note(&mut self, layer: &Object) -> Result<()> {
        self.are_there = true;
        self.cut_short = ending::of_layer(layer)?.or(self.cut_short.take());
        for key in ["reasoning_content", "reasoning", "thinking"] {
            self.has_thought |= !layer.text(key).is_empty();
        }
        if let Some(output) = layer.get("output") {
            self.has_thought |= output.objects().any(|item| is_thought(&item));
        }
        for key in ["tool_calls", "function_call"] {
            self.calls_tool |= layer.get(key).is_some_and(|calls| calls.objects().next().is_some());
        }
        Ok(())
    }
}

/// The object to look at next: the assistant's last message, the only choice, or `value` itself.
fn the_one_in(value: Value, is_choice: bool) -> Result<Option<Object>> {
    if value.objects().any(|object| is_message(&object)) {
        let reply = value.objects().filter(is_from_model).last();
        let fix = "no message has the role \"assistant\"; add the reply that is to be judged";
        return reply.context(fix).map(Some);
    }
    let mut objects = value.objects();
    match objects.next() {
        Some(first) if is_choice || is_layer(&first) => {
            let fix = "it has several replies; pick one with a JSON pointer";
            ensure!(objects.next().is_none(), fix);
            Ok(Some(first))
        }
        None if is_choice => {
            bail!("it has no reply, so there is no answer to score; send it again")
        }
        _ => Ok(value.as_object()),
    }
}

fn is_layer(object: &Object) -> bool {
    is_message(object)
        || (ending::has_reason(object) && TEXT_KEYS.iter().any(|key| object.has(key)))
        || (next_layer(object).is_some() && !is_block(object, false))
}

fn next_layer<'a>(layer: &Object<'a>) -> Option<(&'static str, Value<'a>)> {
    for key in LAYERS {
        if let Some(value) = layer.get(key).filter(|value| value.is_list_or_object()) {
            return Some((key, value));
        }
    }
    None
}

fn is_message(object: &Object) -> bool {
    is_from_model(object) || (object.has("role") && (object.has("content") || object.has("parts")))
}

fn is_from_model(message: &Object) -> bool {
    ["assistant", "model"].contains(&message.text("role").as_str())
}
