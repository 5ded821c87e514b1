//! Transfers with their defaults, and masks that are built from closures.

use opdef_runtime::{Builder, Ir, Position, Registry, Type};
use opdef_vector as vector;

#[test]
fn a_masked_copy() {
    let dialects = [&opdef_builtin::DIALECT, &opdef_ub::DIALECT, &vector::DIALECT];
    let registry = dialects.into_iter().fold(Registry::default(), Registry::with);
    let (mut ir, body) = Ir::module(&registry);
    let builder = &mut Builder::new(&mut ir, Position::End(body));
    let [tensor, at, padding, mask] =
        [Type::tensor(&[8, 8], Type::F32), Type::INDEX, Type::F32, Type::vector(&[4], Type::I1)]
            .map(|ty| builder.add_value(opdef_ub::PoisonOp::build(ty)));
    let row = Type::vector(&[4], Type::F32);
    let read = vector::mask(builder, mask, |builder| vector::transfer_read(builder, row, tensor, &[at, at], padding));
    let read = builder.result(read, 0);
    vector::transfer_write(builder, read, tensor, &[at, at]);
    ir.verify().unwrap();
    let expected = "
        %t = ub.poison : tensor<8x8xf32>
        %at = ub.poison : index
        %padding = ub.poison : f32
        %mask = ub.poison : vector<4xi1>
        %read = vector.mask %mask {
          vector.transfer_read %t[%at, %at], %padding : tensor<8x8xf32>, vector<4xf32>
        } : vector<4xi1> -> vector<4xf32>
        vector.transfer_write %read, %t[%at, %at] : vector<4xf32>, tensor<8x8xf32>";
    assert_eq!(ir.to_string(), registry.parse("expected.mlir", expected).unwrap().to_string());
}
