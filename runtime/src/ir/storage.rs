//! The containers of an IR. What is erased from them is used again, so memory follows the size of the IR and not the
//! number of edits.

use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use super::narrow;

/// The number of a slot.
pub(crate) trait Key: Copy {
    fn from_index(index: usize) -> Self;

    fn index(self) -> usize;
}

/// Slots that each hold an item.
#[derive(Clone)]
pub(crate) struct Arena<K, T> {
    pub items: Vec<T>,
    /// How often each slot has been emptied or filled again, so odd while it is empty. Reading a file never needs it,
    /// so it ends at the last slot that does.
    generations: Vec<u16>,
    empty: Vec<K>,
}

impl<K, T> Default for Arena<K, T> {
    fn default() -> Self {
        Self { items: Vec::new(), generations: Vec::new(), empty: Vec::new() }
    }
}

impl<K: Key, T> Arena<K, T> {
    /// The number of slots, full or not.
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn generation(&self, key: K) -> u16 {
        self.generations.get(key.index()).copied().unwrap_or(0)
    }

    /// The keys of the full slots.
    pub fn keys(&self) -> impl Iterator<Item = K> {
        (0..self.len()).map(K::from_index).filter(|&key| self.generation(key).is_multiple_of(2))
    }

    /// Whether anything was ever removed.
    pub fn has_gaps(&self) -> bool {
        !self.generations.is_empty()
    }

    /// The key that `add` will give.
    #[inline]
    pub fn next_key(&self) -> K {
        self.empty.last().copied().unwrap_or_else(|| K::from_index(self.len()))
    }

    #[inline]
    pub fn add(&mut self, item: T) -> K {
        let Some(key) = self.empty.pop() else {
            self.items.push(item);
            return K::from_index(self.len() - 1);
        };
        self.generations[key.index()] += 1;
        self.items[key.index()] = item;
        key
    }

    pub fn remove(&mut self, key: K) {
        if self.generations.len() <= key.index() {
            self.generations.resize(key.index() + 1, 0);
        }
        let generation = &mut self.generations[key.index()];
        *generation += 1;
        // A slot that has run out of generations stays empty, or an old id could come back to life.
        if *generation < u16::MAX {
            self.empty.push(key);
        }
    }
}

impl<K: Key, T> Index<K> for Arena<K, T> {
    type Output = T;

    #[inline]
    fn index(&self, key: K) -> &T {
        &self.items[key.index()]
    }
}

impl<K: Key, T> IndexMut<K> for Arena<K, T> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.items[key.index()]
    }
}

/// Many short lists in one vector. A list is known by its range.
#[derive(Clone)]
pub(crate) struct Pool<T> {
    /// It also holds leftovers: the padding of lists, and lists that were removed.
    pub items: Vec<T>,
    /// Where removed lists start, by their room.
    removed: FxHashMap<u32, Vec<u32>>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), removed: FxHashMap::default() }
    }
}

/// The room that a list takes. A long one gets up to a quarter more, so that growing it seldom moves it.
#[inline]
fn room(length: usize) -> usize {
    if length <= 8 { length } else { length.next_multiple_of(1 << (length.ilog2() - 2)) }
}

impl<T: Copy> Pool<T> {
    #[inline]
    pub fn get(&self, range: &Range<u32>) -> &[T] {
        &self.items[range.start as usize..range.end as usize]
    }

    #[inline]
    pub fn get_mut(&mut self, range: &Range<u32>) -> &mut [T] {
        &mut self.items[range.start as usize..range.end as usize]
    }

    /// Adds a list whose items come from their indices.
    #[inline]
    pub fn add(&mut self, length: usize, mut item: impl FnMut(usize) -> T) -> Range<u32> {
        let end = narrow(self.items.len());
        let reused = if self.removed.is_empty() { None } else { self.take_removed(length) };
        if let Some(start) = reused {
            (0..length).for_each(|index| self.items[start as usize + index] = item(index));
        } else {
            (0..length).for_each(|index| self.items.push(item(index)));
            if room(length) > length {
                self.items.resize(end as usize + room(length), self.items[end as usize]);
            }
        }
        let start = reused.unwrap_or(end);
        start..narrow(start as usize + length)
    }

    fn take_removed(&mut self, length: usize) -> Option<u32> {
        self.removed.get_mut(&narrow(room(length)))?.pop()
    }

    pub fn remove(&mut self, range: Range<u32>) {
        if !range.is_empty() {
            self.removed.entry(narrow(room(range.len()))).or_default().push(range.start);
        }
    }

    /// Adds an item at the end of a list, which may move.
    pub fn push(&mut self, range: &mut Range<u32>, item: T) {
        let length = range.len();
        if room(length) == length {
            let start =
                if range.end as usize == self.items.len() { range.start } else { self.move_away(range.clone()) };
            let end = start as usize + room(length + 1);
            self.items.resize(self.items.len().max(end), item);
            *range = start..narrow(start as usize + length);
        }
        self.items[range.end as usize] = item;
        range.end += 1;
    }

    /// Moves a list to where it can be one longer.
    fn move_away(&mut self, range: Range<u32>) -> u32 {
        let old = range.start as usize..range.end as usize;
        let reused = self.take_removed(range.len() + 1);
        let start = reused.unwrap_or(narrow(self.items.len()));
        match reused {
            Some(_) => self.items.copy_within(old, start as usize),
            None => self.items.extend_from_within(old),
        }
        self.remove(range);
        start
    }

    /// Shortens a list, which may move.
    pub fn truncate(&mut self, range: &mut Range<u32>, length: usize) {
        if room(length) == room(range.len()) {
            range.end = range.start + narrow(length);
        } else {
            let kept = self.get(range)[..length].to_vec();
            self.remove(range.clone());
            *range = self.add(length, |index| kept[index]);
        }
    }
}

/// Facts about some parts of an IR, by index. Work on one op must not cost as much as the whole IR.
pub(crate) enum SideTable<T> {
    Whole(Vec<T>),
    Part(FxHashMap<u32, T>),
}

impl<T> Default for SideTable<T> {
    fn default() -> Self {
        Self::Part(FxHashMap::default())
    }
}

impl<T: Copy + Default> SideTable<T> {
    /// A table for work on all of `length` slots, or on a part of them.
    pub fn new(length: usize, is_whole: bool) -> Self {
        const SMALL: usize = 1024;
        if is_whole || length <= SMALL { Self::Whole(vec![T::default(); length]) } else { Self::default() }
    }

    #[inline]
    pub fn get(&self, key: impl Key) -> T {
        match self {
            Self::Whole(items) => items.get(key.index()),
            Self::Part(items) => items.get(&(key.index() as u32)),
        }
        .copied()
        .unwrap_or_default()
    }

    #[inline]
    pub fn at(&mut self, key: impl Key) -> &mut T {
        match self {
            Self::Whole(items) => &mut items[key.index()],
            Self::Part(items) => items.entry(key.index() as u32).or_default(),
        }
    }
}
