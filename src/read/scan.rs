//! Takes the shapes out of an item, from left to right, and keeps what is left over.

use std::sync::LazyLock;

use super::Vocabulary;
use super::pattern::{Found, Matcher, Pattern, agreed};
use super::shapes::{self, Sense, Table};
use super::statement::{DRAIN, State, Statement, TAP, WrittenMove, WrittenPlace};
use super::tokens::Token;
use super::words::Word::*;

type Patterns = Vec<(Sense, Pattern)>;

static HANOI: LazyLock<Patterns> = LazyLock::new(|| patterns(shapes::HANOI, true));
static PITCHERS: LazyLock<Patterns> = LazyLock::new(|| patterns(shapes::PITCHERS, false));

fn patterns(table: Table, is_hanoi: bool) -> Patterns {
    let shapes = shapes::BOTH.iter().chain(table);
    shapes.map(|&(sense, shape)| (sense, Pattern::new(shape, is_hanoi))).collect()
}

/// Proof that shapes account for every token of an item. Only [`exact`] can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NothingLeftOver(());

pub struct Scan<'a> {
    pub statements: Vec<Statement>,
    /// The tokens that are in no shape, with a [`Gap`] for each shape between them.
    pub left_over: Vec<Token<'a>>,
}

/// What `tokens` state, if that is certain.
pub fn exact(
    tokens: &[Token],
    vocabulary: &Vocabulary,
) -> Option<(NothingLeftOver, Vec<Statement>)> {
    let Scan { statements, left_over } =
        scan(Matcher { tokens, vocabulary, is_loose: false, last: None });
    let is_rule = left_over.iter().all(|token| matches!(token.word, Dash | Colon | Comma));
    let only_joins = |(at, token): (usize, &Token)| {
        let (is_first, is_last) = (at == 0, at + 1 == left_over.len());
        match token.word {
            Gap | Comma | Open | Close | Fence => true,
            Then | And => !is_last,
            Stop | Colon => !is_first,
            Dash | Arrow => !is_first && !is_last,
            _ => false,
        }
    };
    (is_rule || left_over.iter().enumerate().all(only_joins))
        .then_some((NothingLeftOver(()), statements))
}

/// What `tokens` may state, if the words that are not understood do not matter.
pub fn loose<'a>(tokens: &'a [Token], vocabulary: &'a Vocabulary) -> Scan<'a> {
    scan(Matcher { tokens, vocabulary, is_loose: true, last: None })
}

fn scan(mut matcher: Matcher) -> Scan {
    let mut scan = Scan { statements: Vec::new(), left_over: Vec::new() };
    let mut at = 0;
    while at < matcher.tokens.len() {
        match longest(&matcher, at, &scan) {
            Some((sense, found)) => {
                at = found.end;
                scan.add(sense, found, &mut matcher.last);
                scan.left_over.push(Token::new("", Gap));
            }
            None => {
                scan.left_over.push(matcher.tokens[at]);
                at += 1;
            }
        }
    }
    scan
}

/// The longest shape that starts `at` this token.
fn longest(matcher: &Matcher, at: usize, scan: &Scan) -> Option<(Sense, Found)> {
    let patterns = if matcher.vocabulary.is_hanoi() { &HANOI } else { &PITCHERS };
    let mut best: Option<(Sense, Found)> = None;
    for (sense, pattern) in patterns.iter() {
        let mut start = Found::at(at);
        if *sense == Sense::Detail {
            // Its slots must agree with the move.
            let Some(last) = scan.move_just_before() else { continue };
            (start.from, start.to) = (Some(last.from), Some(last.to));
        }
        let is_loose =
            matcher.is_loose && matches!(sense, Sense::Move | Sense::Done | Sense::FromOther);
        if let Some(found) = (Matcher { is_loose, ..*matcher }).fit(pattern, &start)
            && found.end > best.as_ref().map_or(at, |(_, best)| best.end)
            && let Some(found) = checked(*sense, found, matcher)
        {
            best = Some((*sense, found));
        }
    }
    best
}

