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
        ("i8 %\"l\\61ter\"", "Instruction(\"icmp\") : i8"),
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
