//! `--check` with `--template`: every line that is not blank must match its template, and every
//! field must be true. Only a count or `impossible` may come first, as contest judges ask.

use std::collections::BTreeSet;
use std::io::Read;

use anyhow::{Result, ensure};

use super::run::Run;
use super::{Advice, Show};
use crate::game::{Code, Game, Outline};
use crate::grade::read::WrittenPlace::Known;
use crate::grade::read::{Item, Lines, Vocabulary, WrittenMove, match_template, opening};
use crate::notation::{Arrow, Field, Templates, push_number, push_text, to_text};
use crate::text::Quoted;

pub fn follow<'a, G: Game>(
    mut run: Run<'a, G>,
    list: &mut dyn Read,
    templates: &Templates,
    show: Show<G::State>,
) -> Result<Run<'a, G>> {
    let (mut lines, vocabulary) = (Lines::new(list), Vocabulary::of(run.replay.game));
    let advice = if templates.all().any(|template| template.uses(Field::N)) {
        "it must match its template, with {n} counting from 1"
    } else {
        "it must match its template"
    };
    while !run.is_stopped()
        && let Some((line, bytes)) = lines.next()?
    {
        run.show_if_many(show)?;
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_end_matches(['\r', '\n']);
        match match_template(templates, text, run.replay.moves + 1, &vocabulary) {
            Some((written, Some(state))) => run.replay.play_to(&written, state, line),
            Some((written, None)) => {
                run.replay.play(&written, line);
            }
            None if text.trim().is_empty() => {}
            None if text.ends_with('\0') => run.reject_zero_byte(line),
            None => match opening(text.trim()) {
                Some(opening) if run.replay.moves == 0 => {
                    run.apply(&Item::new(line, text), &[opening]);
                }
                _ => run.reject(&Item::new(line, text), Advice::Fixed(advice)),
            },
        }
    }
    Ok(run.finish())
}

/// Refuses templates whose output this tool would misread. It renders the line for every move that
/// the rules allow, and checks that the line parses back as the same move.
pub fn ensure_readable(game: &impl Game, templates: &Templates) -> Result<()> {
    // A single template with a space or a sign between its fields has only one reading.
    let is_apart = |(before, _): &(String, Field)| !before.chars().all(char::is_alphanumeric);
    if templates.all().count() == 1 && templates.usual.pieces().iter().skip(1).all(is_apart) {
        return Ok(());
    }
    let (vocabulary, names) = (Vocabulary::of(game), game.names());
    // Use the largest number, as it is the likeliest to run into a field right next to it.
    let number = match game.outline() {
        Outline::Hanoi { disks, .. } => disks,
        Outline::Pitchers { caps } => caps.iter().copied().max().unwrap_or(0),
    };
    let state = game.format_state(&game.start());
    for arrow in Arrow::all(vocabulary.places()).filter(|&arrow| is_allowed(game, arrow)) {
        let Arrow { from, to } = arrow;
        let template = templates.for_move(arrow);
        let disk_or_amount = template.uses(Field::DiskOrAmount).then_some(number);
        let meant = WrittenMove { from: Known(from), to: Known(to), disk_or_amount };
        // A name that is a number could be taken for `{n}`, in the move that has that number.
        for n in BTreeSet::from([from, to].map(|place| names.place(place).parse().unwrap_or(1))) {
            let line = to_text(|line| {
                template.render(line, |line, field| match field {
                    Field::N => push_number(line, n),
                    Field::From => push_text(line, names.place(from)),
                    Field::To => push_text(line, names.place(to)),
                    Field::DiskOrAmount => game.scale().push(line, number),
                    Field::State => push_text(line, &state),
                })
            });
            let read = match_template(templates, &line, n, &vocabulary);
            ensure!(
                read.is_some_and(|(read, _)| read == meant),
                "the templates write {} as {}, which does not read back as that move; give each \
                 kind of move a word of its own, and put a space between fields",
                names.arrow(arrow),
                Quoted(line.trim_end())
            );
        }
    }
    Ok(())
}

/// Whether the puzzle's rules allow this move, even if it cannot be made at the start.
fn is_allowed(game: &impl Game, arrow: Arrow) -> bool {
    let code = game.apply(&mut game.start(), arrow, None).err().map(|error| error.code);
    !matches!(code, Some(Code::NotAllowed | Code::SamePlace | Code::UnknownPlace))
}
