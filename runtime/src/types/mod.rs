//! Types: uniqued, immutable and `Copy`.

mod encoding;
mod extent;
mod float;
mod query;
mod validity;

pub(crate) use encoding::Finite;
pub(crate) use extent::Extent;
pub use float::FloatKind;
pub(crate) use validity::{MAX_WIDTH, any_is_malformed, is_namespace, note_malformed};

use crate::Attribute;
use crate::defs::ParametricDef;
use crate::intern::{arena, identity_by_address, intern_str, interner, leak};

/// The size of a dimension that is written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// A type. Equal types are the same pointer, so comparing and copying are free.
#[derive(Clone, Copy)]
pub struct Type(&'static TypeData);

identity_by_address!(Type, |ty| ty.0);

struct TypeData {
    kind: TypeKind<'static>,
    extent: Extent,
}

/// Whether an integer type is written `i`, `si` or `ui`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// What a [`Type`] is made of. A shape of `None` is unranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the fields are named as MLIR names them")]
#[non_exhaustive]
pub enum TypeKind<'a> {
    /// `i32`, `si8`, `ui64`
    Integer { width: u32, signedness: Signedness },
    /// `index`
    Index,
    /// `f32`, `bf16`, `f8E5M2`
    Float(FloatKind),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i1, f32>`
    Tuple(&'a [Type]),
    /// `(i32) -> f32`
    Function { inputs: &'a [Type], results: &'a [Type] },
    /// `vector<2x[4]xf32>`; `scalable` is as long as `shape`.
    Vector { shape: &'a [i64], scalable: &'a [bool], element: Type },
    /// `tensor<2x?xf32>`
    Tensor { shape: Option<&'a [i64]>, element: Type, encoding: Option<Attribute> },
    /// `memref<2xf32, 1>`; the identity layout and the default memory space are `None`.
    MemRef { shape: Option<&'a [i64]>, element: Type, layout: Option<Attribute>, memory_space: Option<Attribute> },
    /// A type from a `TypeDef`.
    Dialect { def: &'static ParametricDef, parameters: &'a [Option<Attribute>] },
    /// A type of an unregistered dialect, kept as written.
    Opaque { dialect: &'a str, data: &'a str },
}

impl TypeKind<'_> {
    fn to_static(self) -> TypeKind<'static> {
        use TypeKind::*;
        match self {
            Integer { width, signedness } => Integer { width, signedness },
            Index => Index,
            Float(kind) => Float(kind),
            None => None,
            Complex(element) => Complex(element),
            Tuple(members) => Tuple(leak(members)),
            Function { inputs, results } => Function { inputs: leak(inputs), results: leak(results) },
            Vector { shape, scalable, element } => Vector { shape: leak(shape), scalable: leak(scalable), element },
            Tensor { shape, element, encoding } => Tensor { shape: shape.map(leak), element, encoding },
            MemRef { shape, element, layout, memory_space } => {
                MemRef { shape: shape.map(leak), element, layout, memory_space }
            }
            Dialect { def, parameters } => Dialect { def, parameters: leak(parameters) },
            Opaque { dialect, data } => Opaque { dialect: intern_str(dialect), data: intern_str(data) },
        }
    }
}

/// Declares the types that are static, so that the commonest ones never take the interner's lock.
macro_rules! static_types {
    ($($name:ident $text:literal = $($kind:tt)::+ $(($($tuple:tt)*))? $({$($fields:tt)*})?;)*) => {
        impl Type {
            $(
                #[doc = concat!("`", $text, "`")]
                pub const $name: Type = {
                    static DATA: TypeData = TypeData::leaf($($kind)::+ $(($($tuple)*))? $({$($fields)*})?);
                    Type(&DATA)
                };
            )*

            #[inline]
            fn from_static(kind: TypeKind<'_>) -> Option<Type> {
                match kind {
                    $($($kind)::+ $(($($tuple)*))? $({$($fields)*})? => Some(Type::$name),)*
                    _ => None,
                }
            }
        }
    };
}

static_types! {
    I1 "i1" = TypeKind::Integer { width: 1, signedness: Signedness::Signless };
    I8 "i8" = TypeKind::Integer { width: 8, signedness: Signedness::Signless };
    I16 "i16" = TypeKind::Integer { width: 16, signedness: Signedness::Signless };
    I32 "i32" = TypeKind::Integer { width: 32, signedness: Signedness::Signless };
    I64 "i64" = TypeKind::Integer { width: 64, signedness: Signedness::Signless };
    INDEX "index" = TypeKind::Index;
    BF16 "bf16" = TypeKind::Float(FloatKind::BF16);
    F16 "f16" = TypeKind::Float(FloatKind::F16);
    F32 "f32" = TypeKind::Float(FloatKind::F32);
    F64 "f64" = TypeKind::Float(FloatKind::F64);
    NONE "none" = TypeKind::None;
}

impl TypeData {
    const fn leaf(kind: TypeKind<'static>) -> Self {
        Self { kind, extent: Extent::LEAF }
    }
}

impl Type {
    /// The one type of this kind. IR that holds one which could not be read back, such as `vector<0xf32>`, does not
    /// verify.
    pub fn new(mut kind: TypeKind<'_>) -> Type {
        interner!(TYPES: TypeData);
        if let TypeKind::MemRef { shape, layout, memory_space, .. } = &mut kind {
            layout.take_if(|layout| layout.is_identity_map() && validity::suits(*layout, *shape));
            memory_space.take_if(|space| space.as_int() == Some(0));
        }
        let make = || {
            note_malformed(kind.problem().is_some());
            &*arena().alloc(TypeData { kind: kind.to_static(), extent: kind.extent() })
        };
        Self::from_static(kind).unwrap_or_else(|| Type(TYPES.get(kind, |data| data.kind == kind, make)))
    }

    /// What the type is made of.
    #[inline]
    pub fn kind(self) -> TypeKind<'static> {
        self.0.kind
    }

    /// `i<width>`
    pub fn signless(width: u32) -> Type {
        Self::new(TypeKind::Integer { width, signedness: Signedness::Signless })
    }

    /// `si<width>`
    pub fn signed(width: u32) -> Type {
        Self::new(TypeKind::Integer { width, signedness: Signedness::Signed })
    }

    /// `ui<width>`
    pub fn unsigned(width: u32) -> Type {
        Self::new(TypeKind::Integer { width, signedness: Signedness::Unsigned })
    }

    /// The float type of this format.
    pub fn float(kind: FloatKind) -> Type {
        Self::new(TypeKind::Float(kind))
    }

    /// A fixed-length vector.
    pub fn vector(shape: &[i64], element: Type) -> Type {
        let scalable: smallvec::SmallVec<[bool; 8]> = smallvec::smallvec![false; shape.len()];
        Self::new(TypeKind::Vector { shape, scalable: &scalable, element })
    }

    /// A ranked tensor with no encoding.
    pub fn tensor(shape: &[i64], element: Type) -> Type {
        Self::new(TypeKind::Tensor { shape: Some(shape), element, encoding: None })
    }

    /// A vector in which the dimensions that are marked are scalable, as in `vector<2x[4]xf32>`.
    pub fn scalable_vector(shape: &[i64], scalable: &[bool], element: Type) -> Type {
        Self::new(TypeKind::Vector { shape, scalable, element })
    }

    /// `tensor<*xelement>`
    pub fn unranked_tensor(element: Type) -> Type {
        Self::new(TypeKind::Tensor { shape: None, element, encoding: None })
    }

    /// A ranked tensor with an encoding.
    pub fn encoded_tensor(shape: &[i64], element: Type, encoding: Attribute) -> Type {
        Self::new(TypeKind::Tensor { shape: Some(shape), element, encoding: Some(encoding) })
    }

    /// A ranked memref with the identity layout, in the default memory space.
    pub fn memref(shape: &[i64], element: Type) -> Type {
        Self::memref_with(shape, element, None, None)
    }

    /// A ranked memref with any layout and memory space.
    pub fn memref_with(
        shape: &[i64],
        element: Type,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    ) -> Type {
        Self::new(TypeKind::MemRef { shape: Some(shape), element, layout, memory_space })
    }

    /// `memref<*xelement, memory_space>`
    pub fn unranked_memref(element: Type, memory_space: Option<Attribute>) -> Type {
        Self::new(TypeKind::MemRef { shape: None, element, layout: None, memory_space })
    }

    /// `complex<element>`
    pub fn complex(element: Type) -> Type {
        Self::new(TypeKind::Complex(element))
    }

    /// `tuple<members>`
    pub fn tuple(members: &[Type]) -> Type {
        Self::new(TypeKind::Tuple(members))
    }

    /// `(inputs) -> results`
    pub fn function(inputs: &[Type], results: &[Type]) -> Type {
        Self::new(TypeKind::Function { inputs, results })
    }

    /// A shaped type with its element type replaced; for any other type, `element` itself.
    pub fn with_element(self, element: Type) -> Type {
        match self.kind() {
            TypeKind::Vector { shape, scalable, .. } => Self::new(TypeKind::Vector { shape, scalable, element }),
            TypeKind::Tensor { shape, encoding, .. } => Self::new(TypeKind::Tensor { shape, element, encoding }),
            TypeKind::MemRef { shape, layout, memory_space, .. } => {
                Self::new(TypeKind::MemRef { shape, element, layout, memory_space })
            }
            TypeKind::Dialect { def, parameters } if self.is_shaped() => {
                let mut parameters = parameters.to_vec();
                parameters[1] = Some(element.into());
                Self::new(TypeKind::Dialect { def, parameters: &parameters })
            }
            _ => element,
        }
    }

    #[inline]
    pub(crate) fn extent(self) -> Extent {
        if self.0.extent.is_provisional { self.kind().extent() } else { self.0.extent }
    }

    /// Its extent when it was made.
    pub(crate) fn first_extent(self) -> Extent {
        self.0.extent
    }

    #[inline]
    pub(crate) fn address(self) -> usize {
        std::ptr::from_ref(self.0).addr()
    }
}

/// A generated view of the types of one `TypeDef`.
pub trait TypeView: Copy {
    /// The definition that these types share.
    fn def() -> &'static ParametricDef;

    /// Wraps a type that is known to have this definition. Use [`Type::cast`] instead.
    fn wrap(ty: Type) -> Self;
}
