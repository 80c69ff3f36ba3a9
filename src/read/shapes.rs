//! Every wording that the reader is sure of. To teach it another, add a line here, and a line to
//! `tests/lists.txt`.
//!
//! A shape is written as the line itself would be, with a space between its parts:
//!
//! | Part | Stands for |
//! |---|---|
//! | `pour` | That word, or any other in its rows of [`super::words`]. It need not be there |
//! | `'now'` | That spelling alone |
//! | `to\|on` | Either |
//! | `up?` | That, or nothing |
//! | `{from}`, `{to}` | A move's places. Without one, it is the tap or the drain |
//! | `{disk}`, `{water}` | What it shifts: `disk 2`, `the top disk`; `2 litres of water`, `all the water` |
//! | `{size}`, `{amount}` | The same as a number: `2`; `2` or `2L` |
//! | `{place}`, `{group}` | What a state is about: a place that is no bare number, or several places |
//! | `{stack}`, `{state}` | `[2, 1]`; a whole position, or what every pitcher holds |
//! | `{step}`, `{count}` | The number of a step, or of all the moves |
//! | `^`, `$` | Nothing, at the item's start or end |
//! | `{start}`, `{end}` | The same for a clause, which punctuation may start or end too |
//! | `{more}`, `{word}` | Nothing, where something follows; where that is a word |
//!
//! Where several shapes fit, the longest counts, and of those the first.

use self::Sense::*;

/// What a shape means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Move,
    /// A move with no link. Unless it has a verb or a disk, it counts only in an item that is exact.
    TerseMove,
    /// A move if it changes anything, and otherwise a remark.
    Done,
    /// A pour from the other of two pitchers, which is always a guess.
    FromOther,
    /// More about the move just before it.
    Detail,
    /// The `{state}`, or that `{place}` has the `{stack}`, `{disk}` or `{amount}`.
    State,
    Empty,
    Full,
    /// The `{amount}` is the total of all the moves so far.
    Shifted,
    Drawn,
    Solved,
    Impossible,
    /// Nothing but its `{step}` or `{count}`, if it has one.
    Label,
}

type Table = &'static [(Sense, &'static str)];

pub const HANOI: Table = &[
    (State, "{state}"),
    (State, "{place} :|is? {stack}"),
    (State, "{disk} is 'now'? on {place}"),
    (State, "{start} {disk} 'now'? on {place}"),
    (Empty, "{place} :|is 'now'? empty"),
    (Empty, "{place} : -? $"),
    (Move, "{from} ->|to {to}"),
    (Move, "from :? {from} ,? to|on|-> :? {to}"),
    (Move, "move :? {from} ->|to|on {to}"),
    (Move, "move? {disk} is? move|'moves'? :|,|-|(? {from} ->|to {to}"),
    (Move, "{from} -> {disk} -> {to}"),
    (Move, "move? {disk} is? move|'moves'? :|,|-? from|of :? {from} ,? to|on|-> :? {to}"),
    (Move, "move? {size} from {from} to|on|-> {to}"),
    (Move, "move? {disk}|{size} is? move|'moves'? to|on {to} ,? from {from}"),
    (Move, "move from {from} to|on|-> {to}"),
    (Move, "move? to {to} from {from}"),
    (Move, "move one of the disks from {from} to {to}"),
    (Move, "move {disk} on {from} to {to}"),
    (Move, "move? up? {disk}|it? from {from} ,|:? and? then? move it|{disk}? to|on {to}"),
    (Move, "^ {step} ,? {from} -> {to}"),
    (TerseMove, "{size} {from} {to} {end}"),
    (TerseMove, "{from} {to} {end}"),
    (TerseMove, "{size} , {from} , {to} $"),
    (TerseMove, "{from} , {to} $"),
    (TerseMove, "move? {disk} :|,? {from} ,? {to} {end}"),
    (TerseMove, "move {disk}? {size}? {from} ,? {to} {end}"),
    (Move, "move {disk}? ( {size} , {from} , {to} )"),
    (Move, "move {disk}? ( {from} , {to} )"),
    (Move, "( {size} ,? {from} ,? {to} ,? )"),
    (Move, "( {from} ,? {to} ,? )"),
    (Detail, "(|,|:|-? {disk} {end}"),
    (Detail, ":|- ( {size}? ,? {from} , {to} )"),
    (Label, "enter the? 'number'|n of? disks? :"),
    (Label, "'how' 'many' disks ?"),
    (Label, "start by"),
];

