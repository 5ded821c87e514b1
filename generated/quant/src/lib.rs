//! MLIR's quant dialect: integers that stand for real numbers.

#![forbid(unsafe_code)]

mod storage;
mod syntax;
mod uniform;

opdef_runtime::include_dialect!("quant");

use opdef_runtime::{DYNAMIC, Type};
pub use storage::Storage;

/// The float type of the numbers that a quantized type stands for.
pub fn expressed_type(quantized: Type) -> Option<Type> {
    let uniform = quantized.cast().map(UniformType::expressed_type);
    let calibrated = quantized.cast().map(CalibratedType::expressed_type);
    uniform.or(calibrated).or_else(|| quantized.cast::<AnyQuantizedType>()?.expressed_type())
}

/// The element types of a cast, of which one is quantized.
fn quantized_first(a: Type, b: Type) -> (Type, Type) {
    if a.def().is_some() { (a, b) } else { (b, a) }
}

/// How many blocks a tensor has along each axis.
fn grid_for(uniform: UniformType, shape: &[i64]) -> Vec<i64> {
    let mut grid = vec![1; shape.len()];
    for (axis, block) in uniform.block_axes().iter().zip(uniform.block_sizes()) {
        let size = shape[axis as usize];
        grid[axis as usize] = if size == DYNAMIC { DYNAMIC } else { size / block };
    }
    grid
}

/// A number as MLIR's messages show it: `1.500000e+00`.
fn scientific(number: f64) -> String {
    let text = format!("{number:.6e}");
    match text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None => text,
    }
}
