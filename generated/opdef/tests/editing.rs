//! Editing as a compiler does it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use opdef::cf::{BrOp, CondBrOp};
use opdef::func::{CallOp, FuncOp, ReturnOp};
use opdef::*;

fn parse(text: &str) -> Ir {
    registry().allow_unregistered(true).parse("input.mlir", text).unwrap()
}

fn find(ir: &Ir, name: &str) -> OpId {
    ir.root().unwrap().walk().find(|op| op.name() == name || op.symbol_name() == Some(name)).unwrap().id()
}

fn panic_of<R>(edit: impl FnOnce() -> R) -> String {
    let payload = catch_unwind(AssertUnwindSafe(edit)).err().expect("it panics");
    payload.downcast_ref::<String>().cloned().unwrap_or_else(|| payload.downcast_ref::<&str>().unwrap().to_string())
}

const DIAMOND: &str = r#"
func.func @pick(%flag: i1) -> i32 {
  %one = "test.one"() : () -> i32
  cf.cond_br %flag, ^left, ^right
^left:
  %two = "test.two"(%one) : (i32) -> i32
  cf.br ^join(%two : i32)
^right:
  cf.br ^join(%one : i32)
^join(%picked: i32):
  return %picked : i32
}"#;

#[test]
fn a_function_gets_a_new_signature_and_keeps_its_body() {
    let mut ir = parse(DIAMOND);
    let old = find(&ir, "pick");
    let mut state = ir.op(old).to_state();
    state.set_attribute("function_type", Type::function(&[Type::I1, Type::F32], &[Type::I32]).into());
    let new = Builder::before(&mut ir, old).add(&state);
    ir.erase(old).unwrap();
    ir.add_argument(ir.op(new).region(0).entry().unwrap().id(), Type::F32);
    ir.verify().unwrap();
    assert_eq!(ir.to_string(), parse(&DIAMOND.replace("%flag: i1", "%flag: i1, %x: f32")).to_string());
    assert_eq!(ir.root().unwrap().lookup_symbol("pick"), Some(ir.op(new)));
}

#[test]
fn misuse_panics_with_its_cause() {
    let (mut ir, other) = (parse(DIAMOND), parse(DIAMOND));
    let (function, exit) = (find(&ir, "pick"), find(&ir, "func.return"));
    assert!(panic_of(|| other.op(function)).ends_with("comes from another Ir"));
    assert_eq!(panic_of(|| ir.insert(function, Position::Before(exit))), "cannot put 'func.func' inside itself");
    let refusal = ir.erase(find(&ir, "test.one")).unwrap_err();
    assert!(refusal.to_string().starts_with("cannot erase 'test.one' because"));
    ir.erase(function).unwrap();
    ReturnOp::build(&[]).create(&mut ir);
    assert!(panic_of(|| ir.op(exit)).ends_with("has been erased"));
}

#[test]
fn an_id_stays_erased_however_often_its_slot_is_used() {
    let mut ir = Ir::new(&registry());
    let first = ReturnOp::build(&[]).create(&mut ir);
    let mut op = first;
    for _ in 0..70_000 {
        ir.erase(op).unwrap();
        op = ReturnOp::build(&[]).create(&mut ir);
        assert!(ir.is_erased(first) && op.index() < 4);
    }
}

