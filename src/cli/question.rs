//! `--question` for one puzzle.

use anyhow::Result;
use serde_json::json;

use crate::exit::Exit;
use crate::figure::frames::{self, Frame};
use crate::output::Output;
use crate::print::page::{self, Section};
use crate::print::{Format, start_and_target};

pub fn run(game: impl Frame, format: Option<Format>, out: &mut Output) -> Result<Exit> {
    match format {
        Some(Format::Picture) => start_and_target(&game, out)?,
        Some(Format::Svg) => frames::print_question(&game, out)?,
        Some(Format::Html) => page::print(&[Section::new("", game)?], out)?,
        Some(Format::Json) => out.json_line(&json!({ "question": game.question() }))?,
        _ => out.line(game.question())?,
    }
    Ok(Exit::Success)
}
