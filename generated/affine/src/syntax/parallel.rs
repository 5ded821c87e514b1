//! `parallel`, whose bounds are written one by one and kept as two maps.

use opdef_arith::AtomicRMWKind;
use opdef_runtime::defs::Enum;
use opdef_runtime::text::{ParseResult, Parser, Printer};
use opdef_runtime::{AffineMap, Attribute, OpState, Type, Values};

use super::{parse_attribute, reads_back};
use crate::{Bound, Dialect, ParallelOp, ParallelOpHooks, group_sizes, groups_of, split};

/// `(%i + 1, max(%j, 0))`, where `keyword` is `max`. It sets the two attributes of a side.
fn parse_bounds(parser: &mut Parser<'_>, side: &str, keyword: &str, state: &mut OpState) -> ParseResult {
    let bounds: Vec<_> = parser.list_within("(", ")", |parser| {
        let (map, inputs) = if parser.eat(keyword) {
            parser.affine_map_of_operands("(", ")")?
        } else {
            parser.affine_expr_of_operands()?
        };
        let inputs = inputs.into_iter().map(|input| parser.resolve(input, Type::INDEX)).collect::<Result<_, _>>()?;
        Ok(Bound { map, inputs })
    })?;
    let joined = Bound::joined(&bounds);
    let sizes: Vec<_> = bounds.iter().map(|bound| bound.map.results().len()).collect();
    state.operands.extend(joined.inputs);
    state.set_attribute(&format!("{side}BoundsMap"), *joined.map);
    state.set_attribute(&format!("{side}BoundsGroups"), groups_of(&sizes));
    Ok(())
}

fn print_bounds(printer: &mut Printer<'_>, keyword: &str, map: AffineMap, groups: Attribute, inputs: Values<'_>) {
    let mut rest = map.results();
    printer.text("(").list(group_sizes(groups), |printer, size| {
        let group;
        (group, rest) = rest.split_at(size.min(rest.len()));
        match group {
            [_] => printer.affine_exprs_of(group, map.dimensions(), inputs),
            _ => printer.text(keyword).text("(").affine_exprs_of(group, map.dimensions(), inputs).text(")"),
        }
    });
    printer.text(")");
}

fn parse_steps(parser: &mut Parser<'_>) -> ParseResult<Vec<i64>> {
    let (steps, _) = parser.affine_map_of_operands("(", ")")?;
    let steps: Option<_> = steps.results().iter().map(|step| step.as_constant()).collect();
    steps.ok_or_else(|| parser.error(parser.name_position(), "steps must be constant integers"))
}

/// `"addf"`
fn parse_reduction(parser: &mut Parser<'_>) -> ParseResult<Attribute> {
    let at = parser.position();
    let name: Attribute = parse_attribute(parser, Some(Type::NONE))?;
    let kind = name.as_str().and_then(|name| AtomicRMWKind::def().parse(name));
    let kind = kind.ok_or_else(|| parser.error(at, format_args!("invalid reduction value: {name}")))?;
    Ok(Attribute::integer(Type::I64, kind))
}

/// `(%i) = (lower) to (upper) step (2) reduce ("addf") -> (types) {...}`
impl ParallelOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let variables = parser.delimited(["(", ")"], "argument list", Parser::untyped_argument)?;
        parser.expect("=")?;
        parse_bounds(parser, "lower", "max", state)?;
        parser.expect("to")?;
        parse_bounds(parser, "upper", "min", state)?;
        let steps = if parser.eat("step") { parse_steps(parser)? } else { vec![1; variables.len()] };
        let steps: Vec<_> = steps.into_iter().map(|step| Attribute::integer(Type::I64, step)).collect();
        state.set_attribute("steps", Attribute::array(&steps));
        let mut reductions = Vec::new();
        if parser.eat("reduce") {
            parser.expect("(")?;
            reductions = parser.list(parse_reduction)?;
            parser.expect(")")?;
        }
        state.set_attribute("reductions", Attribute::array(&reductions));
        state.result_types.extend(parser.optional_arrow_types()?);
        parser.body(&variables, state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ParallelOp<'_>) {
        let variables = op.region().arguments();
        let (of_lower, of_upper) = split(op.map_operands(), op.lower_bounds_map().inputs());
        let is_expressible = variables.types().all(Type::is_index)
            && reads_back(op.lower_bounds_map(), of_lower)
            && reads_back(op.upper_bounds_map(), of_upper)
            && [op.lower_bounds_groups(), op.upper_bounds_groups()].iter().all(|&it| it == groups_of(&group_sizes(it)));
        if printer.must_locate(variables) || !is_expressible {
            return printer.generic_instead(*op);
        }
        printer.text(" (").values(variables).text(") = ");
        print_bounds(printer, "max", op.lower_bounds_map(), op.lower_bounds_groups(), of_lower);
        print_bounds(printer.text(" to "), "min", op.upper_bounds_map(), op.upper_bounds_groups(), of_upper);
        if op.steps().iter().any(|step| step != 1) {
            printer.text(" step (").list(op.steps(), |printer, step| printer.integer(step.cast_signed())).text(")");
        }
        if !op.results().is_empty() {
            printer.text(" reduce (").list(op.reductions(), |printer, kind| printer.string(kind.to_string()));
            printer.text(") -> (").types(op.results().types()).text(")");
        }
        let declared: Vec<_> = op.def().attributes.iter().map(|attribute| attribute.name).collect();
        printer.text(" ").body(op.region()).attributes(*op, &declared);
    }
}
