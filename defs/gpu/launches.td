// Kernels, and the ops that start them.

#ifndef GPU_LAUNCHES
#define GPU_LAUNCHES

include "gpu/base.td"

// After the first `named` arguments, a kernel's body has buffers that it is given: as many in workgroup memory as its
// attribute `workgroup_attributions` says, and the rest in private memory.
class GPU_Attributions<code named> : ForEach<"(space, buffers)", "attributions($_op, " # named # ")?", [
  ForEach<"ty", "buffers.types()", [
    Rule<"$AnyMemRef.accepts(ty)", "expected memref type in attribution">,
    Rule<"address_space(ty).is_none_or(|given| given == space)", "expected memory space ${space} in attribution">,
  ]>,
]>;

defvar GPU_SizeHint = OptionalAttr<ConfinedAttr<DenseI32ArrayAttr, [
  AttrConstraint<DenseArrayCount<3>.predicate, "with 3 elements (if present)">]>>;

def GPU_FuncOp : GPU_Op<"func", "Defines a kernel, or a function that kernels call", [
    HasParent<"gpu.module">, AutomaticAllocationScope, FunctionOpInterface, ChecksOwnEntryBlock, IsolatedFromAbove, AffineScope]> {
  let description = "As in MLIR, `sym_name`, `gpu.kernel` and `workgroup_attributions` are discardable attributes.";
  let arguments = (ins TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
                       OptionalAttr<DictArrayAttr>:$workgroup_attrib_attrs, OptionalAttr<DictArrayAttr>:$private_attrib_attrs,
                       GPU_SizeHint:$known_block_size, GPU_SizeHint:$known_grid_size, GPU_SizeHint:$known_cluster_size);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = true;
  let rules = [
    Let<"inputs", "$function_type.inputs()">,
    Rule<"!is_kernel($_op) || $function_type.results().is_empty()", "expected void return type for kernel function">,
    Rule<"!$body.is_empty()", "expected body with at least one block">,
    Rule<"attributions($_op, inputs.len()).is_some()",
         "expected at least ${inputs.len().saturating_add(workgroup_count($_op))} arguments to body region">,
    ForEach<"(index, (&expected, given))", "inputs.iter().zip($body.arguments().types()).enumerate()", [
      Rule<"given == expected", "expected body region argument #${index} to be of type '${expected}', got '${given}'">,
    ]>,
    GPU_Attributions<"inputs.len()">,
  ];
}

def GPU_ReturnOp : GPU_Op<"return", "Leaves a `func` with its results", [HasParent<"gpu.func">, Pure, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let rules = [
    Let<"function", "$_op.parent()?.cast::<FuncOp>()?">,
    Let<"expected", "function.function_type().results()">,
    Rule<"$operands.len() == expected.len()", "expected ${expected.len()} result operands",
         notes = [Note<"return type declared here", "*function">]>,
    ForEach<"(index, (given, &expected))", "$operands.types().zip(expected).enumerate()", [
      Rule<"given == expected", "unexpected type `'${given}'' for operand #${index}">,
    ]>,
  ];
}

// The number of blocks and of threads in each along three axes, perhaps that of clusters, and more shared memory.
class GPU_LaunchSizes<Type size> {
  dag arguments = (ins size:$gridSizeX, size:$gridSizeY, size:$gridSizeZ, size:$blockSizeX, size:$blockSizeY, size:$blockSizeZ,
                       Optional<size>:$clusterSizeX, Optional<size>:$clusterSizeY, Optional<size>:$clusterSizeZ,
                       Optional<I32>:$dynamicSharedMemorySize);
}

defvar GPU_hasWholeCluster
    = Rule<"all_equal([$_has(clusterSizeX), $_has(clusterSizeY), $_has(clusterSizeZ)])", "cluster size must be all present">;

def GPU_LaunchOp : GPU_AsyncOp<"launch", "Runs its body on a grid of blocks of threads",
    !con(GPU_LaunchSizes<Index>.arguments, (ins OptionalAttr<FlatSymbolRefAttr>:$module, OptionalAttr<FlatSymbolRefAttr>:$function)),
    "", traits = [AffineScope, AutomaticAllocationScope, AttrSizedOperandSegments, RecursiveMemoryEffects]> {
  let description = [{
    The body's arguments come in threes: the block's position, the thread's, the number of blocks, the number of threads
    and, with clusters, the cluster's position and their number. The buffers that it is given follow.
  }];
  let regions = (region AnyRegion:$body);
  let assemblyFormat = ?;
  let hasCustomAssemblyFormat = true;
  let rules = [GPU_hasWholeCluster];
  let regionRules = [
    Let<"indices", "launch_index_count($_has(clusterSizeX))">,
    Rule<"attributions($_op, indices).is_some()", "unexpected number of region arguments">,
    GPU_Attributions<"indices">,
    ForEach<"end", "$body.blocks().filter_map(|block| block.last())", [
      PlainRule<"end.is::<TerminatorOp>() || end.successors().len() > 0",
                "expected 'gpu.terminator' or a terminator with successors", at = "end",
                notes = [Note<"in 'gpu.launch' body region", "$_op">]>,
    ]>,
    Rule<"$body.arguments().types().take(indices).all(Type::is_index)", "expected the first ${indices} region arguments to be indices">,
  ];
}

def GPU_TerminatorOp : GPU_Op<"terminator", "Ends a thread of a `launch`", [HasParent<"gpu.launch">, Pure, Terminator]> {
  let assemblyFormat = "attr-dict";
}

def GPU_LaunchFuncOp : GPU_AsyncOp<"launch_func", "Runs a named kernel on a grid of blocks of threads",
    !con((ins SymbolRefAttr:$kernel), GPU_LaunchSizes<AnyTypeOf<[Index, I32, I64]>>.arguments,
         (ins Variadic<AnyType>:$kernelOperands, Optional<AnyType>:$asyncObject)), [{
      (`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel
      (`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)?
      `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
      `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
      custom<SizeType>(type($gridSizeX), ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ))
      (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)?
      custom<KernelOperands>($kernelOperands, type($kernelOperands)) attr-dict
    }], traits = [AttrSizedOperandSegments,
                  AllTypesMatch<["gridSizeX", "gridSizeY", "gridSizeZ", "blockSizeX", "blockSizeY", "blockSizeZ"]>]> {
  let rules = [
    Rule<[{ closest_module($_op)?.attribute("gpu.container_module")?.is_unit() }],
         "expected the closest surrounding module to have the 'gpu.container_module' attribute">,
    GPU_hasWholeCluster,
    Rule<"all_equal($_types(clusterSizeX).chain($_types(clusterSizeY)).chain($_types(clusterSizeZ)))",
         "expects types of the cluster dimensions must be the same">,
    Rule<"$_types(clusterSizeX).all(|ty| ty == $gridSizeX.ty())", "expects the cluster dimensions to have the type of the others">,
  ];
}

#endif
