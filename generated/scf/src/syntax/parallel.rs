//! Loops whose iterations may run in any order.

use opdef_runtime::text::{Argument, Assignments, OperandUse, ParseResult, Parser, Printer, RegionStyle};
use opdef_runtime::{Attribute, OpState, Type};

use crate::{Dialect, ForallOp, ForallOpHooks, ParallelOp, ParallelOpHooks, arguments_after};

const SEGMENTS: &str = "operandSegmentSizes";
const STATIC_BOUNDS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// `(%i, %j)`
fn induction_variables(parser: &mut Parser<'_>) -> ParseResult<Vec<Argument>> {
    parser.delimited(["(", ")"], "argument list", Parser::untyped_argument)
}

/// `(%a, %b)`
fn operand_list(parser: &mut Parser<'_>) -> ParseResult<Vec<OperandUse>> {
    parser.delimited(["(", ")"], "operand list", Parser::operand)
}

/// Adds indices to an op's operands, and gives their number.
fn add_indices(parser: &mut Parser<'_>, indices: &[OperandUse], state: &mut OpState) -> ParseResult<i64> {
    for &index in indices {
        state.operands.push(parser.resolve(index, Type::INDEX)?);
    }
    Ok(indices.len() as i64)
}

/// `(%i) = (%lower) to (%upper) step (%step) init (%a) -> types {...}`
impl ParallelOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let variables = induction_variables(parser)?;
        let mut segments = Vec::new();
        for word in ["=", "to", "step"] {
            parser.expect(word)?;
            let at = parser.position();
            let bounds = operand_list(parser)?;
            if bounds.len() != variables.len() {
                return Err(parser.error(at, format_args!("expected {} operands", variables.len())));
            }
            segments.push(add_indices(parser, &bounds, state)?);
        }
        let inits = if parser.eat("init") { operand_list(parser)? } else { Vec::new() };
        segments.push(inits.len() as i64);
        state.set_attribute(SEGMENTS, Attribute::dense_array(Type::I32, &segments));
        let types = parser.optional_arrow_types()?;
        state.result_types.extend_from_slice(&types);
        parser.body(&variables, state)?;
        parser.resolve_all(&inits, &types, parser.name_position(), state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ParallelOp<'_>) {
        let variables = op.region().arguments();
        if printer.must_locate(variables) {
            return printer.generic_instead(*op);
        }
        printer.text(" (").values(variables).text(") = (").values(op.lower_bound());
        printer.text(") to (").values(op.upper_bound()).text(") step (").values(op.step()).text(")");
        if !op.init_vals().is_empty() {
            printer.text(" init (").values(op.init_vals()).text(")").arrow_types(op.results().types());
        }
        printer.text(" ").region_with(op.region(), RegionStyle::BODY).attributes(*op, &[SEGMENTS]);
    }
}

/// `(%i) = (0) to (%upper) step (2) shared_outs(%a = %output) -> (types) {...}`, or `(%i) in (%upper) ...` to count
/// from 0 by 1.
impl ForallOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let variables = induction_variables(parser)?;
        let bounds = if parser.eat("in") {
            let all = |number| (Vec::new(), vec![number; variables.len()]);
            [all(0), parser.index_list("(", ")")?, all(1)]
        } else {
            let mut after = |word| parser.expect(word).and_then(|()| parser.index_list("(", ")"));
            [after("=")?, after("to")?, after("step")?]
        };
        let mut segments = Vec::new();
        for (name, (values, numbers)) in STATIC_BOUNDS.into_iter().zip(bounds) {
            segments.push(add_indices(parser, &values, state)?);
            state.set_attribute(name, Attribute::dense_array(Type::I64, &numbers));
        }
        let at = parser.position();
        let mut shared = Assignments::default();
        if parser.eat("shared_outs") {
            shared = parser.assignments()?;
            state.result_types.extend(parser.optional_arrow_types()?);
        }
        let types = state.result_types.clone();
        parser.resolve_all(&shared.values, &types, at, state)?;
        segments.push(types.len() as i64);
        state.set_attribute(SEGMENTS, Attribute::dense_array(Type::I32, &segments));
        parser.body(&shared.arguments_after(&variables, &types), state)?;
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: ForallOp<'_>) {
        let arguments = op.region().arguments();
        if printer.must_locate(arguments) {
            return printer.generic_instead(*op);
        }
        let rank = op.static_lower_bound().len();
        printer.text(" (").list(arguments.iter().take(rank), Printer::value).text(")");
        if op.static_lower_bound().iter().all(|&lower| lower == 0) && op.static_step().iter().all(|&step| step == 1) {
            printer.text(" in ").index_list("(", ")", op.dynamic_upper_bound(), op.static_upper_bound());
        } else {
            printer.text(" = ").index_list("(", ")", op.dynamic_lower_bound(), op.static_lower_bound());
            printer.text(" to ").index_list("(", ")", op.dynamic_upper_bound(), op.static_upper_bound());
            printer.text(" step ").index_list("(", ")", op.dynamic_step(), op.static_step());
        }
        if op.outputs().is_empty() {
            printer.text(" ").body(op.region());
        } else {
            printer.text(" shared_outs").assignments(arguments_after(op.region(), rank), op.outputs());
            printer.text(" -> (").types(op.results().types()).text(") ").region_with(op.region(), RegionStyle::BODY);
        }
        printer.attributes(*op, &[&STATIC_BOUNDS[..], &[SEGMENTS]].concat());
    }
}
