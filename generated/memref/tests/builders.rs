//! Builders that work out types, and what passes can ask of the ops.

use opdef_memref as memref;
use opdef_runtime::interfaces::{DynViewLikeOpInterface, EffectKind};
use opdef_runtime::{Builder, Ir, Position, Registry, Slice, Type, ValueId, mixed};

fn registry() -> Registry {
    let dialects = [&opdef_builtin::DIALECT, &opdef_func::DIALECT, &opdef_arith::DIALECT, &memref::DIALECT];
    dialects.into_iter().fold(Registry::default(), Registry::with)
}

/// A function in which `build` gets the argument `%n`.
fn built(build: impl FnOnce(&mut Builder<'_>, ValueId)) -> Ir {
    let mut ir = registry().parse("built.mlir", "func.func @f(%n: index) { return }").unwrap();
    let body = ir.root().unwrap().walk().last().unwrap().block().unwrap();
    let n = body.arguments().ids()[0];
    let start = Position::Start(body.id());
    build(&mut Builder::new(&mut ir, start), n);
    ir
}

fn check(build: impl FnOnce(&mut Builder<'_>, ValueId), body: &str) {
    let ir = built(build);
    ir.verify().unwrap();
    let expected = registry().parse("expected.mlir", format!("func.func @f(%n: index) {{ {body} \n return }}"));
    assert_eq!(ir.to_string(), expected.unwrap().to_string());
}

#[test]
fn views_get_their_layouts() {
    let build = |builder: &mut Builder<'_>, n| {
        let grid = memref::alloc(builder, &mixed![n, 12], Type::F32);
        let slice = Slice::new(mixed![2, 1], mixed![n, 4]).with_strides(mixed![1, 3]);
        let tile = memref::subview(builder, grid, &slice, &[]);
        assert_eq!(Slice::of(builder.value(tile).defining_op().unwrap()), Some(slice));
        memref::subview(builder, grid, &Slice::new(mixed![n, 0], mixed![1, 12]), &[0]);
        memref::transpose(builder, tile, &[1, 0]);
        let cube = memref::expand_shape(builder, tile, &[&[0], &[1, 2]], &mixed![n, 2, 2]);
        memref::collapse_shape(builder, cube, &[&[0, 1, 2]]);
        memref::reinterpret_cast(builder, grid, n, &mixed![5], &mixed![2]);
    };
    let expected = "
        %grid = memref.alloc(%n) : memref<?x12xf32>
        %tile = memref.subview %grid[2, 1] [%n, 4] [1, 3] : memref<?x12xf32> to memref<?x4xf32, strided<[12, 3], offset: 25>>
        memref.subview %grid[%n, 0] [1, 12] [1, 1] : memref<?x12xf32> to memref<12xf32, strided<[1], offset: ?>>
        memref.transpose %tile (i, j) -> (j, i)
            : memref<?x4xf32, strided<[12, 3], offset: 25>> to memref<4x?xf32, strided<[3, 12], offset: 25>>
        %cube = memref.expand_shape %tile [[0], [1, 2]] output_shape [%n, 2, 2]
            : memref<?x4xf32, strided<[12, 3], offset: 25>> into memref<?x2x2xf32, strided<[12, 6, 3], offset: 25>>
        memref.collapse_shape %cube [[0, 1, 2]]
            : memref<?x2x2xf32, strided<[12, 6, 3], offset: 25>> into memref<?xf32, strided<[3], offset: 25>>
        memref.reinterpret_cast %grid to offset: [%n], sizes: [5], strides: [2]
            : memref<?x12xf32> to memref<5xf32, strided<[2], offset: ?>>";
    check(build, expected);
}

#[test]
fn an_atomic_update_takes_a_closure() {
    let build = |builder: &mut Builder<'_>, n| {
        let counts = memref::alloca(builder, &mixed![3], Type::I32);
        memref::atomic_update(builder, counts, &[n], |builder, old| {
            builder.add_value(opdef_arith::AddIOp::build(old, old))
        });
    };
    let expected = "
        %counts = memref.alloca() : memref<3xi32>
        memref.generic_atomic_rmw %counts[%n] : memref<3xi32> {
        ^bb0(%old: i32):
          %new = arith.addi %old, %old : i32
          memref.atomic_yield %new : i32
        }";
    check(build, expected);
}

#[test]
fn wrong_arguments_are_left_to_the_verifier() {
    let ir = built(|builder, _| {
        let line = memref::alloc(builder, &mixed![3], Type::I32);
        memref::collapse_shape(builder, line, &[&[0, 1]]);
    });
    assert!(ir.verify().unwrap_err().to_string().contains("reassociation index 1 is out of bounds"));
}

#[test]
fn ops_declare_their_effects_and_what_they_view() {
    let text = "func.func @f(%n: index, %x: f32) {
        %0 = memref.alloc() : memref<4xf32>
        %1 = memref.cast %0 : memref<4xf32> to memref<?xf32>
        memref.store %x, %1[%n] : memref<?xf32>
        memref.dim %1, %n : memref<?xf32>
        %zero = arith.constant 0 : index
        memref.dim %1, %zero : memref<?xf32>
        memref.dealloc %0 : memref<4xf32>
        return
    }";
    let ir = registry().parse("effects.mlir", text).unwrap();
    let ops = Vec::from_iter(ir.root().unwrap().walk().skip(2));
    let kinds = |index: usize| Vec::from_iter(ops[index].effects().unwrap().iter().map(|effect| effect.kind));
    assert_eq!([0, 2, 6].map(kinds), [[EffectKind::Allocate], [EffectKind::Write], [EffectKind::Free]]);
    assert_eq!([1, 3, 5].map(|index| ops[index].is_pure()), [true, false, true]);
    let viewed = ops[1].interface::<DynViewLikeOpInterface>().unwrap().view_source();
    assert_eq!(viewed.id(), ops[0].results().ids()[0]);
}
