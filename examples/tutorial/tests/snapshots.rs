fn main() -> std::process::ExitCode {
    opdef::snapshot_suite!(calc::registry(), "tests/inputs")
        .rule_coverage(&calc::DIALECT)
        .pattern_coverage(&calc::DIALECT)
        .run()
}
