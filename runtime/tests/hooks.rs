//! The hook API, through a dialect whose tables are written by hand.

use opdef_runtime::defs::*;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, AttributeKind, Op, OpState, PrintOptions, Registry, Type};

static DIALECT: DialectDef =
    DialectDef { name: "h", ops: &[&JUMP, &ROUTINE], types: &[&NODE], attributes: &[&SIZE], ..DialectDef::EMPTY };

static JUMP: OpDef = OpDef {
    name: "h.jump",
    syntax: Syntax::Custom(read_jump, print_jump),
    result_name: Some(|_, index| (index != 1).then(|| "1 st".to_owned())),
    ..OpDef::EMPTY
};
static ROUTINE: OpDef = OpDef {
    name: "h.routine",
    syntax: Syntax::Custom(|parser, state| parser.function(state), |printer, op| printer.function(op)),
    default_dialect: "h",
    ..OpDef::EMPTY
};

fn read_jump(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
    parser.expect("to")?;
    let (block, operands) = parser.successor_with_operands()?;
    state.successors.push(block);
    state.operands.extend(operands);
    parser.attributes(state)?;
    state.result_types.extend(parser.optional_arrow_types()?);
    Ok(())
}

fn print_jump(printer: &mut Printer<'_>, op: Op<'_>) {
    printer.text(" to ").successor_with_operands(op.successor(0), op.operands());
    printer.attributes(op, &[]).arrow_types(op.results().types());
}

const fn parameter(name: &'static str, storage: Storage, optional: bool) -> ParameterDef {
    ParameterDef { name, type_name: "T", storage, bare: true, constraint: None, optional, default: None }
}

const fn parametric(
    mnemonic: &'static str,
    parameters: &'static [ParameterDef],
    format: &'static [ParameterElement],
) -> ParametricDef {
    let (dialect, record, summary, source) = ("h", "Def", "", "");
    ParametricDef {
        dialect,
        mnemonic,
        record,
        summary,
        source,
        traits: &[],
        interfaces: &[],
        parameters,
        self_type: None,
        format,
        rules: Rules::NONE,
        target_rules: Rules::NONE,
    }
}

static NODE_PARAMETERS: [ParameterDef; 2] =
    [parameter("name", Storage::String, false), parameter("body", Storage::Any, false)];
static NODE: ParametricDef =
    parametric("node", &NODE_PARAMETERS, &[ParameterElement::Custom(Spacing::Tight, read_node, print_node)]);

/// `<name, type>`, or within that type just `<name>`.
fn read_node(parser: &mut Parser<'_>, parameters: &mut Parameters) -> ParseResult {
    parser.expect("<")?;
    let (at, name) = (parser.position(), parser.keyword()?);
    let cell = match parser.enclosing_identified(&NODE, name) {
        Some(cell) => cell,
        None => {
            parser.expect(",")?;
            let cell = parser.identified(&NODE, name, |parser| parser.ty().map(Attribute::from))?;
            cell.ok_or_else(|| parser.error(at, format_args!("'{name}' has another body")))?
        }
    };
    parameters.copy_from_slice(&[Attribute::string(name), Attribute::new(AttributeKind::Distinct(cell))].map(Some));
    parser.expect(">")
}

fn print_node(printer: &mut Printer<'_>, parameters: &Parameters) {
    let AttributeKind::Distinct(cell) = parameters[1].unwrap().kind() else { unreachable!() };
    printer.text("<").text(parameters[0].unwrap().as_str().unwrap());
    if !printer.is_within(cell) {
        printer.text(", ").within(cell, |printer| _ = printer.attribute(cell.get().unwrap()));
    }
    printer.text(">");
}

static UI8: Lazy<Type> = Lazy::new(|| Type::unsigned(8));
static SIZE_PARAMETERS: [ParameterDef; 2] =
    [parameter("wide", Storage::Integer(Some(&UI8)), false), parameter("label", Storage::String, true)];
static SIZE: ParametricDef = parametric(
    "size",
    &SIZE_PARAMETERS,
    &[
        ParameterElement::Literal(Spacing::Tight, "<"),
        ParameterElement::Struct(Spacing::Tight, &[field(0), field(1)]),
        ParameterElement::Literal(Spacing::Tight, ">"),
    ],
);

