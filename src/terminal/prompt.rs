//! A screen with an input line under its frame. The user can edit the line and recall earlier ones.

use std::io::ErrorKind;
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler,
    ExternalPrinter, KeyEvent, RepeatCount,
};

use super::screen::{self, Screen, Typing};

const CURSOR_UP: &str = "\x1b[A";

pub struct Prompt {
    editor: DefaultEditor,
    screen: Screen,
}

impl Prompt {
    pub fn open() -> Result<Self> {
        // Ctrl-C and Ctrl-Z stay signals, and pasted lines come one by one, as if typed.
        let config = Config::builder().enable_signals(true).bracketed_paste(false);
        let mut editor = DefaultEditor::with_config(config.auto_add_history(true).build())?;
        editor.bind_sequence(KeyEvent::ctrl('L'), EventHandler::Conditional(Box::new(Repaint)));
        let mut printer = editor.create_external_printer()?;
        let (sender, repaints) = mpsc::channel();
        let screen = Screen::open(Typing::Lines(sender))?;
        // A repaint wipes the editor's line. The editor redraws that line one row below anything it
        // is given to print, so printing only "cursor up" makes it redraw the line in place.
        thread::spawn(move || {
            for () in repaints {
                let _ = printer.print(CURSOR_UP.into());
            }
        });
        Ok(Self { editor, screen })
    }

    /// Shows `frame`, and returns the trimmed line typed after `prompt`, or `None` at end of input.
    pub fn read_line(&mut self, frame: &str, prompt: &str) -> Result<Option<String>> {
        self.screen.show(format!("{frame}\n"))?;
        match self.editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Input that is not UTF-8 spoils this one line, but does not end the game.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(error).context("cannot read standard input"),
        }
    }
}

/// Repaints the frame on Ctrl-L. By default the editor would clear the screen, and redraw only its
/// own line.
struct Repaint;

impl ConditionalEventHandler for Repaint {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let _ = screen::repaint();
        Some(Cmd::Noop)
    }
}
