//! Checks the arithmetic, the guided search and the dense search against the plain search.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::arithmetic::{Aim, Arithmetic, STEPS};
use super::*;
use crate::search::cheapest::Cost;
use crate::search::{Budget, Event, Stopped};
use crate::solving::Least;

const SEARCH: Solver =
    Solver { method: Method::Search, least: Least::Moves, budget: Budget::AMPLE, trace: None };

/// A traced search is always the plain one.
const PLAIN: Solver = Solver { trace: Some(&Silent), ..SEARCH };

struct Silent;

impl Trace for Silent {
    fn trace(&self, _event: &Event<State, Move>) -> Result<(), Stopped> {
        Ok(())
    }
}

fn fresh(caps: &[Amount]) -> Pitchers {
    Pitchers {
        caps: caps.to_vec(),
        start: vec![0; caps.len()],
        closed: false,
        avoid: Avoid::default(),
    }
}

/// Sets up the arithmetic in three ways, so that the table, the lattice and the walk are each used
/// where they apply. Giving it no memory rules out the table.
fn finders(pitchers: &Pitchers) -> [Arithmetic<'_>; 3] {
    [
        Arithmetic::for_many_goals(pitchers, Holder::AnySome, usize::MAX),
        Arithmetic::for_one_goal(pitchers, None, 0),
        Arithmetic::by_walk(pitchers),
    ]
}

impl Rows for BTreeMap<u128, u64> {
    type Error = Stopped;

    fn expect(&mut self, _rows: u128) -> Result<(), Stopped> {
        Ok(())
    }