const fn field(index: usize) -> (usize, ParameterElement) {
    (index, ParameterElement::Parameter { spacing: Spacing::Tight, index, qualified: false })
}

fn registry() -> Registry {
    Registry::default().with(&DIALECT)
}

fn errors(text: &str) -> Vec<String> {
    registry().parse("in.mlir", text).unwrap_err().iter().map(|error| error.message.clone()).collect()
}

#[test]
fn hooks_read_and_print_functions_successors_and_names() {
    let text = "h.routine private @\"a b\"(%x: i1 {h.k}) -> (i8 {h.r = 1}) attributes {n} {
        %a, %b, %c = h.jump to ^next(%x : i1) {w} -> (i1, i2, i3)
      ^next(%y: i1):
        jump to ^next(%c : i3) -> i1
    }";
    let ir = registry().parse("in.mlir", text).unwrap();
    let routine = ir.root().unwrap().children().next().unwrap();
    let expected = "h.routine private @\"a b\"(%arg0: i1 {h.k}) -> (i8 {h.r = 1 : i64}) attributes {n} {
  %_1_st:2, %_1_st_0 = jump to ^bb1(%arg0 : i1) {w} -> (i1, i2, i3)
^bb1(%0: i1):  // 2 preds: ^bb0, ^bb1
  %_1_st_1 = jump to ^bb1(%_1_st_0 : i3) -> i1
}";
    assert_eq!(routine.to_text(&PrintOptions::default()), expected);
}

#[test]
fn errors_in_an_op_name_it_but_those_in_its_types_do_not() {
    assert_eq!(errors("h.jump from"), ["custom op 'h.jump' expected 'to'"]);
    assert_eq!(errors("h.routine @f(!h.node<1>)"), ["expected valid keyword"]);
    assert_eq!(errors("h.routine @f() { leap }"), ["custom op 'leap' is unknown (tried 'h.leap' as well)"]);
}

#[test]
fn an_identified_type_can_contain_itself() {
    let text = "tuple<!h.node<a, tuple<!h.node<a>, !h.node<b, !h.node<a>>>>, !h.node<b, !h.node<a, tuple<!h.node<a>, !h.node<b>>>>>";
    let ty = registry().parse_type(text).unwrap();
    assert_eq!(ty.to_string(), text);
    assert_eq!(errors("!x = !h.node<a, i1>\n!y = !h.node<a, i2>"), ["'a' has another body"]);
    assert_eq!(errors("!x = !h.node<a, !h.node<a>>\n!y = !h.node<a>"), ["expected ','"]);
}

#[test]
fn a_struct_takes_its_fields_in_any_order() {
    let attribute = registry().parse_attribute("#h.size<label = \"x\", wide = 255>").unwrap();
    assert_eq!(attribute.to_string(), "#h.size<wide = 255, label = \"x\">");
    assert_eq!(errors("#a = #h.size<label = \"x\">"), ["struct is missing required parameter: wide"]);
    assert_eq!(errors("#a = #h<size<wide = 1> more>"), ["unexpected text after the parameters"]);
    assert_eq!(
        errors("#a = #h.size<wide = 256>"),
        ["integer value too large", "failed to parse Def parameter 'wide' which is to be a `T`"]
    );
}

#[test]
fn constructors_check_their_parameters() {
    let make = |parameters: &Parameters| SIZE.make_attribute(parameters).map_err(|errors| errors[0].message.clone());
    assert_eq!(make(&[Some(Attribute::integer(*UI8, 4)), None]).unwrap().to_string(), "#h.size<wide = 4>");
    assert_eq!(make(&[None, None]).unwrap_err(), "parameter 'wide' is required");
    assert_eq!(make(&[Some(Attribute::unit()), None]).unwrap_err(), "parameter 'wide' must be a `T`, but got unit");
    assert_eq!(make(&[]).unwrap_err(), "h.size has 2 parameters, but got 0");
}

#[test]
fn an_op_without_attributes_takes_no_properties() {
    let expected = "invalid properties {typo} for op h.jump: this operation does not support properties";
    assert_eq!(errors("\"h.jump\"() <{typo}> : () -> ()"), [expected]);
}
