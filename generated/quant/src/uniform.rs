//! The three forms of `!quant.uniform`, and what its scales may be.

use std::ops::RangeInclusive;

use opdef_runtime::{Diagnostics, FloatKind, List, Type};

use crate::{Storage, UniformType, UniformTypeBuilder, scientific};

impl UniformType {
    /// The type with one scale and zero point.
    pub fn per_tensor(storage: Storage, expressed: Type, scale: f64, zero_point: i64) -> Result<Self, Diagnostics> {
        Self::with_scales(storage, expressed, &[(scale, zero_point)]).create()
    }

    /// The type with a scale and a zero point for each index along an axis.
    pub fn per_axis(storage: Storage, expressed: Type, axis: i32, scales: &[(f64, i64)]) -> Result<Self, Diagnostics> {
        Self::with_scales(storage, expressed, scales).axis(axis).create()
    }

    /// The type with a scale and a zero point for each block. `blocks` has the axes that are cut, each with the size of
    /// a block. `grid` has the number of blocks along every axis, and `scales` runs through it row by row. Each scale
    /// is rounded to the expressed type.
    pub fn per_block(
        storage: Storage,
        expressed: Type,
        blocks: &[(i32, i64)],
        grid: &[i64],
        scales: &[(f64, i64)],
    ) -> Result<Self, Diagnostics> {
        let (axes, sizes): (Vec<_>, Vec<_>) = blocks.iter().copied().unzip();
        let scales = Vec::from_iter(scales.iter().map(|&(scale, zero_point)| (rounded(scale, expressed), zero_point)));
        Self::with_scales(storage, expressed, &scales).block_axes(&axes).block_sizes(&sizes).block_grid(grid).create()
    }

    fn with_scales(storage: Storage, expressed: Type, scales: &[(f64, i64)]) -> UniformTypeBuilder {
        let Storage { is_signed, width, min, max } = storage;
        let (scales, zero_points): (Vec<_>, Vec<_>) = scales.iter().copied().unzip();
        Self::build(is_signed, width, min, max, expressed, &scales, &zero_points)
    }
}

pub fn rounded(scale: f64, expressed: Type) -> f64 {
    expressed.float_kind().map_or(scale, |format| format.to_f64(format.encode(scale)))
}

/// The positive numbers that a format has, as far as an `f64` holds them.
pub struct ScaleRange(RangeInclusive<f64>);

impl ScaleRange {
    pub fn of(format: FloatKind) -> Self {
        let format = if format.width() > 64 { FloatKind::F64 } else { format };
        let is_positive = |bits| format.to_f64(bits) > 0.0 && format.to_f64(bits).is_finite();
        // Positive numbers come first and in order, so the greatest is found one bit at a time.
        let try_bit = |bits: u128, bit: u128| if is_positive(bits | bit) { bits | bit } else { bits };
        let greatest = (0..format.width()).rev().map(|position| 1 << position).fold(0, try_bit);
        Self(format.to_f64((!is_positive(0)).into())..=format.to_f64(greatest))
    }

    /// Why a scale is not among them.
    pub fn problem(&self, scale: f64) -> Option<String> {
        let shown = || [scale, *self.0.start(), *self.0.end()].map(scientific);
        let [scale, least, greatest] = (!self.0.contains(&scale)).then(shown)?;
        Some(format!("scale {scale} out of expressed type range [{least}, {greatest}]"))
    }
}

/// Why the text of a type could not hold these scales. That of a type with blocks has them in the expressed type.
pub fn first_problem(scales: List<f64>, expressed: Type, has_blocks: bool) -> Option<String> {
    let Some(format) = expressed.float_kind() else { return Some("expressed type must be floating point".to_owned()) };
    let range = ScaleRange::of(format);
    scales.iter().find_map(|scale| {
        let is_inexact = has_blocks && rounded(scale, expressed) != scale;
        range.problem(scale).or_else(|| is_inexact.then(|| format!("scale {scale} is not a value of '{expressed}'")))
    })
}
