//! Every wording that the reader is sure of, as a *shape*. To teach it another, add a line here,
//! such as `(Move, "{from} 'gives' {disk} to {to}")`, and a case to `tests/data/lists.txt`.
//!
//! A shape is written as the line itself would be, with a space between its parts. Where several
//! fit, the longest counts, and of those the first.
//!
//! | Part | Stands for |
//! |---|---|
//! | `pour` | Any word of its kind in [`super::words`], such as `tipped` |
//! | `'now'` | That spelling alone. A word that is not listed needs the quotes |
//! | `to\|on` | Either |
//! | `up\|out?` | One of those, or nothing. The sign itself is `'?'` |
//! | `{from}`, `{to}` | A move's places. Without one, it is the tap or the drain |
//! | `{disk}` | `disk 2`, `the top disk` |
//! | `{water}` | `2 litres of water`, `the water` |
//! | `{size}`, `{amount}` | A disk or an amount as a number: `2`. An `{amount}` may have a unit |
//! | `{place}`, `{group}` | The place that a state is about, or several |
//! | `{stack}` | One peg's disks: `[2, 1]` |
//! | `{state}` | A whole position, or what every pitcher holds |
//! | `{step}`, `{count}` | The number of a step, or of all the moves |
//! | `^`, `$` | The item starts, or ends, here |
//! | `{start}`, `{end}` | The item or a clause starts, or ends, here |
//! | `{more}` | Something follows |
//! | `{word}` | A word follows |

use self::Sense::*;

/// What a shape means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Move,
    /// A move with no `to` or arrow. Without a verb or a disk, it counts only in an exact item.
    TerseMove,
    /// A move if it changes anything, and otherwise a remark.
    Done,
    /// A pour from the other of two pitchers, which is always a guess.
    FromOther,
    /// A move of the `{disk}` from wherever it is. It counts only in an exact item.
    FromAnywhere,
    /// Two moves, which fill the only two pitchers.
    FillBoth,
    /// More about the move just before it.
    Detail,
    /// The `{state}`, or that `{place}` has the `{stack}`, `{disk}` or `{amount}`.
    State,
    Empty,
    Full,
    /// The `{amount}` is the total of all the moves so far.
    Shifted,
    Drawn,
    Used,
    Solved,
    Impossible,
    /// Nothing but its `{step}` or `{count}`, if it has one.
    Label,
}

type Shapes = &'static [(Sense, &'static str)];

pub const HANOI: Shapes = &[
    // A -> C. Move A to C. From A to C. To C from A.
    (Move, "{from} ->|to {to}"),
    (Move, "move :? {from} ->|to|on {to}"),
    (Move, "move? from :? {from} ,? to|on|-> :? {to}"),
    (Move, "move? to {to} from {from}"),
    (Move, "^ {step} ,? {from} -> {to}"),
    // Move disk 1 from A to C. Disk 1 is moved from A to C. Disk 1: A -> C.
    (Move, "move {disk} :|,|-? from|'of' :? {from} ,? to|on|-> :? {to}"),
    (Move, "{disk} is? move|'moves'? :|,|-? from|'of' :? {from} ,? to|on|-> :? {to}"),
    (Move, "move? {disk} is? move|'moves'? :|,|-|(? {from} ->|to {to}"),
    (Move, "move? {disk}|{size} is? move|'moves'? to|on {to} ,? from {from}"),
    (Move, "move? {size} from {from} to|on|-> {to}"),
    (Move, "move {disk} on {from} to {to}"),
    (Move, "move 'one' 'of' the disks from {from} to {to}"),
    (Move, "{from} -> {disk} -> {to}"),
    // Take disk 1 off A and put it on C. From A, move disk 1 to C.
    (Move, "move? 'up'? {disk}|'it'? from {from} ,|:? and? then? move 'it'|{disk}? to|on {to}"),
    // Move disk 1 to C. Put disk 1 on C.
    (FromAnywhere, "move? {disk} is? move|'moves'? :|,? to|-> {to}"),
    (FromAnywhere, "move {disk} on {to}"),
    // Move from A to C. [A C]. It comes before the rows, which are as long.
    (Detail, ".|:|-? ( {size}? ,? {from} ,|->|to? {to} )"),
    // move(1, A, C). [1, 0, 2]. ("A", "C").
    (Move, "move {disk}? ( {size} , {from} , {to} )"),
    (Move, "move {disk}? ( {from} , {to} )"),
    (Move, "( {size} ,? {from} ,? {to} ,? )"),
    (Move, "( {from} ,? {to} ,? )"),
    // 1 A C. A,C. Disk 1: A C. move 1 1 3.
    (TerseMove, "{size}? {from} {to} {end}"),
    (TerseMove, "{size} , {from} , {to} $"),
    (TerseMove, "{from} , {to} $"),
    (TerseMove, "move? {disk} :|,? {from} ,? {to} {end}"),
    (TerseMove, "move {disk}? {size}? {from} ,? {to} {end}"),
    // A -> C (disk 1).
    (Detail, "(|,|:|-? {disk} {end}"),
    // A: [2, 1]. Disk 2 is on C. B is empty.
    (State, "{place} :|is? {stack}"),
    (State, "{disk} is 'now'? on {place}"),
    (State, "{start} {disk} 'now'? on {place}"),
    (Empty, "{place} :|is 'now'? 'empty'"),
    (Empty, "{place} : -? $"),
    // Programs' prompts.
    (Label, "enter the? 'number'|'n' 'of'? disks? :"),
    (Label, "'how' 'many' disks '?'"),
    (Label, "start 'by'"),
];

