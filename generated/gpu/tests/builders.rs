//! Kernels that are built from closures, and what passes can ask of asynchronous ops.

use opdef_gpu::{self as gpu, DynAsyncOpInterface, PrintfOp};
use opdef_runtime::{Builder, Ir, Position, Registry, Type};

fn read(text: &str) -> Ir {
    let dialects = [&opdef_builtin::DIALECT, &opdef_func::DIALECT, &gpu::DIALECT];
    dialects.into_iter().fold(Registry::default(), Registry::with).parse("text.mlir", text).unwrap()
}

#[test]
fn a_launch_names_its_positions_and_sizes() {
    let mut ir = read("func.func @f(%n: index, %m: index) { return }");
    let block = ir.root().unwrap().walk().last().unwrap().block().unwrap();
    let sizes = block.arguments().ids().to_vec();
    let start = Position::Start(block.id());
    gpu::launch(&mut Builder::new(&mut ir, start), [sizes[0]; 3], [sizes[1]; 3], |builder, thread| {
        let shown = [thread.block_id[0], thread.thread_id[1], thread.grid_size[2], thread.block_size[0]];
        builder.add(PrintfOp::build("", &shown));
    });
    ir.verify().unwrap();
    let expected = r#"func.func @f(%n: index, %m: index) {
        gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %m, %sy = %m, %sz = %m) {
          gpu.printf "", %bx, %ty, %gz, %sx : index, index, index, index
          gpu.terminator
        }
        return
    }"#;
    assert_eq!(ir.to_string(), read(expected).to_string());
}

#[test]
fn a_kernel_gets_its_arguments_and_buffers() {
    let mut ir = read("gpu.module @m {}");
    let end = Position::End(ir.root().unwrap().walk().last().unwrap().region(0).entry().unwrap().id());
    let tile = Type::memref(&[8], Type::F32);
    let kernel = gpu::kernel(&mut Builder::new(&mut ir, end), "k", &[Type::F32], &[tile], |builder, given, buffers| {
        builder.add(gpu::MemsetOp::build(&[], buffers[0], given[0]));
    });
    ir.verify().unwrap();
    assert!(gpu::is_kernel(ir.op(kernel)));
    let expected = "gpu.module @m {
        gpu.func @k(%x: f32) workgroup(%tile: memref<8xf32>) kernel {
          gpu.memset %tile, %x : memref<8xf32>, f32
          gpu.return
        }
    }";
    assert_eq!(ir.to_string(), read(expected).to_string());
}

#[test]
fn tokens_link_asynchronous_ops() {
    let ir = read("%buffer, %made = gpu.alloc async () : memref<f32> \n gpu.dealloc [%made] %buffer : memref<f32>");
    let ops = Vec::from_iter(ir.root().unwrap().children().filter_map(|op| op.interface::<DynAsyncOpInterface>()));
    assert_eq!(ops[1].awaited_tokens().ids(), [ops[0].completion_token().unwrap().id()]);
    assert!(ops[1].completion_token().is_none());
}
