//! One hook of each kind.

use opdef::defs::Findings;
use opdef::text::{OperandUse, ParseResult, Parser, Printer};
use opdef::{AffineMap, Attribute, Op, OpState, Type, Values};

use crate::{
    Dialect, DozensHooks, GridTypeHooks, KnotOp, KnotOpHooks, LoomOp, LoomOpHooks, NoteHooks, PatternHooks, PinsHooks,
};

impl GridTypeHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(u8, u8)> {
        parser.expect("<")?;
        let rows = parser.integer()?;
        parser.expect("by")?;
        let columns = parser.integer()?;
        parser.expect(">").map(|()| (rows, columns))
    }

    fn print(printer: &mut Printer<'_>, rows: u8, columns: u8) {
        write!(printer, "<{rows} by {columns}>");
    }

    fn verify(rows: u8, columns: u8, findings: &mut Findings) {
        if rows > columns {
            findings.error("a grid is no taller than it is wide");
        }
    }
}

impl DozensHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<u32> {
        let count: u16 = parser.integer()?;
        Ok(u32::from(count) * if parser.eat("dozen") { 12 } else { 1 })
    }

    fn print(printer: &mut Printer<'_>, value: u32) {
        if value.is_multiple_of(12) {
            write!(printer, "{} dozen", value / 12)
        } else {
            printer.integer(value)
        };
    }
}

impl PinsHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, keyword: &str) -> ParseResult<(Vec<OperandUse>, Vec<Type>)> {
        parser.expect(keyword)?;
        parser.list_within("(", ")", |parser| Ok((parser.operand()?, parser.colon_type()?)))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, pins: Values<'_>, _: &[Type], keyword: &str) {
        printer
            .text(keyword)
            .text("(")
            .list(pins.iter(), |printer, pin| printer.value(pin).text(": ").ty(pin.ty()))
            .text(")");
    }
}

impl NoteHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, pins: &[OperandUse]) -> ParseResult<Option<String>> {
        let keyword = if pins.is_empty() { "note" } else { "pinned" };
        parser.eat(keyword).then(|| parser.string().map(Into::into)).transpose()
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, note: Option<&str>, pins: Values<'_>) {
        printer.text(if pins.is_empty() { "note " } else { "pinned " }).string(note.unwrap_or_default());
    }
}

impl LoomOpHooks for Dialect {
    fn verify_regions(loom: LoomOp<'_>, findings: &mut Findings) {
        if let Some(inner) = loom.walk().skip(1).find(|op| op.is::<LoomOp>()) {
            findings.op_error("cannot be in another").at(inner).note(*loom, "the other is here");
        }
    }
}

impl KnotOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let turns = std::iter::from_fn(|| parser.eat("*").then_some(1)).sum::<i32>();
        state.set_attribute("turns", Attribute::integer(Type::I32, turns));
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, knot: KnotOp<'_>) {
        printer.text(&" *".repeat(knot.turns() as usize)).attributes(*knot, &["turns"]);
    }

    fn verify(knot: KnotOp<'_>, findings: &mut Findings) {
        if knot.turns() > 5 {
            findings.op_error("has too many turns");
        }
    }
}

/// `[%i + 1, symbol(%n)]`, or one expression with no brackets.
impl PatternHooks for Dialect {
    fn parse(parser: &mut Parser<'_>) -> ParseResult<(Vec<OperandUse>, AffineMap)> {
        let (map, inputs) =
            if parser.at("[") { parser.affine_map_of_operands("[", "]")? } else { parser.affine_expr_of_operands()? };
        Ok((inputs, map))
    }

    fn print(printer: &mut Printer<'_>, _: Op<'_>, inputs: Values<'_>, map: AffineMap) {
        printer.text("[").affine_exprs_of(map.results(), map.dimensions(), inputs).text("]");
    }
}

impl crate::OneTypeHooks for crate::Dialect {
    fn parse(parser: &mut Parser<'_>, operands: &[opdef::text::OperandUse]) -> ParseResult<Vec<opdef::Type>> {
        Ok(vec![parser.colon_type()?; operands.len()])
    }

    fn print(printer: &mut Printer<'_>, _: opdef::Op<'_>, _: opdef::Values<'_>, types: &[opdef::Type]) {
        printer.text(": ").ty(types[0]);
    }
}

impl crate::StepHooks for crate::Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut opdef::OpState) -> ParseResult {
        parser.expect("by")?;
        state.set_attribute("step", parser.attribute_of(opdef::Type::I8)?);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: opdef::Op<'_>) {
        if let Some(step) = op.attribute("step") {
            printer.text("by ").attribute_without_type(step);
        }
    }
}
