//! A set of the indices of ids.

use rustc_hash::FxHashMap;

/// A bit for each index. Only the words that are used exist, so a pass on a small op of a large IR pays little.
#[derive(Default)]
pub struct IdSet(FxHashMap<u32, u64>);

fn place(index: usize) -> (u32, u64) {
    ((index / 64) as u32, 1 << (index % 64))
}

impl IdSet {
    /// Says whether it is new.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = place(index);
        let word = self.0.entry(word).or_default();
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Says whether it was there.
    #[inline]
    pub fn remove(&mut self, index: usize) -> bool {
        let (word, bit) = place(index);
        self.0.get_mut(&word).is_some_and(|word| std::mem::replace(word, *word & !bit) & bit != 0)
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        let (word, bit) = place(index);
        self.0.get(&word).is_some_and(|word| word & bit != 0)
    }
}
