//! Builders that work out types.

use opdef_runtime::{Builder, Position, Registry, Slice, Type, ValueId, mixed};
use opdef_tensor as tensor;

/// Checks that what is built from `%n` and `%x` verifies, and prints as this text does.
fn check(build: impl FnOnce(&mut Builder<'_>, ValueId, ValueId), body: &str) {
    let dialects = [&opdef_builtin::DIALECT, &opdef_func::DIALECT, &opdef_scf::DIALECT, &tensor::DIALECT];
    let registry = dialects.into_iter().fold(Registry::default(), Registry::with);
    let function = |body| registry.parse("f.mlir", format!("func.func @f(%n: index, %x: f32) {{ {body} \n return }}"));
    let mut ir = function("").unwrap();
    let block = ir.root().unwrap().walk().last().unwrap().block().unwrap();
    let arguments = block.arguments().ids().to_vec();
    let start = Position::Start(block.id());
    build(&mut Builder::new(&mut ir, start), arguments[0], arguments[1]);
    ir.verify().unwrap();
    assert_eq!(ir.to_string(), function(body).unwrap().to_string());
}

#[test]
fn new_tensors_get_their_shapes() {
    let build = |builder: &mut Builder<'_>, n, x| {
        let wide = tensor::splat(builder, &mixed![2, n], x);
        let framed = tensor::pad(builder, wide, &mixed![1, 0], &mixed![3, n], |_, _| x);
        let tall = tensor::empty(builder, &mixed![4, 5], Type::F32);
        let joined = tensor::concat(builder, 0, &[framed, tall]);
        let cube = tensor::expand_shape(builder, joined, &[&[0, 1], &[2]], &mixed![5, 2, 5]);
        tensor::collapse_shape(builder, cube, &[&[0], &[1, 2]]);
        tensor::generate(builder, &mixed![n], Type::INDEX, |_, position| position[0]);
    };
    let expected = "
        %wide = tensor.splat %x[%n] : tensor<2x?xf32>
        %framed = tensor.pad %wide low[1, 0] high[3, %n] {
        ^bb0(%i: index, %j: index):
          tensor.yield %x : f32
        } : tensor<2x?xf32> to tensor<6x?xf32>
        %tall = tensor.empty() : tensor<4x5xf32>
        %joined = tensor.concat dim(0) %framed, %tall : (tensor<6x?xf32>, tensor<4x5xf32>) -> tensor<10x5xf32>
        %cube = tensor.expand_shape %joined [[0, 1], [2]] output_shape [5, 2, 5] : tensor<10x5xf32> into tensor<5x2x5xf32>
        tensor.collapse_shape %cube [[0], [1, 2]] : tensor<5x2x5xf32> into tensor<5x10xf32>
        tensor.generate %n {
        ^bb0(%i: index):
          tensor.yield %i : index
        } : tensor<?xindex>";
    check(build, expected);
}

#[test]
fn slices_mix_numbers_and_values() {
    let build = |builder: &mut Builder<'_>, n, _| {
        let grid = tensor::empty(builder, &mixed![n, 8], Type::F32);
        let row_at = |index| Slice::new(mixed![index, 0], mixed![1, 8]);
        let row = tensor::extract_slice(builder, grid, &row_at(n), &[0]);
        let grid = tensor::insert_slice(builder, row, grid, &row_at(n));
        opdef_scf::forall(
            builder,
            &[mixed![0, n, 1]],
            &[grid],
            |_, indices, shared| (indices[0], shared[0]),
            |builder, (index, shared)| _ = tensor::parallel_insert_slice(builder, row, shared, &row_at(index)),
        );
    };
    let expected = "
        %grid = tensor.empty(%n) : tensor<?x8xf32>
        %row = tensor.extract_slice %grid[%n, 0] [1, 8] [1, 1] : tensor<?x8xf32> to tensor<8xf32>
        %next = tensor.insert_slice %row into %grid[%n, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<?x8xf32>
        scf.forall (%i) in (%n) shared_outs(%shared = %next) -> tensor<?x8xf32> {
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %row into %shared[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<?x8xf32>
          }
        }";
    check(build, expected);
}
