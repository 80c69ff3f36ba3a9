//! Gives the screen back on Ctrl-C, Ctrl-Z, Ctrl-\ or `kill`, and takes it again at `fg`.
//!
//! Those signals get no handler. They are blocked, and one thread waits for them, restores the
//! terminal, and then raises the signal again so that it has its usual effect. So Ctrl-Z stops the
//! program only if a shell could continue it, and `kill` ends it even while it is stopped.

use std::io;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use nix::sys::signal::{SigSet, raise};
use rustix::termios::{LocalModes, OptionalActions, tcdrain, tcgetattr, tcsetattr};

/// How long to wait for the screen to be given back, in case the terminal is not accepting output.
const PATIENCE: Duration = Duration::from_millis(500);

fn signals() -> SigSet {
    SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])
}

/// Blocks the signals in this thread, and in those that it starts from now on.
pub fn leave_to_other_threads() {
    let _ = signals().thread_block();
}

/// What to do to the screen when a signal comes.
pub struct Reactions {
    pub give_back: fn(),
    pub take: fn() -> io::Result<()>,
    pub repaint: fn() -> io::Result<()>,
}

pub fn watch(Reactions { give_back, take, repaint }: Reactions) {
    wait_for_foreground();
    leave_to_other_threads();
    thread::spawn(move || {
        // A write to the terminal may block for ever, so this thread has other threads do them.
        while let Ok(signal) = signals().wait() {
            if signal == SIGWINCH {
                thread::spawn(repaint);
                continue;
            }
            let (sender, done) = mpsc::channel();
            thread::spawn(move || {
                give_back();
                let _ = sender.send(());
            });
            let _ = done.recv_timeout(PATIENCE);
            let _ = crossterm::terminal::disable_raw_mode();

            let _ = signals().thread_unblock();
            let _ = raise(signal);
            wait_for_foreground();
            leave_to_other_threads();
            thread::spawn(move || take().and_then(|()| repaint()));
        }
    });
}

/// Returns once this job is in the foreground. The system stops a background job that calls
/// `tcdrain`, until `fg`.
fn wait_for_foreground() {
    let _ = tcdrain(io::stdout());
}

/// Makes Ctrl-C, Ctrl-Z and Ctrl-\ send signals again, as raw mode turns them into ordinary keys.
pub fn keep_signal_keys() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdout())?;
    modes.local_modes |= LocalModes::ISIG;
    Ok(tcsetattr(io::stdout(), OptionalActions::Now, &modes)?)
}
