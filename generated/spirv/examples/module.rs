//! Builds a compute shader's module, and prints it: `cargo run -p opdef-spirv --example module`.

use opdef::{Attribute, Diagnostics, Ir, Position, Type};
use opdef_spirv as spirv;
use spirv::{AddressingModel, ExecutionMode, ExecutionModel, FunctionControl, MemoryModel, StorageClass};

fn build() -> Result<Ir, Diagnostics> {
    let (mut ir, top) = Ir::module(&opdef::registry().with(&spirv::DIALECT));
    let module =
        spirv::ModuleOp::build(AddressingModel::Logical, MemoryModel::GLSL450).insert(&mut ir, Position::End(top));
    let in_module = Position::End(ir.append_new_block(ir.region_of(module, 0), &[]));

    let main = spirv::FuncOp::build(Type::function(&[], &[]), "main", FunctionControl::None).insert(&mut ir, in_module);
    let in_main = Position::End(ir.append_new_block(ir.region_of(main, 0), &[]));
    let pointer = spirv::PointerType::new(Type::F32, StorageClass::Function)?;
    let variable = spirv::VariableOp::build(pointer.into(), StorageClass::Function).insert(&mut ir, in_main);
    let constant = spirv::ConstantOp::build(Type::F32, Attribute::float(Type::F32, 1.5)).insert(&mut ir, in_main);
    let square = spirv::FMulOp::build(ir.result(constant, 0), ir.result(constant, 0)).insert(&mut ir, in_main);
    spirv::StoreOp::build(ir.result(variable, 0), ir.result(square, 0)).insert(&mut ir, in_main);
    spirv::ReturnOp::build().insert(&mut ir, in_main);

    spirv::EntryPointOp::build(ExecutionModel::GLCompute, "main", &[]).insert(&mut ir, in_module);
    spirv::ExecutionModeOp::build("main", ExecutionMode::LocalSize, &[64, 1, 1]).insert(&mut ir, in_module);
    ir.verify()?;
    Ok(ir)
}

fn main() -> Result<(), Diagnostics> {
    build().map(|ir| print!("{ir}"))
}

/// That file is one of the inputs that `mlir-opt` is run on.
#[test]
fn it_prints_the_snapshot_input() {
    assert_eq!(build().unwrap().to_string(), include_str!("../../../snapshots/inputs/spirv/built.mlir"));
}
