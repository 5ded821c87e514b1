//! Extreme MLIR and LLVM IR gets a short error or the right answer. Tests run on threads with 2 MiB of stack.

use std::sync::Arc;

use opdef::defs::OpDef;
use opdef::driver::{self, Case, Options};
use opdef::text::{MAX_NESTING, MAX_REGION_NESTING};
use opdef::{Attribute, Ir, OpState, Position, Source, Type};
use opdef_spirv::ArrayType;

const TOO_DEEP: usize = 200_000;

fn run(name: &str, text: &str, options: &Options) -> Vec<Case> {
    let registry = opdef_opt::registry().allow_unregistered(true);
    driver::cases(&registry, options, Arc::new(Source::new(name, text))).collect()
}

#[track_caller]
fn accepted(text: &str) -> Ir {
    let Case { ir, diagnostics } = run("in.mlir", text, &Options::default()).remove(0);
    ir.unwrap_or_else(|| panic!("{}", diagnostics[0]))
}

#[track_caller]
fn refused_in(name: &str, text: &str, words: &str) {
    let diagnostics = run(name, text, &Options::default()).remove(0).diagnostics;
    assert!(diagnostics[0].message.contains(words) && diagnostics[0].line().is_some(), "{}", diagnostics[0]);
    assert!(diagnostics.iter().map(|diagnostic| diagnostic.to_string().len()).sum::<usize>() < 20_000);
}

#[track_caller]
fn refused(text: &str, words: &str) {
    refused_in("in.mlir", text, words);
}

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn holding(attribute: &str) -> String {
    format!("\"t.a\"() {{k = {attribute}}} : () -> ()\n")
}

/// Aliases up to `#a{count}`, each of which is a pair of the one before.
fn doubling(first: &str, count: usize) -> String {
    format!("#a0 = {first}\n") + &lines(count, |n| format!("#a{} = [#a{n}, #a{n}]", n + 1))
}

#[test]
fn dialect_types_nest_up_to_the_limit() {
    for (before, open, close) in [
        ("", "!spirv.array<1 x ", ">"),
        ("", "!spirv.ptr<", ", Function>"),
        ("", "!spirv.struct<(", ")>"),
        ("!llvm.", "struct<(", ")>"),
        ("!llvm.", "array<1 x ", ">"),
    ] {
        let ty = |depth| before.to_owned() + &nest(open, "f32", close, depth);
        assert!(accepted(&holding(&ty(MAX_NESTING - 5))).to_string().contains(&ty(MAX_NESTING - 5)));
        refused(&holding(&ty(TOO_DEEP)), "nested at most 1000 deep");
    }
}

#[test]
fn attributes_nested_too_deeply_get_few_errors() {
    for (before, open, close) in [
        ("", "distinct[0]<", ">"),
        ("", "array<tensor<1xi1, ", ">>"),
        ("", "#nvvm.target<flags = {a = ", "}>"),
        ("", "#t.a : tensor<1xi1, ", ">"),
        ("dense<", "[", "]"),
        ("dense<", "(", ", 1)"),
        ("affine_map<() -> (", "-", ""),
        ("loc(", "callsite(unknown at ", ")"),
    ] {
        for depth in [MAX_NESTING + 1, TOO_DEEP] {
            refused(&holding(&(before.to_owned() + &nest(open, "1", close, depth))), "nested at most 1000 deep");
        }
    }
}

#[test]
fn aliases_are_measured_by_their_text_and_by_their_uses() {
    let long = "0".repeat(10_000);
    for first in [format!("\"{long}\""), format!("!t.a{long}"), format!("dense<\"0x01{long}\"> : tensor<5001xi8>")] {
        refused(&doubling(&first, 22), "an alias can expand to at most");
    }
    accepted(&(doubling("1", 22) + &holding("#a22")));
    refused(&(doubling("1", 22) + &holding("#a22").repeat(1000)), "parts in all");
    refused(&(doubling("1", 22) + &holding(&format!("[{}1]", "#a22, ".repeat(1000)))), "parts in all");
    let fused = lines(20_000, |n| format!("#a{} = loc(fused[#a{n}, \"{n}\"])", n + 1));
    refused(&format!("#a0 = loc(unknown)\n{fused}"), "parts in all");
}

#[test]
fn debug_information_can_share_its_nodes_any_number_of_times() {
    let nodes = lines(60, |n| format!("#t{} = #llvm.di_subroutine_type<types = #t{n}, #t{n}>", n + 1));
    let nodes = format!("#t0 = #llvm.di_composite_type<elements = #llvm.di_subrange<count = @n>>\n{nodes}\n");
    let ir = accepted(&(nodes.clone() + &holding("#t60")));
    assert_eq!(ir.to_string().matches(" = #llvm.di_").count(), 62);

    let local = ir.root().unwrap().to_text(&opdef::PrintOptions::default().local_scope(true));
    assert_eq!(accepted(&local).to_string(), ir.to_string());
    let holder = ir.root().unwrap().children().next().unwrap();
    assert!(holder.to_string().contains("#llvm.di_subroutine_type<...>"), "{holder}");
    assert!(!holder.symbol_references().is_empty());
}

#[test]
fn a_message_leaves_out_the_middle_of_a_huge_type() {
    let ty = format!("tuple<{}i1>", "i1, ".repeat(100_000));
    refused(&format!("func.func @f(%a: {ty}) {{\n%0 = spirv.IAdd %a, %a : {ty}\nreturn }}"), " [...] ");
}

