//! Every word and sign that the reader knows. To add a synonym, put it in its row of [`WORDS`].

use std::sync::LazyLock;

use hashbrown::HashMap;

use self::Word::*;

/// The kinds of word and sign. [`WORDS`] has examples of most of them.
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
    /// `Name` is the name of a peg or pitcher in this puzzle. `Letter` is any other single letter.
    Name, Letter,
    /// Anything that is not in the table.
    Unknown,
    /// A placeholder: past the end of the item, or where the tokens of a shape were removed.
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

/// A word or a sign as it stands in a line.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub word: Word,
    /// The index of the place with this name. `--names` can make any word or number a name.
    pub name: Option<u8>,
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str, word: Word) -> Self {
        Self { text, word, name: None }
    }

    pub fn is(self, spelling: &str) -> bool {
        self.text.eq_ignore_ascii_case(spelling)
    }

    /// Whether this is the pronoun `it`, and not a place that `--names` has called `it`.
    pub fn is_it(self) -> bool {
        self.is("it") && self.name.is_none()
    }

    /// Whether the token can only be of the kind in `self.word`. That is so unless `--names` has
    /// named a place with a word that may also mean something else.
    pub fn is_one_kind(self) -> bool {
        self.name.is_none() || (self.word == Name && self.text.len() == 1)
    }

    /// The kinds of word that a shape may take this token for.
    pub fn words(self) -> Words {
        if self.is_one_kind() { Words::of(&[self.word]) } else { Words::ALL }
    }

    pub fn is_sign(self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }
}

/// Which puzzle's words to use. Some, such as `drop` and `top`, mean different things in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Hanoi,
    Pitchers,
}

const HANOI: &[Dialect] = &[Dialect::Hanoi];
const PITCHERS: &[Dialect] = &[Dialect::Pitchers];
const BOTH: &[Dialect] = &[Dialect::Hanoi, Dialect::Pitchers];

