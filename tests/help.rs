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
fn long_help_fits_a_screens_width() {
    for args in ["--help", "hanoi --help", "pitchers --help"] {
        for line in out(args).lines() {
            assert!(line.len() <= 80, "{line}");
        }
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
    let [page, help] = [page, out("hanoi --help")].map(|text| text.replace([' ', '\n'], ""));
    assert!(page.contains("[--pegsK]") && page.contains("[--capsLIST]"), "{page}");
    for line in include_str!("../src/cli/reference.txt").lines() {
        let is_heading = !line.starts_with(' ');
        let line = line.replace(' ', "");
        assert!(help.contains(&line) && (is_heading || page.contains(&line)), "{line}");
    }
}
