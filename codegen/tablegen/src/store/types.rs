//! Types, and how they relate.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{RecordId, Store};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(u32);

impl Type {
    /// The type of `?`, which fits everywhere but tells nothing.
    pub const NONE: Self = Self(0);
    pub const BIT: Self = Self(1);
    pub const INT: Self = Self(2);
    pub const STRING: Self = Self(3);
    pub const DAG: Self = Self(4);
    /// Any record at all.
    pub const RECORD: Self = Self(5);
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum TypeKind {
    None,
    Bit,
    Int,
    String,
    Dag,
    /// A record that derives from all of these classes, which are sorted.
    Record(SmallVec<[RecordId; 4]>),
    Bits(usize),
    List(Type),
}

pub(super) struct Types {
    ids: IndexSet<TypeKind, FxBuildHasher>,
}

impl Default for Types {
    fn default() -> Self {
        use TypeKind::*;
        Self { ids: [None, Bit, Int, String, Dag, Record(SmallVec::new())].into_iter().collect() }
    }
}

impl Store {
    pub fn type_kind(&self, ty: Type) -> &TypeKind {
        &self.types.ids[ty.0 as usize]
    }

    fn intern_type(&mut self, kind: TypeKind) -> Type {
        Type(self.types.ids.insert_full(kind).0 as u32)
    }

    pub fn bits_type(&mut self, width: usize) -> Type {
        self.intern_type(TypeKind::Bits(width))
    }

    pub fn list_type(&mut self, element: Type) -> Type {
        self.intern_type(TypeKind::List(element))
    }

    pub fn record_type(&mut self, mut classes: SmallVec<[RecordId; 4]>) -> Type {
        classes.sort_unstable();
        self.intern_type(TypeKind::Record(classes))
    }

    pub fn element_type(&self, ty: Type) -> Option<Type> {
        if let TypeKind::List(element) = self.type_kind(ty) { Some(*element) } else { None }
    }

    pub fn width(&self, ty: Type) -> Option<usize> {
        if let TypeKind::Bits(width) = self.type_kind(ty) { Some(*width) } else { None }
    }

    pub fn classes_of(&self, ty: Type) -> Option<&[RecordId]> {
        if let TypeKind::Record(classes) = self.type_kind(ty) { Some(classes) } else { None }
    }

    /// Whether a value of type `from` is already a `to`, with no conversion.
    pub fn is_subtype(&self, from: Type, to: Type) -> bool {
        from == to
            || match (self.type_kind(from), self.type_kind(to)) {
                (TypeKind::List(from), TypeKind::List(to)) => self.is_subtype(*from, *to),
                (TypeKind::Record(from), TypeKind::Record(to)) => to.iter().all(|&class| self.any_is_a(from, class)),
                _ => false,
            }
    }

    /// Whether some values of type `from` convert to `to`.
    pub fn is_convertible(&self, from: Type, to: Type) -> bool {
        use TypeKind::*;
        from == to
            || match (self.type_kind(from), self.type_kind(to)) {
                (Bit, Int | Bits(1)) | (Bits(1), Bit) | (Bits(_), Int) | (Int, Bit | Bits(_)) => true,
                (List(from), List(to)) => self.is_convertible(*from, *to),
                _ => self.is_subtype(from, to),
            }
    }

    /// A type that can hold values of both types.
    pub fn common_type(&mut self, a: Type, b: Type) -> Option<Type> {
        if a == b || b == Type::NONE {
            return Some(a);
        }
        match (self.type_kind(a), self.type_kind(b)) {
            (TypeKind::None, _) => Some(b),
            (TypeKind::Record(a), TypeKind::Record(b)) => {
                let shared = self.shared_classes(a, b);
                Some(self.record_type(shared))
            }
            _ if self.is_convertible(a, b) => Some(b),
            _ if self.is_convertible(b, a) => Some(a),
            (&TypeKind::List(a), &TypeKind::List(b)) => self.common_type(a, b).map(|element| self.list_type(element)),
            _ => None,
        }
    }

    /// The nearest classes above `a` that `b` derives from too.
    fn shared_classes(&self, a: &[RecordId], b: &[RecordId]) -> SmallVec<[RecordId; 4]> {
        let mut shared = SmallVec::new();
        let mut pending = SmallVec::<[RecordId; 8]>::from_slice(a);
        while let Some(class) = pending.pop() {
            if !self.any_is_a(b, class) {
                pending.extend(self[class].body.parents.iter().map(|parent| parent.class));
            } else if !shared.contains(&class) {
                shared.push(class);
            }
        }
        shared
    }

    fn any_is_a(&self, classes: &[RecordId], ancestor: RecordId) -> bool {
        classes.iter().any(|&class| self.class_is_a(class, ancestor))
    }
}
