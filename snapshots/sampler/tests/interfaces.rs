//! Interfaces and passes, as a user's code calls them.

use opdef::interfaces::{DynCallOpInterface, EffectKind, Resource};
use opdef::passes::{CsePass, Pipeline};
use opdef::{traits, Attribute, Builder, Ir, Op, PassDef, Registry, Type};
use opdef_sampler::*;

fn registry() -> Registry {
    opdef::registry().with(&DIALECT)
}

fn example() -> Ir {
    let text = r#"func.func @f(%x: i8, %place: index) {
      %0 = "sampler.dye"(%x) {baths = 2 : i32} : (i8) -> i1
      %1 = sampler.fetch %place
      call @f(%x, %place) : (i8, index) -> ()
      return
    }"#;
    registry().parse("example.mlir", text).unwrap()
}

fn find<'a>(ir: &'a Ir, name: &str) -> Op<'a> {
    ir.root().unwrap().walk().find(|op| op.name() == name).unwrap()
}

#[test]
fn methods_come_from_snippets_defaults_and_rust() {
    let ir = example();
    let dye = find(&ir, "sampler.dye");
    let priced = dye.interface::<DynPriced>().unwrap();
    assert_eq!((priced.price(), priced.goods().len()), (200, 1));
    assert_eq!((Timed::minutes(priced, 4), Timed::is_quick(priced)), (20, false));
    assert_eq!(dye.cast::<DyeOp>().unwrap().minutes(1), 80);
    assert_eq!(dye.interface::<DynNamed>().unwrap().trade_name(), "work");
    assert!(find(&ir, "sampler.fetch").interface::<DynTimed>().is_none());
    assert!(dye.has_trait(traits::Pure) && dye.has_trait(opdef_sampler::traits::Timed) && dye.is_pure());
}

#[test]
fn an_interface_is_attached_to_another_crates_ops_and_to_builtin_types() {
    let ir = example();
    let call = find(&ir, "func.call");
    let timed = call.interface::<DynTimed>().unwrap();
    assert_eq!((timed.minutes(1), timed.is_quick()), (20, true));
    assert_eq!(find(&ir, "func.return").interface::<DynTimed>().unwrap().minutes(1), 1);
    assert_eq!(call.interface::<DynCallOpInterface>().unwrap().resolve(), call.parent());

    let span = |ty: Type| ty.interface::<DynMeasured>().and_then(DynMeasured::span);
    assert_eq!([Type::I16, *RollType::new(4).unwrap(), Type::F32].map(span), [Some(16), Some(4), None]);
    assert_eq!(Attribute::string("red").interface::<DynLegible>().unwrap().words(), "red");
}

#[test]
fn effects_name_their_values() {
    let ir = example();
    let fetch = find(&ir, "sampler.fetch");
    let [effect] = fetch.effects().unwrap()[..] else { panic!("it only reads") };
    assert_eq!(
        (effect.kind, effect.resource, effect.value),
        (EffectKind::Read, Resource("Shelf"), fetch.operands().first())
    );
    assert!(fetch.is_dead() && !fetch.has_no_effects() && find(&ir, "func.call").effects().is_none());
}

#[test]
fn a_builder_asks_the_op_for_its_result_types() {
    let mut ir = example();
    let dye = find(&ir, "sampler.dye");
    let (dye, input) = (dye.id(), dye.operands().ids()[0]);
    let doubled = Builder::before(&mut ir, dye).add_value(DoubleOp::build(input));
    assert_eq!(ir.value(doubled).ty(), Type::I16);
}

#[test]
fn pipelines_take_options_and_report_failures() {
    let minutes = |pipeline: Pipeline, name: &str| {
        let mut ir = example();
        pipeline.run(&mut ir).map(|_| find(&ir, "func.func").attribute(name).and_then(Attribute::as_int))
    };
    let typed = Pipeline::new().then(CsePass {}).then(TimePass::default());
    assert_eq!(minutes(typed, "sampler.minutes").unwrap(), Some(21));
    let text = "builtin.module(func.func(sampler-time{attribute='a.b' skip=func.call,func.return weavers=8}))";
    assert_eq!(minutes(Pipeline::parse(text, &registry()).unwrap(), "a.b").unwrap(), Some(10));
    let idle = Pipeline::new().then(TimePass { weavers: 0, ..TimePass::default() });
    assert_eq!(minutes(idle, "").unwrap_err()[0].message, "nobody is there to do the work");

    let refusals = [
        ("cse", "a pipeline starts with the op that it runs on, as in 'builtin.module(cse)'"),
        ("any(sampler-tim)", "'sampler-tim' does not refer to a registered pass; did you mean 'sampler-time'?"),
        ("any(func.fun(cse))", "no op is called 'func.fun'; did you mean 'func.func'?"),
        ("any(cse{deep})", "the pass 'cse' has no option 'deep'; it has none"),
        ("any(cse", "a ')' is missing in 'any(cse'"),
        (
            "any(sampler-time{weavers=x})",
            "in the pass 'sampler-time', the option 'weavers' cannot be 'x': invalid digit found in string",
        ),
    ];
    for (text, message) in refusals {
        assert_eq!(Pipeline::parse(text, &registry()).unwrap_err(), message);
    }
}

#[test]
fn a_function_is_a_pass_and_what_it_breaks_is_reported() {
    let breaking = PassDef::function("behead", "Erases the return", |ir, _| {
        let exit = find(ir, "func.return").id();
        ir.erase(exit).map_err(|refusal| ir.op(exit).error(refusal).into())
    });
    let pipeline = Pipeline::parse("any(behead)", &registry().with_pass(breaking.on("func.func"))).unwrap();
    let errors = pipeline.run(&mut example()).unwrap_err();
    assert!(errors[0].message.starts_with("block with no terminator"));
    assert_eq!(errors[0].help.as_deref(), Some("the IR is like this after the pass 'behead'"));
}
