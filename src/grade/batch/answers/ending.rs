//! What a chat API says of how a request ended. A failure is none of the model's doing, and is not
//! scored. A reply that was refused or cut off is.

use anyhow::{Result, bail, ensure};

use super::content::REFUSAL;
use crate::json::{Object, Value};
use crate::text::{Excerpt, Quoted};

/// The first of these that a reply has says why the model stopped. `stop_reason` is last, since
/// vLLM has it beside `finish_reason`, for the text that the model stopped at.
const REASON_KEYS: [&str; 4] = ["finish_reason", "finishReason", "done_reason", "stop_reason"];

/// What a reason or a status may be, in any letter case.
const WHOLE: &str = "stop end_turn stop_sequence eos eos_token complete completed succeeded \
                     success ok tool_calls tool_use function_call";
const CUT_OFF: &str = "length max_tokens model_length model_context_window_exceeded incomplete";
const REFUSED: &str = "refusal content_filter safety recitation prohibited_content blocklist spii";
const FAILED: &str = "error errored failed expired canceled cancelled";

pub fn has_reason(object: &Object) -> bool {
    REASON_KEYS.iter().any(|key| object.has(key))
}

/// Why the reply in `object` is not whole, if `object` says so.
pub fn why_cut_short(object: &Object) -> Option<String> {
    if object.has("incomplete_details") {
        in_words("incomplete")
    } else {
        in_words(&reason(object))
    }
}

/// The same for an object that is known to be an API's, where an unknown ending is an error.
pub fn of_layer(layer: &Object) -> Result<Option<String>> {
    let status = layer.text("status");
    for word in [&reason(layer), &status] {
        ensure!(
            word.is_empty() || is_among(word, WHOLE) || in_words(word).is_some(),
            "the request ended as {}, which is no known success; send it again, or point to its \
             text with --answer-key",
            Quoted(word)
        );
    }
    if !layer.text(REFUSAL).is_empty() {
        return Ok(in_words(REFUSAL));
    }
    Ok(why_cut_short(layer).or(in_words(&status)))
}

/// A sentence without its full stop, for an ending that cuts a reply short.
pub fn in_words(ending: &str) -> Option<String> {
    if is_among(ending, CUT_OFF) {
        Some(format!("The reply was cut off before its answer ({ending})"))
    } else if is_among(ending, REFUSED) {
        Some(format!("The model refused to answer ({ending})"))
    } else {
        None
    }
}

/// Refuses an object that has an `error`, or the `status_code` of one.
pub fn ensure_no_error(object: &Object) -> Result<()> {
    if let Some(error) = object.get("error") {
        let message = match error.as_object() {
            Some(error) => error.get("message").or(error.members.first().map(|member| member.1)),
            None => Some(error).filter(|error| error.is_text() || error.as_written() == "true"),
        };
        if let Some(message) = message.filter(|message| !message.is_blank()) {
            return failure(message);
        }
    }
    ensure_good_status(object, "status_code")
}

/// Refuses a `status` or a `type` that says so too. A user's own record may have those keys for
/// other things.
pub fn ensure_succeeded(object: &Object) -> Result<()> {
    ensure_no_error(object)?;
    ensure_good_status(object, "status")?;
    ensure_good_status(object, "type")
}

fn ensure_good_status(object: &Object, key: &str) -> Result<()> {
    let Some(status) = object.get(key) else { return Ok(()) };
    let word = status.to_string();
    let is_bad_code = word.parse().is_ok_and(|code: u16| code >= 300);
    if is_bad_code || is_among(&word, FAILED) { failure(status) } else { Ok(()) }
}

fn failure(sign: Value) -> Result<()> {
    bail!(
        "the request failed ({}), so the model gave no answer to score; send it again",
        Excerpt(&sign.to_string())
    )
}

fn reason(object: &Object) -> String {
    let reason = REASON_KEYS.iter().find_map(|key| object.get(key));
    reason.and_then(Value::as_text).unwrap_or_default()
}

fn is_among(word: &str, list: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