/// The conditions that a shape's line cannot express.
fn checked(sense: Sense, mut found: Found, matcher: &Matcher) -> Option<Found> {
    let Matcher { tokens, vocabulary, is_loose, last } = *matcher;
    let has = |word| tokens[found.start..found.end].iter().any(|token| token.word == word);
    let is_number = |place| matches!(place, Some(WrittenPlace::Numbered { .. }));
    let is_name = |place| !is_number(place) && !matches!(place, None | Some(TAP | DRAIN));
    // `2,c` is more likely a disk and a peg than two pegs.
    let is_mixed = (is_number(found.from) && is_name(found.to))
        || (is_name(found.from) && is_number(found.to));
    let are_pegs = !is_mixed
        || has(From)
        || has(Arrow)
        || has(Unit)
        || has(Noun)
        || vocabulary.names.are_chosen();
    // `a->b->c->a` is no two moves.
    let is_chained =
        found.start > 1 && tokens[found.start - 1].word == Arrow && has(Arrow) && !has(Pour);
    let holds = match sense {
        Sense::Move => are_pegs && !is_chained,
        Sense::TerseMove => are_pegs && !is_loose,
        Sense::FromOther => is_loose && vocabulary.places() == 2 && found.to != Some(DRAIN),
        Sense::Detail => {
            let last = last?;
            // `Fill B (5L)` may only say how big B is, and `Empty A (0L)` what is left in it.
            let pitcher = vocabulary.index(if last.to == DRAIN { last.from } else { last.to });
            let size = pitcher.and_then(|index| vocabulary.caps.get(usize::from(index)).copied());
            let is_bare = found.end == found.start + 1 && has(Number);
            let stated = found
                .disk_or_amount
                .filter(|&stated| Some(stated) != size && (stated > 0 || last.to != DRAIN));
            found.disk_or_amount = agreed(last.disk_or_amount, stated)?;
            !is_bare && (found.disk_or_amount != Some(0) || vocabulary.is_hanoi())
        }
        // In `Pour B into A until it is empty`, that is B.
        Sense::Empty if tokens[found.start..found.end].iter().any(|token| token.is("it")) => {
            found.places = vec![last?.from];
            true
        }
        // `a disk is on C` cannot be compared with anything.
        Sense::State => !has(Disk) || found.disk_or_amount.is_some(),
        _ => true,
    };
    holds.then_some(found)
}

impl Scan<'_> {
    fn move_just_before(&self) -> Option<WrittenMove> {
        let is_near = matches!(
            self.left_over[..],
            [.., Token { word: Gap, .. }]
                | [.., Token { word: Gap, .. }, Token { word: Open | Comma | Colon | Dash, .. }]
        );
        self.statements.last()?.as_move().filter(|_| is_near)
    }

    fn add(&mut self, sense: Sense, found: Found, last: &mut Option<WrittenMove>) {
        let Found { disk_or_amount, places, .. } = found;
        let source = if sense == Sense::FromOther { WrittenPlace::Other } else { TAP };
        let (from, to) = (found.from.unwrap_or(source), found.to.unwrap_or(DRAIN));
        let written = WrittenMove { from, to, disk_or_amount };
        // As in `Move disk 1 from 0 to 2: [1, 0, 2]`.
        let is_restated = self.move_just_before().is_some_and(|before| {
            let follows_sign =
                matches!(self.left_over.last(), Some(Token { word: Open | Colon | Dash, .. }));
            follows_sign
                && (before.from, before.to) == (from, to)
                && agreed(before.disk_or_amount, disk_or_amount).is_some()
        });
        self.statements.extend(found.step.map(Statement::Step));
        self.statements.extend(found.count.map(Statement::Count));
        let stated = disk_or_amount.unwrap_or_default();
        let state = Statement::State;
        let statement = match sense {
            Sense::Label => return,
            Sense::Detail => match self.statements.pop() {
                Some(Statement::Done(_)) => Statement::Done(written),
                _ => Statement::Move(written),
            },
            Sense::Move | Sense::TerseMove if is_restated => {
                let before =
                    self.statements.pop().and_then(|before| before.as_move()?.disk_or_amount);
                Statement::Move(WrittenMove {
                    disk_or_amount: disk_or_amount.or(before),
                    ..written
                })
            }
            Sense::Move | Sense::TerseMove | Sense::FromOther => Statement::Move(written),
            // As in `Pour B into A, filling A`.
            Sense::Done => match self.statements.last() {
                Some(Statement::Move(pour)) if from == TAP && pour.to == to => {
                    state(State::Full(to))
                }
                Some(Statement::Move(pour)) if to == DRAIN && pour.from == from => {
                    state(State::Empty(from))
                }
                _ => Statement::Done(written),
            },
            Sense::State => match (found.state, found.stack) {
                (Some(whole), _) => state(whole),
                (_, Some(disks)) => state(State::Stack(places[0], disks)),
                _ => state(State::Holds(places, stated)),
            },
            Sense::Empty => state(State::Empty(places[0])),
            Sense::Full => state(State::Full(places[0])),
            Sense::Shifted => state(State::Shifted(stated)),
            Sense::Drawn => state(State::Drawn(stated)),
            Sense::Solved => state(State::Solved),
            Sense::Impossible => Statement::Impossible,
        };
        *last = statement.as_move().or(*last);
        self.statements.push(statement);
    }
}
