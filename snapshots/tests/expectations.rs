//! A snapshot input's `expected-*` comments are checked, whatever stands at its top.

use opdef::testing::Input;

fn snapshot(header: &str, comment: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("{header}\nfunc.func @f() -> i8 {{\n  return {comment}\n}}\n");
    std::fs::write(folder.path().join("in.mlir"), text).unwrap();
    Input::find(folder.path()).unwrap()[0].snapshot(&opdef::registry())
}

const STRICT: [&str; 4] = [
    "// FLAGS: --verify-diagnostics",
    "\u{feff}// FLAGS: --verify-diagnostics\r",
    "// Returns.\n\n  //FLAGS: --verify-diagnostics",
    "// RUN: toy-opt %s -split-input-file -verify-diagnostics | FileCheck %s",
];
const LENIENT: [&str; 3] = ["", "// RUN: toy-opt %s", "// RUN: toy-opt %s --verify-diagnostics=only-expected"];

#[test]
fn an_expectation_must_be_met() {
    for header in STRICT.into_iter().chain(LENIENT) {
        snapshot(header, "// expected-error {{has 0 operands}}").unwrap();
        let error = snapshot(header, "// expected-error {{has 9 operands}}").unwrap_err();
        assert!(error.contains(r#"expected error "has 9 operands" was not produced"#), "{header}: {error}");
    }
}

#[test]
fn another_error_fails_the_test_or_is_in_the_snapshot() {
    for header in STRICT {
        assert!(snapshot(header, "").unwrap_err().contains("unexpected error"), "{header}");
    }
    for header in LENIENT {
        assert!(snapshot(header, "").unwrap().contains("has 0 operands"), "{header}");
    }
}
