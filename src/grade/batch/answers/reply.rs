//! Takes the answer out of a value: text, moves as JSON, or what a chat API returns.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};

use super::Answer;
use super::content::{self, Content, REFUSAL, is_thought};
use super::ending::{self, Ending};
use super::layers::{TEXT_KEYS, is_from_model, layer_in, next_layer};
use crate::grade::read::marks;
use crate::json::{Object, Value};
use crate::text::{Excerpt, Quoted};

/// More layers than any API has.
const MAX_DEPTH: usize = 8;

/// What the objects round the content say of it.
#[derive(Default)]
pub struct Remarks {
    /// Why the reply is not whole.
    cut_short: Option<String>,
    /// Why there may be nothing to score.
    doubt: Option<String>,
    has_thought: bool,
    calls_tool: bool,
}

impl Remarks {
    /// Takes note of an object on the way to the answer. It may be the user's own, with other uses
    /// for keys such as `error`, so a doubt from here counts only if the answer is blank.
    pub fn note(&mut self, object: &Object) -> Result<()> {
        self.note_ending(Ending::of_model(object))?;
        if let Some(words) = ending::failure(object) {
            self.doubt = Some(failed(&words));
        }
        if is_from_model(object) {
            self.note_message(object)?;
        }
        Ok(())
    }

    fn note_message(&mut self, message: &Object) -> Result<()> {
        if !message.text(REFUSAL).is_empty() {
            self.note_ending(Ending::named(REFUSAL))?;
        }
        for key in ["reasoning_content", "reasoning", "thinking"] {
            self.has_thought |= !message.text(key).is_empty();
        }
        for key in ["tool_calls", "function_call"] {
            self.calls_tool |=
                message.get(key).is_some_and(|calls| calls.objects().next().is_some());
        }
        Ok(())
    }

    pub fn ensure_no_doubt(&self) -> Result<()> {
        match &self.doubt {
            Some(doubt) => bail!("{doubt}"),
            None => Ok(()),
        }
    }

    pub fn answer(mut self, value: Value) -> Result<Answer> {
        let (inside, depth) = self.take_off_layers(value)?;
        let Content { text, has_thought, other } = match inside {
            None => Content::default(),
            Some(inside) => match content::read(inside, depth > 0)? {
                Some(content) => content,
                None if let Value::Json(json) = inside
                    && inside.is_list_or_object() =>
                {
                    return Ok(Answer::Json(Cow::Borrowed(json)));
                }
                None => bail!(
                    "{} is no answer; it must be text, a list, a chat API's reply or null",
                    Quoted(inside.as_written())
                ),
            },
        };
        let is_blank = text.trim().is_empty();
        if is_blank {
            self.ensure_no_doubt()?;
        }
        if other.as_deref() == Some(REFUSAL) {
            self.note_ending(Ending::named(REFUSAL))?;
        }
        // Text with no thought before it may be a thought, whose opening mark was in the prompt.
        let is_past_thought = (has_thought || self.has_thought) && !is_blank;
        if let Some(why) = self.cut_short
            && !is_past_thought
            && !marks::has_closed(&text)
        {
            return Ok(Answer::Withheld(why));
        }
        if is_blank && (self.calls_tool || other.is_some()) {
            let what = other.map_or("a tool call".into(), |other| Quoted(&other).to_string());
            bail!("the reply has only {what}, so the model gave no answer to score; ask for text");
        }
        Ok(Answer::Text(text))
    }

    /// What is inside the layers of `value`, if anything is, and how many there are.
    fn take_off_layers<'a>(&mut self, mut value: Value<'a>) -> Result<(Option<Value<'a>>, usize)> {
        let mut is_choice = false;
        for depth in 0..MAX_DEPTH {
            let Some(layer) = layer_in(value, is_choice)? else { return Ok((Some(value), depth)) };
            self.note_layer(&layer)?;
            let Some((key, inner)) = next_layer(&layer) else {
                return Ok((self.content_of(&layer)?, depth + 1));
            };
            (value, is_choice) = (inner, key == "choices" || key == "candidates");
        }
        bail!("it has too many layers; point to the answer in it with --answer-key")
    }

    /// A layer is the API's own, so any doubt in it counts.
    fn note_layer(&mut self, layer: &Object) -> Result<()> {
        let earlier = self.doubt.take();
        self.note(layer)?;
        self.note_ending(Ending::named(&layer.text("status")))?;
        self.ensure_no_doubt()?;
        self.doubt = earlier;
        if let Some(output) = layer.get("output") {
            self.has_thought |= output.objects().any(|item| is_thought(&item));
        }
        Ok(())
    }

    fn note_ending(&mut self, ending: Ending) -> Result<()> {
        match ending {
            Ending::Whole => {}
            Ending::CutShort(why) => self.cut_short = self.cut_short.take().or(Some(why)),
            Ending::Failed(word) => bail!(failed(&word)),
            Ending::Unknown(word) => {
                self.doubt = Some(format!(
                    "the request ended as {}, which is no known success; send it again, or point \
                     to its text with --answer-key",
                    Quoted(&word)
                ));
            }
        }
        Ok(())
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
}

fn failed(words: &str) -> String {
    let words = Excerpt(words);
    format!("the request failed ({words}), so the model gave no answer to score; send it again")
}
