//! The types and attributes within a type or an attribute.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Attribute, AttributeKind, Location};
use crate::{Type, TypeKind};

/// A type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Type(Type),
    Attribute(Attribute),
}

impl Part {
    /// What stands directly in it. The contents of a [`Distinct`](super::Distinct) do not count.
    pub fn parts(self) -> SmallVec<[Part; 4]> {
        let mut parts = SmallVec::new();
        self.map_parts(&mut |part| {
            parts.push(part);
            part
        });
        parts
    }

    /// The same with each part mapped, to one of its own sort.
    fn map_parts(self, map: &mut dyn FnMut(Part) -> Part) -> Part {
        let mut mapper = Mapper { map, has_changed: false };
        match self {
            Self::Type(ty) => Self::Type(mapper.within_type(ty)),
            Self::Attribute(attribute) => Self::Attribute(mapper.within_attribute(attribute)),
        }
    }

    fn replace(self, replacement: &dyn Fn(Attribute) -> Option<Attribute>, done: &mut FxHashMap<Part, Part>) -> Part {
        if let Some(&known) = done.get(&self) {
            return known;
        }
        let own = if let Self::Attribute(attribute) = self { replacement(attribute) } else { None };
        let replace_parts = || self.map_parts(&mut |part| part.replace(replacement, done));
        let replaced = own.map_or_else(|| crate::with_stack(usize::MAX, replace_parts), Self::Attribute);
        done.insert(self, replaced);
        replaced
    }
}

struct Mapper<'m> {
    map: &'m mut dyn FnMut(Part) -> Part,
    has_changed: bool,
}

impl Mapper<'_> {
    fn ty(&mut self, old: Type) -> Type {
        let new = if let Part::Type(new) = (self.map)(Part::Type(old)) { new } else { old };
        self.has_changed |= new != old;
        new
    }

    fn attribute(&mut self, old: Attribute) -> Attribute {
        let new = if let Part::Attribute(new) = (self.map)(Part::Attribute(old)) { new } else { old };
        self.has_changed |= new != old;
        new
    }

    fn optional(&mut self, attribute: Option<Attribute>) -> Option<Attribute> {
        attribute.map(|attribute| self.attribute(attribute))
    }

    fn each<T: Copy>(&mut self, items: &[T], map: impl Fn(&mut Self, T) -> T) -> Vec<T> {
        items.iter().map(|&item| map(self, item)).collect()
    }

    fn within_type(&mut self, ty: Type) -> Type {
        use TypeKind::*;
        let kind = match ty.kind() {
            Complex(element) => Complex(self.ty(element)),
            Tuple(members) => Tuple(&self.each(members, Self::ty)),
            Function { inputs, results } => {
                Function { inputs: &self.each(inputs, Self::ty), results: &self.each(results, Self::ty) }
            }
            Vector { shape, scalable, element } => Vector { shape, scalable, element: self.ty(element) },
            Tensor { shape, element, encoding } => {
                Tensor { shape, element: self.ty(element), encoding: self.optional(encoding) }
            }
            MemRef { shape, element, layout, memory_space } => MemRef {
                shape,
                element: self.ty(element),
                layout: self.optional(layout),
                memory_space: self.optional(memory_space),
            },
            Dialect { def, parameters } => Dialect { def, parameters: &self.each(parameters, Self::optional) },
            leaf => leaf,
        };
        if self.has_changed { Type::new(kind) } else { ty }
    }

    fn within_attribute(&mut self, attribute: Attribute) -> Attribute {
        use AttributeKind::*;
        let kind = match attribute.kind() {
            Integer { ty, value } => Integer { ty: self.ty(ty), value },
            WideInteger { ty, value } => WideInteger { ty: self.ty(ty), value },
            String { bytes, ty } => String { bytes, ty: ty.map(|ty| self.ty(ty)) },
            Type(ty) => Type(self.ty(ty)),
            Array(items) => Array(&self.each(items, Self::attribute)),
            Dictionary(entries) => Dictionary(&self.each(entries, |this, (name, value)| (name, this.attribute(value)))),
            DenseElements { ty, data } => DenseElements { ty: self.ty(ty), data },
            DenseStrings { ty, values } => DenseStrings { ty: self.ty(ty), values },
            DenseResource { ty, key } => DenseResource { ty: self.ty(ty), key },
            Sparse { ty, indices, values } => {
                Sparse { ty: self.ty(ty), indices: self.attribute(indices), values: self.attribute(values) }
            }
            Location(self::Location::Name { name, child }) => {
                Location(self::Location::Name { name, child: self.attribute(child) })
            }
            Location(self::Location::CallSite { callee, caller }) => {
                Location(self::Location::CallSite { callee: self.attribute(callee), caller: self.attribute(caller) })
            }
            Location(self::Location::Fused { parts, metadata }) => Location(self::Location::Fused {
                parts: &self.each(parts, Self::attribute),
                metadata: self.optional(metadata),
            }),
            Dialect { def, parameters } => Dialect { def, parameters: &self.each(parameters, Self::optional) },
            Opaque { dialect, data, ty } => Opaque { dialect, data, ty: ty.map(|ty| self.ty(ty)) },
            leaf => leaf,
        };
        if self.has_changed { Attribute::new(kind) } else { attribute }
    }
}

impl Attribute {
    /// The same, with each attribute in it, at any depth, replaced if `replacement` gives another. A dialect's rules
    /// are not run again.
    pub(crate) fn replace(self, replacement: &dyn Fn(Attribute) -> Option<Attribute>) -> Attribute {
        match Part::Attribute(self).replace(replacement, &mut FxHashMap::default()) {
            Part::Attribute(replaced) => replaced,
            Part::Type(ty) => ty.into(),
        }
    }

    /// Visits the symbol references in it, at any depth, in order.
    pub(crate) fn for_each_symbol_reference(self, visit: &mut dyn FnMut(Attribute)) {
        let mut pending = SmallVec::<[_; 8]>::from_elem(Part::Attribute(self), 1);
        let mut seen = FxHashSet::default();
        while let Some(part) = pending.pop() {
            match part {
                Part::Attribute(it) if !it.extent().has_symbols || it.needs_alias() && !seen.insert(it) => {}
                Part::Attribute(reference) if reference.as_symbol_path().is_some() => visit(reference),
                _ => pending.extend(part.parts().into_iter().rev()),
            }
        }
    }
}
