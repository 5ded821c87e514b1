//! Constraints are data, so that one tree both decides and explains.

use std::cell::Cell;

use crate::{Attribute, Type};

/// A constraint on types.
pub type TypeConstraint = Constraint<Type>;

/// A constraint on attributes.
pub type AttributeConstraint = Constraint<Attribute>;

/// A set of types or attributes, and the words for it.
pub struct Constraint<T: 'static> {
    /// The name of its `def`, or of its class where it has none.
    pub name: &'static str,
    /// The words that follow "must be" in a diagnostic.
    pub description: &'static str,
    /// Where it is defined, as `file.td:line`.
    pub source: &'static str,
    /// What it accepts.
    pub predicate: Predicate<T>,
}

/// Calls the visitor on each part of a value until it returns `false`, and says whether it never did.
pub type Parts<T, Part> = fn(T, &mut dyn FnMut(Part) -> bool) -> bool;

/// A condition on a type or an attribute.
pub enum Predicate<T: 'static> {
    /// A Rust condition and, for a value that fails it, perhaps a sentence that says why.
    Test(fn(T) -> bool, Option<fn(T) -> String>),
    /// All of these hold.
    All(&'static [Predicate<T>]),
    /// One of these holds.
    Any(&'static [Predicate<T>]),
    /// This does not hold.
    Not(&'static Predicate<T>),
    /// Another constraint holds.
    Is(&'static Constraint<T>),
    /// Some types within the value, such as its element type, all satisfy a constraint. The text names such a part.
    Types(&'static str, Parts<T, Type>, &'static TypeConstraint),
    /// The same, for attributes within the value.
    Attributes(&'static str, Parts<T, Attribute>, &'static AttributeConstraint),
}

/// What a constraint can be about: a type or an attribute.
pub trait Subject: Copy + std::fmt::Display {
    /// A number that equal values share, and no others.
    fn identity(self) -> usize;
}

impl Subject for Type {
    #[inline]
    fn identity(self) -> usize {
        self.address()
    }
}

impl Subject for Attribute {
    #[inline]
    fn identity(self) -> usize {
        self.address()
    }
}

impl<T: Subject> Constraint<T> {
    /// A constraint; see the fields of the same names.
    pub const fn new(
        name: &'static str,
        description: &'static str,
        source: &'static str,
        predicate: Predicate<T>,
    ) -> Self {
        Self { name, description, source, predicate }
    }

    /// Whether the value satisfies the constraint.
    #[inline]
    pub fn accepts(&'static self, value: T) -> bool {
        thread_local! {
            /// Constraints and the values that they accepted lately. A module uses few types, so trees are seldom walked.
            static ACCEPTED: [Cell<(usize, usize)>; 512] = const { [const { Cell::new((0, 0)) }; _] };
        }
        let pair = (std::ptr::from_ref(self).addr(), value.identity());
        ACCEPTED.with(|accepted| {
            let slot = &accepted[((pair.0 ^ pair.1).wrapping_mul(0x9e37_79b9) >> 20) % accepted.len()];
            slot.get() == pair
                || self.decide(value) && {
                    slot.set(pair);
                    true
                }
        })
    }

    #[inline(never)]
    fn decide(&self, value: T) -> bool {
        self.predicate.holds(value)
    }
}

impl<T: Subject> Predicate<T> {
    /// Whether the value satisfies the predicate.
    #[inline]
    pub fn holds(&self, value: T) -> bool {
        // Most of a tree is chains of constraints that end in a test, and following them needs no call.
        let mut predicate = self;
        while let Self::Is(Constraint { predicate: inner @ (Self::Is(_) | Self::Test(..)), .. }) = predicate {
            predicate = inner;
        }
        if let Self::Test(test, _) = predicate { test(value) } else { predicate.walk(value) }
    }

    #[inline(never)]
    fn walk(&self, value: T) -> bool {
        match self {
            Self::Test(test, _) => test(value),
            Self::All(all) => all.iter().all(|predicate| predicate.holds(value)),
            Self::Any(any) => any.iter().any(|predicate| predicate.holds(value)),
            Self::Not(predicate) => !predicate.holds(value),
            Self::Is(constraint) => constraint.accepts(value),
            Self::Types(_, parts, constraint) => parts(value, &mut |part| constraint.accepts(part)),
            Self::Attributes(_, parts, constraint) => parts(value, &mut |part| constraint.accepts(part)),
        }
    }
}
