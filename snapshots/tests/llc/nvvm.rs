//! Each valid use of an `nvvm` op in the snapshot inputs, if MLIR exports it as LLVM IR.

use std::collections::BTreeSet;
use std::path::Path;

use opdef::driver::{self, SPLIT_MARKER};
use opdef::support::joined;
use opdef::testing::Input;
use opdef::{Op, PrintOptions};

use crate::peer::{self, Target};
use crate::{Case, disagreements, valid_lines};

/// Ops that `llc` compiles even for chips to which the PTX manual does not give their instructions.
const UNCHECKED_BY_LLC: &[&str] = &["convert.f32x2.to.bf16x2", "convert.f32x2.to.f16x2", "cp.async.bulk.tensor.reduce"];

/// On one line, a function `@f` that holds only this op.
fn alone(op: Op<'_>) -> String {
    let printed = op.to_text(&PrintOptions::default().generic(true).local_scope(true));
    let (_, after_operands) = printed.trim_end().split_once(')').unwrap();
    let operands = joined((0..op.operands().len()).map(|index| format!("%p{index}")));
    // Some intrinsics take only constant integers.
    let (integers, others): (Vec<_>, Vec<_>) = op.operands().types().enumerate().partition(|(_, ty)| ty.is_integer());
    let parameters = joined(others.iter().map(|(index, ty)| format!("%p{index}: {ty}")));
    let zeros: String = integers.iter().map(|(index, ty)| format!("%p{index} = llvm.mlir.zero : {ty} ")).collect();
    let call = format!(r#""{}"({operands}){after_operands}"#, op.name());
    match op.results().types().next() {
        Some(ty) => format!("llvm.func @f({parameters}) -> {ty} {{ {zeros}%r = {call} llvm.return %r : {ty} }}"),
        None => format!("llvm.func @f({parameters}) {{ {zeros}{call} llvm.return }}"),
    }
}

fn uses() -> Vec<String> {
    let mut uses = BTreeSet::new();
    for input in Input::find(&Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs/nvvm")).unwrap() {
        let (source, registry, options) = input.load(&opdef_opt::registry()).unwrap();
        for ir in driver::cases(&registry, &options, source).filter_map(|case| case.ir) {
            let ops = ir.root().unwrap().walk().filter(|op| op.name().starts_with("nvvm.") && op.results().len() <= 1);
            uses.extend(ops.map(alone));
        }
    }
    uses.into_iter().collect()
}

/// Each use as a module of LLVM IR, or nothing if MLIR cannot export it.
fn export(uses: &[String]) -> Vec<String> {
    let flags = ["--mlir-to-llvmir", "--split-input-file", &format!("--output-split-marker={SPLIT_MARKER}")];
    let output = peer::run("mlir-translate-22", &flags, &uses.join(&format!("\n{SPLIT_MARKER}\n")));
    match (output.status.code(), uses.split_at(uses.len() / 2)) {
        (Some(_), _) => String::from_utf8(output.stdout).unwrap().split(SPLIT_MARKER).map(Into::into).collect(),
        // It crashes on a few.
        (None, ([], _)) => vec![String::new()],
        (None, (first, second)) => [export(first), export(second)].concat(),
    }
}

/// The uses that become calls of intrinsics. Others become inline assembly, which `llc` does not read.
fn cases() -> Vec<Case> {
    let uses = uses();
    let modules = export(&uses);
    assert_eq!(modules.len(), uses.len());
    let case = |(index, (label, module)): (usize, (String, String))| {
        let (definition, _) = module[module.find("define ")?..].split_once("\n}")?;
        let function = definition.replacen("@f(", &format!("@f{index}("), 1) + "\n}\n";
        definition.contains("@llvm.nvvm.").then_some(Case { label, function })
    };
    uses.into_iter().zip(modules).enumerate().filter_map(case).collect()
}

#[test]
fn llc_agrees_on_every_chip() {
    if !peer::is_installed() {
        return;
    }
    let cases = cases();
    assert!(cases.len() > 150, "only {} uses are exported", cases.len());
    let found = disagreements(&cases, &peer::every_chip(), UNCHECKED_BY_LLC, |Target { chip, .. }| {
        let module = |(index, case): (usize, &Case)| {
            format!("gpu.module @m{index} [#nvvm.target<chip = \"{chip}\">] {{ {} }}\n", case.label)
        };
        let text: String = cases.iter().enumerate().map(module).collect();
        valid_lines(&text, &opdef_opt::registry().parse("in.mlir", &text).unwrap())
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}