#[test]
fn a_builder_keeps_order_and_gives_locations() {
    let (mut ir, top) = Ir::module(&registry());
    let mut builder = Builder::new(&mut ir, Position::Start(top));
    builder.use_location(Location::File { file: "source.toy", start: (3, 4), end: (3, 4) });
    let ty = Type::function(&[Type::I1], &[Type::I1]);
    let body = builder.add_typed(FuncOp::build("first", ty)).region(0).id();
    builder.fill_region(body, &[Type::I1], |builder, arguments| {
        let exit = builder.add_block(BlockPosition::After(builder.current_block()), &[]);
        let result = builder.add_value(CallOp::build(&[Type::I1], "second", arguments));
        builder.add(BrOp::build(&[], exit));
        builder.move_to(Position::End(exit));
        builder.add(ReturnOp::build(&[result]));
    });
    let copy = builder.add_clone(find(&builder, "first"), &mut Mapping::default());
    assert_eq!(builder.position(), Position::After(copy));
    ir.set_attribute(copy, "sym_name", Attribute::string("second"));
    ir.verify().unwrap();
    let names: Vec<_> = ir.block(top).ops().filter_map(Op::symbol_name).collect();
    assert_eq!(names, ["first", "second"]);
    let argument = ir.op(copy).region(0).arguments().first().unwrap();
    for location in ir.op(copy).walk().map(Op::location).chain([argument.location()]) {
        assert_eq!(location.to_string(), r#"loc("source.toy":3:4)"#);
    }
    let flag = argument.id();
    ir.set_argument_location(flag, Location::Unknown);
    assert_eq!(ir.value(flag).location(), Location::Unknown.into());
}

#[test]
fn a_copy_in_another_ir_stands_alone() {
    let source = parse(DIAMOND);
    let (mut ir, top) = Ir::module(source.registry());
    let copy = ir.import_op(source.op(find(&source, "pick")), &mut Mapping::default());
    ir.insert(copy, Position::End(top));
    assert_eq!(ir.to_string(), source.to_string());
    assert_eq!(ir.op(copy).location().to_string(), r#"loc("input.mlir":2:1)"#);

    let user = source.op(find(&source, "test.two"));
    assert!(panic_of(|| ir.import_op(user, &mut Mapping::default())).contains("must be mapped"));
    let one = ir.result(find(&ir, "test.one"), 0);
    let copy = ir.import_op(user, &mut Mapping::from_iter([(user.operands().ids()[0], one)]));
    assert_eq!(ir.op(copy).operands().ids(), [one]);

    let region = ir.create_region();
    ir.import_region(user.parent().unwrap().region(0), BlockPosition::End(region), &mut Mapping::default());
    assert_eq!(ir.region(region).blocks().len(), 4);
}

#[test]
fn operand_groups_keep_their_sizes() {
    let mut ir = parse(DIAMOND);
    let (branch, one) = (find(&ir, "cf.cond_br"), ir.result(find(&ir, "test.one"), 0));
    ir.set_operand_group(branch, "falseDestOperands", &[one, one]);
    let right = ir.op(branch).successor(1).id();
    (0..3).for_each(|_| _ = ir.add_argument(right, Type::I32));
    ir.remove_argument(right, 1).unwrap();
    ir.verify().unwrap();
    assert_eq!(ir.op(branch).cast::<CondBrOp>().unwrap().false_dest_operands().len(), 2);

    let mut ir = parse("func.func @f(%x: i32) { cf.switch %x : i32, [default: ^a, 1: ^a] \n ^a: return }");
    let switch = find(&ir, "cf.switch");
    let flag = ir.op(switch).operands().ids()[0];
    ir.set_nested_operands(switch, "caseOperands", &[&[flag, flag]]);
    assert!(ir.op(switch).is_well_formed());
    assert_eq!(ir.op(switch).nested_operands(2)[0].len(), 2);
}

#[test]
fn a_listener_hears_of_a_replacement() {
    let mut ir = parse(DIAMOND);
    let (one, two, branch) = (find(&ir, "test.one"), find(&ir, "test.two"), find(&ir, "cf.br"));
    let (kept, replaced) = (ir.result(one, 0), ir.result(two, 0));
    assert_eq!(ir.value(replaced).only_use().map(|used| used.op.id()), Some(branch));
    ir.listen(Vec::new());
    ir.replace_op_with(two, one);
    use Change::*;
    let expected =
        [Replaced(two), UseRemoved(replaced), Modified(branch), Detached(two), UseRemoved(kept), Erased(two)];
    assert_eq!(ir.listener::<Vec<Change>>().unwrap(), &expected);
    assert!(ir.stop_listening::<Vec<Change>>().is_some() && ir.listener::<Vec<Change>>().is_none());
}

#[test]
fn dominance_follows_the_branches() {
    let ir = parse(DIAMOND);
    let dominance = Dominance::new(&ir);
    let [one, two, exit] = ["test.one", "test.two", "func.return"].map(|name| ir.op(find(&ir, name)));
    let [entry, left, join] = [one, two, exit].map(|op| op.block().unwrap());
    assert!(dominance.op_dominates(one, exit) && !dominance.op_dominates(two, exit));
    assert!(!dominance.op_dominates(one, one) && !dominance.op_dominates(one.parent().unwrap().parent().unwrap(), one));
    assert!(dominance.block_dominates(entry, left) && !dominance.block_dominates(left, join));
    assert_eq!((dominance.immediate_dominator(join), dominance.immediate_dominator(entry)), (Some(entry), None));
    let picked = join.arguments().first().unwrap();
    assert!(dominance.value_dominates(picked, exit) && !dominance.value_dominates(picked, two));
    assert!(dominance.is_reachable(join));
    assert_eq!(picked.position(), 0);
}

#[test]
fn renaming_a_symbol_changes_the_references_to_it_alone() {
    let text = r#"
      module @inner { func.func private @f()  "test.near"() {to = [@f]} : () -> () }
      func.func private @f()
      "test.far"() {to = {a = @inner::@f, b = @f}} : () -> ()"#;
    let mut ir = parse(text);
    let (inner, function) = (find(&ir, "inner"), find(&ir, "f"));
    assert_eq!(ir.op(function).symbol_uses().len(), 2);
    ir.rename_symbol(function, "g").unwrap();
    assert!(ir.rename_symbol(inner, "f").is_err());
    ir.rename_symbol(inner, "lib").unwrap();
    let expected = text.replace("@f()  ", "@g() ").replace("[@f]", "[@g]").replace("::@f", "::@g");
    assert_eq!(ir.to_string(), parse(&expected.replace("@inner", "@lib")).to_string());
}

#[test]
fn one_op_is_verified_where_it_stands() {
    let ir = parse(
        r#"func.func @f(%x: i32) { "test.loop"() ({ "test.use"(%x) : (i32) -> () }) : () -> ()
             call @missing() : () -> ()
             return }"#,
    );
    ir.op(find(&ir, "test.loop")).verify().unwrap();
    let errors = ir.op(find(&ir, "func.call")).verify().unwrap_err();
    assert_eq!(errors[0].message, "'func.call' op 'missing' does not reference a valid function");
    assert_eq!(Ir::new(&registry()).verify().unwrap_err()[0].message, "the IR has no root op");
}

#[test]
fn an_error_says_which_op_it_is_about() {
    let mut ir = parse(r#""test.op"() : () -> () loc(callsite("a.c":1:2 at callsite("b.c":3:4 at "c.c":5:6)))"#);
    let inlined = ir.op(find(&ir, "test.op")).error("no");
    assert_eq!(inlined.to_string(), "a.c:1:2: error: no\nb.c:3:4: note: called from\nc.c:5:6: note: called from");
    let built = ReturnOp::build(&[]).create(&mut ir);
    let error = ir.op(built).op_error("is lost");
    assert_eq!(error.op, Some(built));
    assert_eq!(error.notes[0].message, r#"see current operation: "func.return"() : () -> ()"#);
    ir.copy_location(find(&ir, "test.op"), built);
    assert_eq!(ir.op(built).error("found").line(), Some(1));
}

#[test]
fn an_op_in_a_large_function_displays_by_ids() {
    let filler = r#""test.filler"() : () -> ()"#.repeat(1000);
    let text = |filler| format!("func.func @f(%x: i32) -> i32 {{ {filler} return %x : i32 }}");
    let (small, large) = (parse(&text("")), parse(&text(&filler)));
    assert_eq!(small.op(find(&small, "func.return")).to_string(), "func.return %arg0 : i32");
    assert_eq!(large.op(find(&large, "func.return")).to_string(), "func.return %v0 : i32");
}

#[test]
fn what_the_reader_would_refuse_does_not_verify() {
    let unit = Attribute::unit();
    let types = [
        Type::vector(&[0], Type::F32),
        Type::vector(&[DYNAMIC], Type::F32),
        Type::scalable_vector(&[2], &[], Type::F32),
        Type::complex(Type::INDEX),
        Type::tensor(&[-2], Type::F32),
        Type::unranked_tensor(Type::tuple(&[])),
        Type::memref(&[2], Type::NONE),
        Type::memref_with(&[2], Type::F32, Some(Attribute::strided(&[1, 1], 0)), None),
        Type::unranked_memref(Type::F32, Some(unit)),
        Type::function(&[Type::signless(1 << 24)], &[]),
    ];
    let attributes = [
        Attribute::float(Type::I32, 1.0),
        Attribute::integer(Type::F32, 1),
        Attribute::array(&[Attribute::dictionary([("", unit)])]),
        Attribute::symbol_path(&[]),
        Attribute::dense_array(Type::INDEX, &[1]),
        Attribute::new(AttributeKind::DenseElements { ty: Type::tensor(&[0, 2], Type::I32), data: &[0; 13] }),
        Location::Name { name: "x", child: unit }.into(),
    ];
    let named = types.map(Attribute::from).into_iter().chain(attributes).map(|value| ("test.value", value));
    for (name, value) in named.chain([("", unit)]) {
        let (mut ir, _) = Ir::module(&registry());
        ir.set_attribute(ir.root().unwrap().id(), name, value);
        assert!(ir.verify().unwrap_err()[0].message.starts_with("'builtin.module' op has a malformed"), "{ir}");
    }
}

#[test]
fn constructors_give_what_the_reader_does() {
    let zero = Attribute::integer(Type::I64, 0);
    let types = [
        (Type::memref_with(&[2], Type::F32, None, Some(zero)), "memref<2xf32, 0>"),
        (Type::encoded_tensor(&[DYNAMIC], Type::complex(Type::F16), zero), "tensor<?xcomplex<f16>, 0>"),
        (Type::scalable_vector(&[2, 4], &[false, true], Type::I1), "vector<2x[4]xi1>"),
    ];
    types.into_iter().for_each(|(ty, text)| assert_eq!(ty, registry().parse_type(text).unwrap()));

    let flat = Attribute::dense_floats(Type::tensor(&[4], Type::F16), &[1.0, -2.0, 0.5, 4.0]).unwrap();
    let square = flat.reshape(Type::tensor(&[2, 2], Type::F16)).unwrap();
    assert_eq!(square, registry().parse_attribute("dense<[[1.0, -2.0], [0.5, 4.0]]> : tensor<2x2xf16>").unwrap());
    assert_eq!(square.to_floats().unwrap(), [1.0, -2.0, 0.5, 4.0]);
    assert_eq!(flat.reshape(Type::tensor(&[3], Type::F16)), None);
    let splat = Attribute::dense_integers(Type::vector(&[3], Type::I8), &[255]).unwrap();
    assert_eq!((splat.to_integers().unwrap(), splat.to_floats()), (vec![-1; 3], None));
}
