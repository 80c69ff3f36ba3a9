//! `--man` and `--completions`, both made from the definitions that make the help.

use clap::builder::StyledStr;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use roff::{Inline, Roff, bold, italic, roman};

use super::{TOPICS, Topic};

/// When the help last changed. A page must have a date, and every build must give the same page.
const DATE: &str = "2027-01-02";

/// One page for the program, both puzzles and every topic.
pub fn page(mut command: Command) -> String {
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
    page.control("SH", ["EXAMPLES"]);
    add_examples(&mut page, command.get_before_help());
    page.control("SH", ["OPTIONS"]);
    for arg in command.get_arguments() {
        add_argument(&mut page, arg);
    }
    for puzzle in command.get_subcommands().filter(|it| it.get_name() != "help") {
        add_puzzle(&mut page, puzzle);
    }
    for topic in &TOPICS {
        add_topic(&mut page, topic);
    }
    // Readers of manual pages differ on a doubled backslash, but all know this way to write one.
    page.render().replace(r"\\", r"\e")
}

fn add_synopsis(page: &mut Roff, command: &Command) {
    page.text([bold(command.get_bin_name().unwrap_or(command.get_name()))]);
    for arg in command.get_arguments() {
        page.text([vec![roman("[")], usage(arg), vec![roman("]")]].concat());
    }
}

fn add_puzzle(page: &mut Roff, command: &Command) {
    page.control("SH", [command.get_name().to_uppercase().as_str()]);
    add_text(page, &command.get_about().unwrap_or_default().to_string(), "PP");
    page.control("SS", ["Examples"]);
    add_examples(page, command.get_before_long_help());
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

/// The `examples` are a heading, and then indented lines.
fn add_examples(page: &mut Roff, examples: Option<&StyledStr>) {
    let text = examples.unwrap_or_default().to_string().replace("\n  ", "\n");
    add_laid_out(page, text.split_once('\n').unwrap_or_default().1);
}

fn add_topic(page: &mut Roff, topic: &Topic) {
    page.control("SH", [topic.name.to_uppercase().as_str()]);
    for (index, paragraph) in topic.text.split("\n\n").enumerate() {
        match paragraph.split_once('\n') {
            Some((heading, rest)) if !heading.contains(char::is_lowercase) => {
                add_laid_out(page.control("SS", [heading]), rest);
            }
            _ if index == 0 => add_laid_out(page, paragraph),
            _ => add_laid_out(page.control("PP", []), paragraph),
        }
    }
}

/// Adds `text` with its line breaks and its columns as they are.
fn add_laid_out(page: &mut Roff, text: &str) {
    add_text(page.control("nf", []), text, "sp");
    page.control("fi", []);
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
