//! What the binary does on a terminal.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use nix::sys::signal::Signal;

use crate::support::pty::Terminal;
use crate::support::run::{BINARY, command, finish, out, scratch};

const LONG_SEARCH: &str = "pitchers --caps 401,1601,3203 --goal 1357 --method search --count";

/// An animation that moves on only when a key says so.
const STILL: &str = "hanoi 5 --skip 3 --animate --delay 600000";

/// What takes over the screen, and a sign that it has.
const FULL_SCREEN: [(&str, &str); 2] = [(STILL, "space pauses"), ("hanoi 2 --play", "so far>")];

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_L: &str = "\x0c";
const CTRL_Z: &str = "\x1a";
const CTRL_BACKSLASH: &str = "\x1c";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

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
fn an_answer_from_a_pipe_can_be_watched_and_keeps_its_exit_code() {
    let animate = |terminal: &mut Terminal| {
        let check = "hanoi 2 --check - --animate --delay 600000";
        terminal.press(&format!("printf 'a->b\\n\\na->b' | '{BINARY}' {check}; echo exit=$?\n"));
        terminal.wait_for("space pauses");
        terminal.press(RIGHT);
        terminal.wait_for("move 1 (line 1): a->b");
    };
    let verdict = "Illegal move 2 (line 3): a->b puts disk 2 on disk 1.\nexit=1";
    for (key, caption) in [(RIGHT, "move 2 (line 3): a->b fails"), ("q", "move 1 (line 1): a->b")] {
        let mut terminal = Terminal::shell();
        animate(&mut terminal);
        terminal.press(key);
        let picture = out("hanoi 2 --at 1 --format picture");
        terminal.wait_for(&format!("{picture}{caption}\n{verdict}"));
        assert!(!terminal.is_taken_over() && terminal.edits_lines());
    }
}

#[test]
fn a_typed_answer_is_animated_once_it_is_whole() {
    let mut terminal = Terminal::run("hanoi 1 --check - --animate --delay 0");
    terminal.press("a->c\n");
    terminal.wait_for("a->c");
    terminal.press(CTRL_D);
    assert!(terminal.finish().success());
    assert!(terminal.screen().ends_with("a->c\nSolved in 1 move, the fewest possible."));
    terminal.assert_left_as_found();
}

#[test]
fn keys_step_pause_and_end_an_animation() {
    let mut terminal = Terminal::run(STILL);
    terminal.wait_for("space pauses");
    terminal.press(" ");
    terminal.wait_for("paused");
    terminal.press(RIGHT);
    terminal.wait_for("move 4 of 31");
    terminal.press("q");
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), out("hanoi 5 --at 4 --format picture") + "move 4 of 31: a->c");
    terminal.assert_left_as_found();
}

#[test]
fn the_left_arrow_steps_back_as_far_as_the_first_frame() {
    let mut terminal = Terminal::run(STILL);
    terminal.wait_for("space pauses");
    terminal.press(&RIGHT.repeat(3));
    terminal.wait_for("move 6 of 31");
    terminal.press(LEFT);
    terminal.wait_for(&(out("hanoi 5 --at 5 --format picture") + "move 5 of 31: b->a\npaused"));
    terminal.press(&LEFT.repeat(9));
    terminal.wait_for(&(out("hanoi 5 --at 3 --format picture") + "move 3 of 31\npaused"));
    terminal.press(&(RIGHT.repeat(5) + LEFT + "q"));
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), out("hanoi 5 --at 7 --format picture") + "move 7 of 31: a->c");
}

