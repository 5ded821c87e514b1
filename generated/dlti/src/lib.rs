//! MLIR's dlti dialect: data layouts and other facts about targets.

mod syntax;

use opdef_runtime::defs::OpFlags;
use opdef_runtime::{Attribute, List, Op};
use rustc_hash::FxHashSet;

opdef_runtime::include_dialect!("dlti");

/// The entry for a type or a name in the nearest data layout around an op that has one.
pub fn layout_entry(op: Op<'_>, key: Attribute) -> Option<DataLayoutEntryAttr> {
    op.enclosing(OpFlags::SYMBOL_TABLE)
        .filter(|&scope| scope != op && is_layout_scope(scope))
        .filter_map(|scope| scope.attribute("dlti.dl_spec")?.cast())
        .flat_map(DataLayoutSpecAttr::entries)
        .find(|entry| entry.key() == key)
}

/// Whether an op is a module, whose layout holds for the ops inside it.
fn is_layout_scope(op: Op<'_>) -> bool {
    op.has(OpFlags::SYMBOL_TABLE) && op.has(OpFlags::ISOLATED_FROM_ABOVE)
}

fn repeated_key(entries: List<DataLayoutEntryAttr>) -> Option<Attribute> {
    let mut seen = FxHashSet::default();
    entries.iter().map(DataLayoutEntryAttr::key).find(|&key| !seen.insert(key))
}

impl DataLayoutEntryAttr {
    /// The sizes and alignments in its value, if that is a dense constant of integers. A splat stops after five, which is
    /// more than any layout has.
    pub fn numbers(self) -> Option<Vec<i64>> {
        let count = usize::try_from(self.value().ty()?.element_count()?).ok()?;
        let values = self.value().dense_values()?;
        values.iter().cycle().take(count.min(5)).map(|value| value.as_int()?.try_into().ok()).collect()
    }
}
