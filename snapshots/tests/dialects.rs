//! A snapshot of each file under `inputs/`, and the checks that keep the inputs complete.

use opdef::defs::{OpDef, ValueDefs};
use opdef::support::joined;

const SPIRV_PROBES: &[&str] =
    &["i1", "i32", "f32", "bf16", "f8E4M3FN", "f8E5M2", "vector<4xf32>", "vector<4xbf16>", "vector<4xf8E4M3FN>"];

/// Each NVPTX intrinsic as its families spell it out, with what it needs of a target.
fn nvptx_signatures() -> String {
    let types = |values: &ValueDefs| joined(values.groups.iter().map(|value| value.constraint.description));
    let line = |op: &&OpDef| {
        format!("{}({}) -> {} [{}]\n", op.name, types(&op.operands), types(&op.results), joined(op.requirements))
    };
    opdef_opt::registry().dialect("nvptx").unwrap().ops.iter().map(line).collect()
}

fn main() -> std::process::ExitCode {
    let registry = opdef_opt::registry();
    let suite = opdef::snapshot_suite!(registry.clone(), "inputs");
    let suite = registry.dialects().iter().fold(suite, |suite, dialect| {
        let suite = suite.rule_coverage(dialect).pattern_coverage(dialect).pattern_soundness(dialect);
        // Intrinsics have no syntax to try.
        let suite = if dialect.intrinsic_prefix.is_empty() { suite.op_coverage(dialect) } else { suite };
        let has_constraints = !dialect.type_constraints.is_empty() || !dialect.attribute_constraints.is_empty();
        if has_constraints { suite.constraint_descriptions(dialect) } else { suite }
    });
    suite.accepted_types(&opdef_spirv::DIALECT, SPIRV_PROBES).snapshot("nvptx.signatures", nvptx_signatures).run()
}
