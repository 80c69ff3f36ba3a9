//! Works out which `--names` to suggest, and in what order, for a list that uses names of its own.

use super::replay::Replay;
use super::run::Run;
use super::{Advice, Unreadable};
use crate::game::Game;
use crate::grade::read::{NamesSeen, Vocabulary, WrittenMove, WrittenPlace};
use crate::notation::Place;

/// Every order of the names is tried, so their number has to be small.
const MAX_NAMES: usize = 6;

/// If `run` could not read `text` because it uses unknown names, changes the advice to suggest
/// `--names` with those names.
pub fn with_names<'a, G: Game>(mut run: Run<'a, G>, text: &str) -> Run<'a, G> {
    if let Some(Unreadable { advice: advice @ Advice::Example, .. }) = &mut run.unreadable
        && let Some(names) = names_in_order(run.replay.game, text)
    {
        *advice = Advice::Names(names);
    }
    run
}

/// The names in `text`, in the order that makes the list solve the puzzle, or else get furthest.
fn names_in_order(game: &impl Game, text: &str) -> Option<Vec<String>> {
    let count = game.names().all().len();
    if count > MAX_NAMES {
        return None;
    }
    let seen = NamesSeen::of(text, &Vocabulary::of(game))?;
    let best =
        orders(count as u8).into_iter().max_by_key(|order| progress(game, &seen.moves, order))?;
    let mut names = seen.names.clone();
    for (name, place) in seen.names.iter().zip(best) {
        names[usize::from(place)].clone_from(name);
    }
    Some(names)
}

/// Whether `moves` solve the puzzle, and how many are legal, if name `n` means place `order[n]`.
fn progress(game: &impl Game, moves: &[WrittenMove], order: &[u8]) -> (bool, u64) {
    let renamed = |place| match place {
        WrittenPlace::Known(Place::At(index)) => {
            WrittenPlace::Known(Place::At(order[usize::from(index)]))
        }
        other => other,
    };
    let mut replay = Replay::new(game);
    for &written in moves {
        let (from, to) = (renamed(written.from), renamed(written.to));
        if !replay.play(&WrittenMove { from, to, ..written }, 0) {
            break;
        }
    }
    (replay.is_solved(), replay.moves)
}

/// Every permutation of `0..count`. The ascending one is last, so `max_by_key` picks it in a tie.
fn orders(count: u8) -> Vec<Vec<u8>> {
    let mut orders = vec![Vec::new()];
    for number in 0..count {
        let mut longer = Vec::new();
        for order in &orders {
            for at in 0..=order.len() {
                longer.push([&order[..at], &[number], &order[at..]].concat());
            }
        }
        orders = longer;
    }
    orders
}
