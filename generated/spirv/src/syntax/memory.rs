//! Parts of the syntax of variables and of accesses to memory.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Op, OpState, Type, Value};

use super::pieces::{PARENTHESES, after, attribute_as, between, quoted_case, set, word};
use crate::{MemoryAccess, PointerType, SpirvType, StorageClass};

/// The names of the attributes of one access: its flags, and its alignment.
pub type Access = [&'static str; 2];
pub const ACCESS: Access = ["memory_access", "alignment"];
pub const SOURCE_ACCESS: Access = ["source_memory_access", "source_alignment"];

pub fn storage_class(parser: &mut Parser<'_>) -> ParseResult<StorageClass> {
    quoted_case(parser, "storage_class")
}

/// Reads `"Class" %pointer`.
pub fn pointer(parser: &mut Parser<'_>) -> ParseResult<(StorageClass, OperandUse)> {
    Ok((storage_class(parser)?, parser.operand()?))
}

/// Reads `["Flags"] {attributes} : type`, of which only the type is required.
pub fn access_and_pointee(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<Type> {
    access(parser, state, ACCESS)?;
    parser.attributes(state)?;
    parser.colon_type()
}

/// Adds an operand that points to this type in this class.
pub fn add_pointer(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    (class, operand): (StorageClass, OperandUse),
    pointee: Type,
) -> ParseResult {
    // Most pointers are defined before they are used, which saves building their type.
    let known =
        parser.defined_type(operand).filter(|ty| ty.pointee() == Some(pointee) && ty.storage_class() == Some(class));
    let ty = match known {
        Some(ty) => ty,
        None => *PointerType::new(pointee, class).map_err(|refusal| parser.error(operand.position(), refusal))?,
    };
    state.operands.push(parser.resolve(operand, ty)?);
    Ok(())
}

/// Prints ` "Class" %pointer`.
pub fn print_pointer(printer: &mut Printer<'_>, pointer: Value<'_>) {
    if let Some(class) = pointer.ty().storage_class() {
        printer.text(" \"").case(class).text("\" ").value(pointer);
    }
}

/// Reads any `["Flags"]` or `["Aligned", 4]`.
pub fn access(parser: &mut Parser<'_>, state: &mut OpState, [flags_name, alignment]: Access) -> ParseResult {
    if !parser.eat("[") {
        return Ok(());
    }
    let flags: MemoryAccess = quoted_case(parser, flags_name)?;
    set(state, flags_name, flags);
    if flags.contains(MemoryAccess::Aligned) {
        set(state, alignment, after(parser, ",", |parser| parser.attribute_of(Type::I32))?);
    }
    parser.expect("]")
}

pub fn print_access(printer: &mut Printer<'_>, flags: Option<MemoryAccess>, alignment: Option<u32>) {
    let Some(flags) = flags else { return };
    printer.text(" [\"").case(flags).text("\"");
    if let Some(alignment) = alignment {
        printer.text(", ").integer(alignment);
    }
    printer.text("]");
}

/// Reads `bind(0, 1) built_in("Name") {attributes} : pointer`, of which only the type is required.
pub fn decorated_pointer(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<PointerType> {
    if parser.eat("bind") {
        let (set, binding) = between(parser, PARENTHESES, |parser| Ok((word(parser)?, after(parser, ",", word)?)))?;
        state.set_attribute("descriptor_set", Attribute::integer(Type::I32, set));
        state.set_attribute("binding", Attribute::integer(Type::I32, binding));
    }
    if parser.eat("built_in") {
        let string = |name: Attribute| name.is_string().then_some(name);
        state.set_attribute("built_in", between(parser, PARENTHESES, |parser| attribute_as(parser, None, string))?);
    }
    parser.attributes(state)?;
    parser.expect(":")?;
    let at = parser.position();
    parser.ty()?.cast().ok_or_else(|| parser.error(at, "expected spirv.ptr type"))
}

pub fn print_decorated_pointer(printer: &mut Printer<'_>, op: Op<'_>, ty: Type, shown: &[&str]) {
    let mut shown = [shown, &["built_in"]].concat();
    let number = |name| op.attribute(name)?.as_int();
    if let Some((set, binding)) = number("descriptor_set").zip(number("binding")) {
        write!(printer, " bind({set}, {binding})");
        shown.extend(["descriptor_set", "binding"]);
    }
    if let Some(name) = op.attribute("built_in") {
        printer.text(" built_in(").attribute(name).text(")");
    }
    printer.attributes(op, &shown).text(" : ").ty(ty);
}
