//! What flags and the kinds of image imply.

use opdef_runtime::Op;

use crate::{Dim, ImageArrayedInfo, ImageOperands, ImageType, MemorySemantics, SpirvType};

/// How many of the flags each choose an ordering of accesses.
pub(crate) fn orderings(semantics: MemorySemantics) -> u32 {
    type Flags = MemorySemantics;
    let orderings = Flags::Acquire | Flags::Release | Flags::AcquireRelease | Flags::SequentiallyConsistent;
    (semantics & orderings).bits().count_ones()
}

/// How many arguments follow these flags: none for a plain marker, two for `Grad`, and one for any other.
pub(crate) fn argument_count(flags: ImageOperands) -> usize {
    type Flags = ImageOperands;
    let markers = Flags::NonPrivateTexel | Flags::VolatileTexel | Flags::SignExtend | Flags::ZeroExtend;
    let with_arguments = flags.bits() & !(markers | Flags::Nontemporal).bits();
    with_arguments.count_ones() as usize + usize::from(flags.contains(Flags::Grad))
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

/// How many numbers make up an image's size, if it has one of its own.
pub(crate) fn axes(image: ImageType) -> Option<i64> {
    let spatial = match image.dim() {
        Dim::Dim1D | Dim::Buffer => 1,
        Dim::Dim2D | Dim::Cube | Dim::Rect => 2,
        Dim::Dim3D => 3,
        Dim::SubpassData => return None,
    };
    Some(spatial + layer_axes(image))
}
