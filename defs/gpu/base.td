// The dialect, and what ops that run asynchronously share.

#ifndef GPU_BASE
#define GPU_BASE

include "opdef/base.td"

// A module that holds kernels checks the launches in it, before anything else in it is checked.
class GPU_LaunchRule<code condition, string message, list<Note> notes = []>
    : Rule<condition, message, at = "*launch", notes = notes>;

defvar GPU_launchRules = ForEach<"launch", "launches_in($_op)", [
  Let<"path", "launch.kernel().as_symbol_path()?">,
  GPU_LaunchRule<"let container = $_op.lookup_symbol_in(path[0])?", "kernel container '${path[0]}' is undefined">,
  When<"!container.is::<BinaryOp>()", [
    GPU_LaunchRule<"container.is::<ModuleOp>()", "kernel module '${path[0]}' is undefined">,
    GPU_LaunchRule<"let kernel = $_op.lookup_symbol_in(launch.kernel())?", "kernel function '${launch.kernel()}' is undefined">,
    GPU_LaunchRule<"kernel.has(rt::defs::OpFlags::FUNCTION)", "referenced kernel '${launch.kernel()}' is not a function",
                   [Note<"see the kernel definition here", "kernel">]>,
    GPU_LaunchRule<"is_kernel(kernel)", "kernel function is missing the 'gpu.kernel' attribute">,
    // Once a kernel is lowered to another dialect, its types need not be those of the launch.
    Let<"inputs", "kernel.cast::<FuncOp>()?.function_type().inputs()">,
    GPU_LaunchRule<"launch.kernel_operands().len() == inputs.len()",
                   "got ${launch.kernel_operands().len()} kernel operands but expected ${inputs.len()}">,
    ForEach<"(index, (given, &expected))", "launch.kernel_operands().types().zip(inputs).enumerate()", [
      GPU_LaunchRule<"given == expected", "type of function argument ${index} does not match">,
    ]>,
  ]>,
]>;

def GPU_Dialect : Dialect {
  let name = "gpu";
  let summary = "Kernels, and the host code that launches them";
  let cppNamespace = "::mlir::gpu";
  let rustPath = "::opdef_gpu";
  let unknownTypeMessage = "unknown gpu type: ";
  let attributeRules = [
    OnAttribute<["gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size"], [
      Rule<"let Some(sizes) = $_self.as_dense_array(Type::I32)", "$_name must be a dense i32 array">,
      Rule<"sizes.len() == 3", "$_name must contain exactly 3 elements">]>,
    OnAttribute<["gpu.container_module"], [
      When<"$_self.is_unit()", [
        PlainRule<[{$_op.name() == "builtin.module"}],
                  "expected 'gpu.container_module' attribute to be attached to 'builtin.module'">,
        GPU_launchRules]>]>,
  ];
}

// An enum whose cases are numbered in this order.
class GPU_Enum<string name, string text, list<string> names, int first = 0>
    : I32Enum<name, text, !foreach(i, !range(names), EnumCase<names[i], !add(first, i)>)> {
  let cppNamespace = GPU_Dialect.cppNamespace;
}

def GPU_AddressSpace : GPU_Enum<"AddressSpace", "GPU address space", ["global", "workgroup", "private"], 1>;

def GPU_AddressSpaceAttr : EnumAttr<GPU_Dialect, GPU_AddressSpace, "address_space"> {
  let assemblyFormat = "`<` $value `>`";
}

class GPU_OpaqueType<string name, string keyword, string text> : TypeDef<GPU_Dialect, name> {
  let mnemonic = keyword;
  let summary = text;
}

def GPU_AsyncToken : GPU_OpaqueType<"AsyncToken", "async.token", "async token type">;

def GPU_AsyncOpInterface : OpInterface<"AsyncOpInterface"> {
  let summary = "An op that waits for tokens, and may give one in place of blocking the host";
  let methods = [
    InterfaceMethod<"The tokens that it waits for.", "Values", "awaited_tokens", (ins), "$asyncDependencies">,
    InterfaceMethod<"The token that says when it is done, unless it blocks.", "Option<Value>", "completion_token", (ins),
                    "$asyncToken">,
  ];
}

class GPU_Op<string mnemonic, string text, list<Trait> traits = []> : Op<GPU_Dialect, mnemonic, traits> {
  let summary = text;
}

defvar GPU_declaredNames = "declared_result_name($_op, $_index)?";

// `%token = gpu.name async [%a, %b] ...`, where the tokens come around the op's own arguments, results and syntax.
class GPU_AsyncOp<string mnemonic, string text, dag ownArguments, string syntax, dag ownResults = (outs), list<Trait> traits = []>
    : GPU_Op<mnemonic, text, !listconcat([GPU_AsyncOpInterface], traits)> {
  let arguments = !con((ins Variadic<GPU_AsyncToken>:$asyncDependencies), ownArguments);
  let results = !con(ownResults, (outs Optional<GPU_AsyncToken>:$asyncToken));
  let assemblyFormat = "custom<Async>(type($asyncToken), $asyncDependencies) " # syntax;
  let resultName = !if(!empty(ownResults), "", GPU_declaredNames);
}

defvar GPU_Number = AnyTypeOf<[AnySignlessInteger, AnyFloat], "Integer or Float">;

#endif