pub const NUMBERS: &str = "zero one two three four five six seven eight nine ten";
pub const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// Each row has the puzzles it applies to, a kind of word, and that kind's spellings in lower case.
/// A spelling has only one kind in each puzzle, and the later row wins. To give a spelling a second
/// meaning, write it in quotes in a shape.
const WORDS: &[(&[Dialect], Word, &str)] = &[
    // Verbs.
    (BOTH, Move, "move moved moving shift shifts shifted shifting put puts putting"),
    (BOTH, Move, "place places placed placing take takes took taken taking bring brings brought"),
    (BOTH, Move, "transfer transfers transferred transferring return returns returned"),
    (HANOI, Move, "go goes went carry carries carried slide slides slid lift lifts lifted"),
    (HANOI, Move, "pick picks picked drop drops dropped relocate relocated send sends sent"),
    (PITCHERS, Fill, "fill refill top"),
    (PITCHERS, Filled, "filled fills filling refilled refills refilling topped tops topping"),
    (PITCHERS, Empty, "empty dump drain drop discard spill drink"),
    (PITCHERS, Emptied, "emptied empties emptying dumped dumps dumping drained drains draining"),
    (PITCHERS, Emptied, "dropped drops dropping discarded discards discarding spilled spills"),
    (PITCHERS, Pour, "pour pours poured pouring tip tips tipped tipping decant decanted"),
    (PITCHERS, Pour, "transfer transfers transferred transferring throw throws threw thrown"),
    // Linking words.
    (BOTH, From, "from"),
    (HANOI, From, "off"),
    (BOTH, To, "to into onto toward towards"),
    (BOTH, On, "on in at"),
    (BOTH, With, "with using via"),
    (PITCHERS, Until, "until till"),
    // Places.
    (HANOI, PegOrJug, "peg rod pole post pin needle spindle stick pillar column position"),
    (HANOI, Tower, "tower stack pile"),
    (HANOI, Left, "left leftmost"),
    (HANOI, Middle, "middle centre center mid central"),
    (HANOI, Right, "right rightmost"),
    (HANOI, Start, "source src start origin starting initial"),
    (HANOI, Spare, "spare auxiliary aux helper temporary temp tmp intermediate buffer"),
    (HANOI, Target, "target destination dest dst goal end finish final"),
    (PITCHERS, PegOrJug, "jug pitcher bucket pail pot jar container vessel bottle glass cup"),
    (PITCHERS, Tap, "tap faucet pump source well river lake fountain"),
    (PITCHERS, Drain, "sink ground floor"),
    (PITCHERS, Big, "big bigger biggest large larger largest"),
    (PITCHERS, Small, "small smaller smallest little"),
    // The things that are moved.
    (HANOI, Disk, "disk disc ring plate piece"),
    (HANOI, Disks, "disks discs rings plates all every everything both them"),
    (HANOI, Top, "top topmost"),
    (HANOI, Smallest, "smallest"),
    (HANOI, Largest, "largest biggest"),
    (PITCHERS, Unit, "litre litres liter liters l ltr lt gallon gallons gal gals g ml"),
    (PITCHERS, Unit, "ounce ounces oz quart quarts qt pint pints unit units"),
    (PITCHERS, Water, "water liquid contents amount"),
    // Words that put a move in doubt. One that is missing here still gives a warning.
    (BOTH, Not, r"not no never cannot dont nothing without \not <del> <s> ~~"),
    (BOTH, Not, "← ⟵ ⬅ ⇐ <- ↔ ↛ ✗ ✘ ❌"),
    (BOTH, Hedge, "if unless but could would might maybe instead avoid skip except refuse"),
    (BOTH, Hedge, "illegal invalid wrong false failed fails unable cancelled stop forbidden"),
    (BOTH, Hedge, "repeat repeated twice thrice times undo reverse versa etc × x2 2x % ½"),
    (PITCHERS, Hedge, "half halfway partly partially partial part some bit slightly almost nearly"),
    (PITCHERS, Hedge, "most third thirds quarter quarters equal say tell know"),
    // Other words that lists use.
    (BOTH, Is, "is are was were has have holds hold holding contains contain"),
    (BOTH, Step, "step"),
    (BOTH, List, "moves steps actions operations answer solution plan sequence path output list"),
    (BOTH, State, "state states status configuration result verdict"),
    (BOTH, Topic, "hanoi puzzle problem how solve solves solving solved task example"),
    (HANOI, Topic, "towers pegs rods poles"),
    (BOTH, Prompt, "enter input many number type"),
    (BOTH, Impossible, "impossible unsolvable insoluble infeasible"),
    (BOTH, The, "the an"),
    (BOTH, Then, "then now first next finally lastly so we"),
    (BOTH, And, "and"),
    (BOTH, Number, NUMBERS),
    // Signs. Arrows with a shaft, such as `-->`, are known by their form.
    (BOTH, Arrow, r"-> → ⟶ ⇒ ⟹ ⇨ ↦ ➔ ➙ ➜ ➝ ➞ ➡ &rarr; \u2192"),
    (BOTH, Arrow, r"\to \rightarrow \longrightarrow \mapsto"),
    (BOTH, Open, "( [ { （"),
    (BOTH, Close, ") ] } ）"),
    (BOTH, Comma, ", ; | \n ， ； 、"),
    (BOTH, Stop, ". ! 。"),
    (BOTH, Colon, ": = ："),
    (BOTH, Dash, "- – — −"),
    (BOTH, Slash, "/"),
    (BOTH, Hash, "# no."),
    (BOTH, Question, "?"),
    (BOTH, Ellipsis, r"... … ⋮ ⋯ \dots \ldots \cdots \vdots"),
    (BOTH, Fence, "``` ~~~"),
    // Decoration, which is dropped.
    (BOTH, Mark, "* ` $ \" ' _ “ ” ‘ ’ \u{fe0f} <ol> </ol> <ul> </ul> <li> </li> <p> </p> <br>"),
    (BOTH, Mark, r#"\\ \( \) \[ \] \{ \} \_ \" \, \; \quad \left \right"#),
    (BOTH, Mark, r"\text \textbf \mathrm \boxed"),
];

type Index = HashMap<u128, Word>;

static HANOI_INDEX: LazyLock<Index> = LazyLock::new(|| index(Dialect::Hanoi));
static PITCHERS_INDEX: LazyLock<Index> = LazyLock::new(|| index(Dialect::Pitchers));

fn index(dialect: Dialect) -> Index {
    let mut index = Index::new();
    for &(dialects, word, spellings) in WORDS {
        if dialects.contains(&dialect) {
            for spelling in spellings.split(' ') {
                index.insert(key(spelling).expect("a listed word is short"), word);
            }
        }
    }
    index
}

/// The most bytes that a word in the table can have.
pub const LONGEST: usize = size_of::<u128>();

/// Packs `text`, in lower case, into one integer, which is quicker to look up than a string.
fn key(text: &str) -> Option<u128> {
    if text.len() > LONGEST {
        return None;
    }
    Some(text.bytes().fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase())))
}

/// The kind of word that `text` is, in any letter case, or `None` if it is not in the table.
pub fn look_up(text: &str, dialect: Dialect) -> Option<Word> {
    let index = match dialect {
        Dialect::Hanoi => &HANOI_INDEX,
        Dialect::Pitchers => &PITCHERS_INDEX,
    };
    index.get(&key(text)?).copied()
}

#[cfg(test)]
pub fn spellings() -> impl Iterator<Item = &'static str> {
    WORDS.iter().flat_map(|(_, _, spellings)| spellings.split(' '))
}

/// The index of `text` in a `row` of words, ignoring letter case.
pub fn position(row: impl IntoIterator<Item = &'static str>, text: &str) -> Option<usize> {
    row.into_iter().position(|word| word.eq_ignore_ascii_case(text))
}
