//! Each file in `tests/inputs` is a test, whose snapshot holds its diagnostics and its printed form.
//! Review changes with `cargo insta review`, or accept them with `INSTA_UPDATE=always cargo test`.

fn main() -> std::process::ExitCode {
    // Once the inputs trigger every rule, `.rule_coverage(&toy::DIALECT)` keeps it so.
    opdef::snapshot_suite!(toy::registry(), "tests/inputs").run()
}
