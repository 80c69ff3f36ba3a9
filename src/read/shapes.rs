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
//! | `{disk}`, `{water}` | What it shifts: `disk 2`, `the top disk`; `2 litres of water`, `all of` |
//! | `{size}`, `{amount}` | The same as a number: `2`; `2` or `2L` |
//! | `{place}`, `{group}` | What a state is about: a place that is no bare number, or several places |
//! | `{stack}`, `{state}` | `[2, 1]`; a whole position, or what every pitcher holds |
//! | `{step}`, `{count}` | The number of a step, or of all the moves |
//! | `^`, `$`, `{pause}` | Nothing, at the item's start; at its end; at those or at punctuation |
//! | `{more}`, `{word}` | Nothing, where something follows; where that is a word |
//!
//! Where several shapes fit, the longest counts, and of those the first.

use self::Sense::*;

/// What a shape means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Move,
    /// A move with nothing to mark it as one, which counts only in an item that is exact.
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

pub type Table = &'static [(Sense, &'static str)];

pub const HANOI: Table = &[
    (State, "{state}"),
    (State, "{place} :|is? {stack}"),
    (State, "{disk} is 'now'? on {place}"),
    (State, "{pause} {disk} 'now'? on {place}"),
    (Empty, "{place} :|is 'now'? empty"),
    (Empty, "{place} : -? $"),
    (Move, "{from} ->|to {to}"),
    (Move, "from :? {from} ,? to|on|-> :? {to}"),
    (Move, "move :? {from} ->|to|on {to}"),
    (Move, "move? {disk} is? move|'moves'? :|,|-? {from} ->|to {to}"),
    (Move, "move? {disk} is? move|'moves'? :|,|-? from|of :? {from} ,? to|on|-> :? {to}"),
    (Move, "move? {size} move|'moves'? from {from} to|on|-> {to}"),
    (Move, "move? {disk}|{size} is? move|'moves'? to|on {to} ,? from {from}"),
    (Move, "move from {from} to|on|-> {to}"),
    (Move, "move? to {to} from {from}"),
    (Move, "move one of the disks from {from} to {to}"),
    (Move, "move {disk} on {from} to {to}"),
    (Move, "move up? {disk} from {from} ,? and? then? move it|{disk}? to|on {to}"),
    (Move, "from {from} ,|:? move {disk}? to|on {to}"),
    (Move, "^ {step} ,? {from} -> {to}"),
    (TerseMove, "{size} {from} {to} {pause}"),
    (TerseMove, "{from} {to} {pause}"),
    (TerseMove, "{size} , {from} , {to} $"),
    (TerseMove, "{from} , {to} $"),
    (TerseMove, "move? {disk} :|,? {from} ,? {to} {pause}"),
    (TerseMove, "move {disk}? (? {size} ,? {from} ,? {to} {pause}"),
    (TerseMove, "move {disk}? (? {from} ,? {to} {pause}"),
    (Move, "( {size} ,? {from} ,? {to} ,? )"),
    (Move, "( {from} ,? {to} ,? )"),
    (Detail, "{disk} {pause}"),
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
    (Done, "'filling' up? {to}"),
    (Done, "'emptying' out? {from}"),
    (Move, "{from} ->|to {to}"),
    (Move, "fill|filled up? :|to? {to} up?"),
    (Move, "fill|filled up? {to} up? with|from {water}? in|from? {from}"),
    (Move, "fill|filled up? {to} with {water}"),
    (Move, "empty|emptied out? {water}? :|in|from? {from} out?"),
    (Move, "pour out|away {water}? in|from? {from}"),
    (Move, "pour {water}? in|from? {from} out|away"),
    (Move, "pour|move|empty|emptied :? {water}? in? {from} back? to|on|down|-> {to}"),
    (Move, "pour|move|empty|emptied {water}? out of {from} to|on {to}"),
    (Move, "pour|move|empty|emptied {water}? to {to} from {from}"),
    (Move, "pour|move|fill|empty|emptied {water}? from {from} ,? back? to|on|-> {to}"),
    (Move, "from :? {from} ,? to|-> :? {to}"),
    (TerseMove, "pour|move :? (? {from} ,? {to}"),
    (FromOther, "pour|empty|emptied it|{water}? is? to {to}"),
    (Detail, "{amount} {pause}"),
    (Detail, "completely|fully"),
    (Detail, "to the 'top'|brim"),
    (Detail, "until {to} is full or {from} is 'empty'"),
    (Detail, "until {from} is 'empty' or {to} is full"),
    (Shifted, "the water 'shifted' totals {amount}"),
    (Drawn, "the water drawn totals {amount}"),
    (Label, "the pitchers may hold anything"),
    (Label, "in : ( {group}? )"),
    (Label, "'water' : {amount}"),
    (Label, "optimal : true|null"),
];

pub const BOTH: Table = &[
    (Label, "^ {count} $"),
    (Label, "after? {count} 'moves'|'move'|'steps' {pause}"),
    (Label, "total? 'moves'|'steps' : {count} $"),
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
    (Label, "^ 'start'|'initial' state? :? {pause}"),
    (Label, ") + ("),
    (Solved, "figured it out !"),
    (Solved, "state : 'solved'"),
    (Impossible, "{pause} impossible"),
    (Impossible, "{pause} 'not' possible|solvable"),
    (Impossible, "{pause} there? is? 'no' 'solution'|solutions exists|possible|found?"),
    (Impossible, "{pause} it|this|that is an? impossible 'problem'?"),
    (Impossible, "{pause} it|this is 'not' possible|solvable"),
    (Impossible, "{pause} this|the 'puzzle'|'problem' is impossible"),
    (Impossible, "impossible : true"),
];
