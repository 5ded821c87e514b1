//! Interfaces that say what an op's results must be.

use super::{DynCastOpInterface, DynDestinationStyleOpInterface, DynInferTypeOpInterface};
use crate::defs::{Findings, OpFlags};
use crate::ir::OpKey;
use crate::support::quoted;
use crate::{Ir, Op, Type};

/// Checks that a cast can turn its operands' types into its results'.
#[doc(hidden)]
pub fn check_cast(op: DynCastOpInterface<'_>, findings: &mut Findings) {
    let phrase = |types: Vec<Type>| match types.len() {
        0 => "types []".to_owned(),
        1 => format!("type {}", quoted(types)),
        _ => format!("types {}", quoted(types)),
    };
    if op.results().is_empty() {
        findings.op_error("expected at least one result for cast operation");
    } else if !op.are_cast_compatible() {
        let (from, to) = (phrase(op.operands().types().collect()), phrase(op.results().types().collect()));
        findings.op_error(format!("operand {from} and result {to} are cast incompatible"));
    }
}

/// Checks that each tensor that an op writes into comes back as a result.
#[doc(hidden)]
pub fn check_destinations(op: DynDestinationStyleOpInterface<'_>, findings: &mut Findings) {
    let inits = op.destinations();
    let first = op.operands().offset_of(inits).unwrap_or(0);
    let numbered = (first..).zip(inits.types());
    if let Some((index, _)) = numbered.clone().find(|(_, ty)| !ty.is_tensor() && !ty.is_memref()) {
        findings.op_error(format!("expected that operand #{index} is a tensor or a memref"));
        return;
    }
    let tensors = numbered.filter(|(_, ty)| ty.is_tensor());
    let results = op.results().types().filter(|ty| ty.is_tensor());
    let (given, made) = (tensors.clone().count(), results.clone().count());
    if given != made {
        findings.op_error(format!(
            "expected the number of tensor results ({made}) to be equal to the number of output tensors ({given})"
        ));
    } else if let Some(((index, init), result)) = tensors.zip(results).find(|((_, init), result)| init != result) {
        findings.op_error(format!(
            "expected type of operand #{index} ('{init}') to match type of corresponding result ('{result}')"
        ));
    }
}

pub(crate) fn incompatible_results(op: Op<'_>, inferred: &[Type]) -> String {
    let (inferred, actual) = (quoted(inferred), quoted(op.results().types()));
    format!("inferred type(s) {inferred} are incompatible with return type(s) of operation {actual}")
}

/// Compares an op's results with the types that it infers.
#[doc(hidden)]
pub fn check_inferred_types(op: DynInferTypeOpInterface<'_>, findings: &mut Findings) {
    match op.infer_result_types() {
        Some(inferred) if op.has_compatible_results(&inferred) => return,
        Some(inferred) => _ = findings.op_error(incompatible_results(*op, &inferred)),
        None => {}
    }
    findings.op_error("failed to infer returned types");
}

impl Ir {
    /// Gives an op that has no results yet those that it infers, if it is of that kind. Says whether all is well.
    #[inline]
    pub(crate) fn infer_through_interface(&mut self, op: OpKey) -> bool {
        let handle = op.of(self);
        if !handle.has(OpFlags::INFERS_RESULTS) || !handle.results().is_empty() {
            return true;
        }
        let inferring = handle.interface::<DynInferTypeOpInterface>().filter(|_| handle.has_valid_arguments());
        inferring.and_then(|op| op.infer_result_types()).map(|types| self.define_results(op, &types)).is_some()
    }
}
