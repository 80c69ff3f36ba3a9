//! `--man` and `--completions`, both made from the definitions that make the help.

use std::io;

use clap::{Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::help;

/// One page for the program and both of its subcommands.
pub fn write_page(command: Command, page: &mut Vec<u8>) -> io::Result<()> {
    // What `-h` leaves out would be listed here with no description.
    let show_all = |puzzle: Command| puzzle.mut_args(|arg| arg.hide_short_help(false));
    let mut command = command.mut_subcommands(show_all).disable_help_subcommand(true);
    command.build();
    let whole = Man::new(command.clone());
    whole.render_title(page)?;
    whole.render_name_section(page)?;
    whole.render_synopsis_section(page)?;
    whole.render_options_section(page)?;
    write_section("EXAMPLES", help::EXAMPLES, page)?;
    for puzzle in command.get_subcommands() {
        let mut section = Vec::new();
        let man = Man::new(puzzle.clone());
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        write_section(
            "EXAMPLES",
            &puzzle.get_before_long_help().unwrap_or_default().to_string(),
            &mut section,
        )?;

        // Its own sections become subsections of one that bears its name.
        let about = puzzle.get_about().unwrap_or_default().to_string();
        Roff::new()
            .control("SH", [puzzle.get_name().to_uppercase().as_str()])
            .text([roman(about)])
            .to_writer(page)?;
        page.extend(String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS ").bytes());
    }
    write_section("EXIT STATUS", help::EXIT_CODES, page)
}

/// `text` is a part of the help: a heading, and then lines that are laid out already.
fn write_section(title: &str, text: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [title]).control("nf", []);
    for line in text.lines().skip(1) {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("fi", []).to_writer(page)
}

pub fn write_completions(command: Command, shell: Shell, script: &mut Vec<u8>) {
    // Left to themselves, shells offer file names for every value.
    let mut command = command.mut_subcommands(|puzzle| {
        puzzle.mut_args(|arg| {
            let is_text =
                arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
            if is_text { arg.value_hint(ValueHint::Other) } else { arg }
        })
    });
    clap_complete::generate(shell, &mut command, "puzzles", script);
}
