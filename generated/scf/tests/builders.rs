//! Loops and conditionals that are built from closures.

use opdef_arith::{self as arith, AddFOp, AddIOp, CmpIOp, CmpIPredicate};
use opdef_runtime::{Builder, Ir, MixedIndex, Position, Registry, Type};
use opdef_scf as scf;

/// Checks that what is built verifies, and prints as this text does.
fn check(build: impl FnOnce(&mut Builder<'_>), expected: &str) {
    let dialects = [&opdef_builtin::DIALECT, &arith::DIALECT, &opdef_ub::DIALECT, &scf::DIALECT];
    let registry = dialects.into_iter().fold(Registry::default(), Registry::with);
    let (mut ir, body) = Ir::module(&registry);
    build(&mut Builder::new(&mut ir, Position::End(body)));
    ir.verify().unwrap();
    assert_eq!(ir.to_string(), registry.parse("expected.mlir", expected).unwrap().to_string());
}

#[test]
fn a_for_loop_around_conditionals() {
    let build = |builder: &mut Builder<'_>| {
        let range = [0, 8, 1].map(|bound| arith::constant_index(builder, bound));
        let half = arith::constant_float(builder, Type::F32, 0.5);
        scf::for_loop(builder, range, &[half], |builder, i, sum| {
            let is_first = builder.add_value(CmpIOp::build(CmpIPredicate::Eq, i, range[0]));
            scf::if_then(builder, is_first, |builder| _ = arith::constant_integer(builder, Type::I8, 3));
            let next =
                scf::if_else(builder, is_first, |_| [half], |builder| [builder.add_value(AddFOp::build(sum[0], half))]);
            [builder.result(next, 0)]
        });
        scf::for_loop(builder, range, &[], |_, _, _| []);
    };
    let expected = "
        %zero = arith.constant 0 : index
        %eight = arith.constant 8 : index
        %one = arith.constant 1 : index
        %half = arith.constant 0.5 : f32
        scf.for %i = %zero to %eight step %one iter_args(%sum = %half) -> f32 {
          %is_first = arith.cmpi eq, %i, %zero : index
          scf.if %is_first { arith.constant 3 : i8 }
          %next = scf.if %is_first -> f32 {
            scf.yield %half : f32
          } else {
            %more = arith.addf %sum, %half : f32
            scf.yield %more : f32
          }
          scf.yield %next : f32
        }
        scf.for %i = %zero to %eight step %one {}";
    check(build, expected);
}

#[test]
fn a_while_loop_around_a_switch() {
    let build = |builder: &mut Builder<'_>| {
        let start = arith::constant_index(builder, 4);
        scf::while_loop(
            builder,
            &[start],
            |builder, carried| {
                (builder.add_value(CmpIOp::build(CmpIPredicate::Ne, carried[0], start)), [start, carried[0]])
            },
            |builder, passed| {
                let next = scf::index_switch(builder, passed[1], &[7], |builder, case| {
                    [case.map_or(passed[0], |case| arith::constant_index(builder, case))]
                });
                [builder.result(next, 0)]
            },
        );
    };
    let expected = "
        %start = arith.constant 4 : index
        scf.while (%n = %start) : (index) -> (index, index) {
          %go = arith.cmpi ne, %n, %start : index
          scf.condition(%go) %start, %n : index, index
        } do {
        ^body(%first: index, %second: index):
          %next = scf.index_switch %second -> index
          case 7 {
            %seven = arith.constant 7 : index
            scf.yield %seven : index
          }
          default { scf.yield %first : index }
          scf.yield %next : index
        }";
    check(build, expected);
}

#[test]
fn parallel_loops() {
    let build = |builder: &mut Builder<'_>| {
        let n = arith::constant_index(builder, 2);
        let add = |builder: &mut Builder<'_>, _, [a, b]: [_; 2]| builder.add_value(AddIOp::build(a, b));
        scf::parallel_loop(builder, &[[n; 3]], &[n], |_, variables| [variables[0]], add);

        let tensor = builder.add_value(opdef_ub::PoisonOp::build(Type::tensor(&[2], Type::F32)));
        let ranges = [[0.into(), n.into(), 1.into()], [n.into(), 9.into(), 3.into()]];
        let body = |builder: &mut Builder<'_>, at: &[_], _: &[_]| builder.add(AddIOp::build(at[0], at[1]));
        let op = scf::forall(builder, &ranges, &[tensor], body, |_, _| {});
        let op = builder.op(op).cast::<scf::ForallOp>().unwrap();
        assert!(MixedIndex::join(op.dynamic_upper_bound(), op.static_upper_bound()).eq([n.into(), 9.into()]));
    };
    let expected = "
        %n = arith.constant 2 : index
        scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
          scf.reduce(%i : index) {
          ^combine(%a: index, %b: index):
            %sum = arith.addi %a, %b : index
            scf.reduce.return %sum : index
          }
        }
        %tensor = ub.poison : tensor<2xf32>
        scf.forall (%i, %j) = (0, %n) to (%n, 9) step (1, 3) shared_outs(%shared = %tensor) -> tensor<2xf32> {
          arith.addi %i, %j : index
        }";
    check(build, expected);
}
