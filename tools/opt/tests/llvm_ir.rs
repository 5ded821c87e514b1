//! What the reader makes of LLVM IR text.

use opdef::{Op, Origin};

/// Each call of a declared intrinsic, as its line, name, operands and result; or else the error.
fn read(text: &str) -> Vec<String> {
    let operand = |value: opdef::Value<'_>| match value.origin() {
        Origin::Integer(number) => number.to_string(),
        origin => format!("{origin:?} : {}", value.ty().llvm_spelling().map_or(value.ty().to_string(), Into::into)),
    };
    let call = |op: Op<'_>| {
        let (operands, results) = (opdef::support::joined(op.operands().iter().map(operand)), op.results().len());
        format!("{}: {}({operands}) -> {results}", op.place().position().unwrap().1, op.name())
    };
    match opdef_opt::registry().parse_llvm_ir("in.ll", text) {
        Ok(ir) => ir.root().unwrap().children().flat_map(Op::children).map(call).collect(),
        Err(errors) => vec![errors.to_string().lines().next().unwrap().to_owned()],
    }
}

fn read_body(body: &str) -> Vec<String> {
    read(&format!("%pair = type {{ i8, i8 }} %lanes = type <2 x i8>\ndefine void @f(i8 %x, ptr %fp) {{ {body} }}"))
}

#[test]
fn operands_keep_their_types_and_origins() {
    let cases = [
        ("i8 noundef %x", "Argument : i8"),
        ("i1 %later", "Instruction(\"icmp\") : i1"),
        ("i1 %\"l\\61ter\"", "Instruction(\"icmp\") : i1"),
        ("i8 signext 255", "-1 : i8"),
        ("i32 u0x10", "16 : i32"),
        ("i16 zeroinitializer", "0 : i16"),
        ("i1 true", "true"),
        ("i64 range(i64 0, 4) ptrtoint (ptr @g to i64)", "Constant : i64"),
        ("float -1.5e+00", "Constant : f32"),
        ("<2 x i8> <i8 1, i8 undef>", "Constant : vector<2xi8>"),
        ("<vscale x 2 x i8> splat (i8 1)", "Constant : vector<[2]xi8>"),
        ("%lanes poison", "Undefined : vector<2xi8>"),
        ("%pair undef", "Undefined : %pair"),
        ("%pair addrspace(3)* align 2 null", "Constant : ptr addrspace(3)"),
        ("void (i8)* @f", "Constant : ptr"),
        ("[2 x i8] c\"a)\"", "Constant : [ 2 x i8 ]"),
        ("<{ i8 }> <{ i8 1 }>", "Constant : < { i8 } >"),
        ("metadata !{i8 1, i8 2}", "Other : metadata"),
    ];
    for (argument, expected) in cases {
        let body = format!("call void @llvm.genx.rdregioni({argument})\n%later = icmp eq i8 %x, 0");
        assert_eq!(read_body(&body), [format!("2: genx.rdregioni({expected}) -> 0")]);
    }
}

#[test]
fn a_stated_type_is_that_of_the_instruction() {
    let cases = [
        ("add nsw i8 %x, 1", "i8"),
        ("load atomic volatile half, ptr %fp acquire, align 2", "half"),
        ("fcmp fast olt <2 x float> undef, undef", "<2 x i1>"),
        ("sext i8 ptrtoint (ptr @g to i8) to i32", "i32"),
        ("select i1 true, %lanes undef, %lanes undef", "<2 x i8>"),
        ("extractelement %lanes undef, i32 0", "i8"),
        ("shufflevector %lanes undef, %lanes undef, <3 x i32> zeroinitializer", "<3 x i8>"),
        ("extractvalue { i1, [2 x <{ float, %pair }>] } undef, 1, 0, 1, 1, !dbg !0", "i8"),
        ("getelementptr inbounds %pair, ptr addrspace(3) null, i32 0, <2 x i32> undef", "<2 x ptr addrspace(3)>"),
        ("getelementptr i8, ptr %fp, i8 %x\nstore i8 0, <2 x ptr> undef", "ptr"),
        ("alloca i8, align 1, addrspace(5)", "ptr addrspace(5)"),
        ("atomicrmw volatile add ptr %fp, i16 1 monotonic", "i16"),
        ("cmpxchg ptr %fp, i8 0, i8 1 monotonic monotonic", "{ i8 , i1 }"),
        ("tail call noundef bfloat (...) %fp(i8 1)", "bfloat"),
    ];
    for (instruction, ty) in cases {
        let used_as = |ty| read_body(&format!("%v = {instruction}\ncall void @llvm.genx.rdregioni({ty} %v)")).concat();
        assert!(used_as(ty).ends_with("-> 0"), "{}", used_as(ty));
        assert!(used_as("i7").ends_with(&format!("'%v' defined with type '{ty}' but expected 'i7'")), "{instruction}");
    }
}

#[test]
fn a_stated_type_is_that_of_the_parameter_or_the_constant() {
    let call = |argument: &str| read_body(&format!("call void @llvm.genx.rdregioni({argument})")).concat();
    assert!(call("half %x").ends_with("'%x' defined with type 'i8' but expected 'half'"));
    let misfits = [
        "half @g",
        "i8 null",
        "i8 <i8 1>",
        "<2 x i8> <i8 1>",
        "<2 x i8> <i8 1, i16 2>",
        "<2 x i8> splat (half 1.0)",
        "i8 { i8 1 }",
        "i8 ptrtoint (ptr @g to i64)",
    ];
    for argument in misfits {
        assert!(call(argument).contains("error: this is not a value of type"), "{}", call(argument));
    }
}