#[test]
fn huge_widths_and_splats_cost_no_more_than_their_text() {
    for attribute in ["-1 : i16777215", "dense<1> : tensor<9223372036854775807xi8>", "dense<-1> : tensor<9xi4096>"] {
        assert!(accepted(&holding(attribute)).to_string().contains(attribute));
    }
    refused(&holding("dense<[1, 2]> : tensor<2xi16777215>"), "at most 4096 bits wide");
    refused(&holding(&format!("{} : i16777215", "9".repeat(1_000_000))), "at most 65536 bits");
    let range = "llvm.func @f() {\n%0 = nvvm.read.ptx.sreg.tid.x range <i16777215, 5, 5> : i32\nllvm.return }";
    refused(range, "max (2^16777215-1)");
}

#[test]
fn many_ops_deep_in_regions_find_what_is_around_them() {
    let depth = MAX_REGION_NESTING - 5;
    let ops = lines(20_000, |n| format!("%x{n} = spirv.ConvertPtrToU %p : !p to i32\nspirv.Return\n^b{n}:"));
    let body =
        nest("spirv.mlir.selection {", &(ops + "spirv.Return\n"), "^end: spirv.mlir.merge }\nspirv.Return\n", depth);
    let module = |model| {
        format!(
            "!p = !spirv.ptr<i32, Generic>\nspirv.module {model} OpenCL {{ spirv.func @f(%p: !p) \"None\" {{ {body} }} }}"
        )
    };
    accepted(&module("Physical64"));
    refused(&module("Logical"), "physical pointer");

    let early = nest("\"t.a\"() ({", &"\"t.b\"(%late) : (i1) -> ()\n".repeat(20_000), "}) : () -> ()", depth);
    refused(&format!("func.func @f() {{ {early}\n%late = \"t.c\"() : () -> i1\nreturn }}"), "does not dominate");
}

#[test]
fn many_errors_on_one_line_are_each_short() {
    let text = lines(10_000, |n| format!("func.func @f{n}() -> i1 {{ return }}")).replace('\n', " ");
    let diagnostics = run("in.mlir", &text, &Options::default()).remove(0).diagnostics;
    assert_eq!(diagnostics.len(), 10_000);
    assert!(diagnostics.iter().all(|diagnostic| diagnostic.to_string().len() < 1000));
}

#[test]
fn many_cases_and_expectations() {
    let case = "// expected-error @+1 {{has 0 operands}}\nfunc.func @f() -> i1 { return }\n// -----\n";
    let text = case.repeat(10_000) + "// " + &"expected-error ".repeat(100_000) + "}}";
    let cases = run(
        "in.mlir",
        &text,
        &opdef::driver::parse_flags(&["--split-input-file", "--verify-diagnostics"], &opdef::registry()).unwrap().1,
    );
    assert_eq!(cases.iter().filter(|case| case.passed()).count(), 10_001);
}

#[test]
fn llvm_ir_nests_without_end() {
    let call = |argument: String| {
        let call = format!("call <4 x i32> @llvm.genx.rdregioni({argument}, i32 0, i32 4, i32 1, i16 0, i32 0)");
        format!("define void @f() {{\n%0 = {call}\nret void\n}}")
    };
    refused_in("in.ll", &call(nest("<1 x ", "i8", ">", TOO_DEEP) + " undef"), "nest more than 64 levels");
    for (open, close) in [("[1 x ", "]"), ("<{", "}>"), ("void (", ")*")] {
        refused_in("in.ll", &call(nest(open, "i8", close, TOO_DEEP) + " undef"), "'genx.rdregioni' op");
    }
    assert!(run("in.ll", &format!("!0 = {}", nest("!{", "", "}", TOO_DEEP)), &Options::default())[0].passed());
}

#[test]
fn types_and_attributes_built_in_rust_have_no_limit() {
    let ty = (0..TOO_DEEP).fold(Type::F32, |ty, _| *ArrayType::new(1, ty, None).unwrap());
    assert!(ty.to_string() == nest("!spirv.array<1 x ", "f32", ">", TOO_DEEP));
    let value = (0..TOO_DEEP).fold(Attribute::float(Type::F32, 1.0), |value, _| Attribute::array(&[value]));
    assert!(value.to_string() == nest("[", "1.000000e+00 : f32", "]", TOO_DEEP));

    let (mut ir, body) = Ir::module(&opdef_opt::registry());
    let mut constant = OpState::new(ir.registry().op("spirv.Constant").unwrap());
    constant.set_attribute("value", value);
    constant.result_types.push(ty);
    let constant = ir.create_op(&constant);
    ir.insert(constant, Position::End(body));
    ir.verify().unwrap();
}

#[test]
fn regions_built_in_rust_have_no_limit() {
    let (mut ir, mut block) = Ir::module(&opdef_opt::registry().allow_unregistered(true));
    for _ in 0..TOO_DEEP {
        let mut state = OpState::new(OpDef::unregistered("t.a"));
        state.regions.push(ir.create_region());
        let op = ir.create_op(&state);
        ir.insert(op, Position::End(block));
        block = ir.append_new_block(state.regions[0], &[]);
    }
    ir.verify().unwrap();
    assert_eq!(ir.clone().root().unwrap().walk().count(), TOO_DEEP + 1);
    let outermost = ir.root().unwrap().children().next().unwrap().id();
    ir.erase(outermost).unwrap();
    assert_eq!(ir.to_string(), "module {\n}\n");
}
