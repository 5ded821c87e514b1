//! Inputs for benchmarks, of any size.

#![forbid(unsafe_code)]

pub mod passes;

use std::fmt::Write;

/// How many ops a large input has.
pub const OPS: usize = 500_000;

/// One way for a file to be large.
pub struct Shape {
    /// Its row in the table.
    pub name: &'static str,
    /// A file of about this many ops.
    pub text: fn(usize) -> String,
    /// What both tools are run with.
    pub flags: &'static [&'static str],
    /// Whether it verifies.
    pub is_valid: bool,
}

const fn shape(name: &'static str, text: fn(usize) -> String) -> Shape {
    Shape { name, text, flags: &[], is_valid: true }
}

/// The shapes that are measured.
pub const SHAPES: [Shape; 20] = [
    shape("SPIR-V", |ops| functions(ops, 100, SPIRV_ARGUMENTS, spirv_op)),
    shape("NVVM", |ops| functions(ops, 100, NVVM_ARGUMENTS, nvvm_op)),
    shape("`arith` with `scf`", loops),
    shape("`memref` with `affine` and `vector`", tiles),
    Shape { flags: &["--mlir-print-debuginfo"], ..shape("`llvm` with debug information", with_debug_info) },
    shape("Many tiny functions", |ops| functions(ops, 3, "%f: f32", |_| "%@ = spirv.FNegate %f : f32")),
    shape("One huge function", |ops| functions(ops, ops, SPIRV_ARGUMENTS, spirv_op)),
    shape("Declarations only", declarations),
    shape("Deep nesting", nested),
    shape("Many blocks", |ops| blocks(ops, 5000)),
    shape("Many blocks in one function", |ops| blocks(ops, ops / 2)),
    shape("Many distinct types", distinct_types),
    shape("Large constants", |ops| with_constants(ops, 100)),
    shape("Large constants in one function", |ops| with_constants(ops, ops)),
    shape("5,000 large constants alone", |ops| functions(ops / 100, 100, "", constant)),
    shape("5,000 large globals alone", globals),
    Shape {
        flags: &["--mlir-print-op-generic"],
        ..shape("Generic form", |ops| functions(ops, 100, SPIRV_ARGUMENTS, generic_op))
    },
    Shape { flags: &["--mlir-print-debuginfo"], ..shape("Locations", located) },
    Shape { flags: &["--mlir-print-debuginfo"], ..shape("Locations as aliases", located_by_aliases) },
    Shape { is_valid: false, ..shape("Full of errors", errors) },
];

const SPIRV_ARGUMENTS: &str = "%f: f32, %i: i32, %v: vector<4xf32>, %p: !spirv.ptr<f32, Function>, %c: i1";
const NVVM_ARGUMENTS: &str = "%f: f32, %i: i32, %h: vector<2xf16>, %s: !llvm.ptr<3>, %g: !llvm.ptr<1>, %c: i1";

/// In these, `%@` is the op's own result.
fn spirv_op(index: usize) -> &'static str {
    const OPS: [&str; 12] = [
        "%@ = spirv.FAdd %f, %f : f32",
        "%@ = spirv.IMul %i, %i : i32",
        "%@ = spirv.FMul %v, %v : vector<4xf32>",
        "%@ = spirv.Load \"Function\" %p : f32",
        "%@ = spirv.Dot %v, %v : vector<4xf32> -> f32",
        "%@ = spirv.Constant 1.500000e+00 : f32",
        "%@ = spirv.SLessThan %i, %i : i32",
        "%@ = spirv.CompositeExtract %v[2 : i32] : vector<4xf32>",
        "%@ = spirv.Select %c, %f, %f : i1, f32",
        "spirv.Store \"Function\" %p, %f : f32",
        "%@ = spirv.ConvertFToS %f : f32 to i32",
        "%@ = spirv.GL.Sqrt %v : vector<4xf32>",
    ];
    OPS[index % OPS.len()]
}

