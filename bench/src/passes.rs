//! Inputs for timing passes.

use std::fmt::Write;

/// How many ops such an input has.
pub const OPS: usize = 300_000;

/// Twenty ops that start from `%v<` and end in `%v>`. Of those, `--canonicalize --cse` removes about a fifth.
const STAGE: &str = "
  %k@ = arith.constant # : i32
  %a@ = arith.addi %v<, %k@ : i32
  %b@ = arith.muli %a@, %x : i32
  %c@ = arith.muli %a@, %x : i32
  %d@ = arith.xori %b@, %v< : i32
  %e@ = arith.addi %k@, %a@ : i32
  %t@ = arith.cmpi slt, %d@, %e@ : i32
  %f@ = scf.if %t@ -> (i32) {
    %g@ = arith.subi %c@, %d@ : i32
    scf.yield %g@ : i32
  } else {
    scf.yield %e@ : i32
  }
  %r@ = scf.for %i@ = %x to %a@ step %y iter_args(%s@ = %f@) -> (i32) : i32 {
    %h@ = arith.andi %s@, %i@ : i32
    %j@ = arith.addi %h@, %b@ : i32
    scf.yield %j@ : i32
  }
  %w@ = arith.sitofp %r@ : i32 to f32
  %m@ = arith.mulf %w@, %z : f32
  %n@ = arith.fptosi %m@ : f32 to i32
  %u@ = arith.maxsi %n@, %d@ : i32
  %v> = arith.select %t@, %u@, %r@ : i32";

/// Functions of about `size` ops, nearly all of which their result depends on.
pub fn live_code(ops: usize, size: usize) -> String {
    let mut text = String::new();
    for function in 0..ops / size {
        let _ = write!(text, "func.func @f{function}(%v0: i32, %x: i32, %y: i32, %z: f32) -> i32 {{");
        for stage in 0..size / 20 {
            let numbered =
                STAGE.replace('@', &stage.to_string()).replace('#', &(2 + (function + stage) % 97).to_string());
            text += &numbered.replace("%v<", &format!("%v{stage}")).replace("%v>", &format!("%v{}", stage + 1));
        }
        let _ = writeln!(text, "\n  return %v{} : i32\n}}", size / 20);
    }
    text
}
