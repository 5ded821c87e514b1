//! `for` and `if`.

use opdef_runtime::text::{Assignments, ParseResult, Parser, Printer};
use opdef_runtime::{AffineExpr, AffineMap, Attribute, IntegerSet, OpState, Type, Values};

use super::{Inputs, add_indices, parse_attribute, print_inputs};
use crate::{Dialect, ForOp, ForOpHooks, IfOp, IfOpHooks, split};

const SEGMENTS: &str = "operandSegmentSizes";

/// `4`, `%symbol`, or a map with its operands. A map of several results follows `prefix`.
fn parse_bound(parser: &mut Parser<'_>, side: &str, prefix: &str, state: &mut OpState) -> ParseResult<AffineMap> {
    let has_prefix = parser.eat(prefix);
    let name = parser.name_position();
    if let Some(symbol) = parser.optional_operand()? {
        if parser.at(",") {
            return Err(parser.error(name, "expected only one loop bound operand"));
        }
        return add_indices(parser, &[symbol], state).map(|()| AffineMap::new(0, 1, &[AffineExpr::symbol(0)]));
    }
    let at = parser.position();
    let bound = parser.attribute_of(Type::INDEX)?;
    if let Some(number) = bound.cast() {
        return Ok(AffineMap::constants(&[number]));
    }
    let map = bound.cast::<AffineMap>();
    let map = map.ok_or_else(|| parser.error(name, "expected valid affine map representation for loop bounds"))?;
    let inputs = Inputs::parse(parser)?;
    add_indices(parser, &inputs.all, state)?;
    inputs.check(parser, "affine map", map.dimensions(), map.symbols())?;
    if map.results().len() > 1 && !has_prefix {
        let message = format!("{side} loop bound affine map with multiple results requires '{prefix}' prefix");
        return Err(parser.error(at, message));
    }
    Ok(map)
}

fn print_bound(printer: &mut Printer<'_>, prefix: &str, map: AffineMap, inputs: Values<'_>) {
    match map.results() {
        [only] if let Some(number) = only.as_constant().filter(|_| inputs.is_empty()) => _ = printer.integer(number),
        [only] if only.as_symbol().is_some() && inputs.len() == 1 => _ = printer.values(inputs),
        [_] => print_inputs(printer.attribute(*map), inputs, map.dimensions()),
        _ => print_inputs(printer.text(prefix).attribute(*map), inputs, map.dimensions()),
    }
}

/// `%i = lower to upper step 2 iter_args(%a = %init) -> (types) {...}`
impl ForOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let variable = parser.untyped_argument()?;
        parser.expect("=")?;
        let lower = parse_bound(parser, "lower", "max", state)?;
        if !parser.eat("to") {
            return Err(parser.error_here("expected 'to' between bounds"));
        }
        let upper = parse_bound(parser, "upper", "min", state)?;
        let step: i64 = if parser.eat("step") {
            let at = parser.position();
            match parse_attribute(parser, Some(Type::INDEX))? {
                ..0 => return Err(parser.error(at, "expected step to be representable as a positive signed integer")),
                step => step,
            }
        } else {
            1
        };
        let mut carried = Assignments::default();
        if parser.eat("iter_args") {
            carried = parser.assignments()?;
            state.result_types.extend(parser.arrow_types()?);
        }
        let at = parser.name_position();
        let types = state.result_types.clone();
        if carried.values.len() != types.len() {
            return Err(parser.error(at, "mismatch between the number of loop-carried values and results"));
        }
        parser.resolve_all(&carried.values, &types, at, state)?;
        let segments = [lower.inputs(), upper.inputs(), types.len()].map(|count| count as i64);
        state.set_attribute(SEGMENTS, Attribute::dense_array(Type::I32, &segments));
        state.set_attribute("lowerBoundMap", *lower);
        state.set_attribute("upperBoundMap", *upper);
        state.set_attribute("step", Attribute::integer(Type::INDEX, step));
        parser.body(&carried.arguments_after(&[variable], &types), state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ForOp<'_>) {
        let arguments = op.region().arguments();
        if printer.must_locate(arguments) || op.step() < 0 {
            return printer.generic_instead(*op);
        }
        let (variable, carried) = split(arguments, 1);
        printer.text(" ").values(variable);
        print_bound(printer.text(" = "), "max ", op.lower_bound_map(), op.lower_bound_operands());
        print_bound(printer.text(" to "), "min ", op.upper_bound_map(), op.upper_bound_operands());
        if op.step() != 1 {
            printer.text(" step ").integer(op.step());
        }
        if !carried.is_empty() {
            printer.text(" iter_args").assignments(carried, op.inits());
            printer.text(" -> (").types(op.results().types()).text(")");
        }
        printer.text(" ").body(op.region()).attributes(*op, &["lowerBoundMap", "upperBoundMap", "step", SEGMENTS]);
    }
}

/// `#set(%dimensions)[%symbols] -> types {...} else {...}`
impl IfOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let set: IntegerSet = parse_attribute(parser, None)?;
        state.set_attribute("condition", *set);
        let inputs = Inputs::parse(parser)?;
        add_indices(parser, &inputs.all, state)?;
        inputs.check(parser, "integer set", set.dimensions(), set.symbols())?;
        state.result_types.extend(parser.optional_arrow_types()?);
        parser.body(&[], state)?;
        if parser.eat("else") {
            parser.body(&[], state)?;
        } else {
            state.regions.push(parser.ir().create_region());
        }
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: IfOp<'_>) {
        print_inputs(printer.text(" ").attribute(*op.condition()), op.inputs(), op.condition().dimensions());
        if !op.results().is_empty() {
            printer.arrow_types(op.results().types());
        }
        printer.text(" ").body(op.then_region());
        if !op.else_region().is_empty() {
            printer.text(" else ").body(op.else_region());
        }
        printer.attributes(*op, &["condition"]);
    }
}
