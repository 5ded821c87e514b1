//! Input past a limit gets a short, located error: on a small stack, and on Linux in 4 GiB of address space.

use std::sync::{Mutex, PoisonError};

use opdef_tablegen::{Loader, Records, Report};

const DEEP: usize = 200_000;

fn confined<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // The cap is on the whole process, so the tests take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::As);
        let current = Some(limit.current.unwrap_or(u64::MAX).min(4 << 30));
        setrlimit(Resource::As, Rlimit { current, ..limit }).unwrap();
    }
    let small = std::thread::Builder::new().stack_size(256 << 10);
    std::thread::scope(|scope| small.spawn_scoped(scope, work).unwrap().join().unwrap())
}

#[track_caller]
fn assert_refusal(outcome: Result<Records, Report>, expected: &str) {
    let text = outcome.map(drop).unwrap_err().to_string();
    let first = text.lines().next().unwrap();
    assert!(first.contains(".td:1:") && first.ends_with(expected), "{first}");
    assert!(text.len() < 8_000, "{} bytes", text.len());
}

#[track_caller]
fn refused(text: &str, expected: &str) {
    assert_refusal(confined(|| Loader::default().load_str("big.td", text)), expected);
}

fn nested(open: &str, middle: &str, close: &str, levels: usize) -> String {
    [&open.repeat(levels), middle, &close.repeat(levels)].concat()
}

#[test]
fn nesting() {
    let values = [("[", "]"), ("{", "}"), ("(op ", ")"), ("!not(", ")"), ("C<", ">"), ("l[", "]")];
    let statements = [("if 1 then ", ""), ("if 0 then def a; else ", ""), ("let a = 1 in {", "}")];
    let inputs = (values.map(|(open, close)| format!("defvar x = {};", nested(open, "1", close, DEEP))).into_iter())
        .chain(statements.map(|(open, close)| nested(open, "def b;", close, DEEP)))
        .chain([format!("deftype T = {};", nested("list<", "int", ">", DEEP))]);
    for input in inputs {
        refused(&input, "this is nested more than 1000 levels deep");
    }
}

#[test]
fn nesting_without_brackets() {
    let expected = "this value is nested more than 10000 levels deep";
    refused(&format!("class C<string s> {{ string t = s{}; }}", "#s".repeat(20_000)), expected);
    refused("defvar x = !foldl((?), !range(200000), inner, i, (? inner));", expected);
}

#[test]
fn the_deepest_values_load_and_print() {
    let text = format!(
        "def D {{ int n = {}; dag d = !foldl((?), !range(2000), inner, i, (? inner)); }}",
        nested("!add(1, ", "0", ")", 990)
    );
    let mut json = Vec::new();
    confined(|| Loader::default().load_str("deep.td", &text).unwrap().write_json(&mut json).unwrap());
    assert!(json.ends_with(b"\"n\":990}}\n"));
}

#[test]
fn a_class_that_instantiates_itself() {
    let class = |value: &str| format!("class C<int n> {{ int v = {value}; }} def D : C<0>;");
    let next = "C<!add(n, 1)>.v";
    refused(&class(next), "instantiating `C` goes more than 2000 levels deep");
    refused(&class(&nested("!not(", next, ")", 900)), "evaluation goes more than 30000 levels deep");
}

#[test]
fn a_file_that_includes_itself() {
    let loader = Loader::default().library(&[("again.td", "include \"again.td\"")]);
    let expected = "`again.td` includes itself, and has no `#ifndef` guard to stop it";
    assert_refusal(confined(|| loader.load("again.td")), expected);
}

#[test]
fn a_loop_over_two_billion_values() {
    let expected = "this makes 2000000000 elements, and the limit is 1048576";
    refused("foreach i = 1...2000000000 in def D#i;", expected);
    refused("foreach i = !range(2000000000) in def D#i;", expected);
    refused("foreach i = 1...50000 in foreach j = 1...40000 in {}", "evaluation takes more than 150000000 steps");
}

#[test]
fn doubling() {
    let doubled = |start: &str, step: &str| format!("defvar x = !foldl({start}, !range(64), it, i, {step});");
    refused(&doubled("\"a\"", "it # it"), "this string is longer than 16 MiB");
    refused(&doubled("[1]", "it # it"), "this makes 2097152 elements, and the limit is 1048576");
    refused(&doubled("(?)", "(? it, it)"), "this value is larger than 256 MiB");
}

#[test]
fn record_count() {
    refused("foreach i = 0...1000 in foreach j = 0...1000 in def;", "there are more than 1000000 records");
}

#[test]
fn total_size() {
    let text = "defvar s = !foldl(\"a\", !range(20), it, i, it # it); foreach i = 1...9999 in def { string t = s; }";
    refused(text, "the defs add up to more than 2 GiB");
}

#[test]
fn list_and_bits_size() {
    refused("defvar x = !listsplat(0, 1048577);", "this makes 1048577 elements, and the limit is 1048576");
    refused("def D { bits<65537> b; }", "the width of `bits` must be from 0 to 65536, not 65537");
}

#[test]
fn file_size() {
    let file = tempfile::Builder::new().suffix(".td").tempfile().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    assert_refusal(confined(|| Loader::default().load(file.path())), "it is larger than 64 MiB");
}

#[test]
fn error_count() {
    let report = confined(|| Loader::default().load_str("bad.td", &"def : Absent;\n".repeat(500))).unwrap_err();
    assert_eq!(report.diagnostics().len(), 100);
    assert_eq!(report.diagnostics()[99].notes[0].message, "stopping after 100 errors");
}
