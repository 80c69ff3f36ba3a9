//! Every word and sign that the reader knows. A synonym goes in its row of [`WORDS`].

use std::sync::LazyLock;

use hashbrown::HashMap;

use self::Puzzle::{Both, Hanoi, Pitchers};
use self::Word::*;

/// What a word or a sign can be. The table has examples of each.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Move, Fill, Filled, Empty, Emptied, Pour,
    From, To, On, With, Until,
    PegOrJug, Tower, Left, Middle, Right, Start, Spare, Target, Tap, Drain, Big, Small,
    Disk, Disks, Top, Smallest, Largest, Unit, Water,
    Not, Hedge, Is, Step, List, State, Topic, Prompt, Impossible, The, Then, And,
    Arrow, Open, Close, Comma, Stop, Colon, Dash, Slash, Hash, Question, Ellipsis, Fence, Mark,
    Number,
    /// One of the puzzle's own names, and any other single letter.
    Name, Letter,
    /// Anything that is not in the table.
    Unknown,
    /// No word at all: past the item's end, or where a shape was taken out of it.
    Gap,
}

/// How many kinds of word there are.
pub const KINDS: usize = Gap as usize + 1;

/// A set of kinds of word, with a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Words(u64);

impl Words {
    pub const ALL: Self = Self(u64::MAX);

