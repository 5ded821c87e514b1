//! A snapshot of each file under `inputs/`, and the checks that keep the inputs complete.

const SPIRV_PROBES: &[&str] =
    &["i1", "i32", "f32", "bf16", "f8E4M3FN", "f8E5M2", "vector<4xf32>", "vector<4xbf16>", "vector<4xf8E4M3FN>"];

fn main() -> std::process::ExitCode {
    let registry = opdef_opt::registry();
    let suite = opdef::snapshot_suite!(registry.clone(), "inputs");
    let suite = registry.dialects().iter().fold(suite, |suite, dialect| {
        let suite = suite.rule_coverage(dialect).op_coverage(dialect);
        let has_constraints = !dialect.type_constraints.is_empty() || !dialect.attribute_constraints.is_empty();
        if has_constraints { suite.constraint_descriptions(dialect) } else { suite }
    });
    suite.accepted_types(&opdef_spirv::DIALECT, SPIRV_PROBES).run()
}
