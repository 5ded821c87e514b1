//! The registers in which a thread holds its share of a matrix.

use std::fmt;
use std::iter::{RepeatN, repeat_n};
use std::sync::LazyLock;

use opdef_llvm::StructType;
use opdef_runtime::Type;

use crate::{MMAFrag, MMATypes};

/// What one register holds. Narrow integers, `bf16` and `tf32` are packed into an `I32`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Register {
    F16x2,
    F32,
    F64,
    I32,
}

impl Register {
    pub fn ty(self) -> Type {
        static F16X2: LazyLock<Type> = LazyLock::new(|| Type::vector(&[2], Type::F16));
        match self {
            Self::F16x2 => *F16X2,
            Self::F32 => Type::F32,
            Self::F64 => Type::F64,
            Self::I32 => Type::I32,
        }
    }
}

/// A number of registers of one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fragment(pub usize, pub Register);

impl Fragment {
    pub fn types(self) -> RepeatN<Type> {
        repeat_n(self.1.ty(), self.0)
    }

    pub fn is_held_in(self, types: impl IntoIterator<Item = Type>) -> bool {
        self.types().eq(types)
    }

    /// Whether a type is [`Fragment::to_struct`], without building that.
    pub fn is_struct(self, ty: Type) -> bool {
        ty.cast::<StructType>().is_some_and(|ty| !ty.packed() && self.is_held_in(ty.literal_members()))
    }

    pub fn to_struct(self) -> Option<Type> {
        StructType::literal(&self.types().collect::<Vec<_>>()).ok().map(|ty| *ty)
    }
}

impl fmt::Display for Fragment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1.ty())
    }
}

/// A row of `NVVM_WmmaVariants`: the shape, the factors' elements, the sum's elements, and A, B and C.
type WmmaVariant = ([u32; 3], MMATypes, MMATypes, [Fragment; 3]);

/// The registers for one matrix of a product of this shape, if there is such a product.
pub fn wmma_fragment(
    variants: &[WmmaVariant],
    shape: [u32; 3],
    matrix: MMAFrag,
    element: MMATypes,
) -> Option<Fragment> {
    variants.iter().filter(|variant| variant.0 == shape).find_map(|&(_, factors, sum, [a, b, c])| match matrix {
        MMAFrag::A => (element == factors).then_some(a),
        MMAFrag::B => (element == factors).then_some(b),
        MMAFrag::C => (element == sum).then_some(c),
    })
}

/// The choices with spaces between them, for a message.
pub fn spaced(choices: impl IntoIterator<Item: ToString>) -> String {
    choices.into_iter().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" ")
}

/// `the shapes m16n8k8, m16n8k16` or `no shape`, for a message.
pub fn shapes(all: impl Iterator<Item = [impl fmt::Display; 3]>) -> String {
    let mut names: Vec<_> = all.map(|[m, n, k]| format!("m{m}n{n}k{k}")).collect();
    names.dedup();
    match names.as_slice() {
        [] => "no shape".to_owned(),
        [only] => format!("only the shape {only}"),
        _ => format!("the shapes {}", names.join(", ")),
    }
}
