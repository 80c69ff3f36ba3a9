//! `--check` with `--template`: every line that is not blank must match its template, and every
//! field must be true.

use std::io::Read;

use anyhow::{Result, ensure};

use super::Advice;
use super::run::Run;
use crate::game::{Game, Outline};
use crate::grade::read::WrittenPlace::Known;
use crate::grade::read::{
    Item, Lines, ReadError, Vocabulary, WrittenMove, match_template, opening,
};
use crate::notation::{Arrow, Field, Place, Templates, push_text, to_text};
use crate::text::Quoted;

pub fn follow<'a, G: Game>(
    game: &'a G,
    list: &mut dyn Read,
    templates: &Templates,
) -> Result<Run<'a, G>, ReadError> {
    let (mut lines, mut run) = (Lines::new(list)?, Run::new(game));
    let vocabulary = Vocabulary::of(game);
    let advice = if templates.all().any(|template| template.uses(Field::N)) {
        "it must match its template, with {n} counting from 1"
    } else {
        "it must match its template"
    };
    while !run.is_stopped()
        && let Some((line, bytes)) = lines.next()?
    {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_end_matches(['\r', '\n']);
        match match_template(templates, text, run.replay.moves + 1, &vocabulary) {
            Some((written, Some(state))) => run.replay.play_to(&written, state, line),
            Some((written, None)) => {
                run.replay.play(&written, line);
            }
            None if text.trim().is_empty() => {}
            None => match opening(text.trim()) {
                Some(opening) if run.replay.moves == 0 && templates.allow_opening() => {
                    run.apply(&Item::new(line, text), &[opening]);
                }
                _ => run.reject(&Item::new(line, text), Advice::Fixed(advice)),
            },
        }
    }
    Ok(run.finish())
}

/// Refuses templates whose output this tool would misread. It renders the line for every possible
/// move, and checks that the line parses back as the same move.
pub fn ensure_readable(game: &impl Game, templates: &Templates) -> Result<()> {
    let (vocabulary, names) = (Vocabulary::of(game), game.names());
    // Use the largest number, as it is the likeliest to run into a field right next to it.
    let number = match game.outline() {
        Outline::Hanoi { disks, .. } => disks,
        Outline::Pitchers { caps } => caps.iter().copied().max().unwrap_or(0),
    };
    let state = game.format_state(&game.start());
    for arrow @ Arrow { from, to } in every_move(&vocabulary) {
        let template = templates.for_move(arrow);
        let text = to_text(|line| {
            template.render(line, |line, field| match field {
                Field::N => push_text(line, "1"),
                Field::From => push_text(line, names.place(from)),
                Field::To => push_text(line, names.place(to)),
                Field::DiskOrAmount => game.scale().push(line, number),
                Field::State => push_text(line, &state),
            })
        });
        let disk_or_amount = template.uses(Field::DiskOrAmount).then_some(number);
        let meant = WrittenMove { from: Known(from), to: Known(to), disk_or_amount };
        let line = text.lines().next().unwrap_or_default();
        ensure!(
            match_template(templates, line, 1, &vocabulary).is_some_and(|(read, _)| read == meant),
            "{} is written {}, which does not read back as that move; give each kind of move a \
             word of its own, and put a space between fields",
            names.arrow(arrow),
            Quoted(text.trim_end())
        );
    }
    Ok(())
}

fn every_move(vocabulary: &Vocabulary) -> Vec<Arrow> {
    let places = (0..vocabulary.places() as u8).map(Place::At);
    let mut moves = Vec::new();
    for from in places.clone() {
        moves.extend(places.clone().filter(|&to| to != from).map(|to| Arrow { from, to }));
        if !vocabulary.is_hanoi() {
            moves.push(Arrow { from: Place::Tap, to: from });
            moves.push(Arrow { from, to: Place::Drain });
        }
    }
    moves
}