    pub fn of(words: &[Word]) -> Self {
        const { assert!(KINDS <= u64::BITS as usize) };
        Self(words.iter().fold(0, |bits, &word| bits | 1 << word as u8))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Each kind in the set, as its number.
    pub fn kinds(self) -> impl Iterator<Item = usize> {
        (0..KINDS).filter(move |kind| self.0 & (1 << kind) != 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Puzzle {
    Hanoi,
    Pitchers,
    Both,
}

pub const NUMBERS: &str = "zero one two three four five six seven eight nine ten";
pub const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// In lower case. A word can be of one kind only, and the later row counts; to give it a second
/// sense, put it in a shape in quotes.
const WORDS: &[(Puzzle, Word, &str)] = &[
    // What is done.
    (Both, Move, "move moved moving shift shifts shifted shifting put puts putting"),
    (Both, Move, "place places placed placing take takes took taken taking bring brings brought"),
    (Both, Move, "transfer transfers transferred transferring return returns returned"),
    (Hanoi, Move, "go goes went carry carries carried slide slides slid lift lifts lifted"),
    (Hanoi, Move, "pick picks picked drop drops dropped relocate relocated send sends sent"),
    (Pitchers, Fill, "fill refill top"),
    (Pitchers, Filled, "filled fills filling refilled refills refilling topped tops topping"),
    (Pitchers, Empty, "empty dump drain drop discard spill drink"),
    (Pitchers, Emptied, "emptied empties emptying dumped dumps dumping drained drains draining"),
    (Pitchers, Emptied, "dropped drops dropping discarded discards discarding spilled spills"),
    (Pitchers, Pour, "pour pours poured pouring tip tips tipped tipping decant decanted"),
    (Pitchers, Pour, "transfer transfers transferred transferring throw throws threw thrown"),
    // Links.
    (Both, From, "from"),
    (Hanoi, From, "off"),
    (Both, To, "to into onto toward towards"),
    (Both, On, "on in at"),
    (Both, With, "with using via"),
    (Pitchers, Until, "until till"),
    // Places.
    (Hanoi, PegOrJug, "peg rod pole post pin needle spindle stick pillar column position"),
    (Hanoi, Tower, "tower stack pile"),
    (Hanoi, Left, "left leftmost"),
    (Hanoi, Middle, "middle centre center mid central"),
    (Hanoi, Right, "right rightmost"),
    (Hanoi, Start, "source src start origin starting initial"),
    (Hanoi, Spare, "spare auxiliary aux helper temporary temp tmp intermediate buffer"),
    (Hanoi, Target, "target destination dest dst goal end finish final"),
    (Pitchers, PegOrJug, "jug pitcher bucket pail pot jar container vessel bottle glass cup"),
    (Pitchers, Tap, "tap faucet pump source well river lake fountain"),
    (Pitchers, Drain, "sink ground floor"),
    (Pitchers, Big, "big bigger biggest large larger largest"),
    (Pitchers, Small, "small smaller smallest little"),
    // What is shifted.
    (Hanoi, Disk, "disk disc ring plate piece"),
    (Hanoi, Disks, "disks discs rings plates all every everything both them"),
    (Hanoi, Top, "top topmost"),
    (Hanoi, Smallest, "smallest"),
    (Hanoi, Largest, "largest biggest"),
    (Pitchers, Unit, "litre litres liter liters l ltr lt gallon gallons gal gals g ml"),
    (Pitchers, Unit, "ounce ounces oz quart quarts qt pint pints unit units"),
    (Pitchers, Water, "water liquid contents amount"),
    // What puts a move in doubt. A word that is missing here still gives a warning.
    (Both, Not, r"not no never cannot dont nothing without \not <del> <s> ~~"),
    (Both, Not, "← ⟵ ⬅ ⇐ <- ↔ ↛ ✗ ✘ ❌"),
    (Both, Hedge, "if unless but could would might maybe instead avoid skip except refuse"),
    (Both, Hedge, "illegal invalid wrong false failed fails unable cancelled stop forbidden"),
    (Both, Hedge, "repeat repeated twice thrice times undo reverse versa etc × x2 2x % ½"),
    (Pitchers, Hedge, "half halfway partly partially partial part some bit slightly almost nearly"),
    (Pitchers, Hedge, "most third thirds quarter quarters equal say tell know"),
    // What else a list says.
    (Both, Is, "is are was were has have holds hold holding contains contain"),
    (Both, Step, "step"),
    (Both, List, "moves steps actions operations answer solution plan sequence path output list"),
    (Both, State, "state states status configuration result verdict"),
    (Both, Topic, "hanoi puzzle problem how solve solves solving solved task example"),
    (Hanoi, Topic, "towers pegs rods poles"),
    (Both, Prompt, "enter input many number type"),
    (Both, Impossible, "impossible unsolvable insoluble infeasible"),
    (Both, The, "the an"),
    (Both, Then, "then now first next finally lastly so we"),
    (Both, And, "and"),
    (Both, Number, NUMBERS),
    // Signs. Arrows with a shaft, such as `-->`, are known by their form.
    (Both, Arrow, r"-> → ⟶ ⇒ ⟹ ⇨ ↦ ➔ ➙ ➜ ➝ ➞ ➡ &rarr; \u2192"),
    (Both, Arrow, r"\to \rightarrow \longrightarrow \mapsto"),
    (Both, Open, "( [ { （"),
    (Both, Close, ") ] } ）"),
    (Both, Comma, ", ; | \n ， ； 、"),
    (Both, Stop, ". ! 。"),
    (Both, Colon, ": = ："),
    (Both, Dash, "- – — −"),
    (Both, Slash, "/"),
    (Both, Hash, "# no."),
    (Both, Question, "?"),
    (Both, Ellipsis, r"... … ⋮ ⋯ \dots \ldots \cdots \vdots"),
    (Both, Fence, "``` ~~~"),
    // Decoration, which is dropped.
    (Both, Mark, "* ` $ \" ' _ “ ” ‘ ’ \u{fe0f} <ol> </ol> <ul> </ul> <li> </li> <p> </p> <br>"),
    (Both, Mark, r#"\\ \( \) \[ \] \{ \} \_ \" \, \; \quad \left \right"#),
    (Both, Mark, r"\text \textbf \mathrm \boxed"),
];

type Index = HashMap<u128, Word>;

static HANOI: LazyLock<Index> = LazyLock::new(|| index(Hanoi));
static PITCHERS: LazyLock<Index> = LazyLock::new(|| index(Pitchers));

fn index(puzzle: Puzzle) -> Index {
    let mut index = Index::new();
    for &(known_to, word, spellings) in WORDS {
        if known_to == puzzle || known_to == Both {
            for spelling in spellings.split(' ') {
                index.insert(key(spelling).expect("a listed word is short"), word);
            }
        }
    }
    index
}

/// No word in the table has more bytes.
pub const LONGEST: usize = size_of::<u128>();

/// The bytes of `text` in lower case, as one number, which is quicker to look up than a string.
fn key(text: &str) -> Option<u128> {
    if text.len() > LONGEST {
        return None;
    }
    Some(text.bytes().fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase())))
}

/// What `text` is, in any letter case.
pub fn look_up(text: &str, is_hanoi: bool) -> Option<Word> {
    let index = if is_hanoi { &HANOI } else { &PITCHERS };
    index.get(&key(text)?).copied()
}

#[cfg(test)]
pub fn spellings() -> impl Iterator<Item = &'static str> {
    WORDS.iter().flat_map(|(_, _, spellings)| spellings.split(' '))
}

/// Where `text` stands in a `row` of words, counting from 0.
pub fn position(row: impl IntoIterator<Item = &'static str>, text: &str) -> Option<usize> {
    row.into_iter().position(|word| word.eq_ignore_ascii_case(text))
}
