//! `--check` with `--template`: every line that is not blank must match its template, and every
//! field must be true.

use std::io::Read;

use super::Advice;
use super::run::Run;
use crate::game::Game;
use crate::grade::read::{Item, Lines, ReadError, Vocabulary, match_template, opening};
use crate::notation::{Field, Templates};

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
