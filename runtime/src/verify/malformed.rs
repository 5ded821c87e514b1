//! Builtin types and attributes that were built in Rust, and that the reader would refuse.

use rustc_hash::FxHashSet;

use super::Checked;
use crate::attributes::Part;
use crate::{AttributeKind, Block, Op, Region};

/// Checks all that an op holds of them. `seen` has those that have passed.
#[cold]
pub(super) fn check(op: Op<'_>, seen: &mut FxHashSet<Part>) -> Checked {
    let arguments = op.regions().flat_map(Region::blocks).map(Block::arguments).flat_map(|list| list.iter());
    let values = op.operands().iter().chain(op.results().iter()).chain(arguments);
    let attributes = op.attribute_values().chain([op.spot().base]).map(Part::Attribute);
    let mut pending: Vec<_> = values.map(|value| Part::Type(value.ty())).chain(attributes).collect();
    while let Some(part) = pending.pop() {
        if !seen.insert(part) {
            continue;
        }
        let problem = match part {
            Part::Type(ty) => ty.kind().problem().map(|problem| format!("type '{ty}': {problem}")),
            Part::Attribute(attribute) => {
                if let AttributeKind::Distinct(cell) = attribute.kind() {
                    pending.extend(cell.get().map(Part::Attribute));
                }
                attribute.kind().problem().map(|problem| format!("attribute: {problem}"))
            }
        };
        if let Some(problem) = problem {
            seen.clear();
            return Err(op.op_error(format_args!("has a malformed {problem}")).into());
        }
        pending.extend(part.parts());
    }
    Ok(())
}
