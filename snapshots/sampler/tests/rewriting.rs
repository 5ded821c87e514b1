//! The drivers of patterns, and the test of soundness.

use opdef::passes::{Conversion, Greedy, Pattern, Patterns};
use opdef::testing::{Input, Rewrites};
use opdef::{Diagnostics, Ir, OpId, PassDef, PrintOptions, Registry, Type};
use opdef_sampler::{patterns, FlipOp, SumOp, TrimOp, DIALECT};

fn registry() -> Registry {
    opdef::registry().with(&DIALECT)
}

/// The IR after a change, or else the errors, without the lines of the definitions.
fn after<T>(text: &str, change: impl FnOnce(&mut Ir, OpId) -> Result<T, Diagnostics>) -> String {
    let mut ir = registry().parse("in.mlir", text).unwrap();
    ir.verify().unwrap();
    let root = ir.root().unwrap().id();
    let outcome = change(&mut ir, root);
    ir.verify().unwrap();
    outcome.map_or_else(|errors| without_lines(&errors.to_string()), |_| ir.to_string())
}

fn without_lines(text: &str) -> String {
    text.split(".td:").map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit())).collect::<Vec<_>>().join(".td")
}

const FLIP: &str = "func.func @f(%x: i8) -> i8 {
  %0 = sampler.flip %x : i8
  %1 = sampler.trim %0 : i8
  return %1 : i8
}";

#[test]
fn patterns_that_never_settle_are_named() {
    let mut greedy = Greedy::default();
    (greedy.max_rewrites, greedy.folds) = (Some(100), false);
    insta::assert_snapshot!(after(FLIP, |ir, op| greedy.apply(&Patterns::new().with_set(patterns::Endless), ir, op)));
}

#[test]
fn one_walk_rewrites_each_op_once() {
    let text = after(FLIP, |ir, op| Patterns::new().with_set(patterns::Endless).apply_once(ir, op));
    assert!(text.contains("%0 = sampler.trim %arg0 : i8\n    %1 = sampler.flip %0 : i8"), "{text}");
}

#[test]
fn a_closure_competes_by_benefit_and_leaves_nothing_when_it_declines() {
    let declines = Pattern::new("declines", |rewriter, op| {
        let input = rewriter.op(op).operands().ids()[0];
        rewriter.add(SumOp::build(input, input));
        None
    });
    let skips = Pattern::new("skips", |rewriter, op| {
        let inputs = rewriter.adapt_operands(op)?;
        rewriter.replace(op, &inputs)
    });
    let all = Patterns::new().with_set(patterns::Endless).with(skips.on::<FlipOp>().benefit(2));
    let text = after(FLIP, |ir, op| all.with(declines.on::<TrimOp>().benefit(3)).apply_once(ir, op));
    assert!(text.contains("{\n    %0 = sampler.flip %arg0 : i8\n    return %0"), "{text}");
}

#[test]
fn a_new_op_has_the_locations_of_those_that_matched() {
    let text = r#"func.func @f(%x: i8) -> i8 {
      %0 = sampler.times %x {factor = 5 : i32} : i8 loc("inner")
      %1 = sampler.sum %0, %x : i8 loc("outer")
      return %1 : i8
    }"#;
    let mut ir = registry().parse("in.mlir", text).unwrap();
    let root = ir.root().unwrap().id();
    assert!(Patterns::canonicalizations(&registry()).apply_greedily(&mut ir, root).unwrap());
    let text = ir.op(root).to_text(&PrintOptions::default().debug_info(true).local_scope(true));
    assert!(text.contains(r#"{factor = 6 : i32} : i8 loc(fused["outer", "inner"])"#), "{text}");
}

fn widening() -> Conversion<'static> {
    let conversion = Conversion::new(Patterns::new().with_set(patterns::Widening));
    conversion
        .illegal("sampler.flip")
        .types(|ty| (ty != Type::I64).then_some(if ty == Type::I8 { Type::I32 } else { ty }))
}

#[test]
fn a_partial_conversion_leaves_casts_at_its_borders() {
    insta::assert_snapshot!(after(FLIP, |ir, op| widening().apply_partial(ir, op)));
}

#[test]
fn casts_can_be_real_ops() {
    let glue = |builder: &mut opdef::Builder<'_>, value, ty| {
        Some(builder.add_value(opdef_sampler::GlueOp::build(ty, value, value)))
    };
    let text = after(FLIP, |ir, op| widening().casts(glue).apply_partial(ir, op));
    assert_eq!((text.matches("sampler.glue").count(), text.contains("unrealized")), (2, false), "{text}");
}

#[test]
fn a_full_conversion_changes_signatures_and_blocks() {
    let text = "func.func @f(%x: i8, %y: f32) -> (i8, f32) {
      %0 = sampler.flip %x : i8
      cf.br ^next(%0 : i8)
    ^next(%1: i8):
      %2 = sampler.flip %y : f32
      %3:2 = func.call @f(%1, %2) : (i8, f32) -> (i8, f32)
      return %3#0, %3#1 : i8, f32
    }";
    insta::assert_snapshot!(after(text, |ir, op| widening()
        .legal("sampler")
        .retype("func")
        .retype("cf")
        .apply_full(ir, op)));
}

#[test]
fn a_conversion_that_fails_says_why() {
    let is_narrow = |op: opdef::Op<'_>| op.results().types().all(|ty| ty == Type::I1);
    let outcomes = [
        after(&FLIP.replace("i8", "i64"), |ir, op| widening().apply_partial(ir, op)),
        after(FLIP, |ir, op| widening().illegal("sampler.pile").apply_partial(ir, op)),
        after(FLIP, |ir, op| widening().legal_if("sampler.trim", is_narrow).apply_partial(ir, op)),
        after(FLIP, |ir, op| widening().legal("sampler").legal("func").apply_full(ir, op)),
        after(FLIP, |ir, op| widening().legal("sampelr").apply_full(ir, op)),
    ];
    insta::assert_snapshot!(outcomes.join("\n"));
}

#[test]
fn an_unsound_pattern_gets_a_counterexample_and_an_idle_one_is_named() {
    let unsound = |ir: &mut Ir, op| Patterns::new().with_set(patterns::Unsound).apply_once(ir, op).map(drop);
    let registry = registry().with_pass(PassDef::function("unsound", "", unsound));
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let inputs =
        ["inputs/patterns.mlir", "unsound.mlir"].map(|name| Input { path: folder.join(name), name: name.into() });
    let rewrites = Rewrites::of(&registry, &inputs);
    let idle: Vec<_> = rewrites.unfired(&DIALECT).iter().map(|rewrite| rewrite.name).collect();
    assert_eq!(idle, ["Sampler_There", "Sampler_Back", "Sampler_FlipBySum", "Sampler_FlipByRip"]);
    insta::assert_snapshot!(without_lines(&rewrites.soundness(&DIALECT).counterexamples.join("\n")));
}
