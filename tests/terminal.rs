//! What the binary does on a terminal.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::Signal;

use crate::support::pty::Terminal;
use crate::support::run::{BINARY, command, finish, out, scratch};

const LONG_SEARCH: &str = "pitchers --caps 401,1601,3203 --goal 1357 --method search --count";

/// An animation that moves on only when a key says so.
const STILL: &str = "hanoi 5 --skip 3 --animate --delay 600000";

#[test]
fn the_prompt_asks_for_disks() {
    let mut terminal = Terminal::run("hanoi");
    terminal.wait_for(">> ");
    terminal.press("1\n");
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), "Number of steps in Hanoi>> 1\na->c");
}

#[test]
fn pictures_are_coloured_unless_that_is_unwanted() {
    for args in ["hanoi 3 --at 2 --format picture", "pitchers --caps 2 --goal 2 --format picture"] {
        for (variable, value, is_coloured) in
            [("NO_COLOR", "", true), ("NO_COLOR", "1", false), ("CLICOLOR", "0", false)]
        {
            let mut terminal = Terminal::run_with(args, |command| command.env(variable, value));
            terminal.finish();
            assert_eq!(terminal.screen(), out(args).trim_end());
            assert_eq!(terminal.raw.contains('\x1b'), is_coloured, "{variable}={value}");
        }
        assert!(finish(command(args).env("CLICOLOR_FORCE", "1"), b"").out.contains("\x1b[3"));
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
fn keys_step_pause_and_end_an_animation() {
    let mut terminal = Terminal::run(STILL);
    terminal.wait_for("space pauses");
    terminal.press(" ");
    terminal.wait_for("paused");
    terminal.press("\x1b[C");
    terminal.wait_for("move 4 of 31");
    terminal.press("q");
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), out("hanoi 5 --at 4 --format picture") + "move 4 of 31: a->c");
    terminal.assert_left_as_found();
}

#[test]
fn ctrl_c_and_kill_leave_the_terminal_as_it_was() {
    for (keys, signal) in [("\x03", Signal::SIGINT), ("", Signal::SIGHUP), ("", Signal::SIGTERM)] {
        let mut terminal = Terminal::run(STILL);
        terminal.wait_for("space pauses");
        assert!(terminal.is_taken_over());
        if keys.is_empty() {
            terminal.signal(signal)
        } else {
            terminal.press(keys)
        }
        assert_eq!(terminal.finish().signal(), Some(signal as i32));
        terminal.assert_left_as_found();
    }
}

#[test]
fn an_animation_that_nobody_reads_can_still_be_ended() {
    for (keys, signal) in [("\x03", Signal::SIGINT), ("", Signal::SIGINT), ("", Signal::SIGTERM)] {
        let mut terminal = Terminal::run("hanoi 12 --rules adjacent --animate --delay 0");
        terminal.wait_for("space pauses");
        terminal.let_output_back_up();
        if keys.is_empty() {
            terminal.signal(signal)
        } else {
            terminal.press(keys)
        }
        assert_eq!(terminal.wait_unread().signal(), Some(signal as i32));
        assert!(terminal.edits_lines());
    }
}

#[test]
fn ctrl_z_and_fg_spare_the_shells_output() {
    let mut terminal = Terminal::shell();
    terminal.press(&format!("'{BINARY}' {STILL}\n"));
    terminal.wait_for("space pauses");
    terminal.press("\x1a");
    terminal.wait_for("Stopped");
    assert!(!terminal.is_taken_over());
    terminal.press("echo the shell said $((6 * 7))\n");
    terminal.wait_for("said 42");
    terminal.press("fg\n");
    terminal.wait_for("space pauses");
    terminal.press("q");
    terminal.wait_for("said 42");
    terminal.wait_for("move 3 of 31\n$");
    terminal.press("exit\n");
    assert!(terminal.finish().success());
}

#[test]
fn a_narrowed_window_gets_the_frame_cut_to_fit() {
    let mut terminal = Terminal::run(STILL);
    terminal.wait_for("space pauses");
    let narrow = terminal
        .screen()
        .lines()
        .map(|row| format!("{row:.19}").trim_end().to_owned())
        .collect::<Vec<_>>();
    terminal.resize(20);
    terminal.wait_for(&narrow.join("\n"));
    assert_eq!(terminal.screen(), narrow.join("\n"));
    terminal.press("q");
    assert!(terminal.finish().success());
}

#[test]
fn play_redraws_in_place_and_leaves_its_verdict() {
    let mut terminal = Terminal::run("hanoi 2 --play");
    terminal.wait_for("0 moves so far>");
    assert!(terminal.screen().starts_with("Move all the disks to c."));
    terminal.press("ab\n");
    terminal.wait_for("1 move so far>");
    terminal.press("ab\n");
    terminal.wait_for("puts disk 2 on disk 1.\n1 move so far>");
    assert_eq!(terminal.screen().matches("a     b     c").count(), 1);
    terminal.press("ac\nbc\n");
    assert!(terminal.finish().success());
    let end = out("hanoi 2 --at 3 --format picture") + "Solved in 3 moves, the fewest possible.";
    assert_eq!(terminal.screen(), end);
    terminal.assert_left_as_found();
}

#[test]
fn ctrl_c_and_ctrl_d_end_a_game_and_give_the_screen_back() {
    for (key, code) in [("\x03", None), ("\x04", Some(1))] {
        let mut terminal = Terminal::run("pitchers --caps 3,5 --goal 4 --play");
        terminal.wait_for("so far>");
        terminal.press(key);
        assert_eq!(terminal.finish().code(), code);
        terminal.assert_left_as_found();
    }
}

#[test]
fn a_typed_list_is_judged_at_its_first_problem() {
    let mut terminal = Terminal::run("hanoi 2 --check -");
    terminal.press("c->a\n");
    assert_eq!(terminal.finish().code(), Some(1));
}

#[test]
fn a_long_batch_shows_progress_and_clears_it() {
    let records = scratch("many.jsonl");
    std::fs::write(&records, "{}\n".repeat(100_000)).unwrap();
    let results = File::create(scratch("results.jsonl")).unwrap();
    let args = format!("hanoi 1 --batch '{}'", records.display());
    let mut terminal = Terminal::run_with(&args, |command| command.stdout(results));
    assert!(terminal.finish_slowly().success());
    assert!(terminal.raw.contains(" records done"));
    assert_eq!(terminal.screen(), "note: 100000 records: 100000 solved");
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
        Terminal::run_with("hanoi 22 --template {n}", |command| command.stdout(file));
    assert!(terminal.finish_slowly().success());
    assert!(terminal.raw.contains(" written, ") && terminal.raw.contains(" left"));
    assert_eq!(terminal.screen(), "");
}

#[test]
fn progress_stays_off_a_terminal_that_a_pager_has_taken() {
    let mut terminal = Terminal::run(LONG_SEARCH);
    terminal.take_as_a_pager_does();
    assert!(terminal.finish_slowly().success());
    assert_eq!(terminal.raw, "520\n");
}
