//! The generated views, builders and constructors, as a user's code calls them.

use opdef::{Attribute, Ir, Op, Position, Registry, Type};
use opdef_sampler::{self as sampler, constraints};
use sampler::{
    ClothType, CompareOp, CutOp, Finish, LabelAttr, LoomOp, MatchOp, NeedleType, PackOp, PairOp, Side, SourceOp, Weave,
};

fn registry() -> Registry {
    opdef::registry().with(&sampler::DIALECT)
}

fn find<'a, V: opdef::OpView<'a>>(ir: &'a Ir) -> V {
    ir.root().unwrap().walk().find_map(Op::cast).unwrap()
}

#[test]
fn builders_infer_types_and_fill_in_defaults_and_sizes() {
    let (mut ir, body) = Ir::module(&registry());
    let end = Position::End(body);
    let cloth = ClothType::new(40, Type::F16, Weave::Plain).unwrap();
    let types = [cloth.into(), NeedleType::new().unwrap().into(), Type::vector(&[4], Type::F32), Type::F32, Type::I32];
    let source = SourceOp::build(&types).insert(&mut ir, end);
    let [cloth, needle, vector, float, integer] = [0, 1, 2, 3, 4].map(|index| ir.result(source, index));
    CutOp::build(cloth, needle).on_bias(true).finish(Finish::Washed | Finish::Pressed).insert(&mut ir, end);
    CompareOp::build(vector, vector, Weave::Satin5)
        .label(LabelAttr::new("Ada", None, true).unwrap())
        .insert(&mut ir, end);
    PackOp::build(&[Type::I8], &[float], &[&[float, float], &[]]).limit(integer).is_full(Type::I1).insert(&mut ir, end);
    MatchOp::build(integer, integer, sampler::Option::None)
        .build_(sampler::Result::Err)
        .insert_(sampler::Type::Type)
        .insert(&mut ir, end);
    let loom = LoomOp::build().discardable("sampler.level", Attribute::integer(Type::I8, 1)).insert(&mut ir, end);
    let warp = ir.append_new_block(ir.region_of(loom, 0), &[]);
    sampler::DoneOp::build().insert(&mut ir, Position::End(warp));

    assert!(ir.verify().unwrap().is_empty());
    assert_eq!(find::<CutOp>(&ir).attribute("side").and_then(Attribute::cast), Some(Side::Left));
    assert_eq!(find::<CompareOp>(&ir).mask().ty(), Type::vector(&[4], Type::I1));
    insta::assert_snapshot!(ir);
}

