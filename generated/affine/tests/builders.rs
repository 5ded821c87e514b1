//! Loops, conditions and accesses that are built from closures.

use opdef_affine::{self as affine, Bound};
use opdef_arith::{self as arith, AtomicRMWKind};
use opdef_runtime::{AffineConstraint, AffineExpr, AffineMap, Builder, IntegerSet, Ir, Position, Registry, Type};

#[test]
fn a_nest_of_loops() {
    let dialects = [&opdef_builtin::DIALECT, &arith::DIALECT, &opdef_ub::DIALECT, &affine::DIALECT];
    let registry = dialects.into_iter().fold(Registry::default(), Registry::with);
    let (mut ir, body) = Ir::module(&registry);
    let builder = &mut Builder::new(&mut ir, Position::End(body));
    let matrix = builder.add_value(opdef_ub::PoisonOp::build(Type::memref(&[8, 8], Type::F32)));
    let size = arith::constant_index(builder, 8);
    let not_first = IntegerSet::new(1, 0, &[AffineConstraint::NonNegative(AffineExpr::dimension(0) - 1)]);
    affine::for_loop(builder, [0.into(), size.into()], 2, &[], |builder, i, _| {
        let diagonal = affine::load(builder, matrix, &[i, i]);
        let up_to_i = Bound { map: AffineMap::identity(1), inputs: vec![i] };
        let ranges = [[0.into(), up_to_i.clone()], [1.into(), up_to_i]];
        affine::parallel_loop(builder, &ranges, &[(AtomicRMWKind::Addf, Type::F32)], |builder, at| {
            affine::if_then(builder, not_first, &[i], |builder| _ = affine::store(builder, diagonal, matrix, at));
            let load = |builder: &mut Builder<'_>| [affine::load(builder, matrix, &[at[1], at[0]])];
            let chosen = affine::if_else(builder, not_first, &[i], &[Type::F32], load, |_| [diagonal]);
            [builder.result(chosen, 0)]
        });
        []
    });
    ir.verify().unwrap();
    let expected = r#"
        #not_first = affine_set<(i) : (i >= 1)>
        %matrix = ub.poison : memref<8x8xf32>
        %size = arith.constant 8 : index
        affine.for %i = 0 to %size step 2 {
          %diagonal = affine.load %matrix[%i, %i] : memref<8x8xf32>
          affine.parallel (%j, %k) = (0, 1) to (%i, %i) reduce ("addf") -> f32 {
            affine.if #not_first(%i) { affine.store %diagonal, %matrix[%j, %k] : memref<8x8xf32> }
            %chosen = affine.if #not_first(%i) -> f32 {
              %mirrored = affine.load %matrix[%k, %j] : memref<8x8xf32>
              affine.yield %mirrored : f32
            } else {
              affine.yield %diagonal : f32
            }
            affine.yield %chosen : f32
          }
        }"#;
    assert_eq!(ir.to_string(), registry.parse("expected.mlir", expected).unwrap().to_string());
}
