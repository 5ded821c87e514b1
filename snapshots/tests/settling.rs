//! When the greedy driver stops.

use opdef::passes::{Pattern, Patterns};

#[test]
fn a_pattern_that_builds_and_then_declines_changes_nothing() {
    let text = "func.func @f(%x: index) -> index { return %x : index }";
    let mut ir = opdef_opt::registry().parse("in.mlir", text).unwrap();
    let (root, before) = (ir.root().unwrap().id(), ir.to_string());
    let hesitates = Pattern::new("hesitates", |rewriter, _| {
        rewriter.add_constant("index", opdef::Attribute::integer(opdef::Type::INDEX, 1), opdef::Type::INDEX).unwrap();
        None
    });
    let patterns = Patterns::new().with(hesitates.on::<opdef::func::ReturnOp>());
    assert!(!patterns.apply_greedily(&mut ir, root).unwrap());
    assert_eq!(ir.to_string(), before);
}
