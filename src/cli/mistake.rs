//! Arguments that clap refuses: better tips, and no raw control characters.

use std::error::Error as _;
use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::tips;
use crate::exit::Exit;
use crate::output::WriteError;
use crate::setup::BadValue;
use crate::text::{Excerpt, Quoted};

/// Prints what clap has to say. It reports `--help` and `--version` as errors too.
pub fn report(mut error: clap::Error, args: &[OsString]) -> Result<Exit> {
    if !error.use_stderr() {
        error.print().map_err(WriteError::from)?;
        return Ok(Exit::Success);
    }
    let arg = text_of(&error, ContextKind::InvalidArg);
    if let Some(problem) = error.source().and_then(|source| source.downcast_ref::<BadValue>()) {
        // clap names the argument as in `--caps <LIST>` or `[DISKS]`. Only the name is wanted.
        let flag = arg.split(' ').next().unwrap_or_default().trim_matches(['[', ']']);
        let value = text_of(&error, ContextKind::InvalidValue);
        return Err(anyhow!(problem.clone()).context(format!("{flag} {}", Quoted(&value))));
    }

    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(Excerpt(text).to_string()));
        }
    }
    // No number of disks or pegs starts with a dash, so the tip on how to pass one only misleads.
    if let Some(ContextValue::StyledStrs(mut tips)) = error.remove(ContextKind::Suggested) {
        tips.retain(|tip| !tip.to_string().starts_with("to pass"));
        if !tips.is_empty() {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
        }
    }
    let tip = match error.kind() {
        ErrorKind::UnknownArgument => tips::for_argument(&arg, args),
        ErrorKind::InvalidSubcommand => {
            tips::for_subcommand(&text_of(&error, ContextKind::InvalidSubcommand), args)
        }
        _ => None,
    };
    if let Some(tip) = tip {
        // clap's own tip and usage line go by the nearest spelling, which may mislead.
        error.remove(ContextKind::SuggestedArg);
        error.remove(ContextKind::SuggestedSubcommand);
        error.remove(ContextKind::Usage);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    let _ = error.print();
    Ok(Exit::Mistake)
}

fn text_of(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ContextValue::to_string).unwrap_or_default()
}

/// Turns `--caps -3,5` into `--caps=-3,5`, so that the error is about a negative amount and not
/// about a flag `-3`.
pub fn with_negatives_attached(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut attached: Vec<OsString> = Vec::new();
    for arg in args {
        let is_negative = matches!(arg.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        match attached.last_mut() {
            Some(flag) if is_negative && may_take_value(flag) => flag.extend(["=".into(), arg]),
            _ => attached.push(arg),
        }
    }
    attached
}

fn may_take_value(arg: &OsString) -> bool {
    let name = arg.as_encoded_bytes().strip_prefix(b"--");
    name.is_some_and(|name| !name.is_empty() && !name.contains(&b'='))
}