fn nvvm_op(index: usize) -> &'static str {
    const OPS: [&str; 10] = [
        "%@ = nvvm.read.ptx.sreg.tid.x : i32",
        "%@ = nvvm.read.ptx.sreg.ctaid.y range <i32, 0, 65535> : i32",
        "%@ = nvvm.shfl.sync bfly %i, %f, %i, %i : f32 -> f32",
        "%@ = nvvm.vote.sync ballot %i, %c -> i32",
        "%@ = llvm.fadd %f, %f : f32",
        "%@ = llvm.load %g : !llvm.ptr<1> -> f32",
        "nvvm.cp.async.shared.global %s, %g, 16, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>",
        "%@ = nvvm.rcp.approx.ftz.f %f : f32",
        "nvvm.barrier0",
        "%@ = nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, \
         shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) \
         -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>",
    ];
    OPS[index % OPS.len()]
}

fn generic_op(index: usize) -> &'static str {
    const OPS: [&str; 4] = [
        r#"%@ = "spirv.FAdd"(%f, %f) : (f32, f32) -> f32"#,
        r#"%@ = "spirv.Load"(%p) : (!spirv.ptr<f32, Function>) -> f32"#,
        r#"%@ = "spirv.Constant"() <{value = 7 : i32}> : () -> i32"#,
        r#"%@ = "spirv.CompositeExtract"(%v) <{indices = [2 : i32]}> : (vector<4xf32>) -> f32"#,
    ];
    OPS[index % OPS.len()]
}

/// Functions of `size` ops each, counting the function and its `return`.
fn functions<T: AsRef<str>>(ops: usize, size: usize, arguments: &str, op: impl Fn(usize) -> T) -> String {
    let mut text = String::new();
    for function in 0..ops / size {
        let _ = writeln!(text, "func.func @f{function}({arguments}) {{");
        for index in 0..size - 2 {
            let _ = writeln!(text, "  {}", op(function * size + index).as_ref().replace("%@", &format!("%{index}")));
        }
        text += "  return\n}\n";
    }
    text
}

/// Each function has seven loops of fourteen ops.
fn loops(ops: usize) -> String {
    const LOOP: &str = "%@ = scf.for %i = %n to %n step %n iter_args(%sum = %f) -> (f32) {
    %limit = arith.constant 64 : i32
    %narrow = arith.index_cast %i : index to i32
    %next = arith.addi %narrow, %k overflow<nsw> : i32
    %inside = arith.cmpi slt, %next, %limit : i32
    %term = scf.if %inside -> (f32) {
      %real = arith.sitofp %next : i32 to f32
      scf.yield %real : f32
    } else {
      %half = arith.constant 5.000000e-01 : f32
      scf.yield %half : f32
    }
    %scaled = arith.mulf %term, %f fastmath<contract> : f32
    %chosen = arith.select %inside, %scaled, %sum : f32
    %total = arith.addf %sum, %chosen : f32
    scf.yield %total : f32
  }";
    const OPS_IN_FUNCTION: usize = 7 * 14 + 2;
    functions(ops / OPS_IN_FUNCTION * 9, 9, "%f: f32, %k: i32, %n: index", |_| LOOP)
}

