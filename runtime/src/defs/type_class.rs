//! The kinds of builtin type that a format can insist on.

use crate::Type;

/// One of MLIR's classes of type: ODS's `cppType`, without its `Type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants are named as MLIR names them")]
pub enum TypeClass {
    BaseMemRef,
    Complex,
    Float,
    Function,
    Index,
    Integer,
    MemRef,
    None,
    RankedTensor,
    Shaped,
    Tensor,
    Tuple,
    UnrankedMemRef,
    UnrankedTensor,
    Vector,
}

impl TypeClass {
    /// Whether a type is of this class.
    #[inline]
    pub fn admits(self, ty: Type) -> bool {
        match self {
            Self::BaseMemRef => ty.is_memref(),
            Self::Complex => ty.complex_element().is_some(),
            Self::Float => ty.is_float(),
            Self::Function => ty.is_function(),
            Self::Index => ty.is_index(),
            Self::Integer => ty.is_integer(),
            Self::MemRef => ty.is_memref() && ty.rank().is_some(),
            Self::None => ty == Type::NONE,
            Self::RankedTensor => ty.is_tensor() && ty.rank().is_some(),
            Self::Shaped => ty.is_shaped(),
            Self::Tensor => ty.is_tensor(),
            Self::Tuple => ty.tuple_members().is_some(),
            Self::UnrankedMemRef => ty.is_memref() && ty.rank().is_none(),
            Self::UnrankedTensor => ty.is_tensor() && ty.rank().is_none(),
            Self::Vector => ty.is_vector(),
        }
    }

    /// Its name in messages. A class that covers several kinds has none.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Complex => "builtin.complex",
            Self::Function => "builtin.function",
            Self::Index => "builtin.index",
            Self::Integer => "builtin.integer",
            Self::MemRef => "builtin.memref",
            Self::None => "builtin.none",
            Self::RankedTensor => "builtin.tensor",
            Self::Tuple => "builtin.tuple",
            Self::UnrankedMemRef => "builtin.unranked_memref",
            Self::UnrankedTensor => "builtin.unranked_tensor",
            Self::Vector => "builtin.vector",
            Self::BaseMemRef | Self::Float | Self::Shaped | Self::Tensor => return None,
        })
    }
}
