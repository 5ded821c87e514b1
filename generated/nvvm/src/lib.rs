//! MLIR's nvvm dialect: the instructions of NVIDIA GPUs.

#![forbid(unsafe_code)]

mod fragment;
mod mma;

use fragment::{Fragment, Register, shapes, spaced, wmma_fragment};
use mma::{accumulator_type, has_one_type};
use opdef_llvm::{PointerType, StructType};
use opdef_runtime::defs::{OpFlags, Target};
use opdef_runtime::{List, Op, Type, Value};

use NVVMMemorySpace as Space;

opdef_runtime::include_dialect!("nvvm");

/// The target that a chip's name, such as `sm_90a`, stands for on the `SM` scale.
pub fn sm_target(chip: &str) -> Option<Target<'_>> {
    let number = chip.strip_suffix(['a', 'f']).unwrap_or(chip);
    Target::numbered("SM", "sm_", chip).filter(|_| number.ends_with(|last: char| last.is_ascii_digit()))
}

/// The chips that the modules around an op check it against.
fn enclosing_chips(op: Op<'_>) -> impl Iterator<Item = Target<'static>> {
    op.enclosing(OpFlags::SYMBOL_TABLE)
        .filter_map(|module| module.attribute("targets")?.as_array())
        .flatten()
        .filter_map(|target| target.cast::<TargetAttr>())
        .filter(|target| target.verify_target())
        .filter_map(|target| sm_target(target.chip()))
}

impl MMAShapeAttr {
    /// `[m, n, k]`
    pub fn sizes(self) -> [i32; 3] {
        [self.m(), self.n(), self.k()]
    }
}

/// The memory that a pointer points into.
fn space(pointer: Value<'_>) -> Option<Space> {
    opdef_runtime::defs::Enum::from_bits(pointer.ty().cast::<PointerType>()?.address_space().into())
}

/// The members of a struct; none for any other type.
fn members(ty: Type) -> List<Type> {
    ty.cast().map(StructType::members).unwrap_or_default()
}

/// The members of a struct that has two.
fn pair(ty: Type) -> Option<(Type, Type)> {
    let members = members(ty);
    members.get(0).zip(members.get(1)).filter(|_| members.len() == 2)
}

/// How many offsets a tensor load takes, given the tensor's rank.
fn im2col_offset_count(mode: TMALoadMode, rank: usize) -> usize {
    match mode {
        TMALoadMode::Tile | TMALoadMode::TileGather4 => 0,
        TMALoadMode::Im2col => rank.saturating_sub(2),
        TMALoadMode::Im2colW | TMALoadMode::Im2colW128 => 2,
    }
}
