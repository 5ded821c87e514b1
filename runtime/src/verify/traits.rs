//! MLIR's native traits.

use super::declared::Side;
use super::report::Report;
use super::shapes::{all_compatible_shapes, all_equal, broadcast_shape, compatible_shapes, compatible_sizes};
use super::{Checked, function, require, symbol};
use crate::defs::{OpFlags, TraitCheck};
use crate::{DYNAMIC, Op, Type, TypeKind};

/// Checks a trait, as far as MLIR does before it looks at the ops inside.
pub(super) fn check(op: Op<'_>, check: &TraitCheck, report: &mut Report) -> Checked {
    use TraitCheck::*;
    let (operands, results) = (op.operands().types(), op.results().types());
    let both = || operands.clone().chain(results.clone());
    let has_operands = || Side::operands(op).check_not_empty();
    let has_both = || has_operands().and_then(|()| Side::results(op).check_not_empty());
    let is_integer = |ty: Type| ty.is_signless() || ty.is_index();
    let (holds, message) = match check {
        OperandsAreFloatLike => (operands.map(scalar).all(Type::is_float), "requires a float type"),
        OperandsAreSignlessIntegerLike => (operands.map(scalar).all(is_integer), "requires an integer or index type"),
        ResultsAreBoolLike => {
            (results.map(scalar).all(|ty| ty.integer_width() == Some(1)), "requires a bool result type")
        }
        ResultsAreFloatLike => (results.map(scalar).all(Type::is_float), "requires a floating point type"),
        ResultsAreSignlessIntegerLike => (results.map(scalar).all(is_integer), "requires an integer or index type"),
        SameTypeOperands => (all_equal(operands), "requires all operands to have the same type"),
        SameOperandsShape => {
            has_operands()?;
            (all_compatible_shapes(operands), "requires the same shape for all operands")
        }
        SameOperandsElementType => {
            has_operands()?;
            (all_equal(operands.map(Type::element_or_self)), "requires the same element type for all operands")
        }
        SameOperandsAndResultShape => {
            has_both()?;
            (all_compatible_shapes(both()), "requires the same shape for all operands and results")
        }
        SameOperandsAndResultElementType => {
            has_both()?;
            (
                all_equal(both().map(Type::element_or_self)),
                "requires the same element type for all operands and results",
            )
        }
        SameOperandsAndResultRank => {
            has_operands()?;
            let ranks = operands.clone().filter_map(Type::rank);
            require!(all_equal(ranks.clone()), op, "operands don't have matching ranks");
            let holds = ranks.count() == 0 || all_equal(both().filter_map(Type::rank));
            (holds, "result type has different rank than operands")
        }
        IsTerminator => (op.block().is_some() && op.next().is_none(), "must be the last operation in the parent block"),
        SameOperandsAndResultType => return has_both().and_then(|()| check_same_type(op)),
        AttrSizedOperandSegments => return Side::operands(op).check_segments(),
        AttrSizedResultSegments => return Side::results(op).check_segments(),
        Elementwise => return check_elementwise(op),
        ResultsBroadcastableShape => return check_broadcast(op),
        NoRegionArguments => return check_no_region_arguments(op),
        SingleBlock => return check_single_block(op),
        HasParent(names) => return check_parent(op, names),
        Symbol { optional, is_declaration } => return symbol::check_definition(op, *optional, *is_declaration),
        Function(signature) => return function::check(op, &signature(op), report),
        Rules(rules) => return report.run_rules(op, rules),
        // These promise something that no check can see.
        IsIdempotent | IsInvolution => return Ok(()),
        // These wait for the ops inside.
        IsIsolatedFromAbove | SymbolTable | SingleBlockImplicitTerminator(_) => return Ok(()),
    };
    require!(holds, op, "{message}");
    Ok(())
}

/// What a tensor or a vector is made of, in the end.
fn scalar(ty: Type) -> Type {
    ty.element().filter(|_| !ty.is_memref()).map_or(ty, scalar)
}

fn check_same_type(op: Op<'_>) -> Checked {
    let encoding = |ty: Type| if let TypeKind::Tensor { encoding, .. } = ty.kind() { encoding } else { None };
    let mut types = op.results().types().chain(op.operands().types());
    let Some(first) = types.next() else { return Ok(()) };
    for ty in types.filter(|&ty| ty != first) {
        let is_same = ty.element_or_self() == first.element_or_self() && compatible_shapes(ty, first);
        require!(is_same, op, "requires the same type for all operands and results");
        let is_same = encoding(first).is_none() || encoding(ty) == encoding(first);
        require!(is_same, op, "requires the same encoding for all operands and results");
    }
    Ok(())
}

