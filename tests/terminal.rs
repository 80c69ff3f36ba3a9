//! The binary in a pseudo-terminal, seen through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::thread::{sleep, spawn};
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{SetArg, cfmakeraw, tcgetattr, tcsetattr};
use nix::unistd::Pid;

use crate::run::{command, out, scratch};

const LONG_SEARCH: &str = "pitchers --caps 401,1601,3203 --goal 1357 --method search --count";

struct Terminal {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    /// All that has been written, and what it has made of the screen.
    raw: String,
    emulator: vt100::Parser,
}

impl Terminal {
    fn run(args: &str) -> Self {
        Self::run_with(args, |_, _| {})
    }

    fn run_with(args: &str, adjust: impl FnOnce(&mut Command, &OwnedFd)) -> Self {
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let device = || pty.slave.try_clone().unwrap();
        let mut command = command(args);
        command
            .stdin(device())
            .stdout(device())
            .stderr(device())
            .env("TERM", "xterm")
            .env_remove("NO_COLOR");
        adjust(&mut command, &pty.slave);
        let child = command.spawn().unwrap();

        let keyboard = File::from(pty.master);
        let (mut display, (sender, output)) = (keyboard.try_clone().unwrap(), channel());
        spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(len @ 1..) = display.read(&mut buffer) {
                sender.send(buffer[..len].to_vec()).ok();
            }
        });
        Self {
            child,
            keyboard,
            output,
            raw: String::new(),
            emulator: vt100::Parser::new(24, 80, 0),
        }
    }

    /// Takes in what is written next, and says whether anything was.
    fn receive(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.emulator.process(&bytes);
        self.raw += &String::from_utf8_lossy(&bytes);
        true
    }

    fn wait_for(&mut self, text: &str) {
        while !self.raw.contains(text) {
            assert!(self.receive(Duration::from_secs(60)), "no {text:?} in {:?}", self.raw);
        }
    }

    fn finish(&mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        while self.receive(Duration::from_millis(300)) {}
        status
    }

    fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    /// Lets the program run only in brief turns, so that its work lasts seconds on any machine.
    fn finish_slowly(&mut self) -> ExitStatus {
        for _ in 0..25 {
            sleep(Duration::from_millis(2));
            self.signal(Signal::SIGSTOP);
            sleep(Duration::from_millis(100));
            self.signal(Signal::SIGCONT);
        }
        self.finish()
    }

    fn screen(&self) -> String {
        let rows: Vec<String> =
            self.emulator.screen().rows(0, 80).map(|row| row.trim_end().into()).collect();
        rows.join("\n").trim_end().into()
    }

    fn assert_left_as_found(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.hide_cursor() && !screen.alternate_screen());
        assert_eq!((screen.fgcolor(), screen.cursor_position().1), (vt100::Color::Default, 0));
    }
}

#[test]
fn the_prompt_asks_for_disks() {
    let mut terminal = Terminal::run("hanoi");
    terminal.wait_for(">> ");
    terminal.keyboard.write_all(b"1\n").unwrap();
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), "Number of steps in Hanoi>> 1\na->c");
}

#[test]
fn pictures_are_coloured_unless_that_is_unwanted() {
    for args in ["hanoi 3 --at 2 --format picture", "pitchers --caps 2 --goal 2 --format picture"] {
        for no_colour in ["", "1"] {
            let mut terminal =
                Terminal::run_with(args, |command, _| _ = command.env("NO_COLOR", no_colour));
            terminal.finish();
            assert_eq!(terminal.screen(), out(args).trim_end());
            assert_eq!(terminal.raw.contains('\x1b'), no_colour.is_empty());
        }
    }
}

#[test]
fn an_animation_leaves_its_last_frame() {
    let mut terminal = Terminal::run("hanoi 5 --animate --delay 0");
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), out("hanoi 5 --at 31 --format picture") + "move 31 of 31: a->c");
    assert!(terminal.raw.contains("move 5 of 31: b->a"));
    assert!(!terminal.raw.contains("\x1b[2J"), "clearing the screen flickers");
    terminal.assert_left_as_found();

    let mut terminal = Terminal::run("pitchers --caps 3,5 --goal 4 --animate --delay 1");
    assert!(terminal.finish().success());
    insta::assert_snapshot!(terminal.screen());
}

#[test]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    let mut terminal = Terminal::run("hanoi 5 --skip 3 --animate --delay 600000");
    terminal.wait_for("move 3 of 31");
    terminal.signal(Signal::SIGINT);
    assert_eq!(terminal.finish().signal(), Some(Signal::SIGINT as i32));
    terminal.assert_left_as_found();
}

#[test]
fn a_small_terminal_is_told_what_to_use() {
    let mut terminal = Terminal::run("hanoi 13 --animate");
    assert_eq!(terminal.finish().code(), Some(2));
    assert!(terminal.raw.contains("needs 86 columns") && terminal.raw.contains("--format steps"));
}

#[test]
fn a_long_search_shows_progress_and_clears_it() {
    let mut terminal = Terminal::run(LONG_SEARCH);
    assert!(terminal.finish_slowly().success());
    assert!(terminal.raw.contains(" states, depth "));
    assert_eq!(terminal.screen(), "520");
}

#[test]
fn a_long_write_shows_progress_and_clears_it() {
    let file = File::create(scratch("progress.txt")).unwrap();
    let mut terminal =
        Terminal::run_with("hanoi 22 --template {n}", |command, _| _ = command.stdout(file));
    assert!(terminal.finish_slowly().success());
    assert!(terminal.raw.contains(" written, ") && terminal.raw.contains(" left"));
    assert_eq!(terminal.screen(), "");
}

#[test]
fn progress_stays_off_a_terminal_that_a_pager_has_taken() {
    let mut terminal = Terminal::run_with(LONG_SEARCH, |_, device| {
        let mut modes = tcgetattr(device).unwrap();
        cfmakeraw(&mut modes);
        tcsetattr(device, SetArg::TCSANOW, &modes).unwrap();
    });
    assert!(terminal.finish_slowly().success());
    assert_eq!(terminal.raw, "520\n");
}
