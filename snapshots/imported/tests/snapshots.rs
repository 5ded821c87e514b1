use opdef_imported::{clay, kiln};

fn main() -> std::process::ExitCode {
    opdef::snapshot_suite!(opdef::registry().with(&kiln::DIALECT).with(&clay::DIALECT), "tests/inputs")
        .op_coverage(&kiln::DIALECT)
        .rule_coverage(&kiln::DIALECT)
        .run()
}
