//! MLIR's scf dialect: loops and conditionals.

#![forbid(unsafe_code)]

mod branches;
mod builders;
mod simplify;
mod syntax;

opdef_runtime::include_dialect!("scf");

use std::collections::HashSet;

pub use builders::*;
use opdef_runtime::interfaces::Speculatability;
use opdef_runtime::{Attribute, Op, Region, Value, Values};

/// The last op of a region's first block.
fn terminator(region: Region<'_>) -> Option<Op<'_>> {
    region.entry()?.last()
}

/// The arguments of a loop's body that follow its induction variables.
fn arguments_after(region: Region<'_>, variables: usize) -> Values<'_> {
    let arguments = region.arguments();
    arguments.slice(variables.min(arguments.len())..arguments.len())
}

/// With any step but 1, the counter could pass its bound by overflowing, and the loop never end.
fn speculatability_by(step: Value<'_>) -> Speculatability {
    match step.constant().and_then(Attribute::as_int) {
        Some(1) => Speculatability::RecursivelySpeculatable,
        _ => Speculatability::NotSpeculatable,
    }
}

fn first_repeat(values: &[i64]) -> Option<i64> {
    let mut seen = HashSet::new();
    values.iter().copied().find(|&value| !seen.insert(value))
}

/// What a message calls a region of an `index_switch`.
fn case_name(position: usize) -> String {
    position.checked_sub(1).map_or("default region".to_owned(), |case| format!("case region #{case}"))
}

fn is_device_mapping(attribute: Attribute) -> bool {
    attribute.has_trait(opdef_runtime::traits::DeviceMapping)
}

fn is_device_mask(attribute: Attribute) -> bool {
    attribute.has_trait(opdef_runtime::traits::DeviceMask)
}
