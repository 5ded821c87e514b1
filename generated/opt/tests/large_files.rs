//! A large file, whose text stays on disk, gives what the same text gives on standard input.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const FUNCTIONS: usize = 2200;

/// About 4.5 MB, mostly comments so that it is quick to read. `extra` gives what follows each function.
fn functions(extra: impl Fn(usize) -> &'static str) -> String {
    let comment = "é".repeat(1000);
    let function = |number| {
        format!(
            "func.func @f{number}(%a: !float) {{ // {comment}\n  %0 = spirv.FNegate %a : f32\n  return\n}}\n{}",
            extra(number)
        )
    };
    (0..FUNCTIONS).map(function).collect()
}

fn with(at: usize, line: &'static str) -> String {
    format!("!float = f32\n{}", functions(|number| if number == at { line } else { "" }))
}

/// Standard output and standard error.
fn either_way(text: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.mlir");
    fs::write(&path, text).unwrap();
    let [file, stream] = ["in.mlir", "-"].map(|name| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opdef-opt"));
        let output = command.arg(name).current_dir(&folder).stdin(File::open(&path).unwrap()).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code(), text.replace("<stdin>", "in.mlir"))
    });
    assert!(file == stream);
    file.1
}

/// The line on which what follows a function starts.
fn line_after(function: usize) -> usize {
    4 * function + 6
}

#[test]
fn every_op_is_read_once() {
    let plain = either_way(with(0, ""));
    assert_eq!(plain.matches("spirv.FNegate").count(), FUNCTIONS);
    assert!(either_way(format!("\u{feff}{}", with(0, "").trim_end().replace('\n', "\r\n"))) == plain);
    assert!(either_way(format!("!float = f32\nmodule {{\n{}}}", functions(|_| ""))) == plain);
    assert!(either_way(with(0, "").replace("\n}\n", "\n}\nloc(unknown)\n")) == plain);
    assert!(either_way(with(1500, "!late = i1\n")) == plain);
}

#[test]
fn diagnostics_keep_their_places() {
    for at in [3, 600, 1500, FUNCTIONS - 1] {
        let line = line_after(at);
        let invalid = either_way(with(at, "func.func @g() -> i8 { return }\n"));
        assert!(
            invalid.starts_with(&format!("in.mlir:{line}:24: error: 'func.return' op has 0 operands")),
            "{invalid}"
        );
        let malformed = either_way(with(at, "func.func @g(%a f32)\n"));
        assert!(malformed.starts_with(&format!("in.mlir:{line}:16: error: ")), "{malformed}");
    }
    let unclosed = either_way(format!("!float = f32\nmodule {{\n{}", functions(|_| "")));
    assert!(unclosed.starts_with(&format!("in.mlir:{}:2: error: ", line_after(FUNCTIONS - 1))), "{unclosed}");
}

#[test]
fn aliases_of_locations_can_come_last() {
    for name in ["loc7", "elsewhere"] {
        let wrong = with(1500, "func.func @g() -> i8 { return loc(#name) }\n").replace("#name", &format!("#{name}"));
        let located = either_way(format!("{wrong}#{name} = loc(\"shader\":8:9)"));
        assert!(located.starts_with("shader:8:9: error: "), "{located}");
        let place = format!("in.mlir:{}:35: error: ", line_after(1500));
        assert!(either_way(&wrong).starts_with(&format!("{place}operation location alias was never defined")));
        assert!(either_way(format!("{wrong}#{name} = 1")).starts_with(&format!("{place}expected location")));
    }
}

/// One function of about 4.5 MB, with a line of its own after one op and another at the end.
fn long_function(at: usize, middle: &str, last: &str) -> String {
    let comment = "é".repeat(1000);
    let op = |number| {
        let extra = if number == at { middle } else { "" };
        format!("  %v{} = spirv.FNegate %v{number} : f32 // {comment}\n{extra}", number + 1)
    };
    format!("func.func @f(%v0: f32) {{\n{}{last}  return\n}}\n", (0..FUNCTIONS).map(op).collect::<String>())
}

#[test]
fn a_long_function_keeps_its_names() {
    let late_use = either_way(long_function(0, "", "  %last = spirv.FNegate %v1000 : f32\n"));
    assert!(late_use.contains("%2200 = spirv.FNegate %999 : f32"));
    assert!(either_way(long_function(1500, "  cf.br ^next\n^next:\n", "")).contains("^bb1:"));
    let marked = "  spirv.Undef : f32 loc(#late)\n  cf.br ^next {t.mark = distinct[7]<>}\n^next:\n";
    let text = long_function(1500, marked, &marked.replace("next", "last")) + "#late = loc(unknown)";
    assert_eq!(either_way(&text).matches("distinct[0]<>").count(), 2);
    assert_eq!(either_way(text.replace("#late", "#loc1")).matches("distinct[0]<>").count(), 2);
    let long_op = format!("  spirv.Undef {} : f32\n", " ".repeat(3 << 20));
    assert!(either_way(long_function(1500, &long_op, "")).contains("%1501 = spirv.Undef"));
}

#[test]
fn a_long_function_keeps_its_places() {
    let repeated = either_way(long_function(0, "", "  %v1000 = spirv.Undef : f32\n"));
    assert!(repeated.starts_with("in.mlir:2202:3: error: ") && repeated.contains("in.mlir:1001:3: note: "));
    for (line, place) in [("  spirv.FNegate %gone : f32\n", 17), ("  spirv.FNegate %v2000 : f32\n", 3)] {
        let errors = either_way(long_function(1500, line, ""));
        assert!(errors.starts_with(&format!("in.mlir:1503:{place}: error: ")), "{errors}");
    }
}

#[test]
fn a_byte_that_is_not_text_is_named() {
    for from_end in [10, 1_500_000] {
        let mut bytes = with(0, "").into_bytes();
        let at = bytes.len() - from_end;
        bytes[at] = 0xff;
        assert!(either_way(bytes).contains("error: the input is not UTF-8 text"));
    }
}

#[test]
fn a_change_to_the_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.mlir");
    fs::write(&path, with(0, "").replace("  return\n", "")).unwrap();
    // The tool cannot finish until its many errors have been read.
    let mut tool = Command::new(env!("CARGO_BIN_EXE_opdef-opt")).arg(&path).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(tool.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("error: "));
    fs::write(&path, "").unwrap();
    assert!(lines.last().unwrap().ends_with("error: the input changed while it was being read"));
    assert_eq!(tool.wait().unwrap().code(), Some(1));
}
