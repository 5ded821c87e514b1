//! `opdef-opt`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

const VALID: &str = "func.func @größe() {\n  return\n}\n";
const INVALID: &str = "func.func @f() -> i8 {\n  return\n}\n";
const MESSAGE: &str = "'func.return' op has 0 operands, but enclosing function (@f) returns 1";

/// The exit status, standard output and standard error of a run in a folder that holds `in.mlir`.
fn run_in(folder: &Path, input: impl AsRef<[u8]>, arguments: &[&str]) -> (i32, String, String) {
    fs::write(folder.join("in.mlir"), input).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_opdef-opt")).args(arguments).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(input: impl AsRef<[u8]>, arguments: &[&str]) -> (i32, String, String) {
    run_in(tempfile::tempdir().unwrap().path(), input, arguments)
}

#[test]
fn split_outputs_are_separated() {
    let (status, output, errors) =
        run(format!("module {{}}\n// -----\n{INVALID}// -----\n"), &["in.mlir", "-split-input-file"]);
    assert_eq!((status, output.as_str()), (1, "module {\n}\n\n// -----\n// -----\nmodule {\n}\n\n"));
    assert!(errors.starts_with(&format!("in.mlir:4:3: error: {MESSAGE}\n")), "{errors}");
}

#[test]
fn expectations_must_match_both_ways() {
    let status = |before: &str, after: &str| {
        run(format!("func.func @f() -> i8 {{\n{before}\n  return\n{after}\n}}"), &["in.mlir", "--verify-diagnostics"]).0
    };
    assert_eq!(status("// expected-error@+1 {{has 0 operands}}", ""), 0);
    assert_eq!(status("// expected-error @below {{has 0 operands}}", ""), 0);
    assert_eq!(status("", "// expected-error@above {{has 0 operands}}"), 0);
    assert_eq!(status("", "// expected-error-re@-1 {{has {{[0-9]+}} operands}}"), 0);
    assert_eq!(status("", ""), 1);
    assert_eq!(status("// expected-error@+1 {{has 1 operands}}", ""), 1);
    assert_eq!(status("// expected-warning@+1 {{has 0 operands}}", ""), 1);
    assert_eq!(status("// expected-error@+1 {{has 0 operands}}", "// expected-remark {{more}}"), 1);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_result() {
    let saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n").replace("  ", "\t\t"));
    let valid = VALID.replace("größe", "\"größe\"");
    assert_eq!(run(saved(&valid), &["in.mlir"]), run(&valid, &["in.mlir"]));
    assert!(run(saved(INVALID), &["in.mlir"]).2.starts_with(&format!("in.mlir:2:3: error: {MESSAGE}\n")));
}

#[test]
fn what_is_not_ir_text_is_named() {
    let cases: [(&[u8], &str); 4] = [
        (b"ML\xefR\x01", "MLIR bytecode"),
        (b"BC\xc0\xde", "LLVM bitcode"),
        (b"\xff\xfem\0", "UTF-16"),
        (b"// caf\xe9", "not UTF-8"),
    ];
    for (bytes, cause) in cases {
        let (status, _, errors) = run(bytes, &["in.mlir"]);
        assert!(status == 1 && errors.starts_with("in.mlir:1:") && errors.contains(cause), "{errors}");
    }
    assert!(run("", &["."]).2.contains("directory"));
    assert!(run("", &["absent.mlir"]).2.starts_with("absent.mlir:1:1: error: cannot read"));
    assert_eq!(run("", &["in.mlir"]), (0, "module {\n}\n\n".into(), String::new()));
}

#[test]
fn an_output_file_changes_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let out = || fs::read_to_string(folder.path().join("out.mlir")).unwrap();
    assert_eq!(run_in(folder.path(), "", &["in.mlir", "-o", "out.mlir"]).0, 0);
    let input = format!("module @first {{}}\n// -----\n{INVALID}");
    assert_eq!(run_in(folder.path(), input, &["in.mlir", "--split-input-file", "-o", "out.mlir"]).0, 1);
    assert_eq!(out(), "module {\n}\n\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn an_input_is_replaced_only_by_its_own_ir() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("k.ll"), "; a kernel").unwrap();
    let refused: [&[&str]; 4] = [
        &["k.ll", "-o", "./k.ll"],
        &["in.mlir", "in.mlir", "-o", "in.mlir"],
        &["in.mlir", "--verify-diagnostics", "-o", "in.mlir"],
        &["in.mlir", "--show-dialects", "-o", "in.mlir"],
    ];
    for arguments in refused {
        let (status, _, errors) = run_in(folder.path(), "module{}", arguments);
        assert!(status == 2 && errors.contains("which is an input"), "{errors}");
        assert_eq!([read("k.ll"), read("in.mlir")], ["; a kernel", "module{}"]);
    }
    assert_eq!(run_in(folder.path(), "module{}", &["in.mlir", "-o", "in.mlir"]).0, 0);
    assert_eq!(read("in.mlir"), "module {\n}\n\n");
}

#[cfg(unix)]
#[test]
fn a_leftover_draft_is_no_obstacle() {
    let folder = tempfile::tempdir().unwrap();
    // `exec` keeps the shell's process id.
    let script = r#"touch .opdef-$$.tmp && exec "$0" /dev/null -o out.mlir"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_opdef-opt")]).current_dir(&folder);
    assert!(shell.status().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path().join("out.mlir")).unwrap(), "module {\n}\n\n");
}

