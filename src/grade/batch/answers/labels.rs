//! Ids in a sorted list, which finds those that are roughly or exactly the same as another. Maps
//! would do that too, but for a million rows they take several times the memory.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::id::rough;

/// An id, and the index of the file, row or record that has it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// Sorting by this first puts ids together that are roughly the same.
    rough_hash: u64,
    pub id: Box<str>,
    pub index: usize,
}

impl Label {
    pub fn new(id: &str, index: usize) -> Self {
        Self { rough_hash: rough_hash(id), id: id.into(), index }
    }
}

#[derive(Default)]
pub struct Labels(Vec<Label>);

impl Labels {
    pub fn new(mut labels: Vec<Label>) -> Self {
        labels.sort_unstable();
        labels.dedup();
        Self(labels)
    }

    pub fn roughly(&self, id: &str) -> &[Label] {
        let hash = rough_hash(id);
        let start = self.0.partition_point(|label| label.rough_hash < hash);
        let end = self.0.partition_point(|label| label.rough_hash <= hash);
        &self.0[start..end]
    }

    pub fn exactly(&self, id: &str) -> &[Label] {
        let alike = self.roughly(id);
        let start = alike.partition_point(|label| *label.id < *id);
        let end = alike.partition_point(|label| *label.id <= *id);
        &alike[start..end]
    }

    pub fn sorted_by_index(mut self) -> Vec<Label> {
        self.0.sort_unstable_by_key(|label| label.index);
        self.0
    }
}

fn rough_hash(id: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    rough(id).hash(&mut hasher);
    hasher.finish()
}