#[test]
fn what_has_no_name_takes_the_next_number() {
    let text = "define void @f(i8, ptr %p, i16 %1, ...) {
          store i64 add (i64 ptrtoint (ptr @g to i64), i64 1), ptr %p
          call void @g()
          icmp eq i8 %0, 0
          atomicrmw add ptr %p, i32 1 monotonic
          br label %5
          tail call half @h()
          br label %9
        9:
          fneg half %6
          call void @llvm.genx.rdregioni(i8 %0, i16 %1, i1 %3, i32 %4, half %6, half %10)
        }";
    let operands = r#"Argument : i8, Argument : i16, Instruction("icmp") : i1, Instruction("atomicrmw") : i32, "#;
    let more = r#"Instruction("call") : f16, Instruction("fneg") : f16"#;
    assert_eq!(read(text), [format!("11: genx.rdregioni({operands}{more}) -> 0")]);
    assert!(read(&text.replace("%10", "%11")).concat().ends_with("use of undefined value '%11'"));
}

#[test]
fn entities_can_wrap_and_hold_metadata() {
    let text = "@g =\ninternal global\ni32 0,\nalign 4\ndeclare\nfastcc void\n@h()\nnounwind\n#0\n!0 =\ndistinct\n!{}\n\
                define void @f() !a !{i8 1} !b !0 {\ncall void @llvm.genx.rdregioni(), !c !{}\n}";
    assert_eq!(read(text), ["14: genx.rdregioni() -> 0"]);
    for start in ["defin void", "void", "  void"] {
        assert!(read(&text.replace("define void", start)).concat().contains("this is not LLVM IR"), "{start}");
    }
}

#[test]
fn an_address_space_can_be_a_name_from_the_data_layout() {
    let space = |name: &str| {
        let call = format!("call void @llvm.genx.rdregioni(ptr addrspace(\"{name}\") null)");
        read(&format!("target datalayout = \"e-p3(near):32:32-A5\" define void @f() {{ {call} }}")).concat()
    };
    assert!(space("A").contains("(Constant : ptr addrspace(5))"));
    assert!(space("near").contains("(Constant : ptr addrspace(3))"));
    assert!(space("G").contains("(Constant : ptr)"));
    assert!(space("far").ends_with("the data layout has no address space 'far'"));
}

#[test]
fn the_attribute_groups_of_a_checked_function_are_defined() {
    let text = "define void @f() #1 {\n  call void @llvm.genx.rdregioni()\n}\nattributes #0 = { nounwind }";
    assert_eq!(read(text), ["in.ll:1:18: error: use of undefined attribute group '#1'"]);
}

#[test]
fn only_real_calls_of_declared_names_count() {
    let body = r#"
        ; call i8 @llvm.genx.rdregioni()
        /* call i8 @llvm.genx.rdregioni() */
      call:
        call void asm "call i8 @llvm.genx.rdregioni()", ""()
        call void %fp(ptr @llvm.genx.rdregioni)
        store ptr @llvm.genx.rdregioni, ptr %fp
        call void @llvm.genx.rdregionint()
        %a = musttail call fast spir_func noundef { i8, i8 } (...)
            @"llvm.genx.rdregionf.wrong suffix"() #0, !dbg !1
        invoke i8 @llvm.nvvm.f2f16.rn.relu.other() to label %call unwind label %call
    "#;
    assert_eq!(read_body(body), ["10: genx.rdregionf() -> 1", "12: nvptx.f2f16.rn.relu() -> 1"]);
}

#[test]
fn what_cannot_be_read_is_a_located_error() {
    let call = |arguments: &str| read_body(&format!("\ncall i8 @llvm.genx.rdregioni({arguments})")).concat();
    assert_eq!(call("i8 1 i8 2"), "in.ll:3:35: error: expected ',' or ')' after an argument");
    assert_eq!(call("i8, i8 2"), "in.ll:3:32: error: expected the argument's value");
    assert_eq!(call("<0 x i8> undef"), "in.ll:3:31: error: expected a number that is in range");
    assert_eq!(call("i8 1.5"), "in.ll:3:33: error: '1.5' is not a value of type 'i8'");
    assert_eq!(call("i8 %y"), "in.ll:3:33: error: use of undefined value '%y'");
    assert!(call(&"<1 x ".repeat(200_000)).contains("nest more than"));
    assert!(call(&format!("{} undef", "[1 x ".repeat(200_000))).contains("closes nothing"));
    assert_eq!(read("define void @f() {\n  ret void\n").concat(), "in.ll:1:18: error: this function is never closed");
    for text in ["func.func @f() {}", "Dear reader", "declare void @f()\nint main() {}", "// comment", "{}"] {
        assert!(read(text).concat().contains("error: this is not LLVM IR"), "{text}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let text = "; größe\ndefine void @f() {\n  call i8 @llvm.genx.rdregioni(i8 1)\n  ret void\n}\n";
    assert_eq!(read(&format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n").replace("  ", "\t"))), read(text));
    assert_eq!(read(text).len(), 1);
    assert!(read("").is_empty());
    let message = |text: &str| read(text).concat().split_once("error: ").map(|(_, message)| message.to_owned());
    assert_eq!(message(&text.replace('\n', "\r")), message(text));
}
