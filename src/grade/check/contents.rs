//! What a part of a response holds, which decides whether the mark around it counts.

use super::by_states::whole_states;
use super::run::Run;
use super::{Warning, readings};
use crate::game::Game;
use crate::grade::read::marks::{self, Mark, Part};
use crate::grade::read::{
    Form, Item, Kind, Meaning, Passage, Statement, Vocabulary, has_item, is_object_of_move,
    is_other_table,
};
use crate::json::Value;

pub fn holds(game: &impl Game, part: Part, mut test: impl FnMut(&Meaning) -> bool) -> bool {
    has_item(part.text(), Vocabulary::of(game), |_, meaning| test(meaning))
}

/// Whether `part` has an exact move, several moves on one line, `impossible`, or a list of guesses.
/// Without any of these, a mark sets no answer apart: `\boxed{7}` is only a number.
pub fn holds_answer(game: &impl Game, part: Part) -> bool {
    let (mut items, mut guesses) = (0, 0);
    holds(game, part, |meaning| {
        items += 1;
        // An outline of the method has guesses too, but seldom opens with one.
        if meaning.wording.is_some() && (items == 1 || guesses > 0) {
            guesses += 1;
        }
        let statements = &meaning.statements;
        guesses > 1
            || match meaning.kind {
                Kind::Exact(_) => meaning.has_move() || statements.contains(&Statement::Impossible),
                // `The moves are a->c, a->b` counts, or a draft would be graded in its place.
                Kind::Guess | Kind::Doubt => {
                    meaning.moves().count() > 1 && (items == 1 || part.mark != Mark::Steps)
                }
                // `Impossible, as 3 is odd`, but not `7 moves. It is impossible to do better`.
                Kind::Text => items == 1 && statements.first() == Some(&Statement::Impossible),
            }
    })
}

/// Whether `part` holds an answer, states, or two moves however unsure.
pub fn could_be_list(game: &impl Game, part: Part) -> bool {
    let (mut moves, mut states) = (0, 0);
    let is_list = |meaning: &Meaning| {
        moves += meaning.moves().count().max(usize::from(meaning.kind == Kind::Doubt));
        // Two states on a line may only sum up a solution, from its start to its end.
        states += match whole_states(game, meaning) {
            2 => 1,
            count => count,
        };
        moves > 1 || states > 1 || (meaning.is_exact() && meaning.has_move())
    };
    if holds_answer(game, part) || holds(game, part, is_list) {
        return true;
    }
    let run = read_alone(game, part);
    run.replay.moves > 0 && !run.warnings.contains_key(&Warning::GuessedMove)
}

/// Whether `part` describes the method, though it has a move in it. The middle step of `Move the
/// top two disks, move disk 3 from A to C, move the two back` is one.
pub fn is_outline(game: &impl Game, part: Part) -> bool {
    let (mut moves, mut others) = (0, 0);
    let is_answer = |item: &Item, meaning: &Meaning| {
        // Two pegs by name may be a move in any language, but two numbers are not.
        if meaning.makes_moves() || (meaning.wording.is_some() && !meaning.has_numbered_source()) {
            moves += meaning.moves().count();
        } else if meaning.kind == Kind::Doubt
            || (!meaning.is_exact() && marks::step(&item.text).is_some())
        {
            others += 1;
        }
        (moves > 0 && others == 0) || meaning.statements.contains(&Statement::Impossible)
    };
    let (text, vocabulary) = (part.text(), Vocabulary::of(game));
    let is_mostly_words = match part.mark {
        Mark::Steps if is_other_table(text, &vocabulary) => true,
        Mark::Steps => !has_item(text, vocabulary, is_answer) && moves <= others,
        Mark::Loose => !has_item(text, vocabulary, is_answer) && moves > 0 && moves < others,
        _ => false,
    };
    is_mostly_words && read_alone(game, part).replay.moves == 0
}

/// Whether an item has an exact move that cannot be a remark, as `A is filled` can.
pub fn is_sure_move(meaning: &Meaning) -> bool {
    let has_move = meaning.statements.iter().any(|each| matches!(each, Statement::Move(_)));
    has_move && meaning.is_exact()
}

/// Whether `part` holds a move, even one that is guessed or in doubt.
pub fn holds_any_move(game: &impl Game, part: Part) -> bool {
    holds(game, part, Meaning::counts_as_move)
}

/// Whether `part` has a move, a whole state or `impossible`, however unsure.
pub fn states_anything(game: &impl Game, part: Part) -> bool {
    holds(game, part, |meaning| item_states_anything(game, meaning))
}

fn item_states_anything(game: &impl Game, meaning: &Meaning) -> bool {
    let says_impossible = meaning.statements.contains(&Statement::Impossible);
    meaning.has_move() || says_impossible || whole_states(game, meaning) > 0
}

/// Whether `text` has an exact move, or two that are unsure. One alone may be a name or a date.
pub fn holds_moves(game: &impl Game, text: &str) -> bool {
    let mut moves = 0;
    holds(game, Part::whole(text), |meaning| {
        if meaning.makes_moves() {
            moves += meaning.moves().count();
        }
        moves > 1 || (moves > 0 && meaning.is_exact())
    })
}

/// Whether a JSON list or object is meant as moves. An object's strings may mention moves that are
/// no answer, so a guess counts only in a list that has an object for each move.
pub fn is_json_of_moves(game: &impl Game, json: Value) -> bool {
    let (text, vocabulary) = (json.as_written(), Vocabulary::of(game));
    let is_sure = |item: &Item, meaning: &Meaning| {
        let is_in_list = item.form == Form::Object && item.text.len() < text.len();
        (meaning.is_exact() && item_states_anything(game, meaning))
            || (is_in_list && is_object_of_move(&item.text, meaning, &vocabulary))
    };
    let moves = json
        .as_object()
        .and_then(|object| object.get("moves").or(object.get("solution"))?.as_list());
    !text.contains('{') || moves.is_some() || has_item(text, vocabulary, is_sure)
}

pub fn read_alone<'a, G: Game>(game: &'a G, part: Part) -> Run<'a, G> {
    readings::best(Run::new(game), Passage::new(part.text())).finish()
}
