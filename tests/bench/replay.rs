//! Replays the product's lists, with rules of the benchmark's own.

pub fn assert_measures(caps: &str, start: Option<&str>, goal: u64, list: &str) {
    assert!(contents_after(caps, start, list).contains(&goal));
}

/// Replays `list`, with the tap and the drain as a pitcher that is never full or empty.
pub fn contents_after(caps: &str, start: Option<&str>, list: &str) -> Vec<u64> {
    let caps: Vec<u64> = numbers(caps);
    let mut held = start.map_or(vec![0; caps.len()], numbers);
    for (from, to) in list.lines().map(|line| line.split_once("->").unwrap()) {
        let [from, to] = [from, to]
            .map(|name| (name.len() == 1).then(|| usize::from(name.as_bytes()[0] - b'a')));
        let flow =
            from.map_or(u64::MAX, |i| held[i]).min(to.map_or(u64::MAX, |j| caps[j] - held[j]));
        from.inspect(|&i| held[i] -= flow);
        to.inspect(|&j| held[j] += flow);
    }
    held
}

/// `start` and `target` are positions such as `3,2//1`.
pub fn assert_leads_to(start: &str, target: &str, rules: &str, list: &str) {
    let mut pegs = stacks(start);
    for line in list.lines() {
        let [from, to] = [0, 3].map(|at| usize::from(line.as_bytes()[at] - b'a'));
        assert!(rules != "adjacent" || from.abs_diff(to) == 1);
        assert!(rules != "cyclic" || (from + 1) % pegs.len() == to);
        let disk = pegs[from].pop().unwrap();
        assert!(pegs[to].last().is_none_or(|&under| under > disk));
        pegs[to].push(disk);
    }
    assert_eq!(pegs, stacks(target));
}

pub fn stacks(position: &str) -> Vec<Vec<u64>> {
    position.split('/').map(numbers).collect()
}

fn numbers(list: &str) -> Vec<u64> {
    list.split_terminator(',').map(|number| number.parse().unwrap()).collect()
}
