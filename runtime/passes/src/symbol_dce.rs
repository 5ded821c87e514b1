//! Removing symbols that nothing refers to.

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Attribute, Diagnostics, Ir, Op, OpId, Pass};
use rustc_hash::FxHashSet;

opdef_runtime::pass! {
    /// Erases the symbols that cannot be seen from outside, and that nothing which stays refers to.
    SymbolDcePass "symbol-dce" on "", "Remove symbols that nothing refers to";
}

impl Pass for SymbolDcePass {
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics> {
        let table = ir.op(op);
        if !table.has(OpFlags::SYMBOL_TABLE) {
            let message = " was scheduled to run under SymbolDCE, but does not define a symbol table";
            return Err(table.op_error(message).into());
        }
        let dead = dead_symbols(table);
        ir.erase_all(&dead).map_err(|refusal| ir.op(refusal.user).error(&refusal).into())
    }
}

pub(crate) fn visibility(op: Op<'_>) -> &'static str {
    op.attribute("sym_visibility").and_then(Attribute::as_str).unwrap_or("public")
}

/// The symbols that an op's references name, and the tables on the way to them.
pub(crate) fn referenced(op: Op<'_>) -> impl Iterator<Item = Op<'_>> {
    op.symbol_references().into_iter().flat_map(move |reference| op.resolve_symbol_path(reference))
}

fn dead_symbols(root: Op<'_>) -> Vec<OpId> {
    // Whether nothing outside the root can refer into an op, so that `nested` means as much as `private` there.
    let is_closed = |op: Op<'_>| {
        std::iter::once(op)
            .chain(op.ancestors())
            .any(|op| visibility(op) == "private" || op.symbol_name().is_none() && op.parent().is_some())
            || root.parent().is_none()
    };
    let mut candidates = Vec::new();
    let mut live = FxHashSet::default();
    let mut pending = vec![root];
    while let Some(op) = pending.pop() {
        pending.extend(referenced(op).filter(|&symbol| live.insert(symbol)));
        let is_table = op.has(OpFlags::SYMBOL_TABLE);
        let is_closed = is_table && is_closed(op);
        for child in op.children() {
            let is_symbol = is_table && child.has(OpFlags::SYMBOL) && child.symbol_name().is_some();
            match visibility(child) {
                "private" if is_symbol => candidates.push(child),
                "nested" if is_symbol && is_closed => candidates.push(child),
                _ if !is_symbol || live.insert(child) => pending.push(child),
                _ => {}
            }
        }
    }
    let is_inside = |symbol: &Op<'_>| symbol.ancestors().any(|holder| holder == root);
    candidates.into_iter().filter(|symbol| !live.contains(symbol)).filter(is_inside).map(Op::id).collect()
}
