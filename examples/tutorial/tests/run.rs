//! Runs lowered `calc` with LLVM, where that is installed.

use std::io::Write;
use std::process::{Command, Stdio};

use opdef::passes::Pipeline;

fn pipe(program: &str, arguments: &[&str], input: &[u8]) -> std::process::Output {
    let mut child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn the_lowered_example_computes_its_number() -> Result<(), opdef::Diagnostics> {
    let mut ir = calc::registry().parse("example.mlir", include_str!("inputs/example.mlir"))?;
    ir.verify()?;
    Pipeline::new().then(calc::LowerPass {}).run(&mut ir)?;
    if Command::new("lli-22").arg("--version").output().is_err() {
        assert!(std::env::var_os("OPDEF_REQUIRE_LLVM").is_none(), "LLVM 22 is not installed");
        return Ok(());
    }
    // Four rounds shift out 20 bits and leave 83, half of which rounds to 42.
    let main = "func.func @main() -> i32 {
      %x = arith.constant 87031808 : i32
      %y = func.call @decay(%x) : (i32) -> i32
      return %y : i32
    }";
    let functions: String =
        ir.root().into_iter().flat_map(|root| root.children()).map(|op| format!("{op}\n")).collect();
    let lowered = pipe("mlir-opt-22", &["--convert-scf-to-cf", "--convert-to-llvm"], (functions + main).as_bytes());
    let exported = pipe("mlir-translate-22", &["--mlir-to-llvmir"], &lowered.stdout);
    assert_eq!(pipe("lli-22", &[], &exported.stdout).status.code(), Some(42));
    Ok(())
}
