//! Every word that the reader knows. To teach it another, add that to a row of [`WORDS`].

use std::sync::LazyLock;

use hashbrown::HashMap;

use self::Puzzles::{Both, Hanoi, Pitchers};
use super::token::{Act, Role, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Puzzles {
    Hanoi,
    Pitchers,
    Both,
}

/// A verb stands for its regular forms too. Where a word is in two rows, the later one counts.
pub const WORDS: &[(Puzzles, Token, &str)] = &[
    // What is done.
    (Both, Token::Verb(Act::Carry), "move shift put place take return bring transfer"),
    (Both, Token::Inflected(Act::Carry), "took taken brought"),
    (Hanoi, Token::Verb(Act::Carry), "carry slide lift pick drop relocate send go"),
    (Hanoi, Token::Inflected(Act::Carry), "goes went gone sent slid"),
    (Pitchers, Token::Verb(Act::Fill), "fill refill top"),
    (Pitchers, Token::Verb(Act::Empty), "empty dump drain drop discard spill drink"),
    (Pitchers, Token::Verb(Act::Pour), "pour tip decant throw"),
    (Pitchers, Token::Inflected(Act::Pour), "threw thrown"),
    // Where from, and where to.
    (Both, Token::From, "from"),
    (Hanoi, Token::From, "off"),
    (Both, Token::To, "to into onto toward towards"),
    (Both, Token::On, "on in at"),
    (Pitchers, Token::Out, "out away"),
    (Both, Token::With, "with using via"),
    // Places.
    (Hanoi, Token::Noun, "peg rod pole post pin needle spindle stick pillar column position"),
    (Hanoi, Token::Stack, "tower stack pile"),
    (Hanoi, Token::Role(Role::Left), "left leftmost"),
    (Hanoi, Token::Role(Role::Middle), "middle centre center mid central"),
    (Hanoi, Token::Role(Role::Right), "right rightmost"),
    (Hanoi, Token::Role(Role::Start), "source src start origin starting initial"),
    (Hanoi, Token::Role(Role::Spare), "auxiliary aux spare helper temporary temp tmp"),
    (Hanoi, Token::Role(Role::Spare), "intermediate buffer"),
    (Hanoi, Token::Role(Role::Target), "destination dest dst target goal end finish final"),
    (
        Pitchers,
        Token::Noun,
        "pitcher jug bucket pail pot jar container vessel bottle glass cup other",
    ),
    (Pitchers, Token::Tap, "tap faucet pump source well river lake fountain"),
    (Pitchers, Token::Drain, "sink ground floor"),
    // What is shifted.
    (Hanoi, Token::Disk, "disk disc ring plate piece"),
    (Hanoi, Token::Smallest, "smallest"),
    (Hanoi, Token::Largest, "largest biggest"),
    (Hanoi, Token::Which, "top topmost small medium large big second third next"),
    (Hanoi, Token::Many, "disks discs rings plates all every everything both them"),
    (Pitchers, Token::Unit, "l litre liter ltr lt gal gallon g ml oz ounce quart qt pint unit"),
    (Pitchers, Token::Units, "litres liters gallons gals ounces quarts pints units"),
    (Pitchers, Token::Water, "of water liquid contents amount"),
    (Both, Token::It, "it"),
    (Pitchers, Token::It, "everything both them"),
    // What makes a move no move.
    (Both, Token::Not, "not no never cannot dont nothing without"),
    (Both, Token::Hedge, "if unless but could would might maybe instead avoid skip except"),
    (Both, Token::Hedge, "repeat repeated twice thrice times undo reverse etc"),
    (Both, Token::Hedge, "illegal invalid wrong false failed fails unable cancelled stop del"),
    (Both, Token::Back, "back"),
    (Pitchers, Token::Hedge, "half halfway partly partially partial part quarter third almost"),
    (Pitchers, Token::Hedge, "little bit nearly most thirds quarters equal say tell know"),
    (Pitchers, Token::Hedge, "twenty thirty forty fifty sixty seventy eighty ninety hundred"),
    (Pitchers, Token::Part, "some"),
    // States, and what else is said of a list.
    (Both, Token::Holds, "is are was were be been has have holds hold holding contains contain"),
    (
        Both,
        Token::Holds,
        "state states status configuration leaving leaves remaining remains remain",
    ),
    (Hanoi, Token::Holds, "empty"),
    (Pitchers, Token::Holds, "full left level levels"),
    (Pitchers, Token::Until, "until till"),
    (Both, Token::Step, "step"),
    (Both, Token::Action, "action operation instruction description text"),
    (Both, Token::List, "steps actions operations answer plan sequence path output list"),
    (Both, Token::Solution, "solution solutions"),
    (Both, Token::Topic, "hanoi puzzle problem how solve solves solving solved task example"),
    (Hanoi, Token::Topic, "towers pegs rods poles"),
    (Pitchers, Token::Topic, "goal target pitchers jugs buckets capacity capacities"),
    (Both, Token::Prompt, "enter input many number type"),
    (Both, Token::Impossible, "impossible unsolvable insoluble infeasible"),
    (Both, Token::Possible, "possible solvable"),
    // Words that change nothing.
    (Both, Token::The, "the this that each an its last"),
    (Both, Token::Filler, "and then now first finally again actually so we you there here after"),
    (Both, Token::Filler, "current currently result exactly just up down over"),
    (Hanoi, Token::Filler, "of"),
    (Pitchers, Token::Filler, "next all completely fully brim off initial final start"),
    (Both, Token::Number("1"), "one"),
    (Both, Token::Number("2"), "two"),
    (Both, Token::Number("3"), "three"),
    (Both, Token::Number("4"), "four"),
    (Both, Token::Number("5"), "five"),
    (Both, Token::Number("6"), "six"),
    (Both, Token::Number("7"), "seven"),
    (Both, Token::Number("8"), "eight"),
    (Both, Token::Number("9"), "nine"),
    (Both, Token::Number("10"), "ten"),
];

/// No word in the table is longer.
pub const LONGEST: usize = 16;

type Index = HashMap<Vec<u8>, Token<'static>>;

static FOR_HANOI: LazyLock<Index> = LazyLock::new(|| index(Hanoi));
static FOR_PITCHERS: LazyLock<Index> = LazyLock::new(|| index(Pitchers));

/// What `word` is, in any letter case.
pub fn label(word: &str, is_hanoi: bool) -> Option<Token<'static>> {
    let mut buffer = [0; LONGEST];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let index = if is_hanoi { &FOR_HANOI } else { &FOR_PITCHERS };
    index.get(&*lower).copied()
}

fn index(puzzle: Puzzles) -> Index {
    let mut index = Index::new();
    for &(puzzles, token, words) in WORDS {
        if puzzles != puzzle && puzzles != Both {
            continue;
        }
        for word in words.split(' ') {
            index.insert(word.into(), token);
            if let Token::Verb(act) = token {
                for form in forms(word) {
                    index.insert(form.into(), Token::Inflected(act));
                }
            }
        }
    }
    index
}

/// The forms of a regular verb, and a few that no one writes, which do no harm.
pub fn forms(verb: &str) -> Vec<String> {
    let (stem, last) = verb.split_at(verb.len() - 1);
    match last {
        "e" => vec![format!("{verb}s"), format!("{verb}d"), format!("{stem}ing")],
        "y" => vec![format!("{stem}ies"), format!("{stem}ied"), format!("{verb}ing")],
        _ => {
            let endings = ["s", "ed", "ing", &format!("{last}ed"), &format!("{last}ing")];
            endings.iter().map(|ending| format!("{verb}{ending}")).collect()
        }
    }
}
