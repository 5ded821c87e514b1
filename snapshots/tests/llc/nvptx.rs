//! Each intrinsic, with each of these result types that it can have.

use opdef::defs::{OpDef, ValueDefs};
use opdef::{Registry, Type};

use crate::peer::{self, Target};
use crate::{Case, disagreements, valid_lines};

/// `llc` compiles these for any chip. Clang and the PTX manual ask for sm_80.
const UNCHECKED_BY_LLC: &[&str] = &["f2f16", "f2bf16"];

/// As LLVM and as MLIR write them. The native types come before the integers that can stand for them.
const TYPES: [(&str, &str); 10] = [
    ("half", "f16"),
    ("bfloat", "bf16"),
    ("<2 x half>", "vector<2xf16>"),
    ("<2 x bfloat>", "vector<2xbf16>"),
    ("float", "f32"),
    ("double", "f64"),
    ("i16", "i16"),
    ("i32", "i32"),
    ("i64", "i64"),
    ("ptr", "!ll.ptr"),
];

/// The types that one of the values admits.
fn admitted(values: &ValueDefs, index: usize) -> Vec<&'static str> {
    let parse = |text| -> Type { Registry::default().allow_unregistered(true).parse_type(text).unwrap() };
    let constraint = values.groups[index].constraint;
    TYPES.iter().filter(|(_, mlir)| constraint.accepts(parse(mlir))).map(|(llvm, _)| *llvm).collect()
}

fn case(op: &OpDef, result: &str) -> Case {
    let name = op.name.replace("nvptx.", "llvm.nvvm.");
    let parameter = |index| {
        let types = admitted(&op.operands, index);
        format!("{} %p{index}", if types.contains(&result) { result } else { types[0] })
    };
    let parameters = opdef::support::joined((0..op.operands.groups.len()).map(parameter));
    // A load's alignment is a constant.
    let arguments = if name.contains(".global.") { "ptr %p0, i32 8" } else { &parameters };
    let id: String = format!("{name}{result}").chars().filter(char::is_ascii_alphanumeric).collect();
    // LLVM upgrades this name only if it has a suffix, whatever that is.
    let suffix = if name.contains(".ldg.") { format!(".{id}") } else { String::new() };
    let call = format!("call {result} @{name}{suffix}({arguments})");
    let function = format!("define {result} @f{id}({parameters}) #0 {{ %r = {call} ret {result} %r }}\n");
    Case { label: call, function }
}

fn check(targets: fn() -> Vec<Target>) {
    if !peer::is_installed() {
        return;
    }
    let registry = opdef_opt::registry();
    let ops = registry.dialect("nvptx").unwrap().ops.iter();
    let cases: Vec<_> = ops.flat_map(|op| admitted(&op.results, 0).into_iter().map(|ty| case(op, ty))).collect();
    let functions: String = cases.iter().map(|case| case.function.as_str()).collect();
    let found = disagreements(&cases, &targets(), UNCHECKED_BY_LLC, |Target { chip, ptx }| {
        let text = format!(r#"{functions}attributes #0 = {{ "target-cpu"="{chip}" "target-features"="+ptx{ptx}" }}"#);
        valid_lines(&functions, &registry.parse_llvm_ir("in.ll", text).unwrap())
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn llc_agrees_on_every_chip() {
    check(peer::every_chip);
}

#[test]
fn llc_agrees_on_every_version_of_ptx() {
    check(peer::every_version);
}
