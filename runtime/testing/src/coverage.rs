//! What a set of inputs exercises.

use rustc_hash::FxHashSet;

use crate::Input;
use opdef_driver::{self as driver};
use opdef_runtime::defs::{DialectDef, OpDef, RuleDef};
use opdef_runtime::{Ir, Op, Registry};

/// The rules that some inputs trigger, and the ops in their valid cases.
#[derive(Default)]
pub struct Coverage {
    rules: FxHashSet<(&'static str, &'static str)>,
    ops: FxHashSet<&'static str>,
}

/// A rule that a class gives to many ops is still one rule, with one wording to review.
fn identity(rule: &RuleDef) -> (&'static str, &'static str) {
    (rule.source, rule.message)
}

impl Coverage {
    /// Runs the inputs. One that cannot be loaded covers nothing.
    pub fn of(registry: &Registry, inputs: &[Input]) -> Self {
        let mut coverage = Self::default();
        for (source, registry, mut options) in inputs.iter().filter_map(|input| input.load(registry).ok()) {
            options.verify_diagnostics = None;
            for case in driver::cases(&registry, &options, source) {
                coverage.rules.extend(case.diagnostics.iter().filter_map(|diagnostic| diagnostic.rule).map(identity));
                coverage.ops.extend(case.ir.iter().filter_map(Ir::root).flat_map(Op::walk).map(Op::name));
            }
        }
        coverage
    }

    /// The rules of a dialect's ops, traits, types, attributes and discardable attributes that no input triggers.
    pub fn untriggered_rules(&self, dialect: &DialectDef) -> Vec<&'static RuleDef> {
        let of_ops = dialect.ops.iter().flat_map(|op| op.all_rules());
        let of_values =
            dialect.types.iter().chain(dialect.attributes).flat_map(|def| [def.rules.defs, def.target_rules.defs]);
        let of_discardables =
            [&dialect.attribute_rules, &dialect.argument_attribute_rules, &dialect.result_attribute_rules];
        let others = of_values.chain(of_discardables.map(|rules| rules.defs)).flatten().copied();
        let mut seen = self.rules.clone();
        of_ops.chain(others).filter(|rule| seen.insert(identity(rule))).collect()
    }

    /// The ops of a dialect that no valid case uses.
    pub fn unused_ops(&self, dialect: &DialectDef) -> Vec<&'static OpDef> {
        dialect.ops.iter().copied().filter(|op| !self.ops.contains(op.name)).collect()
    }
}
