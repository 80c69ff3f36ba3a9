//! Every chat API wraps the model's content in *layers*, such as a body, a choice and a message.

use anyhow::{Context, Result, bail, ensure};

use super::content::is_block;
use super::ending;
use crate::json::{Object, Value};

/// The keys under which a layer has the next, as a list or an object.
const LAYERS: [&str; 8] =
    ["body", "choices", "candidates", "output", "message", "messages", "content", "parts"];

/// The keys under which the last layer has a string.
pub const TEXT_KEYS: [&str; 2] = ["content", "text"];

/// Whether `value` is plainly a model's message, a layer round one, or a request's failure.
pub fn is_reply(value: Value) -> bool {
    let has_message = |value: Value| value.objects().any(|object| is_from_model(&object));
    let has_reply = |object: Object| match next_layer(&object) {
        Some((_, inner)) => has_message(inner),
        None => ending::failure(&object).is_some(),
    };
    has_message(value) || value.objects().any(has_reply)
}

/// The layer that `value` is or has: the assistant's last message, or the only choice.
pub fn layer_in(value: Value, is_choice: bool) -> Result<Option<Object>> {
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
        _ => Ok(None),
    }
}

fn is_layer(object: &Object) -> bool {
    is_message(object)
        || (ending::failure(object).is_some() && !object.has("moves"))
        || (ending::reason(object).is_some() && TEXT_KEYS.iter().any(|key| object.has(key)))
        || (next_layer(object).is_some() && !is_block(object, false))
}

pub fn next_layer<'a>(layer: &Object<'a>) -> Option<(&'static str, Value<'a>)> {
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

pub fn is_from_model(message: &Object) -> bool {
    ["assistant", "model"].contains(&message.text("role").as_str())
}
