//! Which types LLVM can represent, and where.

use std::cell::RefCell;

use opdef_runtime::{Attribute, AttributeKind, Diagnostics, Distinct, FloatKind, List, Op, Type, TypeKind};
use rustc_hash::FxHashSet;

use crate::constraints::LLVM_AnyFloat;
use crate::{
    ArrayType, ConstantRangeAttr, FunctionType, LabelType, MetadataType, PointerType, PpcFp128Type, StructType,
    TargetExtType, TokenType, VoidType, X86AmxType,
};

/// `!llvm.ptr<address_space>`
pub fn pointer(address_space: u32) -> Type {
    *PointerType::new(address_space).expect("a pointer can be in any address space")
}

/// Whether LLVM has a type like this one, whatever is inside it.
pub fn is_outwardly_compatible(ty: Type) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    match ty.kind() {
        TypeKind::Integer { .. } => ty.is_signless(),
        TypeKind::Float(kind) => matches!(kind, BF16 | F16 | F32 | F64 | F80 | F128),
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        TypeKind::Dialect { def, .. } => def.dialect == "llvm",
        _ => false,
    }
}

/// Whether LLVM has this type, and every type inside it.
pub fn is_compatible(root: Type) -> bool {
    thread_local! {
        /// Every `insertvalue` asks about its whole struct, which can have hundreds of members.
        static COMPATIBLE: RefCell<FxHashSet<Type>> = RefCell::default();
    }
    if root.is::<PointerType>() || root.def().is_none() && !root.is_vector() {
        return is_outwardly_compatible(root);
    }
    COMPATIBLE.with_borrow_mut(|known| {
        if known.contains(&root) {
            return true;
        }
        // A struct can contain itself, and aliases can repeat one type any number of times.
        let (mut seen, mut pending) = (FxHashSet::from_iter([root]), vec![root]);
        while let Some(ty) = pending.pop() {
            if !is_outwardly_compatible(ty) {
                return false;
            }
            let (single, list) = parts(ty);
            pending.extend(single.into_iter().chain(list).filter(|&part| !known.contains(&part) && seen.insert(part)));
        }
        known.extend(seen);
        true
    })
}

/// The types directly inside a type: an element or a result, and a list of others.
fn parts(ty: Type) -> (Option<Type>, List<Type>) {
    if let Some(array) = ty.cast::<ArrayType>() {
        (Some(array.element_type()), List::default())
    } else if let Some(function) = ty.cast::<FunctionType>() {
        (Some(function.return_type()), function.params())
    } else if let Some(extension) = ty.cast::<TargetExtType>() {
        (None, extension.type_params())
    } else {
        (ty.element(), ty.cast().map(StructType::members).unwrap_or_default())
    }
}

/// Whether a type is neither an opaque struct nor an extension type that cannot be in memory.
pub fn has_size(ty: Type) -> bool {
    ty.cast::<StructType>().is_none_or(|ty| ty.body().is_some()) && ty.cast().is_none_or(TargetExtType::fits_in_memory)
}

/// How many bits a number or a vector of numbers has; for a scalable vector, at the least.
pub fn bit_size(ty: Type) -> Option<i64> {
    let element = ty.element_or_self();
    let width = if element.is::<PpcFp128Type>() {
        128
    } else if element.is::<X86AmxType>() {
        8192
    } else {
        element.bit_width()?
    };
    ty.shape().unwrap_or_default().iter().try_fold(i64::from(width), |bits, &length| bits.checked_mul(length))
}

pub fn can_be_member(ty: Type) -> bool {
    !(ty.is::<VoidType>()
        || ty.is::<LabelType>()
        || ty.is::<MetadataType>()
        || ty.is::<FunctionType>()
        || ty.is::<TokenType>())
}

pub fn can_be_global(ty: Type) -> bool {
    is_outwardly_compatible(ty) && (can_be_member(ty) || ty.is::<FunctionType>())
}

/// How many bits a pointer has, by the data layout around an op.
fn pointer_size(op: Op<'_>, ty: Type) -> i64 {
    let size = |ty: Type| opdef_dlti::layout_entry(op, ty.into())?.numbers()?.first().copied();
    size(ty).or_else(|| size(pointer(0))).unwrap_or(64)
}

pub fn can_be_atomic(op: Op<'_>, ty: Type) -> bool {
    let size = if ty.is::<PointerType>() {
        Some(pointer_size(op, ty))
    } else {
        bit_size(ty).filter(|_| ty.is_integer() || LLVM_AnyFloat.accepts(ty))
    };
    size.is_some_and(|size| size >= 8 && size.cast_unsigned().is_power_of_two())
}

impl StructType {
    /// `!llvm.struct<(members)>`
    pub fn literal(members: &[Type]) -> Result<Self, Diagnostics> {
        Self::new(members, false, None, None)
    }

    /// The struct with this name and the members of the literal struct `body`, or else an opaque one.
    pub fn named(name: &str, body: Option<Self>) -> Result<Self, Diagnostics> {
        let body = body.map_or_else(Attribute::unit, |body| (*body).into());
        Self::new(
            &[],
            false,
            Some(name),
            Some(Distinct::named(<Self as opdef_runtime::TypeView>::def(), name, body).into()),
        )
    }

    /// The literal struct with the same members, unless this one is opaque.
    pub fn body(self) -> Option<Self> {
        match self.definition().map(Attribute::kind) {
            Some(AttributeKind::Distinct(cell)) => cell.get()?.as_type()?.cast(),
            _ => Some(self),
        }
    }

    /// Its members; none if it is opaque.
    pub fn members(self) -> List<Type> {
        self.body().map(Self::literal_members).unwrap_or_default()
    }

    /// The member at an index.
    pub fn member(self, index: i64) -> Option<Type> {
        self.members().get(index.try_into().ok()?)
    }
}

impl FunctionType {
    /// The result's type, unless that is `void`.
    pub fn result(self) -> Option<Type> {
        Some(self.return_type()).filter(|ty| !ty.is::<VoidType>())
    }
}

impl TargetExtType {
    /// Whether it is one of SPIR-V's, which have a zero and can be globals.
    pub fn is_spirv(self) -> bool {
        self.ext_type_name().starts_with("spirv.")
    }

    /// Whether it can be loaded and stored.
    pub fn fits_in_memory(self) -> bool {
        self.is_spirv() || self.ext_type_name() == "aarch64.svcount"
    }
}

impl ConstantRangeAttr {
    /// Whether its bounds differ, or else are those of the empty or the full range.
    pub fn is_valid(self) -> bool {
        self.lower() != self.upper() || matches!(self.lower().as_int(), Some(0 | -1))
    }

    /// The largest unsigned value of its type, as text.
    pub fn unsigned_max(self) -> String {
        match self.lower().ty().and_then(Type::integer_width).unwrap_or(0) {
            width @ ..=4096 => ((opdef_runtime::BigInt::from(1) << width) - 1_u8).to_string(),
            width => format!("2^{width}-1"),
        }
    }
}
