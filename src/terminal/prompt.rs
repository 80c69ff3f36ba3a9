//! A screen with a line to type under its frame. The line can be edited, and earlier ones recalled.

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
        // The editor draws its line again one row below whatever it is given to print.
        thread::spawn(move || {
            for () in repaints {
                let _ = printer.print(CURSOR_UP.into());
            }
        });
        Ok(Self { editor, screen })
    }

    /// The line that is typed after `prompt`, trimmed, unless input has ended.
    pub fn read_line(&mut self, frame: &str, prompt: &str) -> Result<Option<String>> {
        self.screen.show(format!("{frame}\n"))?;
        match self.editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // A key that is not UTF-8 costs the line, and not the game.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(error).context("cannot read standard input"),
        }
    }
}

/// What Ctrl-L does. The editor by itself would clear the screen, and draw only its own line again.
struct Repaint;

impl ConditionalEventHandler for Repaint {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let _ = screen::repaint();
        Some(Cmd::Noop)
    }
}
