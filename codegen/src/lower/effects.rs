//! What an op does to memory. MLIR's base library has the same fields, so imported ops get their effects too.

use opdef_tablegen::Record;

use super::fields::Fields;
use super::{Lowering, flattened};
use crate::model::{Effect, Field, Op, Storage};
use crate::names;

const KINDS: [&str; 4] = ["Allocate", "Free", "Read", "Write"];

impl<'r> Lowering<'r, '_> {
    /// `None` if the op declares none, or leaves them to C++.
    pub(super) fn effects(&mut self, op: &Op, record: Record<'r>) -> Option<Vec<Effect>> {
        let traits = flattened(record);
        let lists: Vec<_> = traits.iter().filter(|member| member.is_a("MemoryEffects")).collect();
        let mut declared: Vec<_> = lists.iter().flat_map(|list| list.records("effects")).map(|it| (it, None)).collect();
        let results = (0..op.results.groups.len()).map(Field::Result);
        let entries = self.dag(record, "arguments", "ins").into_iter().chain(self.dag(record, "results", "outs"));
        for ((_, entry), field) in entries.zip(op.arguments.iter().copied().chain(results)) {
            let decorators = entry.as_record().into_iter().flat_map(|variable| variable.records("decorators"));
            declared.extend(decorators.filter(|it| it.is_a("MemoryEffect")).map(|effect| (effect, Some(field))));
        }
        let is_computed = |member: &Record<'_>| {
            member.text("trait").ends_with("MemoryEffectOpInterface") && !member.is_a("MemoryEffects")
        };
        if lists.is_empty() && declared.is_empty() || self.is_imported && traits.iter().any(is_computed) {
            return None;
        }
        declared
            .into_iter()
            .map(|(effect, through)| self.inside(effect, |this| this.effect(op, effect, through)))
            .collect()
    }

    fn effect(&mut self, op: &Op, record: Record<'r>, through: Option<Field>) -> Option<Effect> {
        let kind = KINDS.into_iter().find(|&kind| kind == names::unqualified(record.text("effect")))?;
        // Through any other attribute, the effect could be anywhere.
        let is_known = |field: &Field| match field {
            Field::Attribute(index) => {
                matches!(op.attributes[*index].storage, Storage::SymbolRef | Storage::FlatSymbolRef)
            }
            _ => true,
        };
        Some(Effect {
            kind,
            resource: names::unqualified(record.text("resource")).to_owned(),
            through: through.filter(is_known),
            condition: self.given_code(record, "effectCondition"),
        })
    }
}
