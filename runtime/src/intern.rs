//! Process-wide uniquing, which makes types and attributes plain `Copy` pointers that need no context.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use bumpalo::Bump;
use hashbrown::hash_table::{Entry, HashTable};
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;

/// A set of values that live until the process ends.
pub(crate) struct Interner<T: ?Sized + 'static>([Mutex<Shard<T>>; SHARDS]);

/// The table is visited at random, so it holds only indices into the lists, and stays small enough for the cache.
#[repr(align(64))]
struct Shard<T: ?Sized + 'static> {
    table: HashTable<u32>,
    values: Vec<&'static T>,
    hashes: Vec<u32>,
}

impl<T: ?Sized> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self([const { Mutex::new(Shard { table: HashTable::new(), values: Vec::new(), hashes: Vec::new() }) }; SHARDS])
    }

    /// The stored value that `matches`, made first if there is none. `make` must not use this interner.
    pub(crate) fn get(
        &self,
        key: impl Hash,
        matches: impl Fn(&T) -> bool,
        make: impl FnOnce() -> &'static T,
    ) -> &'static T {
        let hash = FxBuildHasher.hash_one(key);
        let hash = (hash ^ hash >> 32) as u32;
        let mut shard = self.0[hash as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        let Shard { table, values, hashes } = &mut *shard;
        let is_match = |&index: &u32| hashes[index as usize] == hash && matches(values[index as usize]);
        let rehash = |&index: &u32| FxBuildHasher.hash_one(hashes[index as usize]);
        let index = match table.entry(FxBuildHasher.hash_one(hash), is_match, rehash) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                values.push(make());
                hashes.push(hash);
                *entry.insert(values.len() as u32 - 1).get()
            }
        };
        values[index as usize]
    }
}

/// Memory that is never freed, and so needs no bookkeeping for each value.
#[inline]
pub(crate) fn arena() -> &'static Bump {
    thread_local!(static ARENA: &'static Bump = Box::leak(Box::default()));
    ARENA.with(|arena| *arena)
}

pub(crate) fn intern_str(text: &str) -> &'static str {
    static STRINGS: Interner<str> = Interner::new();
    STRINGS.get(text, |stored| stored == text, || arena().alloc_str(text))
}

pub(crate) fn leak<T: Copy>(items: &[T]) -> &'static [T] {
    arena().alloc_slice_copy(items)
}

/// Makes a wrapper of a `&'static` reference compare and hash by address.
macro_rules! identity_by_address {
    ($type:ty, |$this:ident| $reference:expr) => {
        impl PartialEq for $type {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                let address = |$this: &Self| std::ptr::from_ref($reference);
                address(self) == address(other)
            }
        }

        impl Eq for $type {}

        impl std::hash::Hash for $type {
            #[inline]
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                let $this = self;
                std::ptr::hash($reference, state);
            }
        }
    };
}
pub(crate) use identity_by_address;