pub const PITCHERS: Table = &[
    (State, "{state}"),
    (State, "^ {step} ,? {state}"),
    (State, "leaving? {place} 'now'? is|:|with 'now'? exactly? {amount} of? water?"),
    (State, "leaving? {amount} of? water? is? left|remaining|remain|remains? in {place}"),
    (State, "{place} is 'now'? filled with {amount}"),
    (State, "{group} 'hold' {amount} together"),
    (Empty, "leaving|until? {place} is|: 'now'? 'empty'"),
    (Empty, "leaving {place} 'empty'"),
    (Empty, "{place} is 'now' emptied"),
    (Full, "leaving|until? {place} is|:? 'now'? full"),
    (Full, "{place} is 'now' filled"),
    (Done, "{to} is|gets filled up?"),
    (Done, "{from} is|gets emptied out?"),
    (Done, "{from} is pour to {to}"),
    (Done, "this|which|after filled {to}"),
    (Done, "this|which|after emptied {from}"),
    (Done, "after pour {from} to {to}"),
    (Done, "'filling' up? {to}"),
    (Done, "'emptying' out? {from}"),
    (Move, "{from} pour? ->|to {to}"),
    (Move, "from :? {from} ,? to|-> :? {to}"),
    (Move, "fill|filled up|'in'? :|to? {to} up?"),
    (Move, "fill ( {to} )"),
    (Move, "fill|filled up? {to} up? with|from {from}"),
    (Move, "fill|filled up? {to} with {water}"),
    (Move, "fill|filled up? {to} with {water} 'in'|from|of {from}"),
    (Move, "empty|emptied out? :|from? {from} out?"),
    (Move, "empty ( {from} )"),
    (Move, "empty|emptied out? {water} 'in'|from|of {from}"),
    (Move, "empty|emptied {from} ( '0' litre )"),
    (Move, "empty|emptied {from} -> {to} $"),
    (Move, "pour out|away {water}? 'in'|from|of {from}"),
    (Move, "pour out|away {from}"),
    (Move, "pour {water}? 'in'|from|of {from} out|away"),
    (Move, "pour {from} out|away"),
    (Move, "pour|move|empty|emptied :? {from} back? to|on|down {to}"),
    (
        Move,
        "pour|move|fill|empty|emptied {water}? out? 'in'|from|of {from} ,? back? to|on|down {to}",
    ),
    (Move, "pour|move|empty|emptied {water}? to {to} from {from}"),
    (Move, "pour|move :|{water}? from? {from} -> {to}"),
    (Move, "from|move {from} ,|and? pour it|{water}? to {to}"),
    (Move, "( fill , {to} )"),
    (Move, "( empty , {from} )"),
    (Move, "( pour , {from} , {to} )"),
    (TerseMove, "pour :? (? {from} ,? {to}"),
    (TerseMove, "'move' (? {from} ,? {to}"),
    (FromOther, "pour|empty|emptied it|{water}? is? to {to}"),
    (Detail, ",|:|- {to} $"),
    (Detail, "( {size} litre )"),
    (Detail, ",|:|-? {size} litre .|$"),
    (Detail, "completely|fully"),
    (Detail, "to fill it"),
    (Detail, "to the 'top'|brim"),
    (Detail, ",? until {to} is full or {from} is 'empty'"),
    (Detail, ",? until {from} is 'empty' or {to} is full"),
    (Shifted, "the water 'shifted' totals {amount}"),
    (Drawn, "the water drawn totals {amount}"),
    (Label, "the pitchers may hold anything"),
    (Label, "in : ( {group}? )"),
    (Label, "'water' : {amount}"),
    (Label, "optimal : true"),
];

pub const BOTH: Table = &[
    (Detail, "(|:|- {from} ->|to {to} {end}"),
    (Detail, ",? 'shifting' {disk}|{water}"),
    (Label, "^ {count} $"),
    (Label, "after? {count} 'moves'|'move'|'steps' {end}"),
    (Label, "total? 'moves'|'steps' : {count} $"),
    (Label, "'moves' : {count} , {word}"),
    (Label, "step|'#' #? {step} :|.|)?"),
    (Label, "'move' #? {step} :|.|)|-"),
    (Label, "^ {step} .|:|-|) )?"),
    (Label, "{step} .|:|) {more}"),
    (Label, "^ ( {step} )"),
    (Label, "^ 'move'? {step} ,? {word}"),
    (Label, "^ ``` text|plaintext|txt|python|json|markdown $"),
    (Label, "'final'? list :"),
    (Label, "'here' is the list :"),
    (Label, "'initial'|current|'final'? state :|-"),
    (Label, "{start} 'start'|'initial' state? :? {end}"),
    (Label, ") + ("),
    (Solved, "figured it out !"),
    (Solved, "state : 'solved'"),
    (Impossible, "{start} impossible"),
    (Impossible, "{start} 'not' possible|solvable"),
    (Impossible, "{start} there? is? 'no' 'solution'|solutions exists|possible|found?"),
    (Impossible, "{start} it|this|that is an? impossible 'problem'?"),
    (Impossible, "{start} it|this is 'not' possible|solvable"),
    (Impossible, "{start} this|the 'puzzle'|'problem'|'goal'|'task' is impossible"),
    (Impossible, "impossible : true"),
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
    (Half::Link, "move it|back"),
    (Half::Verb, "move {place}"),
    (Half::Verb, "move {disk} from|to|on {place}"),
    (Half::Verb, "from|to peg {to}"),
    (Half::Verb, "move {disk}"),
    (Half::Verb, "{disk} from|to|on|back"),
    (Half::BesideMove, "disks move|'moves'? {gap}"),
    (Half::BesideMove, "move the? {size}? disks|tower :? {gap}"),
    (Half::BesideMove, "and back"),
];

pub const PITCHER_HALVES: &[(Half, &str)] = &[
    (Half::Link, "from|to|-> {to}"),
    (Half::Link, "{from} ->"),
    (Half::Link, "^ ,? then? fill|empty|'pour' {word}|{gap}|$"),
    (Half::Verb, "fill|filled|empty|emptied|pour {to}|jug|water|it|out|up|both|everything"),
    (Half::Verb, "move {water}? {place}"),
    (Half::BesideMove, "{gap} ,|and {to}"),
    (Half::BesideMove, "{gap} from|to the|it|jug"),
    (Half::BesideMove, "{gap} with|to? the? -? {amount}|jug"),
    (Half::BesideMove, "until {amount}|{gap}"),
];
