//! The syntax of maps with their operands.

mod accesses;
mod loops;
mod parallel;

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{AffineExpr, AffineExprKind, AffineMap, Attribute, FromAttribute, Op, OpState, Type, Values};
use rustc_hash::FxHashSet;

use crate::{CheckedMapHooks, Dialect, DisjointHooks, MapHooks, split};

/// `(%dimensions)[%symbols]`
struct Inputs {
    all: Vec<OperandUse>,
    dimensions: usize,
}

impl Inputs {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Self> {
        let mut all = parser.delimited(["(", ")"], "operand list", Parser::operand)?;
        let dimensions = all.len();
        if parser.at("[") {
            all.extend(parser.delimited(["[", "]"], "operand list", Parser::operand)?);
        }
        Ok(Self { all, dimensions })
    }

    /// Checks that they are as many as the map or the set, which `noun` names, takes.
    fn check(&self, parser: &mut Parser<'_>, noun: &str, dimensions: usize, symbols: usize) -> ParseResult {
        let kind = match () {
            () if self.dimensions != dimensions => "dim",
            () if self.all.len() != dimensions + symbols => "symbol",
            () => return Ok(()),
        };
        Err(parser
            .error(parser.name_position(), format_args!("{kind} operand count and {noun} {kind} count must match")))
    }
}

fn print_inputs(printer: &mut Printer<'_>, inputs: Values<'_>, dimensions: usize) {
    let (dimensions, symbols) = split(inputs, dimensions);
    printer.text("(").values(dimensions).text(")");
    if !symbols.is_empty() {
        printer.text("[").values(symbols).text("]");
    }
}

fn parse_attribute<T: FromAttribute>(parser: &mut Parser<'_>, ty: Option<Type>) -> ParseResult<T> {
    let at = parser.position();
    parser.attribute_of(ty)?.cast().ok_or_else(|| parser.error(at, "invalid kind of attribute specified"))
}

fn add_indices(parser: &mut Parser<'_>, indices: &[OperandUse], state: &mut OpState) -> ParseResult {
    for &index in indices {
        state.operands.push(parser.resolve(index, Type::INDEX)?);
    }
    Ok(())
}

/// Whether a map reads back the same from its results with the values in place. The reader makes a variable of each
/// distinct value, in the order in which it meets them.
fn reads_back(map: AffineMap, inputs: Values<'_>) -> bool {
    let mut dimensions = 0;
    let mut symbols = 0;
    let mut pending: Vec<AffineExpr> = map.results().iter().rev().copied().collect();
    while let Some(expr) = pending.pop() {
        let (position, met) = match expr.kind() {
            AffineExprKind::Dimension(position) => (position, &mut dimensions),
            AffineExprKind::Symbol(position) => (position, &mut symbols),
            AffineExprKind::Constant(_) => continue,
            AffineExprKind::Binary(_, lhs, rhs) => {
                pending.extend([rhs, lhs]);
                continue;
            }
        };
        if position > *met {
            return false;
        }
        *met = (*met).max(position + 1);
    }
    let mut seen = FxHashSet::default();
    dimensions + symbols == map.inputs() && (inputs.len() < 2 || inputs.iter().all(|input| seen.insert(input.id())))
}

/// `#map(%dimensions)[%symbols]`
impl MapHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(AffineMap, Vec<OperandUse>)> {
        Ok((parse_attribute(parser, None)?, Inputs::parse(parser)?.all))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, map: AffineMap, inputs: Values<'_>) {
        print_inputs(printer.attribute(*map), inputs, map.dimensions());
    }
}

/// The same, with the counts checked as it is read.
impl CheckedMapHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(AffineMap, Vec<OperandUse>)> {
        let map: AffineMap = parse_attribute(parser, None)?;
        let inputs = Inputs::parse(parser)?;
        if inputs.dimensions != map.dimensions() || inputs.all.len() != map.inputs() {
            return Err(parser.error(parser.name_position(), "dimension or symbol index mismatch"));
        }
        Ok((map, inputs.all))
    }

    fn print(printer: &mut Printer<'_>, op: Op<'_>, map: AffineMap, inputs: Values<'_>) {
        <Self as MapHooks>::print(printer, op, map, inputs);
    }
}

impl DisjointHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<Option<Attribute>> {
        Ok(parser.eat("disjoint").then(Attribute::unit))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, flag: Attribute) {
        printer.text(if flag.is_unit() { "disjoint " } else { "" });
    }
}
