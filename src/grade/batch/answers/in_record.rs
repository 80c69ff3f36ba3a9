//! Finds the answer that a record holds, under a key or at a JSON pointer.

use anyhow::{Context, Result, bail};

use super::reply::Remarks;
use super::{Answer, misplaced};
use crate::grade::batch::Settings;
use crate::json::{Object, Value};
use crate::setup::Record;
use crate::text::{Excerpt, Quoted};

pub fn answer<'a>(record: &Record<'a>, settings: &Settings) -> Result<Option<Answer<'a>>> {
    let key = settings.answer_column();
    let (value, between) = follow(record, key)?;
    if value.is_none() && settings.answer_key.is_none() && settings.only_counts {
        return Ok(None);
    }
    // An API says how a request ended beside the reply's text, and not in it.
    let mut remarks = Remarks::default();
    for object in [&record.object].into_iter().chain(&between) {
        remarks.note(object)?;
    }
    if let Some(value) = value {
        return Ok(Some(remarks.answer(value).with_context(|| Excerpt(key).to_string())?));
    }
    remarks.ensure_no_doubt()?;
    ensure_unneeded(record, settings)?;
    Ok(None)
}

/// The value at `key`, and the objects on the way to it. The key may be a JSON pointer such as
/// `/choices/0/message`, in which `~1` stands for a slash and `~0` for a tilde.
fn follow<'a>(record: &Record<'a>, key: &str) -> Result<(Option<Value<'a>>, Vec<Object<'a>>)> {
    let Some(pointer) = key.strip_prefix('/') else {
        return Ok((record.get(key)?, Vec::new()));
    };
    let mut names = pointer.split('/').map(|name| name.replace("~1", "/").replace("~0", "~"));
    let (mut value, mut between) = (record.get(&names.next().unwrap_or_default())?, Vec::new());
    for name in names {
        let Some(parent) = value else { break };
        if let Some(object) = parent.as_object() {
            value = object.members.iter().find(|(own, _)| *own == name).map(|&(_, value)| value);
            between.push(object);
        } else {
            let index = name.parse().ok().filter(|_| parent.as_list().is_some());
            value = index.and_then(|index| parent.items().nth(index));
        }
    }
    Ok((value, between))
}

/// Refuses a record with no answer, if the flags or its other keys show that it should have one.
fn ensure_unneeded(record: &Record, settings: &Settings) -> Result<()> {
    match settings.answer_key {
        None => misplaced::ensure_none_in(record),
        Some(key) if key.starts_with('/') => {
            bail!("the record has nothing at {}; add its answer there", Quoted(key))
        }
        Some(key) => bail!(
            "the record has no {}; give --answer-key a key that it has, or a JSON pointer such as \
             /response/body/choices/0/message",
            Quoted(key)
        ),
    }
}