fn check_elementwise(op: Op<'_>) -> Checked {
    let is_mapped = |ty: &Type| ty.is_vector() || ty.is_tensor();
    let (operands, results) = (op.operands().types().filter(is_mapped), op.results().types().filter(is_mapped));
    let mapped_results = results.clone().count();
    if operands.clone().next().is_none() {
        require!(mapped_results == 0, op, "if a result is non-scalar, then at least one operand must be non-scalar");
        return Ok(());
    }
    require!(mapped_results > 0, op, "if an operand is non-scalar, then there must be at least one non-scalar result");
    require!(
        mapped_results == op.results().len(),
        op,
        "if an operand is non-scalar, then all results must be non-scalar"
    );
    let types = operands.chain(results);
    let is_same =
        all_equal(types.clone().map(|ty| (ty.is_vector(), ty.rank().is_some()))) && all_compatible_shapes(types);
    require!(is_same, op, "all non-scalar operands/results must have the same shape and base type");
    Ok(())
}

fn check_broadcast(op: Op<'_>) -> Checked {
    let any = |test| op.operands().types().chain(op.results().types()).any(test);
    let tests: [fn(Type) -> bool; 2] = [Type::is_tensor, Type::is_vector];
    require!(!tests.into_iter().all(any), op, "cannot broadcast vector with tensor");
    let tensor_shape = |ty: Type| ty.shape().filter(|_| ty.is_tensor());
    let mut shapes = op.operands().types().filter_map(tensor_shape);
    let Some(first) = shapes.next() else { return Ok(()) };
    let Some(joined) = shapes.try_fold(first.to_vec(), |joined, shape| broadcast_shape(&joined, shape)) else {
        return Err(op.op_error("operands don't have broadcast-compatible shapes").into());
    };
    let spell = |shape: &[i64]| {
        let sizes = shape.iter().map(|&size| if size == DYNAMIC { "?".to_owned() } else { size.to_string() });
        sizes.collect::<Vec<_>>().join("x")
    };
    for shape in op.results().types().filter_map(tensor_shape) {
        require!(
            compatible_sizes(&shape[shape.len().saturating_sub(joined.len())..], &joined),
            op,
            "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
            spell(shape),
            spell(&joined)
        );
    }
    Ok(())
}

fn check_no_region_arguments(op: Op<'_>) -> Checked {
    let Some(index) = op.regions().position(|region| !region.arguments().is_empty()) else { return Ok(()) };
    let number = if op.regions().len() > 1 { format!(" #{index}") } else { String::new() };
    Err(op.op_error(format_args!("region{number} should have no arguments")).into())
}

fn check_single_block(op: Op<'_>) -> Checked {
    for (index, region) in op.regions().enumerate() {
        require!(region.blocks().len() <= 1, op, "expects region #{index} to have 0 or 1 blocks");
        let is_empty = region.entry().is_some_and(|block| block.first().is_none());
        require!(!is_empty || op.has(OpFlags::NO_TERMINATOR), op, "expects a non-empty block");
    }
    Ok(())
}

fn check_parent(op: Op<'_>, names: &[&str]) -> Checked {
    let choice = if names.len() == 1 { "" } else { "to be one of " };
    let holds = op.parent().is_some_and(|parent| names.contains(&parent.name()));
    require!(holds, op, "expects parent op {choice}'{}'", names.join(", "));
    Ok(())
}

/// Checks that each region ends with the terminator that custom syntax may leave out.
pub(super) fn check_implicit_terminators(op: Op<'_>) -> Checked {
    for check in op.def().structural_checks.iter().chain(op.def().checks) {
        let &TraitCheck::SingleBlockImplicitTerminator(name) = check else { continue };
        let mut ends = op.regions().filter_map(|region| region.entry()?.last());
        if let Some(other) = ends.find(|last| last.name() != name) {
            let error = op.op_error(format_args!("expects regions to end with '{name}', found '{}'", other.name()));
            let note = format!("in custom textual format, the absence of terminator implies '{name}'");
            return Err(error.with_note(op.place(), note).into());
        }
    }
    Ok(())
}
