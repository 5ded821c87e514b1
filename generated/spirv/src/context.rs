//! Questions that rules ask of the ops around and inside an op.

use std::collections::HashSet;

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Block, Op};

use crate::{AddressingModel, Decoration, EntryPointOp, ModuleOp, StorageClass, TargetEnvAttr, Version};

/// Whether the op's name starts with `spirv.`, even if the dialect does not define it.
pub(crate) fn is_spirv(op: Op<'_>) -> bool {
    op.name().starts_with("spirv.")
}

/// The functions around an op, innermost first, as far as the nearest symbol table.
pub(crate) fn enclosing_functions(op: Op<'_>) -> impl Iterator<Item = Op<'_>> {
    op.enclosing(OpFlags::FUNCTION.with(OpFlags::SYMBOL_TABLE)).take_while(|op| !op.has(OpFlags::SYMBOL_TABLE))
}

/// The terminators in a function, at any depth, that belong to no function nested in it.
pub(crate) fn exits(function: Op<'_>) -> impl Iterator<Item = Op<'_>> {
    function.walk().filter(move |&op| op.has(OpFlags::TERMINATOR) && enclosing_functions(op).next() == Some(function))
}

/// The op of a block that has just one.
pub(crate) fn only_op(block: Block<'_>) -> Option<Op<'_>> {
    block.first().filter(|op| op.next().is_none())
}

/// The `spirv.decoration` of a function's argument.
pub(crate) fn argument_decoration(function: Op<'_>, index: usize) -> Option<Decoration> {
    function.attribute("arg_attrs")?.as_array()?.get(index)?.get("spirv.decoration")?.cast()
}

/// The first entry point of a module whose function and execution model an earlier one has.
pub(crate) fn repeated_entry_point(module: Op<'_>) -> Option<Op<'_>> {
    let mut seen = HashSet::new();
    module
        .children()
        .find(|op| op.cast().is_some_and(|op: EntryPointOp| !seen.insert((op.r#fn(), op.execution_model()))))
}

fn enclosing_module(op: Op<'_>) -> Option<ModuleOp<'_>> {
    op.enclosing(OpFlags::SYMBOL_TABLE).find_map(Op::cast)
}

/// Whether the addressing model around an op, if there is one, gives addresses to pointers of this class.
pub(crate) fn can_be_physical(op: Op<'_>, class: StorageClass) -> bool {
    match enclosing_module(op).map(ModuleOp::addressing_model) {
        Some(AddressingModel::Logical) => false,
        Some(AddressingModel::PhysicalStorageBuffer64) => class == StorageClass::PhysicalStorageBuffer,
        _ => true,
    }
}

/// Whether the nearest `spirv.target_env`, from the enclosing `spirv.module` outwards, has at least this version.
pub(crate) fn targets_at_least(op: Op<'_>, version: Version) -> bool {
    let mut tables = op.enclosing(OpFlags::SYMBOL_TABLE).skip_while(|op| !op.is::<ModuleOp>());
    let target = tables.find_map(|table| table.attribute("spirv.target_env")?.cast::<TargetEnvAttr>());
    target.is_some_and(|target| target.triple().version() >= version)
}

/// Whether a function allows it, and returns only at its end.
pub fn may_be_inlined(function: Op<'_>) -> bool {
    let control = function.cast::<crate::FuncOp>().map(crate::FuncOp::function_control);
    let returns = function.walk().filter(|op| op.is::<crate::ReturnOp>() || op.is::<crate::ReturnValueOp>());
    control.is_some_and(|control| !control.contains(crate::FunctionControl::DontInline)) && returns.count() == 1
}