#[test]
fn signals_leave_the_terminal_as_it_was() {
    for (args, sign) in FULL_SCREEN {
        for (keys, signal) in [
            (CTRL_C, Signal::SIGINT),
            (CTRL_BACKSLASH, Signal::SIGQUIT),
            ("", Signal::SIGHUP),
            ("", Signal::SIGTERM),
        ] {
            // Ctrl-\ may leave a core file where the program runs.
            let mut terminal = Terminal::run_with(args, |command| command.current_dir(scratch("")));
            terminal.wait_for(sign);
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
}

#[test]
fn an_animation_that_nobody_reads_can_still_be_ended() {
    for (keys, signal) in [(CTRL_C, Signal::SIGINT), ("", Signal::SIGINT), ("", Signal::SIGTERM)] {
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

/// A shell in which `args` has been started, and then stopped with Ctrl-Z.
fn with_stopped_job(args: &str, sign: &str) -> Terminal {
    let mut terminal = Terminal::shell();
    terminal.press(&format!("'{BINARY}' {args}\n"));
    terminal.wait_for(sign);
    terminal.press(CTRL_Z);
    terminal.wait_for("Stopped");
    assert!(!terminal.is_taken_over());
    terminal.raw.clear();
    terminal
}

#[test]
fn a_stopped_job_takes_the_screen_again_at_fg_and_not_at_bg() {
    for (args, sign) in FULL_SCREEN {
        let mut terminal = with_stopped_job(args, sign);
        terminal.press("bg; sleep 0.5; echo the shell said $((6 * 7))\n");
        terminal.wait_for("said 42");
        assert!(!terminal.raw.contains(sign) && terminal.edits_lines());
        terminal.press("fg\n");
        terminal.wait_for(sign);
        assert!(terminal.is_taken_over());
        terminal.press(CTRL_C);
        terminal.wait_for("said 42");
        assert!(!terminal.is_taken_over());
    }
}

#[test]
fn kill_ends_a_stopped_job() {
    for (args, sign) in FULL_SCREEN {
        let mut terminal = with_stopped_job(args, sign);
        // bash and zsh send the second signal by themselves.
        terminal.press("kill %1; kill -CONT %1; sleep 0.5; jobs\n");
        terminal.wait_for("Terminated");
        assert!(!terminal.raw.contains(sign) && !terminal.is_taken_over());
    }
}

#[test]
fn ctrl_z_stops_nothing_where_no_shell_could_continue_it() {
    for ((args, sign), (keys, code)) in FULL_SCREEN.into_iter().zip([("q", 0), ("quit\n", 1)]) {
        let mut terminal = Terminal::run(args);
        terminal.wait_for(sign);
        terminal.press(CTRL_Z);
        terminal.wait_for_writes(sign, 2);
        terminal.press(keys);
        assert_eq!(terminal.finish().code(), Some(code));
        terminal.assert_left_as_found();
    }
}

#[test]
fn a_trace_shows_each_move_once() {
    let mut terminal = Terminal::run("hanoi 2 --trace");
    assert!(terminal.finish().success());
    assert_eq!(terminal.screen(), "move 2 disks from a to c via b\n  a->b\n  a->c\n  b->c");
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
fn a_line_of_play_can_be_edited_and_recalled() {
    let mut terminal = Terminal::run("hanoi 2 --play");
    terminal.wait_for("so far>");
    terminal.press(&format!("b{LEFT}a\r"));
    terminal.wait_for("1 move so far>");
    terminal.press("u\r");
    terminal.wait_for("0 moves so far>");
    terminal.press(&UP.repeat(2));
    terminal.wait_for("0 moves so far> ab");
    terminal.press("\rh\r");
    terminal.wait_for("Try a->c.");
    terminal.press("solve\r");
    assert_eq!(terminal.finish().code(), Some(1));
    insta::assert_snapshot!(terminal.screen());
    terminal.assert_left_as_found();
}

#[test]
fn a_half_typed_line_is_drawn_again() {
    let mut terminal = with_stopped_job("hanoi 2 --play", "so far>");
    terminal.press("fg\n");
    terminal.wait_for("so far>");
    terminal.press("a ");
    terminal.wait_for("so far> a");
    let before = terminal.screen();
    terminal.resize(79);
    terminal.wait_for(&before);
    terminal.press("b\r");
    terminal.wait_for("1 move so far>");
}

#[test]
fn ctrl_l_draws_the_board_and_the_line_again() {
    let mut terminal = Terminal::run("hanoi 2 --play");
    terminal.wait_for("so far>");
    terminal.press("a ");
    terminal.wait_for("so far> a");
    let before = terminal.screen();
    terminal.garble();
    terminal.press(CTRL_L);
    terminal.wait_for(&before);
    terminal.press("b\r");
    terminal.wait_for("1 move so far>");
}

#[test]
fn a_long_paste_is_played_line_by_line() {
    let mut terminal = Terminal::run("hanoi 9 --play");
    terminal.wait_for("so far>");
    terminal.press(&out("hanoi 9"));
    assert!(terminal.finish().success());
    assert!(terminal.screen().ends_with("Solved in 511 moves, the fewest possible."));
}

#[test]
fn a_target_that_is_no_tower_is_drawn_if_there_is_room() {
    let mut terminal = Terminal::run("hanoi --from 3,2,1// --to 3/2,1/ --play");
    terminal.wait_for("so far>");
    insta::assert_snapshot!(terminal.screen());
    for args in ["hanoi 3 --play", "hanoi 9 --to 9,8,7,6,5,4,3,2/1/ --play"] {
        let mut terminal = Terminal::run(args);
        terminal.wait_for("so far>");
        assert!(terminal.screen().contains("A top disk") && !terminal.raw.contains("The target"));
    }
}

#[test]
fn ctrl_d_ends_a_game_and_gives_the_screen_back() {
    let mut terminal = Terminal::run("pitchers --caps 3,5 --goal 4 --play");
    terminal.wait_for("so far>");
    terminal.press(CTRL_D);
    assert_eq!(terminal.finish().code(), Some(1));
    terminal.assert_left_as_found();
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
    std::fs::write(&records, "{\"answer\":\"a->c\"}\n".repeat(100_000)).unwrap();
    let results = File::create(scratch("results.jsonl")).unwrap();
    let args = format!("hanoi 1 --batch '{}'", records.display());
    let mut terminal = Terminal::run_with(&args, |command| command.stdout(results));
    assert!(terminal.finish_slowly().success());
    assert!(terminal.raw.contains(" records done"));
    assert_eq!(terminal.screen(), "note: 100000 records: 100000 solved");
}

#[test]
fn a_long_run_of_puzzles_shows_progress() {
    let records = File::create(scratch("generated.jsonl")).unwrap();
    let args = "hanoi 9 5 --generate 1000000";
    let mut terminal = Terminal::run_with(args, |command| command.stdout(records));
    terminal.wait_for_writes(" of 1000000 puzzles made", 1);
    terminal.press("\x03");
    assert!(!terminal.finish().success());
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
