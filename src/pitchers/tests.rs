//! The arithmetic and the dense search against the plain search.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::arithmetic::Arithmetic;
use super::*;
use crate::search::Budget;

const SEARCH: Solver = Solver { method: Method::Search, budget: Budget::AMPLE, trace: None };

/// A traced search is always the plain one.
const PLAIN: Solver = Solver { trace: Some(&|_| Ok(())), ..SEARCH };

/// With no memory for a table, the arithmetic walks.
const WITH_TABLE_AND_WITHOUT: [usize; 2] = [usize::MAX, 0];

fn fresh(caps: &[Amount]) -> Pitchers {
    Pitchers { caps: caps.to_vec(), start: vec![0; caps.len()], closed: false }
}

fn shortest(pitchers: &Pitchers, holder: Holder, solver: Solver) -> Vec<(u128, u64)> {
    let rows = amounts(pitchers, Some(holder), solver).unwrap().rows.map(Result::unwrap);
    rows.map(|row| (row.amount, row.moves)).collect()
}

/// The number of moves that the arithmetic takes, once they are seen to reach the goal.
fn replayed(arithmetic: &Arithmetic, pitchers: &Pitchers, amount: u128, holder: Holder) -> u64 {
    let recipe = arithmetic.measure(amount, holder).unwrap();
    let mut contents = pitchers.start.clone();
    let flows = recipe.moves(pitchers).map(|step| pitchers.apply(&mut contents, step));
    let useful_moves = flows.inspect(|&flow| assert!(flow > 0)).count() as u64;
    assert!(Goal::Measure(amount, holder).is_met(&contents), "{pitchers:?} {amount} {holder:?}");
    assert_eq!(useful_moves, recipe.len(), "{pitchers:?} {amount} {holder:?}");
    useful_moves
}

/// Every goal, in any one pitcher and in each named one.
fn assert_arithmetic_is_shortest(caps: &[Amount]) {
    let pitchers = fresh(caps);
    let named = pitchers.all().iter().map(|pitcher| Holder::These(Group::from_iter([pitcher])));
    let finders =
        WITH_TABLE_AND_WITHOUT.map(|memory| Arithmetic::for_many_goals(&pitchers, memory));
    for holder in named.chain([Holder::AnyOne]) {
        let searched = shortest(&pitchers, holder, PLAIN);
        assert_eq!(searched.len() as u128, holder.room(&pitchers) / u128::from(pitchers.unit()));
        for (amount, moves) in searched {
            for arithmetic in &finders {
                let found = replayed(arithmetic, &pitchers, amount, holder);
                assert_eq!(found, moves, "{caps:?}: {amount} in {holder:?}");
                assert_eq!(arithmetic.count(amount, holder), Some(moves));
            }
        }
    }
}

/// Every way to add `more` capacities, none smaller than the last and none above `largest`.
fn each_ascending(caps: &mut Vec<Amount>, more: usize, largest: Amount) {
    if more == 0 {
        return assert_arithmetic_is_shortest(caps);
    }
    for cap in caps.last().copied().unwrap_or(0)..=largest {
        caps.push(cap);
        each_ascending(caps, more - 1, largest);
        caps.pop();
    }
}

#[test]
fn arithmetic_is_shortest_for_all_small_capacities() {
    for (pitchers, largest) in [(1, 9), (2, 40), (3, 20), (4, 11), (5, 7), (6, 4)] {
        each_ascending(&mut Vec::new(), pitchers, largest);
    }
}

#[test]
fn arithmetic_reaches_the_largest_capacities() {
    let pitchers = fresh(&[MAX_AMOUNT, MAX_AMOUNT - 1, MAX_AMOUNT]);
    let arithmetic = Arithmetic::for_one_goal(&pitchers, usize::MAX);
    assert_eq!(replayed(&arithmetic, &pitchers, 1, Holder::AnyOne), 2);
    assert_eq!(
        replayed(&arithmetic, &pitchers, 3 * u128::from(MAX_AMOUNT) - 1, Holder::AnySome),
        3
    );
}

