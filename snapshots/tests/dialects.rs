//! A snapshot of each file under `inputs/`, and the checks that keep the inputs complete.

fn main() -> std::process::ExitCode {
    let registry = opdef_opt::registry();
    let suite = opdef::snapshot_suite!(registry.clone(), "inputs");
    let suite = registry.dialects().iter().fold(suite, |suite, dialect| {
        let suite = suite.rule_coverage(dialect).op_coverage(dialect);
        let has_constraints = !dialect.type_constraints.is_empty() || !dialect.attribute_constraints.is_empty();
        if has_constraints { suite.constraint_descriptions(dialect) } else { suite }
    });
    suite.run()
}