/// Each function has a subprogram, and sixteen statements of six ops, each with a variable and a location.
fn with_debug_info(ops: usize) -> String {
    const STATEMENTS: usize = 16;
    let mut text = String::from(
        r#"#file = #llvm.di_file<"sums.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#desc = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #desc, access_type = #desc, offset = 0>
"#,
    );
    for function in 1..=ops / (6 * STATEMENTS + 2) {
        let _ = writeln!(
            text,
            "#sub{function} = #llvm.di_subprogram<id = distinct[{function}]<>, compileUnit = #unit, name = \"f{function}\", \
             file = #file, subprogramFlags = \"Definition|Optimized\", type = <types = #int>>"
        );
        let mut body = String::new();
        for step in 0..STATEMENTS {
            let line = function * STATEMENTS + step;
            let _ = writeln!(
                text,
                "#var{line} = #llvm.di_local_variable<scope = #sub{function}, name = \"v{step}\", line = {line}, type = #int>
#loc{line} = loc(fused<#sub{function}>[\"sums.c\":{line}:3])"
            );
            let _ = writeln!(
                body,
                "  %at{step} = llvm.getelementptr inbounds %p[{step}] : (!llvm.ptr) -> !llvm.ptr, i32 loc(#loc{line})
  %old{step} = llvm.load %at{step} {{alignment = 4 : i64, tbaa = [#tag]}} : !llvm.ptr -> i32 loc(#loc{line})
  %sum{step} = llvm.add %old{step}, %n overflow<nsw> : i32 loc(#loc{line})
  %new{step} = llvm.intr.smax(%sum{step}, %n) : (i32, i32) -> i32 loc(#loc{line})
  llvm.intr.dbg.value #var{line} = %new{step} : i32 loc(#loc{line})
  llvm.store %new{step}, %at{step} {{alignment = 4 : i64, tbaa = [#tag]}} : i32, !llvm.ptr loc(#loc{line})"
            );
        }
        let _ = writeln!(text, "llvm.func @f{function}(%p: !llvm.ptr, %n: i32) {{\n{body}  llvm.return\n}}");
    }
    text
}

/// Each function has seven nests of fourteen ops.
fn tiles(ops: usize) -> String {
    const NEST: &str = "affine.for %i = 0 to %n {
    %scratch = memref.alloca() : memref<8xf32>
    affine.for %j = 0 to 64 step 8 {
      %column = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%j)[%n]
      %scale = affine.load %matrix[%i, %j floordiv 8 + 1] : memref<?x256xf32>
      %scales = vector.broadcast %scale : f32 to vector<8xf32>
      %row = vector.transfer_read %matrix[%i, %column], %f {in_bounds = [true]} : memref<?x256xf32>, vector<8xf32>
      %scaled = vector.fma %row, %scales, %row : vector<8xf32>
      %sum = vector.reduction <add>, %scaled : vector<8xf32> into f32
      memref.store %sum, %scratch[%n] : memref<8xf32>
      %first = vector.extract %scaled[0] : f32 from vector<8xf32>
      affine.store %first, %matrix[%i, %j] : memref<?x256xf32>
    }
  }";
    const OPS_IN_FUNCTION: usize = 7 * 14 + 2;
    functions(ops / OPS_IN_FUNCTION * 9, 9, "%matrix: memref<?x256xf32>, %f: f32, %n: index", |_| NEST)
}

fn nested(ops: usize) -> String {
    const DEPTH: usize = 250;
    let level = |depth| format!("spirv.mlir.selection {{\n%{depth} = spirv.FAdd %f, %f : f32\n");
    let end = "spirv.Branch ^merge\n^merge:\nspirv.mlir.merge\n}\n";
    let nest = (0..DEPTH).map(level).collect::<String>() + &end.repeat(DEPTH);
    functions(3 * ops / (4 * DEPTH), 3, "%f: f32", |_| &nest)
}

fn declarations(ops: usize) -> String {
    (0..ops).map(|index| format!("func.func private @f{index}(i32, f32) -> i32\n")).collect()
}

/// Functions of `count` blocks each.
fn blocks(ops: usize, count: usize) -> String {
    let block = |index: usize| {
        let (next, back) = (index + 1, index / 2);
        format!(
            "^b{index}(%a{index}: i32):\n  %{index} = spirv.IAdd %a{index}, %i : i32\n  \
             cf.cond_br %c, ^b{next}(%{index} : i32), ^b{back}(%i : i32)\n"
        )
    };
    let body = format!("cf.br ^b0(%i : i32)\n{}^b{count}(%last: i32):", (0..count).map(block).collect::<String>());
    functions(3 * ops / (2 * count), 3, "%i: i32, %c: i1", |_| &body)
}

fn distinct_types(ops: usize) -> String {
    functions(ops, 100, "", |index| match index % 2 {
        0 => format!("%@ = spirv.Undef : !spirv.array<{} x vector<4xf32>>", index + 1),
        _ => format!("%@ = builtin.unrealized_conversion_cast to tensor<{}x{}xf32>", index / 1000, index % 1000),
    })
}

/// How many numbers a large constant has.
const LENGTH: usize = 1000;

fn numbers(seed: usize, suffix: &str) -> String {
    let number = |position| format!("{}{suffix}", (seed * 7919 + position * 104_729) % 1_000_003);
    (0..LENGTH).map(number).collect::<Vec<_>>().join(", ")
}

fn globals(ops: usize) -> String {
    let global = |index| {
        let value = format!("dense<[{}]> : tensor<{LENGTH}xi32>", numbers(index, ""));
        format!("llvm.mlir.global internal constant @g{index}({value}) : !llvm.array<{LENGTH} x i32>\n")
    };
    (0..ops / 100).map(global).collect()
}

fn constant(index: usize) -> String {
    let (element, suffix) = if index.is_multiple_of(2) { ("i32", "") } else { ("f32", ".25") };
    let numbers = numbers(index, suffix);
    format!("%@ = spirv.Constant dense<[{numbers}]> : tensor<{LENGTH}x{element}> : !spirv.array<{LENGTH} x {element}>")
}

/// One op in a hundred is a large constant.
fn with_constants(ops: usize, function_size: usize) -> String {
    let op = |index: usize| if index.is_multiple_of(100) { constant(index / 100) } else { spirv_op(index).to_owned() };
    functions(ops, function_size, SPIRV_ARGUMENTS, op)
}

fn located(ops: usize) -> String {
    functions(ops, 100, SPIRV_ARGUMENTS, |index| {
        format!("{} loc(\"shader.glsl\":{}:{})", spirv_op(index), index / 4, index % 80)
    })
}

/// As `--mlir-print-debuginfo` writes them.
fn located_by_aliases(ops: usize) -> String {
    let alias = |index| format!("#loc{index} = loc(\"shader.glsl\":{}:{})\n", index / 4, index % 80);
    functions(ops, 100, SPIRV_ARGUMENTS, |index| format!("{} loc(#loc{index})", spirv_op(index)))
        + &(0..ops).map(alias).collect::<String>()
}

/// One op in ten is wrong, each in a function of its own so that all are reported.
fn errors(ops: usize) -> String {
    functions(
        ops,
        10,
        SPIRV_ARGUMENTS,
        |index| if index % 10 == 7 { "%@ = spirv.FAdd %i, %i : i32" } else { spirv_op(index) },
    )
}

/// LLVM IR of about this many bytes, in which one instruction in three calls an intrinsic.
pub fn llvm_ir(bytes: usize) -> String {
    let mut text = String::from(
        "target triple = \"nvptx64-nvidia-cuda\"\n\
         declare half @llvm.nvvm.fma.rn.relu.f16(half, half, half)\n\
         attributes #0 = { \"target-cpu\"=\"sm_86\" \"target-features\"=\"+ptx72\" }\n",
    );
    for function in 0..bytes / 6000 {
        let _ = writeln!(text, "define half @f{function}(ptr %p, half %v0) #0 {{");
        for (this, next) in (0..32).zip(1..) {
            let _ = writeln!(
                text,
                "  %loaded{this} = load half, ptr %p, align 2\n  %sum{this} = fadd contract half %loaded{this}, %v{this}\n  \
                 %v{next} = tail call half @llvm.nvvm.fma.rn.relu.f16(half %sum{this}, half %v{this}, half 0xH3C00)"
            );
        }
        text += "  ret half %v32\n}\n";
    }
    text
}

/// A dialect of this many ops, no two alike.
pub fn dialect_of(ops: usize) -> String {
    let op = |index| {
        format!(
            r#"def Many_Op{index} : Op<Many, "op{index}", [AllTypesMatch<["a", "out"]>]> {{
  let arguments = (ins VectorOfLengthAndType<[{index}], [F32]>:$a, Optional<I32>:$b, I32Attr:$n);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$a (`with{index}` $b^)? `n` $n attr-dict `:` type($a)";
  let rules = [Rule<"$n != {index}", "cannot have $n">];
}}
"#
        )
    };
    "include \"opdef/base.td\"\ndef Many : Dialect { let name = \"many\"; }\n".to_owned()
        + &(0..ops).map(op).collect::<String>()
}