pub const PITCHERS: Shapes = &[
    // Before `filled {to}`, which is as long.
    (Done, "'filling' 'up'? {to}"),
    (Done, "'emptying' 'out'? {from}"),
    // Fill B. FILL(2). Fill B with 5 litres. Fill A with the water in B.
    (Move, "fill|filled 'up'|'in'? :|to? {to} 'up'?"),
    (Move, "fill ( {to} )"),
    (Move, "fill|filled 'up'? {to} with {water}"),
    (Move, "fill|filled 'up'? {to} 'up'? with|from {from}"),
    (Move, "fill|filled 'up'? {to} with {water} 'in'|from|'of' {from}"),
    (FillBoth, "fill 'both' 'jugs'|'pitchers'? {end}"),
    // Empty A. Discard the contents of A. Pour out A. Pour A away.
    (Move, "empty|emptied 'out'? :|from? {from} 'out'?"),
    (Move, "empty ( {from} )"),
    (Move, "empty|emptied 'out'? {water} 'in'|from|'of' {from}"),
    (Move, "empty|emptied {from} ( '0' litre )"),
    (Move, "pour 'out'|'away' {from}"),
    (Move, "pour 'out'|'away' {water}? 'in'|from|'of' {from}"),
    (Move, "pour {from} 'out'|'away'"),
    (Move, "pour {water}? 'in'|from|'of' {from} 'out'|'away'"),
    // Pour B into A. Pour 3 litres from B to A. tap -> B. From B, pour into A.
    (Move, "pour|move|empty|emptied :? {from} 'back'? to|on|'down' {to}"),
    (Move, "pour|move {water}? 'out'? 'in'|from|'of' {from} ,? 'back'? to|on|'down' {to}"),
    (Move, "fill|empty|emptied {water}? 'in'|from|'of' {from} to|on|'down' {to}"),
    (Move, "pour|move|empty|emptied {water}? to {to} from {from}"),
    (Move, "pour|move :|{water}? from? {from} -> {to}"),
    (Move, "pour {from} - {to} {end}"),
    (Move, "empty|emptied {from} -> {to} $"),
    (Move, "{from} pour? ->|to {to}"),
    (Move, "from :? {from} ,? to|-> :? {to}"),
    (Move, "from|move {from} ,|and? pour 'it'|{water}? to {to}"),
    // B holds 2. a=0. 2 litres are left in B. A is full.
    (State, "^ {step} ,? {state}"),
    (State, "'leaving'? {place} 'now'? is|:|with 'now'? 'exactly'? {amount} 'of'? water?"),
    (
        State,
        "'leaving'? {amount} 'of'? water? is? 'left'|'remaining'|'remain'|'remains'? in {place}",
    ),
    (State, "{place} is 'now'? filled with {amount}"),
    (Empty, "'leaving'|until? {place} is|: 'now'? 'empty'"),
    (Empty, "'leaving' {place} 'empty'"),
    (Empty, "{place} is 'now' emptied"),
    (Full, "'leaving'|until? {place} is|:? 'now'? 'full'"),
    (Full, "{place} is 'now' filled"),
    // ["fill", "B"]. POUR(2,1). Pour into A.
    (Move, "( fill , {to} )"),
    (Move, "( empty , {from} )"),
    (Move, "( pour , {from} , {to} )"),
    (TerseMove, "pour :? (? {from} ,? {to}"),
    (TerseMove, "'move' (? {from} ,? {to}"),
    (FromOther, "pour|empty|emptied 'it'|{water}? is? to {to}"),
    // Pour B into A (3 litres). Fill B to the brim.
    (Detail, ",|:|- {to} $"),
    (Detail, "( {size} litre )"),
    (Detail, ",|:|-? {size} litre .|$"),
    (Detail, "'completely'|'fully'"),
    (Detail, "to fill 'it'"),
    (Detail, "to the 'top'|'brim'"),
    (Detail, ",? until {to} is 'full' 'or' {from} is 'empty'"),
    (Detail, ",? until {from} is 'empty' 'or' {to} is 'full'"),
    // B is filled. This empties A. After pouring B into A.
    (Done, "{to} is|'gets' filled 'up'?"),
    (Done, "{from} is|'gets' emptied 'out'?"),
    (Done, "{to} filled 'up'? {end}"),
    (Done, "{from} emptied 'out'? {end}"),
    (Done, "{from} is pour to {to}"),
    (Done, "'this'|'which'|'after' filled {to}"),
    (Done, "'this'|'which'|'after' emptied {from}"),
    (Done, "'after' pour {from} to {to}"),
    // This tool's own last lines, as text and as JSON.
    (State, "{group} 'hold' {amount} 'together'"),
    (Shifted, "the water 'shifted' 'totals' {amount}"),
    (Drawn, "the water 'drawn' 'totals' {amount}"),
    (Used, "'water' : {amount}"),
    (Label, "the 'pitchers' 'may' hold 'anything'"),
    (Label, "in : ( {group}? )"),
    (Label, "'optimal' : 'true'"),
];

