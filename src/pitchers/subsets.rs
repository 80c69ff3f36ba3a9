//! Sums over some of the pitchers.
//!
//! Twenty-six pitchers have 67 million subsets, but thirteen have only 8,192. So to test whether
//! some subset has a given sum, [`has_sum`] lists the sums of each half of the pitchers, and looks
//! for one from each list that add up to it. This is known as meeting in the middle.

use super::{Amount, Group, Pitcher};

/// Up to this many amounts, trying every subset beats building lists.
const FEW: usize = 8;

/// Whether some of `amounts`, or none, add up to `sum`.
pub(super) fn has_sum(amounts: &[Amount], sum: u128) -> bool {
    let total: u128 = amounts.iter().map(|&amount| u128::from(amount)).sum();
    if sum > total {
        return false;
    }
    if amounts.iter().filter(|&&amount| amount > 0).count() <= FEW {
        return has_sum_plainly(amounts, sum);
    }
    let (front, back) = amounts.split_at(amounts.len() / 2);
    let [front, back] = [front, back].map(|half| {
        let mut sums = Vec::new();
        list_sums(half, usize::MAX, &mut sums);
        sums
    });
    front.iter().any(|&part| part <= sum && back.binary_search(&(sum - part)).is_ok())
}

pub(super) fn has_sum_plainly(amounts: &[Amount], sum: u128) -> bool {
    sum == 0
        || amounts.iter().enumerate().any(|(index, &first)| {
            (1..=sum).contains(&first.into())
                && has_sum_plainly(&amounts[index + 1..], sum - u128::from(first))
        })
}

/// Fills `sums`, which must be empty, with every different sum of a subset, in ascending order. It
/// stops early and returns false if there are more than `most`.
pub(super) fn list_sums(amounts: &[Amount], most: usize, sums: &mut Vec<u128>) -> bool {
    sums.push(0);
    for &amount in amounts.iter().filter(|&&amount| amount > 0) {
        for index in 0..sums.len() {
            sums.push(sums[index] + u128::from(amount));
        }
        // The stable sort notices that these are two sorted runs, and merges them.
        sums.sort();
        sums.dedup();
        if sums.len() > most {
            return false;
        }
    }
    true
}

/// Returns the fewest pitchers of `among` that hold `sum` together, or an empty group if none do. A
/// tie goes to the earliest pitchers.
pub(super) fn smallest_with_sum(among: Group, contents: &[Amount], sum: u128) -> Group {
    let helps = |pitcher: &Pitcher| (contents[pitcher.index()] == 0) == (sum == 0);
    let useful: Vec<Pitcher> = among.iter().filter(helps).collect();
    (1..=useful.len()).find_map(|size| choose(&useful, size, contents, sum)).unwrap_or_default()
}

fn choose(among: &[Pitcher], size: usize, contents: &[Amount], sum: u128) -> Option<Group> {
    if size == 0 {
        return (sum == 0).then(Group::default);
    }
    (0..=among.len() - size).find_map(|index| {
        let rest = sum.checked_sub(contents[among[index].index()].into())?;
        Some(choose(&among[index + 1..], size - 1, contents, rest)?.with(among[index]))
    })
}
