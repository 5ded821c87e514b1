// LLVM's types, as they are written and as they are printed.

func.func private @plain(!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.ppc_fp128)
func.func private @pointers(!llvm.ptr<0>, !llvm.ptr<3>, vector<4x!llvm.ptr<1>>, memref<i8, #llvm.address_space<5>>)
func.func private @arrays(!llvm.array<0 x i8>, !llvm.array<2 x !llvm.array<3 x f16>>, !llvm.array<1 x tensor<f32>>)
func.func private @functions(!llvm.func<void ()>, !llvm.func<ptr (...)>, !llvm.func<i32 (!llvm.ptr, f64, ...)>)
func.func private @literal(!llvm.struct<()>, !llvm.struct<packed (i8, ptr)>, !llvm.struct<(struct<(index)>)>)
func.func private @named(!llvm.struct<"pair", (i32, i32)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"a\0Ab", packed ()>)
func.func private @recursive(!llvm.struct<"node", (i64, array<0 x struct<"node">>)>)
func.func private @extensions(!llvm.target<"spirv.Event">, !llvm.target<"spirv.Image", f32, !llvm.void, 1, 0>)

// -----

func.func private @no_space(!llvm.ptr<>)

// -----

func.func private @void_elements(!llvm.array<2 x void>)

// -----

func.func private @label_result(!llvm.func<label ()>)

// -----

func.func private @void_argument(!llvm.func<i32 (void)>)

// -----

func.func private @token_member(!llvm.struct<(token)>)

// -----

func.func private @named_token_member(!llvm.struct<"s", (token)>)

// -----

func.func private @unknown(!llvm.struct<(word)>)

// -----

func.func private @two_bodies(!llvm.struct<"s", (i8)>, !llvm.struct<"s", (i16)>)

// -----

func.func private @defined_then_opaque(!llvm.struct<"t", (i8)>, !llvm.struct<"t", opaque>)

// -----

func.func private @nameless_opaque(!llvm.struct<opaque>)

// -----

func.func private @no_body(!llvm.struct<"u">)

// -----

func.func private @defined_inside_itself(!llvm.struct<"v", (struct<"v", (i8)>)>)

// -----

func.func private @type_after_number(!llvm.target<"x", 1, i32>)
