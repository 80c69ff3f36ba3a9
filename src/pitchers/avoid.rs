//! Contents that may never occur after a move.

use hashbrown::HashSet;

use super::goal::matches;
use super::{Amount, Pattern};

/// The forbidden patterns. A search checks every state against them, so those with no wildcard are
/// kept in a hash set for quick look-up.
#[derive(Clone, Debug, Default)]
pub struct Avoid {
    /// All the patterns, in the order given.
    patterns: Vec<Pattern>,
    exact: HashSet<Vec<Amount>>,
    with_wildcards: Vec<Pattern>,
}

impl Avoid {
    pub fn new(patterns: Vec<Pattern>) -> Self {
        let mut exact = HashSet::new();
        let mut with_wildcards = Vec::new();
        for pattern in &patterns {
            if pattern.contains(&None) {
                with_wildcards.push(pattern.clone());
            } else {
                exact.insert(pattern.iter().flatten().copied().collect());
            }
        }
        Self { patterns, exact, with_wildcards }
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    pub fn forbids(&self, contents: &[Amount]) -> bool {
        self.exact.contains(contents)
            || self.with_wildcards.iter().any(|pattern| matches(pattern, contents))
    }
}
