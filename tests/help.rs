//! The help, the manual page and the completions.

use crate::support::run::{out, transcript};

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
    assert!(page.contains("The peak of memory that a search may take"));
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