/// Often equal, zero, or with a factor in common.
fn capacities(most: usize, largest: Amount) -> impl Strategy<Value = Vec<Amount>> {
    let cap = prop_oneof![1 => Just(0), 2 => Just(largest), 6 => 1..=largest, 3 => (1..=largest / 6).prop_map(|n| 6 * n)];
    (vec(cap, 1..=most), 1..4u64)
        .prop_map(|(caps, factor)| caps.iter().map(|cap| cap * factor).collect())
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
        caps in prop_oneof![capacities(3, 90), capacities(4, 24), capacities(6, 7)],
    ) {
        assert_arithmetic_is_shortest(&caps);
    }

    #[test]
    fn the_table_and_the_walk_agree_beyond_the_reach_of_a_search(
        caps in vec(1..20_000u64, 3..=6),
        share in 1..=1000u64,
    ) {
        let pitchers = fresh(&caps);
        let amount = (pitchers.largest_cap() / pitchers.unit() * share).div_ceil(1000) * pitchers.unit();
        let [by_table, by_walk] = WITH_TABLE_AND_WITHOUT.map(|memory| {
            replayed(&Arithmetic::for_many_goals(&pitchers, memory), &pitchers, amount.into(), Holder::AnyOne)
        });
        prop_assert_eq!(by_table, by_walk);
    }

    #[test]
    fn a_spread_goal_is_reached_within_a_few_moves_of_the_shortest(
        (caps, holder) in with_holder(capacities(4, 18)),
    ) {
        let pitchers = fresh(&caps);
        for memory in WITH_TABLE_AND_WITHOUT {
            let arithmetic = Arithmetic::for_many_goals(&pitchers, memory);
            for (amount, moves) in shortest(&pitchers, holder, SEARCH) {
                let found = replayed(&arithmetic, &pitchers, amount, holder);
                prop_assert!((moves..=moves + caps.len() as u64).contains(&found), "{amount}: {found} for {moves}");
            }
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
        let moves = replayed(&Arithmetic::for_one_goal(&pitchers, usize::MAX), &pitchers, amount, holder);
        prop_assert!(moves > 0);
    }

    #[test]
    fn the_dense_search_finds_the_same_moves_as_the_plain_one(
        caps in prop_oneof![capacities(4, 24), capacities(8, 6).prop_map(|caps| caps.iter().map(|cap| cap % 4).collect())],
        (start, target) in (vec(0..100u64, 8), vec(proptest::option::weighted(0.6, 0..100u64), 8)),
        closed: bool,
    ) {
        let start = caps.iter().zip(start).map(|(cap, held)| held % (cap + 1)).collect();
        let goal = Goal::Contents(caps.iter().zip(target).map(|(cap, want)| Some(want? % (cap + 1))).collect());
        let pitchers = Pitchers { caps, start, closed };
        let (mut seen_densely, mut seen_plainly) = (Vec::new(), Vec::new());
        let dense = dense::search(&pitchers, Budget::AMPLE, &mut |contents, depth| {
            seen_densely.push((contents.to_vec(), depth));
            goal.is_met(contents)
        });
        prop_assume!(dense.is_some());
        let plain = search::search(&pitchers, Budget::AMPLE, PLAIN.trace, &mut |contents, depth| {
            seen_plainly.push((contents.to_vec(), depth));
            goal.is_met(contents)
        });
        prop_assert_eq!((dense, seen_densely), (Some(plain), seen_plainly));
    }

    #[test]
    fn meeting_in_the_middle_finds_the_same_sums(amounts in vec(0..500u64, 9..14), sum in 0..3000u128) {
        prop_assert_eq!(subsets::has_sum(&amounts, sum), subsets::has_sum_plainly(&amounts, sum));
    }
}
