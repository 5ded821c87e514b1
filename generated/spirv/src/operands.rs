//! What flags and the kinds of image imply.

use opdef_runtime::defs::Enum;
use opdef_runtime::{Op, Type};

use crate::{Dim, ImageArrayedInfo, ImageOperands, ImageType, MemorySemantics, SpirvType};

/// How many of the flags each choose an ordering of accesses.
pub(crate) fn orderings(semantics: MemorySemantics) -> u32 {
    type Flags = MemorySemantics;
    let orderings = Flags::Acquire | Flags::Release | Flags::AcquireRelease | Flags::SequentiallyConsistent;
    (semantics & orderings).bits().count_ones()
}

/// The flag that each argument belongs to, in order. A plain marker has none, and `Grad` has two.
pub(crate) fn flags_of_arguments(flags: ImageOperands) -> impl Iterator<Item = ImageOperands> {
    type Flags = ImageOperands;
    let markers = Flags::NonPrivateTexel | Flags::VolatileTexel | Flags::SignExtend | Flags::ZeroExtend;
    let with_arguments = flags.bits() & !(markers | Flags::Nontemporal).bits();
    let set_bits = (0..u32::BITS).map(|position| 1 << position).filter(move |bit| with_arguments & bit != 0);
    set_bits
        .filter_map(<Flags as Enum>::from_bits)
        .flat_map(|flag| std::iter::repeat_n(flag, if flag == Flags::Grad { 2 } else { 1 }))
}

/// Those of the flags that shift the coordinate.
pub(crate) fn offset_flags(flags: ImageOperands) -> ImageOperands {
    type Flags = ImageOperands;
    flags & (Flags::ConstOffset | Flags::Offset | Flags::ConstOffsets | Flags::Offsets)
}

/// Whether the type is a 32-bit integer for each of so many axes.
pub(crate) fn is_offset(ty: Type, axes: i64) -> bool {
    ty.lanes() == axes && ty.lane_type().integer_width() == Some(32)
}

/// The type of the image, sampled or not, that an op takes first.
pub(crate) fn image_of(op: Op<'_>) -> Option<ImageType> {
    op.operands().first()?.ty().image()
}

/// Whether images of this kind can have several levels of detail.
pub(crate) fn has_levels(dim: Dim) -> bool {
    matches!(dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube)
}

/// 1 if a coordinate also picks a layer of the image, or else 0.
pub(crate) fn layer_axes(image: ImageType) -> i64 {
    (image.arrayed() == ImageArrayedInfo::Arrayed).into()
}

/// How many axes one layer or face of an image has.
pub(crate) fn plane_axes(dim: Dim) -> i64 {
    match dim {
        Dim::Dim1D | Dim::Buffer => 1,
        Dim::Dim2D | Dim::Cube | Dim::Rect | Dim::SubpassData => 2,
        Dim::Dim3D => 3,
    }
}

/// How many numbers make up an image's size, if it has one of its own.
pub(crate) fn axes(image: ImageType) -> Option<i64> {
    (image.dim() != Dim::SubpassData).then(|| plane_axes(image.dim()) + layer_axes(image))
}
