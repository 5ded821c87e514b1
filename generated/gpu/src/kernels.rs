//! The parts of kernels and launches that MLIR keeps in discardable attributes and block arguments.

use opdef_runtime::{Attribute, Op, Values};

use crate::{AddressSpace, LaunchFuncOp};

pub const KERNEL: &str = "gpu.kernel";
pub const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// Whether a function, of any dialect, is one that the host can launch.
pub fn is_kernel(function: Op<'_>) -> bool {
    function.attribute(KERNEL).is_some_and(Attribute::is_unit)
}

/// How many buffers in workgroup memory a `func` or a `launch` is given. No body has enough for a negative number.
pub fn workgroup_count(op: Op<'_>) -> usize {
    op.attribute(WORKGROUP_COUNT).and_then(Attribute::as_int).map_or(0, |count| count.try_into().unwrap_or(usize::MAX))
}

/// The buffers in each address space that follow the first `named` arguments of an op's body, if it has enough.
pub fn attributions(op: Op<'_>, named: usize) -> Option<[(AddressSpace, Values<'_>); 2]> {
    let arguments = op.region(0).arguments();
    let split = named.checked_add(workgroup_count(op)).filter(|&split| split <= arguments.len())?;
    let workgroup = arguments.slice(named..split);
    let private = arguments.slice(split..arguments.len());
    Some([(AddressSpace::Workgroup, workgroup), (AddressSpace::Private, private)])
}

/// How many positions and sizes the body of a `launch` starts with.
pub fn launch_index_count(has_clusters: bool) -> usize {
    if has_clusters { 18 } else { 12 }
}

pub fn closest_module(op: Op<'_>) -> Option<Op<'_>> {
    op.ancestors().find(|ancestor| ancestor.name() == "builtin.module")
}

/// The launches that name a kernel of this module. One that is malformed is left to its own checks.
pub fn launches_in(module: Op<'_>) -> impl Iterator<Item = LaunchFuncOp<'_>> {
    let launches = module.walk().filter_map(|op| op.cast::<LaunchFuncOp>());
    launches.filter(move |launch| closest_module(**launch).map(Op::id) == Some(module.id()))
}
