//! A program in a pseudo-terminal of its own, seen through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{sleep, spawn};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, SetArg, cfmakeraw, tcgetattr, tcsetattr};
use nix::unistd::Pid;
use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};

use crate::support::run::{BINARY, command};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Child,
    pty: Pty,
    output: Receiver<Vec<u8>>,
    /// All that has been written, and what it has made of the screen.
    pub raw: String,
    emulator: vt100::Parser,
}

impl Terminal {
    pub fn run(args: &str) -> Self {
        Self::run_with(args, |command| command)
    }

    pub fn run_with(args: &str, adjust: impl FnOnce(Command) -> Command) -> Self {
        Self::start(with_usual_signals(BINARY).args(command(args).get_args()), adjust)
    }

    /// A shell with job control.
    pub fn shell() -> Self {
        Self::start(with_usual_signals("sh").arg("-i"), |command| command.env("PS1", "$ "))
    }

    fn start(command: Command, adjust: impl FnOnce(Command) -> Command) -> Self {
        let (pty, device) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = command.env_clear().env("TERM", "xterm");
        let child = adjust(command).spawn(device).unwrap();

        // The channel holds nothing, so output backs up whenever the test is not reading.
        let (sender, output) = sync_channel(0);
        let mut display = File::from(pty.as_fd().try_clone_to_owned().unwrap());
        spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(len @ 1..) = display.read(&mut buffer)
                && sender.send(buffer[..len].to_vec()).is_ok()
            {}
        });
        Self { child, pty, output, raw: String::new(), emulator: vt100::Parser::new(24, 80, 0) }
    }

    /// Takes in what is written next, and says whether anything was.
    fn receive(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&bytes);
        self.raw += &String::from_utf8_lossy(&bytes);
        true
    }

    /// Waits until `text` is on the screen.
    pub fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text.trim_end()) {
            assert!(self.receive(), "no {text:?} in:\n{}", self.screen());
        }
    }

    /// Waits until `text` has been written so many `times`.
    pub fn wait_for_writes(&mut self, text: &str, times: usize) {
        while self.raw.matches(text).count() < times {
            assert!(self.receive(), "too few {text:?} in {:?}", self.raw);
        }
    }

    pub fn finish(&mut self) -> ExitStatus {
        while self.receive() {}
        self.wait_unread()
    }

    /// Waits for the program's end, and takes none of its output meanwhile.
    pub fn wait_unread(&mut self) -> ExitStatus {
        for _ in 0..PATIENCE.as_millis() / 10 {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            sleep(Duration::from_millis(10));
        }
        panic!("it is still running:\n{}", self.screen());
    }

    pub fn let_output_back_up(&self) {
        sleep(Duration::from_millis(500));
    }

    /// Lets the program run only in brief turns, so that its work lasts seconds on any machine.
    pub fn finish_slowly(&mut self) -> ExitStatus {
        for _ in 0..25 {
            sleep(Duration::from_millis(2));
            self.signal(Signal::SIGSTOP);
            sleep(Duration::from_millis(100));
            self.signal(Signal::SIGCONT);
        }
        self.finish()
    }

    pub fn press(&mut self, keys: &str) {
        self.pty.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    /// Changes the width, and forgets what was on the screen, as terminals may garble it.
    pub fn resize(&mut self, columns: u16) {
        self.emulator.screen_mut().set_size(24, columns);
        self.garble();
        self.pty.resize(Size::new(24, columns)).unwrap();
    }

    /// Scribbles over the top of the screen, and puts the cursor back.
    pub fn garble(&mut self) {
        self.emulator.process(format!("\x1b7\x1b[H{}\x1b8", "#".repeat(400)).as_bytes());
    }

    pub fn take_as_a_pager_does(&self) {
        let mut modes = tcgetattr(&self.pty).unwrap();
        cfmakeraw(&mut modes);
        tcsetattr(&self.pty, SetArg::TCSANOW, &modes).unwrap();
    }

    pub fn screen(&self) -> String {
        let rows: Vec<String> =
            self.emulator.screen().rows(0, 80).map(|row| row.trim_end().into()).collect();
        rows.join("\n").trim_end().into()
    }

    pub fn is_taken_over(&self) -> bool {
        self.emulator.screen().alternate_screen()
    }

    pub fn edits_lines(&self) -> bool {
        tcgetattr(&self.pty).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }

    pub fn assert_left_as_found(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.hide_cursor() && !self.is_taken_over() && self.edits_lines());
        assert_eq!((screen.fgcolor(), screen.cursor_position().1), (vt100::Color::Default, 0));
    }
}

/// A child inherits the signals that its parent ignores, which under `nohup … &` are SIGHUP, SIGINT
/// and SIGQUIT. Resetting them here would take `unsafe`, so GNU `env` does it.
fn with_usual_signals(program: &str) -> Command {
    if cfg!(target_os = "linux") {
        Command::new("env").args(["--default-signal", program])
    } else {
        Command::new(program)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
