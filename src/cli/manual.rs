//! `--man` and `--completions`, both made from the definitions that make the help.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use roff::{Inline, Roff, bold, italic, roman};

use super::{EXAMPLES, REFERENCE};

/// When the help last changed. A page must have a date, and every build must give the same page.
const DATE: &str = "2026-12-29";

/// One page for the program and both of its subcommands.
pub fn page(command: Command) -> String {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Roff::new();
    page.control("TH", ["PUZZLES", "1", DATE, command.render_version().trim()]);
    // Flags are never to be stretched or hyphenated.
    page.control("ad", ["l"]).control("nh", []);
    let about = command.get_about().unwrap_or_default();
    page.control("SH", ["NAME"]).text([roman(format!("puzzles - {about}"))]);

    page.control("SH", ["SYNOPSIS"]);
    for subcommand in command.get_subcommands() {
        add_synopsis(&mut page, subcommand);
        page.control("PP", []);
    }
    add_synopsis(&mut page, &command);
    add_sections(&mut page, EXAMPLES, "SH");
    page.control("SH", ["OPTIONS"]);
    for arg in command.get_arguments() {
        add_argument(&mut page, arg);
    }
    for subcommand in command.get_subcommands() {
        add_subcommand(&mut page, subcommand);
    }
    add_sections(&mut page, REFERENCE, "SH");
    page.render()
}

fn add_synopsis(page: &mut Roff, command: &Command) {
    page.text([bold(command.get_bin_name().unwrap_or(command.get_name()))]);
    for arg in command.get_arguments() {
        page.text([vec![roman("[")], usage(arg), vec![roman("]")]].concat());
    }
}

fn add_subcommand(page: &mut Roff, command: &Command) {
    page.control("SH", [command.get_name().to_uppercase().as_str()]);
    add_text(page, &command.get_about().unwrap_or_default().to_string(), "PP");
    add_sections(page, &command.get_before_long_help().unwrap_or_default().to_string(), "SS");
    let mut headings = Vec::new();
    for heading in command.get_arguments().filter_map(Arg::get_help_heading) {
        if headings.contains(&heading) {
            continue;
        }
        headings.push(heading);
        page.control("SS", [heading]);
        for arg in command.get_arguments().filter(|arg| arg.get_help_heading() == Some(heading)) {
            add_argument(page, arg);
        }
    }
}

fn add_argument(page: &mut Roff, arg: &Arg) {
    let mut label = usage(arg);
    if let Some(short) = arg.get_short() {
        label.insert(0, bold(format!("-{short}, ")));
    }
    page.control("TP", []).text(label);
    add_text(page, &arg.get_long_help().or(arg.get_help()).unwrap_or_default().to_string(), "IP");
    if arg.get_action().takes_values()
        && let [default] = arg.get_default_values()
    {
        page.text([roman(format!("[default: {}]", default.display()))]);
    }
}

/// As in `--check FILE...`.
fn usage(arg: &Arg) -> Vec<Inline> {
    let mut usage = Vec::new();
    if let Some(long) = arg.get_long() {
        usage.push(bold(format!("--{long}")));
    }
    if arg.get_action().takes_values()
        && let Some([name, ..]) = arg.get_value_names()
    {
        let space = if arg.is_positional() { "" } else { " " };
        let takes_many = arg.get_num_args().is_some_and(|count| count.max_values() > 1);
        usage.push(roman(space));
        usage.push(italic(format!("{name}{}", if takes_many { "..." } else { "" })));
    }
    usage
}

/// `text` is a part of the help: headings that end in a colon, each with indented lines below it.
fn add_sections(page: &mut Roff, text: &str, level: &str) {
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in text.lines() {
        match (line.strip_suffix(':'), sections.last_mut()) {
            (Some(heading), _) if !line.starts_with(' ') => sections.push((heading, String::new())),
            (_, Some((_, body))) => *body += &format!("{}\n", line.get(2..).unwrap_or_default()),
            (_, None) => {}
        }
    }
    for (heading, body) in sections {
        let title = if level == "SH" { heading.to_uppercase() } else { heading.into() };
        // Its tables are laid out already.
        page.control(level, [title.as_str()]).control("nf", []);
        add_text(page, body.trim_end(), "sp");
        page.control("fi", []);
    }
}

/// `paragraph` is the roff request that stands for a blank line.
fn add_text(page: &mut Roff, text: &str, paragraph: &str) {
    for line in text.lines() {
        if line.is_empty() {
            page.control(paragraph, []);
        } else {
            page.text([roman(line)]);
        }
    }
}

pub fn write_completions(command: Command, shell: Shell, script: &mut Vec<u8>) {
    let mut command = command.mut_subcommands(|puzzle| puzzle.mut_args(with_completions));
    clap_complete::generate(shell, &mut command, "puzzles", script);
}

fn with_completions(arg: Arg) -> Arg {
    if arg.get_long() == Some("in") {
        arg.value_parser(["one", "some", "all"])
    } else if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
        // Left to themselves, shells offer file names for every value.
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}