    fn take(&mut self, row: Measured) -> Result<(), Stopped> {
        self.insert(row.amount, row.moves);
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Stopped> {
        Ok(())
    }
}

/// The fewest moves for each amount that can be measured.
fn shortest(pitchers: &Pitchers, holder: Holder) -> BTreeMap<u128, u64> {
    let mut rows = BTreeMap::new();
    amounts(pitchers, Some(holder), PLAIN, &mut rows).unwrap();
    rows
}

/// Asserts that `moves` reach the goal, that each does something, and that there are `len`.
fn assert_solves(pitchers: &Pitchers, goal: &Goal, moves: impl Iterator<Item = Move>, len: u64) {
    let (mut contents, mut made) = (pitchers.start.clone(), 0);
    for step in moves {
        assert!(pitchers.apply(&mut contents, step) > 0, "{pitchers:?} {goal:?}");
        made += 1;
    }
    assert_eq!((goal.is_met(&contents), made), (true, len), "{pitchers:?} {goal:?}");
}

/// Replays the arithmetic's recipe, and returns its number of moves.
fn replayed(arithmetic: &Arithmetic, goal: &Goal) -> Option<u64> {
    let pitchers = arithmetic.pitchers;
    let recipe = arithmetic.recipe(&Aim::new(goal, pitchers).unwrap()).unwrap()?;
    assert_solves(pitchers, goal, recipe.moves(pitchers), recipe.len());
    Some(recipe.len())
}

/// Asserts that the recipe replays, and that the guided search proves `moves` to be the fewest.
fn assert_proven(arithmetic: &Arithmetic, goal: &Goal, moves: Option<u64>) {
    let pitchers = arithmetic.pitchers;
    if moves == Some(0) {
        return;
    }
    assert_eq!(replayed(arithmetic, goal).is_some(), moves.is_some(), "{pitchers:?} {goal:?}");
    let aim = Aim::new(goal, pitchers).unwrap();
    if let Some(solution) = guided::solve(arithmetic, goal, &aim, Budget::AMPLE).unwrap() {
        assert_eq!((Some(solution.len()), solution.slack), (moves, 0), "{pitchers:?} {goal:?}");
        assert_solves(pitchers, goal, solution.moves(pitchers), solution.len());
    }
}

/// Returns every target that has at most one partly full pitcher, with the fewest moves to it, or
/// `None` if it is impossible.
fn targets(pitchers: &Pitchers) -> Vec<(Goal, Option<u64>)> {
    let mut nearest_first = Vec::new();
    let mut note = |contents: &[Amount], cost: Cost| {
        nearest_first.push((contents.to_vec(), cost.moves));
        false
    };
    PLAIN.search(pitchers, &mut note).unwrap();

    let mut patterns: Vec<Pattern> = vec![Vec::new()];
    for &cap in &pitchers.caps {
        for shorter in std::mem::take(&mut patterns) {
            for wanted in (0..=cap).map(Some).chain([None]) {
                patterns.push([&shorter[..], &[wanted]].concat());
            }
        }
        patterns.retain(|pattern| goal::partly_full(pattern, pitchers).len() <= 1);
    }
    let mut targets = Vec::new();
    for goal in patterns.into_iter().map(Goal::Contents) {
        let nearest = nearest_first.iter().find(|(contents, _)| goal.is_met(contents));
        targets.push((goal, nearest.map(|&(_, moves)| moves)));
    }
    targets
}

fn assert_targets_are_shortest(pitchers: &Pitchers) {
    let finders = finders(pitchers);
    for (goal, moves) in targets(pitchers) {
        for arithmetic in &finders {
            assert_proven(arithmetic, &goal, moves);
        }
    }
}

/// Compares the arithmetic with the search for every amount that fits, possible or not, both in any
/// one pitcher and in each particular pitcher.
fn assert_arithmetic_is_shortest(pitchers: &Pitchers) {
    let named = pitchers.all().iter().map(|pitcher| Holder::These(Group::of(pitcher)));
    let finders = finders(pitchers);
    for holder in named.chain([Holder::AnyOne]) {
        let searched = shortest(pitchers, holder);
        for amount in 1..=holder.room(pitchers) {
            let moves = searched.get(&amount).copied();
            for arithmetic in &finders {
                assert_eq!(
                    arithmetic.count(&Aim::measure(amount, holder, pitchers)),
                    Ok(moves),
                    "{pitchers:?}: {amount} in {holder:?}"
                );
                if moves != Some(0) {
                    assert_eq!(replayed(arithmetic, &Goal::Measure(amount, holder)), moves);
                }
            }
        }
    }
}

/// Calls `test` with every way to add `more` capacities, none smaller than the last and none
/// above `largest`.
fn each_ascending(caps: &mut Vec<Amount>, more: usize, largest: Amount, test: fn(&[Amount])) {
    if more == 0 {
        return test(caps);
    }
    for cap in caps.last().copied().unwrap_or(0)..=largest {
        caps.push(cap);
        each_ascending(caps, more - 1, largest, test);
        caps.pop();
    }
}

#[test]
fn arithmetic_is_shortest_for_all_small_capacities() {
    for (pitchers, largest) in [(1, 9), (2, 40), (3, 20), (4, 10), (5, 6), (6, 4)] {
        each_ascending(&mut Vec::new(), pitchers, largest, |caps| {
            assert_arithmetic_is_shortest(&fresh(caps))
        });
    }
}

fn each_start(caps: &[Amount], test: fn(&Pitchers)) {
    let mut pitchers = fresh(caps);
    for mut number in 0..pitchers.most_states() {
        for (held, cap) in pitchers.start.iter_mut().zip(caps) {
            (*held, number) = (number % (cap + 1), number / (cap + 1));
        }
        test(&pitchers);
    }
}

#[test]
fn arithmetic_is_shortest_from_every_start_of_all_small_capacities() {
    for (pitchers, largest) in [(1, 9), (2, 14), (3, 7), (4, 4)] {
        each_ascending(&mut Vec::new(), pitchers, largest, |caps| {
            each_start(caps, assert_arithmetic_is_shortest)
        });
    }
}

#[test]
fn targets_are_shortest_from_every_start_of_all_small_capacities() {
    for (pitchers, largest) in [(2, 9), (3, 5), (4, 2)] {
        each_ascending(&mut Vec::new(), pitchers, largest, |caps| {
            each_start(caps, assert_targets_are_shortest)
        });
    }
}

#[test]
fn the_dense_search_takes_states_wider_than_64_bits() {
    for caps in
        [&[MAX_AMOUNT, MAX_AMOUNT - 7][..], &[179_424_673, 573_259_391, 982_451_653], &[1 << 21; 5]]
    {
        let pitchers = started(caps, &[3, 0, 1_000_000, 0, 17]);
        let (mut densely, mut plainly) = (Vec::new(), Vec::new());
        let note = |seen: &mut Vec<Vec<Amount>>, contents: &[Amount]| {
            seen.push(contents.to_vec());
            seen.len() == 3000
        };
        let dense = dense::search(&pitchers, Budget::AMPLE, &mut |contents, _| {
            note(&mut densely, contents)
        });
        let plain = PLAIN.search(&pitchers, &mut |contents, _| note(&mut plainly, contents));
        assert!((dense, densely) == (Some(plain), plainly), "{caps:?}");
    }
}

#[test]
fn arithmetic_reaches_the_largest_capacities() {
    let pitchers = fresh(&[MAX_AMOUNT, MAX_AMOUNT - 1, MAX_AMOUNT]);
    for arithmetic in finders(&pitchers) {
        assert_eq!(replayed(&arithmetic, &Goal::Measure(1, Holder::AnyOne)), Some(2));
        let all_but_one = 3 * u128::from(MAX_AMOUNT) - 1;
        assert_eq!(replayed(&arithmetic, &Goal::Measure(all_but_one, Holder::AnySome)), Some(3));
    }
}

/// Makes pitchers that each start with their element of `shares`, modulo their capacity plus one.
fn started(caps: &[Amount], shares: &[Amount]) -> Pitchers {
    let start = caps.iter().zip(shares).map(|(cap, share)| share % (cap + 1)).collect();
    Pitchers { start, ..fresh(caps) }
}

/// Generates starting amounts for [`started`]. They are often 0.
fn shares() -> impl Strategy<Value = Vec<Amount>> {
    let share = prop_oneof![Just(0), any::<Amount>(), any::<Amount>()];
    prop_oneof![1 => Just(vec![0; 8]), 3 => vec(share, 8)]
}

/// Generates capacities, which are often equal, are 0, or have a factor in common.
fn capacities(most: usize, largest: Amount) -> impl Strategy<Value = Vec<Amount>> {
    let sixes = (1..=largest / 6).prop_map(|n| 6 * n);
    let cap = prop_oneof![1 => Just(0), 2 => Just(largest), 6 => 1..=largest, 3 => sixes];
    (vec(cap, 1..=most), 1..4u64)
        .prop_map(|(caps, factor)| caps.iter().map(|cap| cap * factor).collect())
}

fn searchable_capacities() -> impl Strategy<Value = Vec<Amount>> {
    prop_oneof![capacities(3, 60), capacities(4, 18), capacities(5, 6)]
}

fn holders(pitchers: usize) -> impl Strategy<Value = Holder> {
    let group = |bits: u32| (0..32).filter(|index| bits >> index & 1 == 1).map(Pitcher).collect();
    let these = (1..1u32 << pitchers).prop_map(move |bits| Holder::These(group(bits)));
    prop_oneof![Just(Holder::AnyOne), Just(Holder::AnySome), these]
}

fn with_holder(
    caps: impl Strategy<Value = Vec<Amount>>,
) -> impl Strategy<Value = (Vec<Amount>, Holder)> {
    caps.prop_flat_map(|caps| (Just(caps.clone()), holders(caps.len())))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn arithmetic_is_shortest_for_random_capacities(
        caps in prop_oneof![capacities(3, 60), capacities(4, 18), capacities(6, 6)],
        shares in shares(),
    ) {
        assert_arithmetic_is_shortest(&started(&caps, &shares));
    }

    #[test]
    fn table_lattice_and_walk_agree_beyond_the_reach_of_a_search(
        caps in prop_oneof![
            vec(1..20_000u64, 3..=6),
            vec(999_000..1_000_000u64, 3),
            vec(1..1_000_000u64, 3),
        ],
        shares in shares(),
        goal: Amount,
    ) {
        let pitchers = started(&caps, &shares);
        let goal = Goal::Measure((1 + goal % pitchers.largest_cap()).into(), Holder::AnyOne);
        prop_assume!(!goal.is_met(&pitchers.start));
        let moves = finders(&pitchers).map(|arithmetic| replayed(&arithmetic, &goal));
        prop_assert_eq!(moves, [moves[0]; 3]);
    }

    /// When two of three pitchers are alike, the lattice's count must equal the walk's count for
    /// the two different ones, or be one less.
    #[test]
    fn the_lattice_is_exact_up_to_the_largest_capacities(
        (one, other, third) in (1..=MAX_AMOUNT, 1..=MAX_AMOUNT, 1..=MAX_AMOUNT),
        goal: Amount,
    ) {
        let amount = u128::from(1 + goal % one);
        let count = |caps: &[Amount]| {
            let pitchers = fresh(caps);
            let aim = Aim::measure(amount, Holder::AnyOne, &pitchers);
            Arithmetic::for_one_goal(&pitchers, None, 0).count(&aim).unwrap()
        };
        match (count(&[one, other]), count(&[one, other, other])) {
            (Some(two), Some(three)) => prop_assert!((two - 1..=two).contains(&three)),
            (two, three) => prop_assert_eq!(two, three),
        }
        let with_third = count(&[one, other, third]).unwrap_or(u64::MAX);
        prop_assert!(with_third <= count(&[one, other]).unwrap_or(u64::MAX));
    }

    #[test]
    fn a_spread_goal_is_within_its_slack_of_the_shortest(
        (caps, holder) in with_holder(capacities(4, 18)),
    ) {
        let pitchers = fresh(&caps);
        for (amount, moves) in shortest(&pitchers, holder) {
            for arithmetic in finders(&pitchers) {
                let len = replayed(&arithmetic, &Goal::Measure(amount, holder)).unwrap();
                let slack = arithmetic.slack(&Aim::measure(amount, holder, &pitchers), len);
                prop_assert!((len - slack..=len).contains(&moves), "{amount}: {len}, {slack}");
                prop_assert!(slack <= caps.len() as u64, "{amount}: {slack}");
            }
        }
    }

    #[test]
    fn the_guided_search_agrees_with_breadth_first_search(
        (caps, holder) in with_holder(searchable_capacities()),
        shares in shares(),
    ) {
        let pitchers = started(&caps, &shares);
        let searched = shortest(&pitchers, holder);
        for arithmetic in finders(&pitchers) {
            for amount in 1..=holder.room(&pitchers) {
                let moves = searched.get(&amount).copied();
                assert_proven(&arithmetic, &Goal::Measure(amount, holder), moves);
            }
        }
    }

    #[test]
    fn targets_agree_with_breadth_first_search(
        caps in prop_oneof![capacities(3, 18), capacities(5, 6)],
        shares in shares(),
    ) {
        prop_assume!(fresh(&caps).most_states() <= 5000);
        assert_targets_are_shortest(&started(&caps, &shares));
    }

    #[test]
    fn the_bound_never_exceeds_the_true_distance(
        (caps, holder) in with_holder(searchable_capacities()),
        shares in shares(),
    ) {
        let (empty, pitchers) = (fresh(&caps), started(&caps, &shares));
        let mut goals = if pitchers.most_states() <= 2000 { targets(&pitchers) } else { vec![] };
        for (amount, moves) in shortest(&pitchers, holder) {
            goals.push((Goal::Measure(amount, holder), Some(moves)));
        }
        // The bound is asked about a state that is not the start, as it is in a search.
        let arithmetic = Arithmetic::for_one_goal(&empty, Some(holder), usize::MAX);
        for (goal, moves) in goals {
            let Some(moves @ 1..) = moves else { continue };
            let (aim, mut steps) = (Aim::new(&goal, &empty).unwrap(), STEPS);
            let bound = arithmetic.bound(&aim, &pitchers.start, moves + 1, &mut steps).unwrap();
            prop_assert!(bound <= moves, "{goal:?}");
        }
    }

    #[test]
    fn a_goal_spread_over_many_pitchers_is_reached(
        (caps, holder) in with_holder(capacities(MAX_PITCHERS, 300)),
        share in 1..=1000u128,
    ) {
        let pitchers = fresh(&caps);
        let unit = u128::from(pitchers.unit());
        let amount = (holder.room(&pitchers) / unit * share).div_ceil(1000) * unit;
        prop_assume!(amount > 0);
        let arithmetic = Arithmetic::for_one_goal(&pitchers, Some(holder), usize::MAX);
        prop_assert!(replayed(&arithmetic, &Goal::Measure(amount, holder)) > Some(0));
    }

    #[test]
    fn the_dense_search_finds_the_same_moves_as_the_plain_one(
        caps in prop_oneof![
            capacities(4, 24),
            capacities(8, 6).prop_map(|caps| caps.iter().map(|cap| cap % 4).collect()),
        ],
        shares in shares(),
        patterns in vec(vec(proptest::option::weighted(0.6, 0..100u64), 8), 1..4),
        closed: bool,
    ) {
        let fitted = |pattern: &Pattern| {
            caps.iter().zip(pattern).map(|(cap, want)| Some((*want)? % (cap + 1))).collect()
        };
        let mut avoid: Vec<Pattern> = patterns.iter().map(fitted).collect();
        let goal = Goal::Contents(avoid.pop().unwrap());
        let pitchers = Pitchers { closed, avoid: Avoid::new(avoid), ..started(&caps, &shares) };

        let (mut seen_densely, mut seen_plainly) = (Vec::new(), Vec::new());
        let dense = dense::search(&pitchers, Budget::AMPLE, &mut |contents, depth| {
            seen_densely.push((contents.to_vec(), depth));
            goal.is_met(contents)
        });
        prop_assume!(dense.is_some());
        let plain = PLAIN.search(&pitchers, &mut |contents, cost| {
            seen_plainly.push((contents.to_vec(), cost.moves));
            goal.is_met(contents)
        });
        prop_assert_eq!((dense, seen_densely), (Some(plain), seen_plainly));
    }

    #[test]
    fn looking_up_avoided_contents_agrees_with_trying_each_pattern(
        patterns in vec(vec(proptest::option::weighted(0.8, 0..3u64), 3), 0..12),
        contents in vec(0..3u64, 3),
    ) {
        let is_matched = patterns.iter().any(|pattern| goal::matches(pattern, &contents));
        prop_assert_eq!(Avoid::new(patterns).forbids(&contents), is_matched);
    }

    #[test]
    fn meeting_in_the_middle_finds_the_same_sums(
        amounts in vec(0..500u64, 9..14),
        sum in 0..3000u128,
    ) {
        prop_assert_eq!(subsets::has_sum(&amounts, sum), subsets::has_sum_plainly(&amounts, sum));
    }
}
