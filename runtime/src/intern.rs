//! Process-wide uniquing, which makes types and attributes plain `Copy` pointers that need no context.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;

/// A set of values that live until the process ends.
pub(crate) struct Interner<T: ?Sized + 'static>([Mutex<HashTable<(u64, &'static T)>>; SHARDS]);

impl<T: ?Sized> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self([const { Mutex::new(HashTable::new()) }; SHARDS])
    }

    /// The stored value that `matches`, made first if there is none. `make` must not use this interner.
    pub(crate) fn get(
        &self,
        key: impl Hash,
        matches: impl Fn(&T) -> bool,
        make: impl FnOnce() -> &'static T,
    ) -> &'static T {
        let hash = FxBuildHasher.hash_one(key);
        // The table itself uses the lowest and the highest bits.
        let mut shard = self.0[(hash >> 40) as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        let entry = shard.entry(hash, |&(other, value)| other == hash && matches(value), |&(hash, _)| hash);
        entry.or_insert_with(|| (hash, make())).get().1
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
