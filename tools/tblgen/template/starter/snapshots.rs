//! Each file in `tests/inputs` is a test, whose snapshot holds its diagnostics and its printed form.
//! Review changes with `cargo insta review`, or accept them with `INSTA_UPDATE=always cargo test`.

use toy::DIALECT;

fn main() -> std::process::ExitCode {
    opdef::snapshot_suite!(toy::registry(), "tests/inputs")
        .rule_coverage(&DIALECT)
        .accepted_types(&DIALECT, &["i32", "i64", "f32"])
        .run()
}
