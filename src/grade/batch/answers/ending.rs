//! What a chat API says of how a request ended. A failure is none of the model's doing, and is not
//! scored. A reply that was refused or cut off is.

use crate::json::{Object, Value};

/// The first of these that a reply has says why the model stopped. `stop_reason` is last, since
/// vLLM has it beside `finish_reason`, for the text that the model stopped at.
const REASON_KEYS: [&str; 5] =
    ["finish_reason", "finishReason", "done_reason", "stopReason", "stop_reason"];

pub enum Ending {
    Whole,
    /// It was refused or cut off, as this sentence says.
    CutShort(String),
    /// These have the API's own words.
    Failed(String),
    Unknown(String),
}

impl Ending {
    /// What a finish reason or a status means.
    pub fn named(word: &str) -> Self {
        match word.to_lowercase().as_str() {
            "" | "stop" | "end_turn" | "stop_sequence" | "eos" | "eos_token" => Self::Whole,
            "complete" | "completed" | "done" | "ok" | "success" | "succeeded" => Self::Whole,
            "tool_calls" | "tool_use" | "function_call" => Self::Whole,
            "length"
            | "max_tokens"
            | "max_output_tokens"
            | "model_length"
            | "incomplete"
            | "model_context_window_exceeded" => {
                Self::CutShort(format!("The reply was cut off before its answer ({word})"))
            }
            "refusal" | "content_filter" | "safety" | "recitation" | "prohibited_content" => {
                Self::CutShort(format!("The model refused to answer ({word})"))
            }
            "error" | "errored" | "failed" | "abort" | "expired" | "canceled" | "cancelled"
            | "queued" | "in_progress" => Self::Failed(word.into()),
            _ if word.parse().is_ok_and(|code: u16| code >= 300) => Self::Failed(word.into()),
            _ if word.parse().is_ok_and(|code: u16| code >= 200) => Self::Whole,
            _ => Self::Unknown(word.into()),
        }
    }

    /// Why the model stopped.
    pub fn of_model(object: &Object) -> Self {
        match object.get("incomplete_details").and_then(Value::as_object) {
            Some(details) => Self::named(&details.text("reason")),
            None => Self::named(&reason(object).map_or(String::new(), |word| word.to_string())),
        }
    }
}

pub fn reason<'a>(object: &Object<'a>) -> Option<Value<'a>> {
    REASON_KEYS.iter().find_map(|key| object.get(key))
}

/// The words of the object's `error`, or of a status that stands for one.
pub fn failure(object: &Object) -> Option<String> {
    if let Some(error) = object.get("error") {
        let words = match error.as_object() {
            Some(error) => error.get("message").or(error.members.first().map(|member| member.1)),
            None => Some(error).filter(|error| error.is_text() || error.as_written() == "true"),
        };
        if let Some(words) = words.filter(|words| !words.is_blank()) {
            return Some(words.to_string());
        }
    }
    for key in ["status_code", "status", "type"] {
        if let Some(Ending::Failed(word)) = object.get(key).map(|it| Ending::named(&it.to_string()))
        {
            return Some(word);
        }
    }
    None
}