#[test]
fn only_expected_diagnostics_can_be_compared() {
    let status = |text: &str, flag| run(text, &[flag, "in.mlir"]).0;
    let unmet = INVALID.replace("return", "return // expected-warning {{has 0 operands}}");
    assert_eq!(status(INVALID, "--verify-diagnostics=only-expected"), 0);
    assert_eq!(status(&unmet, "--verify-diagnostics=only-expected"), 1);
    assert_eq!(status(INVALID, "--verify-diagnostics=all"), 1);
    assert_eq!(status(INVALID, "--verify-diagnostics=some"), 2);
}

#[test]
fn the_root_need_not_be_a_module() {
    let run = |text: &str| run(text, &["in.mlir", "--no-implicit-module", "--verify-roundtrip"]);
    let function = "func.func @f(%arg0: i8) -> i8 {\n  return %arg0 : i8\n}\n";
    assert_eq!(run(function), (0, format!("{function}\n"), String::new()));
    assert_eq!(run("module {}").1, "module {\n}\n\n");
    assert!(run("").2.contains("a single top-level operation, found: 0"));
    assert!(run(&format!("{function}module {{}}")).2.contains("a single top-level operation, found: 2"));
    assert!(run("func.func @f() {\n  call @g() : () -> ()\n  return\n}").2.contains("'g' does not reference"));
    assert!(run("func.return").2.contains("expects parent op"));
}

#[test]
fn one_thread_gives_the_same_output() {
    let many: String = (0..20_000).map(|index| format!("func.func @f{index}() {{\n  return\n}}\n")).collect();
    let alone = run(&many, &["in.mlir", "--mlir-disable-threading"]);
    assert!(alone.0 == 0 && alone == run(&many, &["in.mlir"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let (status, _, errors) = run("", &["in.mlir", "-o", "/dev/full"]);
    assert!(status == 1 && errors.contains("No space left"), "{errors}");
}

#[test]
fn json_has_one_object_for_each_diagnostic() {
    let (status, output, errors) =
        run(INVALID.replace("@f", r#"@"\"\n\\""#), &["--verify-only", "--diagnostics=json", "in.mlir", "in.mlir"]);
    let objects: Vec<serde_json::Value> = errors.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, output.as_str(), objects.len()), (1, "", 2));
    assert_eq!(objects[0]["message"], MESSAGE.replace("@f", "@\"\n\\"));
    assert_eq!((&objects[0]["line"], &objects[0]["severity"]), (&2.into(), &"error".into()));
}

#[test]
fn questions_about_definitions_are_answered() {
    assert!(run("", &["--accepts=i1"]).1.contains("cf.assert\targ\n"));
    assert!(!run("", &["--accepts=f32"]).1.contains("cf.assert"));
    assert!(run("", &["--explain=func.call"]).1.contains("does not reference a valid function"));
    assert!(run("", &["--explain=nvvm.redux.sync"]).1.contains("Needs:\n  sm_80 or later\n"));
    assert!(run("", &["--show-dialects"]).1.starts_with("Available Dialects: affine,arith,builtin,cf,"));
}

#[test]
fn wrong_usage_is_status_2() {
    for argument in [
        "--canonicalise",
        "--cse=depth=1",
        "--pass-pipeline=any(cse",
        "--stage=never",
        "--accepts=vector<",
        "--explain=func.cal",
        "-o",
    ] {
        assert_eq!(run("", &[argument]).0, 2, "{argument}");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_is_named() {
    let (_, writer) = std::io::pipe().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_opdef-opt")).arg("--show-dialects").stdout(writer).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(errors.contains("cannot write to standard output: Broken pipe"), "{errors}");
}

const REDUNDANT: &str = "func.func @f(%x: i8) -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %a = arith.muli %x, %x : i8
  %b = arith.muli %x, %x : i8
  %c = arith.addi %b, %zero : i8
  return %a, %c : i8, i8
}";

#[test]
fn a_pipeline_does_what_its_flags_do() {
    let (status, output, _) = run(REDUNDANT, &["in.mlir", "--canonicalize=top-down=false", "--cse"]);
    assert!(
        status == 0 && output.contains("{\n    %0 = arith.muli %arg0, %arg0 : i8\n    return %0, %0 :"),
        "{output}"
    );
    let pipeline = "--pass-pipeline=builtin.module(func.func(canonicalize{top-down=false}, cse))";
    assert_eq!(run(REDUNDANT, &["in.mlir", pipeline]).1, output);
}

#[test]
fn passes_can_be_watched() {
    let errors = |flag| run(REDUNDANT, &["in.mlir", "--canonicalize", flag]).2;
    assert!(errors("--trace-rewrites").starts_with("in.mlir:5:8: 'arith.addi' rewritten by the fold at arith/"));
    assert!(errors("--mlir-print-ir-after-all").starts_with("// -----// IR Dump After canonicalize (canonicalize)"));
    assert!(errors("--mlir-timing").contains("%)  canonicalize\n"));
    assert!(run("", &["--help"]).1.contains("--symbol-dce"));
}

#[test]
fn origins_are_known_for_mlir_too() {
    let ir = opdef_opt::registry().parse("in.mlir", REDUNDANT).unwrap();
    let sum = ir.root().unwrap().walk().find(|op| op.name() == "arith.addi").unwrap();
    let [product, zero] = sum.operands().exactly().unwrap();
    assert_eq!((product.is_constant(), zero.is_constant()), (false, true));
    assert_eq!(product.origin(), opdef::Origin::Instruction("muli"));
    assert_eq!(zero.origin(), opdef::Origin::Integer(opdef::Attribute::integer(opdef::Type::signless(8), 0)));
}
