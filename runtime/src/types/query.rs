//! Questions that constraints and rules ask of a type. None of them panics.

use super::{DYNAMIC, FloatKind, Signedness, Type, TypeKind, TypeView};
use crate::Attribute;
use crate::defs::ParametricDef;

impl Type {
    /// The typed view, if this type comes from that `TypeDef`.
    pub fn cast<V: TypeView>(self) -> Option<V> {
        self.is::<V>().then(|| V::wrap(self))
    }

    /// Whether this type comes from that `TypeDef`.
    pub fn is<V: TypeView>(self) -> bool {
        self.def() == Some(V::def())
    }

    /// The `TypeDef` behind a dialect's type.
    pub fn def(self) -> Option<&'static ParametricDef> {
        if let TypeKind::Dialect { def, .. } = self.kind() { Some(def) } else { None }
    }

    /// The parameters of a dialect's type; empty for any other.
    pub fn parameters(self) -> &'static [Option<Attribute>] {
        if let TypeKind::Dialect { parameters, .. } = self.kind() { parameters } else { &[] }
    }

    /// The signedness of an integer type.
    pub fn signedness(self) -> Option<Signedness> {
        if let TypeKind::Integer { signedness, .. } = self.kind() { Some(signedness) } else { None }
    }

    /// The width of an integer type of any signedness.
    pub fn integer_width(self) -> Option<u32> {
        if let TypeKind::Integer { width, .. } = self.kind() { Some(width) } else { None }
    }

    /// The format of a float type.
    pub fn float_kind(self) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind() { Some(kind) } else { None }
    }

    /// The width of an integer or float type.
    pub fn bit_width(self) -> Option<u32> {
        self.integer_width().or(self.float_kind().map(FloatKind::width))
    }

    /// Whether this is an integer type of any signedness; `index` is not.
    pub fn is_integer(self) -> bool {
        self.signedness().is_some()
    }

    /// Whether this is an `iN`.
    pub fn is_signless(self) -> bool {
        self.signedness() == Some(Signedness::Signless)
    }

    /// Whether this is an `siN`.
    pub fn is_signed(self) -> bool {
        self.signedness() == Some(Signedness::Signed)
    }

    /// Whether this is a `uiN`.
    pub fn is_unsigned(self) -> bool {
        self.signedness() == Some(Signedness::Unsigned)
    }

    /// Whether this is `index`.
    pub fn is_index(self) -> bool {
        self == Type::INDEX
    }

    /// Whether this is a float type of any format.
    pub fn is_float(self) -> bool {
        self.float_kind().is_some()
    }

    /// Whether this is a vector, fixed-length or scalable.
    pub fn is_vector(self) -> bool {
        matches!(self.kind(), TypeKind::Vector { .. })
    }

    /// Whether this is a vector with a scalable dimension.
    pub fn is_scalable(self) -> bool {
        self.scalable_dims().contains(&true)
    }

    /// Whether this is a tensor, ranked or not.
    pub fn is_tensor(self) -> bool {
        matches!(self.kind(), TypeKind::Tensor { .. })
    }

    /// Whether this is a memref, ranked or not.
    pub fn is_memref(self) -> bool {
        matches!(self.kind(), TypeKind::MemRef { .. })
    }

    /// The memory space of a memref, unless it is the default one.
    pub fn memory_space(self) -> Option<Attribute> {
        if let TypeKind::MemRef { memory_space, .. } = self.kind() { memory_space } else { None }
    }

    /// Whether this is a vector, a tensor, a memref or a dialect's `ShapedType`.
    pub fn is_shaped(self) -> bool {
        self.element().is_some()
    }

    /// Whether this is a function type.
    pub fn is_function(self) -> bool {
        matches!(self.kind(), TypeKind::Function { .. })
    }

    /// The element type of a shaped type.
    pub fn element(self) -> Option<Type> {
        match self.kind() {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => {
                Some(element)
            }
            TypeKind::Dialect { def, parameters: [_, element, ..] } if def.is_shaped() => (*element)?.as_type(),
            _ => None,
        }
    }

    /// The element type of a shaped type, or else the type itself.
    pub fn element_or_self(self) -> Type {
        self.element().unwrap_or(self)
    }

    /// The type of the parts of a complex type.
    pub fn complex_element(self) -> Option<Type> {
        if let TypeKind::Complex(element) = self.kind() { Some(element) } else { None }
    }

    /// The members of a tuple type.
    pub fn tuple_members(self) -> Option<&'static [Type]> {
        if let TypeKind::Tuple(members) = self.kind() { Some(members) } else { None }
    }

    /// The dimensions of a ranked shaped type.
    pub fn shape(self) -> Option<&'static [i64]> {
        match self.kind() {
            TypeKind::Vector { shape, .. } => Some(shape),
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape,
            TypeKind::Dialect { def, parameters: [shape, ..] } if def.is_shaped() => (*shape)?.cast(),
            _ => None,
        }
    }

    /// The encoding of a tensor, if it has one.
    pub fn encoding(self) -> Option<Attribute> {
        if let TypeKind::Tensor { encoding, .. } = self.kind() { encoding } else { None }
    }

    /// Which dimensions of a vector are scalable; empty for any other type.
    pub fn scalable_dims(self) -> &'static [bool] {
        if let TypeKind::Vector { scalable, .. } = self.kind() { scalable } else { &[] }
    }

    /// The number of dimensions of a ranked shaped type.
    pub fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// Whether this is a ranked shaped type with no `?`.
    pub fn has_static_shape(self) -> bool {
        self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The number of elements of a static shape, unless it overflows.
    pub fn element_count(self) -> Option<i64> {
        self.shape()?.iter().try_fold(1_i64, |count, &size| count.checked_mul(size).filter(|_| size != DYNAMIC))
    }

    /// How LLVM IR spells a type that has no builtin counterpart, such as `ptr addrspace(1)` or `{ i8 , i1 }`. The
    /// reader of `.ll` files keeps those as opaque types of the dialect `ll`.
    pub fn llvm_spelling(self) -> Option<&'static str> {
        if let TypeKind::Opaque { dialect: "ll", data } = self.kind() { Some(data) } else { None }
    }

    /// The inputs of a function type; empty for any other.
    pub fn inputs(self) -> &'static [Type] {
        if let TypeKind::Function { inputs, .. } = self.kind() { inputs } else { &[] }
    }

    /// The results of a function type; empty for any other.
    pub fn results(self) -> &'static [Type] {
        if let TypeKind::Function { results, .. } = self.kind() { results } else { &[] }
    }
}
