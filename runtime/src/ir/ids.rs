//! How the parts of an IR are named.
//!
//! A key is a slot's number, and is what the IR's own links hold. An id is a key with a stamp, which tells whether the
//! slot still holds what the id was made for. A handle borrows the IR, so nothing can change and a key is enough.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU16, Ordering};

use super::storage::Key;
use super::{Block, Ir, Op, Region, Value, narrow};

/// Tells one `Ir` from another. A clone keeps it, so that ids hold in both.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Tag(u16);

impl Default for Tag {
    fn default() -> Self {
        static NEXT: AtomicU16 = AtomicU16::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The id of an op, a block, a region or a value.
pub trait Id: Copy {
    /// Use [`Ir::is_erased`] instead.
    #[doc(hidden)]
    fn is_erased_from(self, ir: &Ir) -> bool;
}

impl Ir {
    /// Whether what an id named has been erased. A worklist asks this before it uses an id.
    ///
    /// # Panics
    /// If the id comes from another `Ir`.
    #[inline]
    #[track_caller]
    pub fn is_erased(&self, id: impl Id) -> bool {
        id.is_erased_from(self)
    }
}

macro_rules! ids {
    ($($id:ident $key:ident $handle:ident $noun:ident $arena:ident,)*) => {$(
        #[doc = concat!("Names one [`", stringify!($handle), "`] of an [`Ir`], until that is erased.")]
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id {
            pub(crate) key: $key,
            generation: u16,
            tag: Tag,
        }

        impl $id {
            /// A small number for side tables. No two that exist in one `Ir` at a time share it.
            #[inline]
            pub fn index(self) -> usize {
                self.key.index()
            }
        }

        impl Id for $id {
            #[inline]
            #[track_caller]
            fn is_erased_from(self, ir: &Ir) -> bool {
                let is_own = self.tag == ir.tag && self.index() < ir.$arena.len();
                assert!(is_own, "{self:?} comes from another Ir");
                self.generation != ir.$arena.generation(self.key)
            }
        }

        impl fmt::Debug for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($id), self.key.0)
            }
        }

        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $key(pub NonZeroU32);

        impl Key for $key {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(narrow(index)))
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl $key {
            #[inline]
            pub fn of(self, ir: &Ir) -> $handle<'_> {
                $handle { ir, key: self }
            }

            #[inline]
            pub fn stamped(self, tag: Tag, generation: u16) -> $id {
                $id { key: self, generation, tag }
            }
        }

        impl Ir {
            #[doc = concat!("The [`", stringify!($handle), "`] with this id.")]
            ///
            /// # Panics
            /// If it has been erased, or the id comes from another `Ir`. So does every method that takes an id.
            #[inline]
            #[track_caller]
            pub fn $noun(&self, id: $id) -> $handle<'_> {
                assert!(!self.is_erased(id), "{id:?} has been erased");
                id.key.of(self)
            }
        }

        impl<'a> $handle<'a> {
            /// Its id.
            #[inline]
            pub fn id(self) -> $id {
                self.key.stamped(self.ir.tag, self.ir.$arena.generation(self.key))
            }

            /// The IR that it is part of.
            #[inline]
            pub fn ir(self) -> &'a Ir {
                self.ir
            }
        }

        impl From<$handle<'_>> for $id {
            #[inline]
            fn from(handle: $handle<'_>) -> Self {
                handle.id()
            }
        }

        impl PartialEq for $handle<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.key == other.key && std::ptr::eq(self.ir, other.ir)
            }
        }

        impl Eq for $handle<'_> {}

        impl std::hash::Hash for $handle<'_> {
            #[inline]
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.key.hash(state);
            }
        }

        impl fmt::Debug for $handle<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.id().fmt(f)
            }
        }
    )*};
}

ids! {
    OpId OpKey Op op ops,
    BlockId BlockKey Block block blocks,
    RegionId RegionKey Region region regions,
    ValueId ValueKey Value value values,
}
