//! Builders that take a closure for a kernel's body, and add its terminator.

use opdef_runtime::{Attribute, Builder, OpId, Type, ValueId};

use crate::kernels::{KERNEL, WORKGROUP_COUNT, launch_index_count};
use crate::{FuncOp, LaunchOp, ReturnOp, TerminatorOp};

/// Where a thread of a launch stands, along the axes x, y and z.
#[derive(Clone, Copy, Debug)]
pub struct Thread {
    /// The position of its block in the grid.
    pub block_id: [ValueId; 3],
    /// Its position in that block.
    pub thread_id: [ValueId; 3],
    /// The number of blocks.
    pub grid_size: [ValueId; 3],
    /// The number of threads in each.
    pub block_size: [ValueId; 3],
}

/// Adds a `gpu.launch` of so many blocks of so many threads.
pub fn launch(
    builder: &mut Builder<'_>,
    blocks: [ValueId; 3],
    threads: [ValueId; 3],
    body: impl FnOnce(&mut Builder<'_>, Thread),
) -> OpId {
    let op = builder.add(LaunchOp::build(&[], blocks[0], blocks[1], blocks[2], threads[0], threads[1], threads[2]));
    builder.set_attribute(op, WORKGROUP_COUNT, Attribute::integer(Type::I64, 0));
    let region = builder.region_of(op, 0);
    builder.fill_region(region, &vec![Type::INDEX; launch_index_count(false)], |builder, indices| {
        let [block_id, thread_id, grid_size, block_size] =
            [0, 3, 6, 9].map(|at| [0, 1, 2].map(|axis| indices[at + axis]));
        body(builder, Thread { block_id, thread_id, grid_size, block_size });
        builder.add(TerminatorOp::build());
    });
    op
}

/// Adds a `gpu.func` that is a kernel. `body` gets its arguments, and then a buffer for each of the `workgroup` types.
pub fn kernel(
    builder: &mut Builder<'_>,
    name: &str,
    arguments: &[Type],
    workgroup: &[Type],
    body: impl FnOnce(&mut Builder<'_>, &[ValueId], &[ValueId]),
) -> OpId {
    let op = builder.add(FuncOp::build(Type::function(arguments, &[])));
    builder.set_attribute(op, "sym_name", Attribute::string(name));
    builder.set_attribute(op, KERNEL, Attribute::unit());
    builder.set_attribute(op, WORKGROUP_COUNT, Attribute::integer(Type::I64, workgroup.len() as i64));
    let region = builder.region_of(op, 0);
    builder.fill_region(region, &[arguments, workgroup].concat(), |builder, all| {
        let (given, buffers) = all.split_at(arguments.len());
        body(builder, given, buffers);
        builder.add(ReturnOp::build(&[]));
    });
    op
}
