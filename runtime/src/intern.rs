//! Process-wide uniquing, which makes types and attributes plain `Copy` pointers that need no context.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};
use std::thread::LocalKey;

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 64;

/// A set of values that live until the process ends. Declare one with [`interner`].
pub(crate) struct Interner<T: ?Sized + 'static> {
    shards: [Shard<T>; SHARDS],
    /// What each thread has found lately, because taking a lock that another core has had is slow.
    recent: &'static LocalKey<Recent<T>>,
}

pub(crate) type Recent<T> = [Cell<Option<Entry<T>>>; 256];

#[repr(align(64))]
struct Shard<T: ?Sized + 'static>(Mutex<HashTable<Entry<T>>>);

/// A value and its hash, without padding.
#[repr(Rust, packed(4))]
pub(crate) struct Entry<T: ?Sized + 'static>(u32, &'static T);

impl<T: ?Sized> Copy for Entry<T> {}

impl<T: ?Sized> Clone for Entry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

macro_rules! interner {
    ($name:ident: $type:ty) => {
        thread_local!(static RECENT: $crate::intern::Recent<$type> = const { [const { std::cell::Cell::new(None) }; _] });
        static $name: $crate::intern::Interner<$type> = $crate::intern::Interner::new(&RECENT);
    };
}
pub(crate) use interner;

impl<T: ?Sized> Interner<T> {
    pub(crate) const fn new(recent: &'static LocalKey<Recent<T>>) -> Self {
        Self { shards: [const { Shard(Mutex::new(HashTable::new())) }; SHARDS], recent }
    }

    /// The stored value that `matches`, made first if there is none. `make` must not use this interner.
    #[inline]
    pub(crate) fn get(
        &self,
        key: impl Hash,
        matches: impl Fn(&T) -> bool,
        make: impl FnOnce() -> &'static T,
    ) -> &'static T {
        let hash = short_hash(key);
        let is_match = |&Entry(other, value): &Entry<T>| other == hash && matches(value);
        self.recent.with(|recent| {
            let slot = &recent[hash as usize % recent.len()];
            let entry = slot.get().filter(is_match).unwrap_or_else(|| {
                let mut table = self.shards[hash as usize % SHARDS].0.lock().unwrap_or_else(PoisonError::into_inner);
                *table
                    .entry(spread(hash), is_match, |entry| spread(entry.0))
                    .or_insert_with(|| Entry(hash, make()))
                    .get()
            });
            slot.set(Some(entry));
            entry.1
        })
    }
}

/// A hash that is small enough to keep in a table's entry.
#[inline]
pub(crate) fn short_hash(key: impl Hash) -> u32 {
    let hash = FxBuildHasher.hash_one(key);
    (hash ^ hash >> 32) as u32
}

/// What a table takes for a short hash.
#[inline]
pub(crate) fn spread(hash: u32) -> u64 {
    FxBuildHasher.hash_one(hash)
}

/// Memory that is never freed, and so needs no bookkeeping for each value.
#[inline]
pub(crate) fn arena() -> &'static Bump {
    thread_local!(static ARENA: &'static Bump = Box::leak(Box::default()));
    ARENA.with(|arena| *arena)
}

pub(crate) fn intern_str(text: &str) -> &'static str {
    interner!(STRINGS: str);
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