/// These come before a puzzle's own.
pub const BOTH: Shapes = &[
    (State, "{state}"),
    // Pour B into A (B -> A).
    (Detail, "(|:|- {from} ->|to {to} {end}"),
    (Detail, ",? 'shifting' {disk}|{water}"),
    // 7. After 7 moves. Total moves: 7.
    (Label, "^ {count} $"),
    (Label, "'after'? {count} 'moves'|'move'|'steps' {end}"),
    (Label, "'total' :? {count} 'moves'|'move'|'steps' {end}"),
    (Label, "'total'? 'moves'|'steps' : {count} $"),
    (Label, "'moves' : {count} , {word}"),
    // 3. Step 3: Move 3 - (3)
    (Label, "^ {step} .|:|-|) )?"),
    (Label, "{step} .|:|) {more}"),
    (Label, "step|'#' #? {step} :|.|)?"),
    (Label, "'move' #? {step} :|.|)|-"),
    (Label, "^ ( {step} )"),
    (Label, "^ 'move'? {step} ,? {word}"),
    // Solution: State: Python's `] + [` and `moves +=`.
    (Label, "'final'? list :"),
    (Label, "'here' is the list :"),
    (Label, "'initial'|'current'|'final'? state :|-"),
    (Label, "{start} 'start'|'initial' state? :? {end}"),
    (Label, "^ ``` 'text'|'plaintext'|'txt'|'python'|'json'|'markdown' $"),
    (Label, ") '+' ("),
    (Label, "'moves' '+' '='"),
    (Solved, "'figured' 'it' 'out' !"),
    (Solved, "state : 'solved'"),
    (Impossible, "{start} so? 'it'|'this'|'that' is an? impossible 'problem'?"),
    (Impossible, "{start} 'it'|'this' is 'not' 'possible'|'solvable'"),
    (Impossible, "{start} 'not' 'possible'|'solvable'"),
    (Impossible, "{start} 'its'? impossible"),
    (Impossible, "{start} so? 'it'|'this' 'cannot' 'be' 'done' {end}"),
    (Impossible, "{start} 'there'? is? 'no' 'solution'|'solutions' 'exists'|'possible'|'found'?"),
    (Impossible, "{start} 'this'|the? 'puzzle'|'problem'|'goal'|'task'|'answer' is impossible"),
    (Impossible, "{start} 'this'|the? 'puzzle'|'problem' 'has' 'no' 'solution'"),
    (Impossible, "impossible : 'true'"),
];

/// What is in doubt if it is left over. A `{gap}` is where a shape was taken out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    /// It has to fit as it stands, or any `to` in a sentence would find a place.
    Link,
    /// Other words may stand among its parts.
    Verb,
    /// It counts only in an item that has a move, of which it is more than could be read.
    BesideMove,
}

pub const HANOI_HALVES: &[(Half, &str)] = &[
    (Half::Link, "from|to|-> {to}"),
    (Half::Link, "{from} ->"),
    (Half::Link, "move 'it'|'back'"),
    (Half::Verb, "move {place}"),
    (Half::Verb, "move {disk} from|to|on {place}"),
    (Half::Verb, "from|to peg {to}"),
    (Half::Verb, "move {disk}"),
    (Half::Verb, "{disk} from|to|on|'back'"),
    (Half::BesideMove, "disks move|'moves'? {gap}"),
    (Half::BesideMove, "move the? {size}? disks|tower :? {gap}"),
    (Half::BesideMove, "move disks {size}"),
    (Half::BesideMove, "and 'back'"),
];

pub const PITCHER_HALVES: &[(Half, &str)] = &[
    (Half::Link, "from|to|-> {to}"),
    (Half::Link, "{from} ->"),
    (Half::Link, "^ ,? then? fill|empty|'pour' {word}|{gap}|$"),
    (
        Half::Verb,
        "fill|filled|empty|emptied|pour {to}|jug|water|'it'|'out'|'up'|'both'|'everything'",
    ),
    (Half::Verb, "move {water}? {place}"),
    (Half::BesideMove, "{gap} ,|and {to}"),
    (Half::BesideMove, "{gap} from|to the|'it'|jug"),
    (Half::BesideMove, "{gap} with|to? the? -? {amount}|jug"),
    (Half::BesideMove, "until {amount}|{gap}"),
];