#[test]
fn accessors_give_rust_values() {
    let text = r#"
        %n, %x = sampler.source : i32, f32
        %boxes:2 = sampler.pack rows [(%x), (%x, %x)] to "Oslo" -> i8, i16
        %pair = sampler.pair(%n, %n, %x, %x) <{gap = -1 : i8}> : (i32, i32, f32, f32) -> none
        %matched = sampler.match %n, %n Some
    "#;
    let ir = registry().parse("views.mlir", text).unwrap();
    let pack: PackOp = find(&ir);
    assert_eq!(pack.rows().iter().map(|row| row.len()).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(
        (pack.to(), pack.fragile(), pack.limit().is_some(), pack.boxes().len()),
        (Some("Oslo"), false, false, 2)
    );
    let pair: PairOp = find(&ir);
    assert_eq!((pair.lefts().len(), pair.gap(), pair.order().to_vec()), (2, 255, vec![1, 2]));
    let matched: MatchOp = find(&ir);
    assert_eq!((matched.r#match(), matched.build_(), matched.r#async()), (sampler::Option::Some, None, "a {b}"));
    assert_eq!(matched.r#type(), matched.self_());
}

#[test]
fn a_cast_refuses_another_op_and_a_malformed_one() {
    let ir = registry().parse("bad.mlir", r#""sampler.cut"() : () -> ()"#).unwrap();
    let op = ir.root().unwrap().children().next().unwrap();
    assert!(op.is::<CutOp>() && op.cast::<CutOp>().is_none() && op.cast::<PackOp>().is_none());
}

#[test]
fn constructors_check_constraints_and_rules() {
    let message = |result: Result<ClothType, opdef::Diagnostics>| result.unwrap_err()[0].message.clone();
    assert_eq!(message(ClothType::new(0, Type::F16, Weave::Plain)), "a cloth of 'f16' has no width");
    assert_eq!(message(ClothType::new(1, Type::I8, Weave::Plain)), "failed to verify 'fibre': floating-point");
    let cloth = registry().parse_type("!sampler.cloth<7 of f32>").unwrap().cast::<ClothType>().unwrap();
    assert_eq!((cloth.width(), cloth.fibre(), cloth.weave()), (7, Type::F32, Weave::Plain));
    assert_eq!(ClothType::new(7, Type::F32, Weave::Plain).unwrap(), cloth);
}

#[test]
fn named_constraints_describe_and_check() {
    let thread = &constraints::Sampler_Thread;
    assert_eq!(thread.description, "16-bit float or vector of 16-bit float values of length 2/4");
    assert!(thread.accepts(Type::vector(&[4], Type::F16)) && !thread.accepts(Type::vector(&[3], Type::F16)));
    assert_eq!((Finish::Washed | Finish::Dyed | Finish::Pressed).to_string(), "wet, pressed");
}

#[test]
fn a_pass_can_edit_and_threads_can_share() {
    let text = "%a, %b = sampler.source : i32, i32\n%m = sampler.match %a, %a None";
    let mut ir = registry().parse("edit.mlir", text).unwrap();
    let (source, user) = (find::<SourceOp>(&ir).id(), find::<MatchOp>(&ir).id());
    assert_eq!(ir.erase(source).unwrap_err().user, user);
    ir.set_operand(user, 1, ir.result(source, 1));
    ir.set_attribute(user, "async", Attribute::string("later"));
    ir.replace_all_uses(ir.result(source, 0), ir.result(source, 1));
    let printed = std::thread::scope(|scope| scope.spawn(|| ir.to_string()).join().unwrap());
    assert!(printed.contains(r#"sampler.match %second, %second None {async = "later"}"#), "{printed}");
    ir.erase(user).and_then(|()| ir.erase(source)).unwrap();
    assert_eq!(ir.to_string(), "module {\n}\n");
}

#[test]
fn a_type_or_an_attribute_can_be_built_without_its_defaults() {
    let cloth = ClothType::build(40, Type::F16);
    assert_eq!(cloth.create().unwrap(), ClothType::new(40, Type::F16, Weave::Plain).unwrap());
    let label = LabelAttr::build("Ada").on_sale(true).create().unwrap();
    assert_eq!(label, LabelAttr::new("Ada", None, true).unwrap());
}

#[test]
#[should_panic(expected = "the result type cannot be inferred, because 'lhs' must be")]
fn failed_inference_names_its_cause() {
    let (mut ir, body) = Ir::module(&registry());
    let mut builder = opdef::Builder::new(&mut ir, Position::End(body));
    let nothing = builder.add_value(SourceOp::build(&[Type::NONE]));
    builder.add_value(CompareOp::build(nothing, nothing, Weave::Plain));
}

#[test]
fn defaults_keep_their_values() {
    let ir = registry().parse("soak.mlir", "%dye = sampler.source : !sampler.dye<>\nsampler.soak %dye : <>").unwrap();
    ir.verify().unwrap();
    let soak: sampler::SoakOp = find(&ir);
    assert_eq!((soak.hot(), soak.chill(), soak.steps().to_vec()), (false, -128, vec!["a,\"b\"\n", "}"]));
    let dye = soak.dye().ty().cast::<sampler::DyeType>().unwrap();
    assert_eq!((dye.batch(), dye.dips(), dye.mix().len()), (None, 2, 0));
}

#[test]
fn a_builder_does_not_regroup_unequal_groups() {
    let (mut ir, body) = Ir::module(&registry());
    let source = SourceOp::build(&[Type::I32]).insert(&mut ir, Position::End(body));
    let value = ir.result(source, 0);
    sampler::ZipOp::build(&[], &[], &[value; 3], &[value]).insert(&mut ir, Position::End(body));
    let message = "'sampler.zip' op needs operand groups of equal size, but 'lefts' has 3 and 'rights' has 1";
    assert_eq!(ir.verify().unwrap_err()[0].message, message);
}

#[test]
fn a_type_or_an_attribute_can_contain_itself() {
    let text = r#"!sampler.chain<"link", tuple<i8, !sampler.chain<"link">>>"#;
    let chain = registry().parse_type(text).unwrap();
    let body = chain.cast::<sampler::ChainType>().unwrap().body().contents();
    assert_eq!(body.as_type().unwrap().tuple_members().unwrap(), [Type::I8, chain]);
    assert_eq!(registry().parse_type(text).unwrap(), chain);

    let motif = registry().parse_attribute(r#"#sampler.motif<"rose", [#sampler.motif<"rose">]>"#).unwrap();
    assert_eq!(motif.cast::<sampler::MotifAttr>().unwrap().body().contents().as_array().unwrap(), [motif]);
}
