//! Questions that rules ask of a type.

use std::collections::HashSet;

use opdef_runtime::Type;

use crate::{
    ArrayType, CooperativeMatrixType, ImageType, MatrixType, PointerType, RuntimeArrayType, SampledImageType,
    StorageClass, StructBody, StructType, TensorArmType,
};

/// What SPIR-V makes of a [`Type`]. Each question has an answer for every type.
pub trait SpirvType: Copy {
    /// The length of a vector; 1 for any other type.
    fn lanes(self) -> i64;

    /// The element type of a vector, or else the type itself.
    fn lane_type(self) -> Type;

    /// The size of a scalar or a vector.
    fn total_bits(self) -> Option<i64>;

    /// What a pointer points to.
    fn pointee(self) -> Option<Type>;

    /// Where a pointer points.
    fn storage_class(self) -> Option<StorageClass>;

    /// Whether this is a pointer into a `PhysicalStorageBuffer`.
    fn is_buffer_pointer(self) -> bool {
        self.storage_class() == Some(StorageClass::PhysicalStorageBuffer)
    }

    /// The element type of an array of fixed length.
    fn array_element(self) -> Option<Type>;

    /// An image type, or the one in a sampled image.
    fn image(self) -> Option<ImageType>;

    /// How many members a composite has, if that is known before it runs.
    fn member_count(self) -> Option<usize>;

    /// The type of a composite's member, unless the index is known to be out of bounds.
    fn member(self, index: i64) -> Option<Type>;

    /// The types of a composite's members, without end if their number is unknown.
    fn members(self) -> impl Iterator<Item = Type> {
        (0..).map_while(move |index| self.member(index))
    }

    /// Whether this is bf16 or an 8-bit float, or has one inside at any depth. A pointer has nothing inside.
    fn holds_extended_float(self) -> bool;

    /// The members of a composite that has two.
    fn pair(self) -> Option<(Type, Type)> {
        self.member(0).zip(self.member(1)).filter(|_| self.member_count() == Some(2))
    }
}

impl SpirvType for Type {
    fn lanes(self) -> i64 {
        self.element_count().filter(|_| self.is_vector()).unwrap_or(1)
    }

    fn lane_type(self) -> Type {
        self.element().filter(|_| self.is_vector()).unwrap_or(self)
    }

    fn total_bits(self) -> Option<i64> {
        self.lanes().checked_mul(self.lane_type().bit_width()?.into())
    }

    fn pointee(self) -> Option<Type> {
        self.cast().map(PointerType::pointee)
    }

    fn storage_class(self) -> Option<StorageClass> {
        self.cast().map(PointerType::storage_class)
    }

    fn array_element(self) -> Option<Type> {
        self.cast().map(ArrayType::element_type)
    }

    fn image(self) -> Option<ImageType> {
        self.cast().map_or(self, SampledImageType::image_type).cast()
    }

    fn member_count(self) -> Option<usize> {
        if let Some(fields) = self.cast::<StructType>() {
            return Some(StructBody::of(fields.body()).member_count());
        }
        if self.is_vector() || self.is::<TensorArmType>() {
            return self.element_count()?.try_into().ok();
        }
        self.cast().map(ArrayType::length).or_else(|| self.cast().map(MatrixType::columns))?.try_into().ok()
    }

    fn member(self, index: i64) -> Option<Type> {
        let index = usize::try_from(index).ok();
        if let Some(fields) = self.cast::<StructType>() {
            return StructBody::of(fields.body()).member_type(index?);
        }
        if self.member_count().is_some_and(|count| index.is_none_or(|index| index >= count)) {
            return None;
        }
        self.element()
            .or_else(|| self.array_element())
            .or_else(|| self.cast().map(RuntimeArrayType::element_type))
            .or_else(|| self.cast().map(MatrixType::column_type))
    }

    fn holds_extended_float(self) -> bool {
        // A named struct can hold itself, and aliases can repeat one type any number of times.
        let mut seen = HashSet::new();
        let mut waiting = vec![self];
        while let Some(ty) = waiting.pop() {
            if crate::constraints::SPIRV_ExtendedFloat.accepts(ty) {
                return true;
            }
            let distinct_members = if ty.is::<StructType>() { usize::MAX } else { 1 };
            let parts = ty.members().take(distinct_members).chain(ty.image().map(ImageType::sampled_type));
            waiting.extend(parts.filter(|&part| seen.insert(part)));
        }
        false
    }
}

/// The size and the element type of a matrix, ordinary or cooperative.
#[derive(Clone, Copy)]
pub(crate) struct MatrixShape {
    pub rows: i64,
    pub columns: i64,
    pub element: Type,
}

impl MatrixShape {
    pub fn of(ty: Type) -> Option<Self> {
        if let Some(matrix) = ty.cast::<MatrixType>() {
            let column = matrix.column_type();
            return Some(Self { rows: column.lanes(), columns: matrix.columns().into(), element: column.lane_type() });
        }
        let matrix = ty.cast::<CooperativeMatrixType>()?;
        let &[rows, columns] = matrix.dimensions() else { return None };
        Some(Self { rows, columns, element: matrix.element_type() })
    }
}

pub(crate) fn is_composite(ty: Type) -> bool {
    crate::constraints::SPIRV_Composite.accepts(ty)
}
