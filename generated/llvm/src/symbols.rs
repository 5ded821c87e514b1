//! Finding functions and other symbols, and what they hold.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Attribute, Location, Op};
use rustc_hash::FxHashSet;

use crate::{
    AddressOfOp, AliasOp, BlockTagOp, DISubprogramAttr, FuncOp, FunctionType, GlobalOp, IFuncOp, IntrVastartOp,
    LandingpadOp, PointerType, ResumeOp,
};

/// The type of an `llvm.func` or an `llvm.mlir.ifunc`, which need not be valid in other ways.
pub fn signature(op: Op<'_>) -> Option<FunctionType> {
    let name = if op.is::<FuncOp<'_>>() { "function_type" } else { op.is::<IFuncOp<'_>>().then_some("i_func_type")? };
    op.attribute(name)?.as_type()?.cast()
}

/// Whether an op can stand for a module of LLVM IR.
pub fn is_module(op: Op<'_>) -> bool {
    op.has(OpFlags::SYMBOL_TABLE) && op.has(OpFlags::ISOLATED_FROM_ABOVE)
}

/// A symbol of the module that an op is in.
pub fn module_symbol<'a>(op: Op<'a>, name: &str) -> Option<Op<'a>> {
    op.enclosing(OpFlags::SYMBOL_TABLE).find(|&op| is_module(op))?.lookup_symbol_in(name)
}

pub fn enclosing_function(op: Op<'_>) -> Option<Op<'_>> {
    op.enclosing(OpFlags::FUNCTION).find(|op| op.is::<FuncOp<'_>>())
}

/// The type of the address that an alias gives.
pub fn aliased_pointer(alias: Op<'_>) -> Option<PointerType> {
    alias.children().last()?.operands().first()?.ty().cast()
}

/// The address space of a global or an alias.
pub fn address_space(symbol: Op<'_>) -> Option<u32> {
    if symbol.is::<AliasOp<'_>>() {
        aliased_pointer(symbol).map(PointerType::address_space)
    } else {
        symbol.cast().map(GlobalOp::addr_space)
    }
}

/// The symbol whose address an alias is computed from, through any further aliases, or else the symbol itself.
pub fn through_aliases(mut symbol: Op<'_>) -> Option<Op<'_>> {
    let mut seen = FxHashSet::default();
    while symbol.is::<AliasOp<'_>>() {
        let address = symbol.children().find_map(Op::cast::<AddressOfOp<'_>>).filter(|_| seen.insert(symbol.id()))?;
        symbol = module_symbol(symbol, address.global_name())?;
    }
    Some(symbol)
}

/// Whether an op means the same in another function. A tag, a list of variadic arguments and a scope of alias analysis
/// each belong to one function, or to one call of it.
pub fn can_be_inlined(op: Op<'_>) -> bool {
    let has_scopes =
        ["alias_scopes", "noalias_scopes", "access_groups"].iter().any(|name| op.attribute(name).is_some());
    !(has_scopes || op.is::<BlockTagOp<'_>>() || op.is::<IntrVastartOp<'_>>())
}

pub fn block_tags(function: Op<'_>) -> impl Iterator<Item = BlockTagOp<'_>> {
    function.walk().filter_map(Op::cast)
}

/// Each tag that an earlier block of the function has too.
pub fn repeated_tags(function: Op<'_>) -> impl Iterator<Item = BlockTagOp<'_>> {
    let mut seen = FxHashSet::default();
    block_tags(function).filter(move |op| !seen.insert(op.tag().id()))
}

/// The first `llvm.landingpad` or `llvm.resume` whose exception has another type than the one before it.
pub fn first_odd_exception(function: Op<'_>) -> Option<Op<'_>> {
    let mut exceptions = function.walk().filter_map(|op| {
        let values =
            if op.is::<LandingpadOp<'_>>() { op.results() } else { op.is::<ResumeOp<'_>>().then(|| op.operands())? };
        Some((op, values.first()?.ty()))
    });
    let (_, expected) = exceptions.next()?;
    exceptions.find(|&(_, ty)| ty != expected).map(|(op, _)| op)
}

/// Whether a function has a body, and debug information for it.
pub fn has_subprogram(function: Op<'_>) -> bool {
    let describes = |metadata: Attribute| metadata.is::<DISubprogramAttr>();
    function.children().next().is_some()
        && matches!(function.location().as_location(), Some(Location::Fused { metadata: Some(it), .. }) if describes(it))
}
