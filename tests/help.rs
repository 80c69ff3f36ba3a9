//! The help, the manual page and the completions.

use crate::support::run::{between, out, run, topics, transcript};

#[test]
fn help() {
    insta::assert_snapshot!(transcript(
        "--help \n hanoi -h \n hanoi --help \n pitchers -h \n pitchers --help"
    ));
}

#[test]
fn short_help_fits_a_screen_with_the_prompt() {
    for args in ["-h", "hanoi -h", "pitchers -h"] {
        let help = out(args);
        assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn long_help_fits_a_screens_width() {
    for line in all_help().lines() {
        assert!(line.len() <= 80, "{line}");
    }
}

fn all_help() -> String {
    let subjects = ["", "hanoi", "pitchers"].map(String::from).into_iter().chain(topics());
    subjects.map(|subject| out(&format!("help {subject}"))).collect()
}

#[test]
fn the_help_subcommand_prints_what_the_flag_does() {
    for puzzle in ["", "hanoi", "pitchers"] {
        assert_eq!(out(&format!("help {puzzle}")), out(&format!("{puzzle} --help")));
    }
    let mistyped = run("help cheking");
    assert_eq!(mistyped.code, 2);
    assert!(topics().iter().all(|topic| mistyped.err.contains(topic)), "{}", mistyped.err);
}

#[test]
fn each_puzzles_help_is_about_that_puzzle() {
    for (puzzle, others_words) in
        [("hanoi", ["pitcher", "water", "amount"]), ("pitchers", ["hanoi", "disk", "peg"])]
    {
        let help = out(&format!("{puzzle} --help")).to_lowercase();
        for word in others_words {
            assert!(!help.contains(word), "{puzzle}: {word}");
        }
    }
}

#[test]
fn every_topic_that_the_help_points_to_exists() {
    let help = all_help().replace('\n', " ");
    let named = between(&help, "'puzzles help ", "'");
    assert!(named.len() > 10);
    for topic in named {
        assert!(topic == "TOPIC" || topics().contains(&topic.into()), "{topic}");
    }
}

#[test]
fn the_helps_example_of_generating_makes_no_trivial_pitcher_puzzle() {
    let help = out("pitchers --help");
    let example = help.lines().find(|line| line.contains("--generate 30")).unwrap();
    let puzzles = run(example.trim_start_matches("  puzzles ")).objects();
    assert_eq!(puzzles.len(), 30);
    assert!(puzzles.iter().all(|puzzle| puzzle["shortest"].as_u64() > Some(2)));
}

#[test]
fn each_shell_gets_its_completions() {
    for (shell, mark) in [
        ("bash", "complete -F"),
        ("zsh", "#compdef puzzles"),
        ("fish", "complete -c puzzles"),
        ("powershell", "Register-ArgumentCompleter"),
    ] {
        let script = out(&format!("--completions {shell}"));
        assert!(
            script.contains(mark) && script.contains("caps") && script.contains("cyclic"),
            "{shell}"
        );
    }
}

#[test]
fn completions_offer_values_and_not_file_names() {
    let script = out("--completions bash");
    let offer =
        |flag: &str| script.split_once(&format!("{flag})")).unwrap().1.lines().nth(1).unwrap();
    assert!(offer("--in").contains("one some all"));
    assert!(offer("--check").contains("compgen -f") && !offer("--caps").contains("compgen -f"));
}

#[test]
fn the_manual_page_has_every_flag_of_the_help() {
    let page = out("--man").replace(r"\-", "-");
    assert!(page.contains(".TH PUZZLES 1") && page.contains("{n}") && !page.contains('\x1b'));
    assert!(page.contains("The most memory that the process may use"));
    for help in ["--help", "hanoi --help", "pitchers --help"].map(out) {
        for flag in help
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .filter(|word| word.starts_with("--"))
        {
            assert!(page.contains(&format!(r"\fB{flag}\fR")), "{flag}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_manual_page_is_sound_and_has_the_whole_reference() {
    use crate::support::run::{is_installed, shell};

    if !is_installed("mandoc") {
        return;
    }
    let lint = shell("puzzles --man | mandoc -Tlint");
    assert_eq!((lint.code, lint.out + &lint.err), (0, String::new()));

    // Bold and underlined letters are struck twice, with a backspace between.
    let page = shell("puzzles --man | mandoc -Tascii | sed 's/.\x08//g'").out;
    let page = page.replace([' ', '\n'], "");
    assert!(page.contains("[--pegsK]") && page.contains("[--capsLIST]"), "{page}");
    for topic in topics() {
        for line in out(&format!("help {topic}")).lines() {
            assert!(page.contains(&line.replace(' ', "")), "{line}");
        }
    }
}
