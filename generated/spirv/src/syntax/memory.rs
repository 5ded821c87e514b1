//! The syntax of variables and of accesses to memory.

use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Op, OpState, Region, Type, Value};

use super::pieces::*;
use crate::*;

/// The names of the attributes of one access: its flags, and its alignment.
type Access = [&'static str; 2];
const ACCESS: Access = ["memory_access", "alignment"];
const SOURCE_ACCESS: Access = ["source_memory_access", "source_alignment"];

fn storage_class(parser: &mut Parser<'_>) -> ParseResult<StorageClass> {
    quoted_case(parser, "storage_class")
}

/// Reads `"Class" %pointer`.
fn pointer(parser: &mut Parser<'_>) -> ParseResult<(StorageClass, OperandUse)> {
    Ok((storage_class(parser)?, parser.operand()?))
}

/// Reads `["Flags"] {attributes} : type`, of which only the type is required.
fn access_and_pointee(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<Type> {
    access(parser, state, ACCESS)?;
    parser.attributes(state)?;
    parser.colon_type()
}

/// Adds an operand that points to this type in this class.
fn add_pointer(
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
fn print_pointer(printer: &mut Printer<'_>, pointer: Value<'_>) {
    if let Some(class) = pointer.ty().storage_class() {
        printer.text(" \"").case(class).text("\" ").value(pointer);
    }
}

/// Reads any `["Flags"]` or `["Aligned", 4]`.
fn access(parser: &mut Parser<'_>, state: &mut OpState, [flags_name, alignment]: Access) -> ParseResult {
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

fn print_access(printer: &mut Printer<'_>, flags: Option<MemoryAccess>, alignment: Option<u32>) {
    let Some(flags) = flags else { return };
    printer.text(" [\"").case(flags).text("\"");
    if let Some(alignment) = alignment {
        printer.text(", ").integer(alignment);
    }
    printer.text("]");
}

/// Reads `bind(0, 1) built_in("Name") {attributes} : pointer`, of which only the type is required.
fn decorated_pointer(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult<PointerType> {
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

fn print_decorated_pointer(printer: &mut Printer<'_>, op: Op<'_>, ty: Type, shown: &[&str]) {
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

/// `init(%x) : pointer`
impl VariableOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let initializer = optional_after(parser, "init", |parser| between(parser, PARENTHESES, Parser::operand))?;
        let pointer = decorated_pointer(parser, state)?;
        state.result_types.push(*pointer);
        if let Some(initializer) = initializer {
            state.operands.push(parser.resolve(initializer, pointer.pointee())?);
        }
        if state.properties.iter().all(Option::is_none) {
            set(state, "storage_class", pointer.storage_class());
        }
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: VariableOp<'_>) {
        if let Some(initializer) = op.initializer() {
            printer.text(" init(").value(initializer).text(")");
        }
        print_decorated_pointer(printer, *op, op.pointer().ty(), &["storage_class"]);
    }
}

/// `@name initializer(@constant) bind(0, 1) : pointer`
impl GlobalVariableOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        set(state, "sym_name", parser.symbol_name()?);
        if parser.eat("initializer") {
            set(state, "initializer", between(parser, PARENTHESES, symbol)?);
        }
        let pointer = decorated_pointer(parser, state)?;
        set(state, "type", pointer);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: GlobalVariableOp<'_>) {
        printer.text(" ").symbol_name(op.sym_name());
        if let Some(initializer) = op.initializer() {
            printer.text(" initializer(").symbol_name(initializer).text(")");
        }
        print_decorated_pointer(printer, *op, op.r#type(), &["sym_name", "initializer", "type"]);
    }
}

/// `"Class" %pointer ["Flags"] : pointee`
impl LoadOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let pointer = pointer(parser)?;
        let pointee = access_and_pointee(parser, state)?;
        state.result_types.push(pointee);
        add_pointer(parser, state, pointer, pointee)
    }

    fn print(printer: &mut Printer<'_>, op: LoadOp<'_>) {
        print_pointer(printer, op.ptr());
        print_access(printer, op.memory_access(), op.alignment());
        printer.attributes(*op, &ACCESS).text(" : ").ty(op.value().ty());
    }
}

/// `"Class" %pointer, %value ["Flags"] : pointee`
impl StoreOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (class, [pointer, value]) = (storage_class(parser)?, two_operands(parser)?);
        let pointee = access_and_pointee(parser, state)?;
        add_pointer(parser, state, (class, pointer), pointee)?;
        state.operands.push(parser.resolve(value, pointee)?);
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: StoreOp<'_>) {
        print_pointer(printer, op.ptr());
        print_access(printer.text(", ").value(op.value()), op.memory_access(), op.alignment());
        printer.text(" : ").ty(op.value().ty()).attributes(*op, &ACCESS);
    }
}

/// `"Class" %target, "Class" %source ["Flags"], ["Flags"] : pointee`
impl CopyMemoryOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let pointers = [pointer(parser)?, after(parser, ",", pointer)?];
        access(parser, state, ACCESS)?;
        optional_after(parser, ",", |parser| access(parser, state, SOURCE_ACCESS))?;
        parser.attributes(state)?;
        let pointee = parser.colon_type()?;
        parser.attributes(state)?;
        pointers.into_iter().try_for_each(|pointer| add_pointer(parser, state, pointer, pointee))
    }

    fn print(printer: &mut Printer<'_>, op: CopyMemoryOp<'_>) {
        print_pointer(printer.text(" "), op.target());
        print_pointer(printer.text(", "), op.source());
        print_access(printer, op.memory_access(), op.alignment());
        // Flags that are given once hold for both pointers, and MLIR spells that out.
        match op.source_memory_access() {
            None => print_access(printer.text(", "), op.memory_access(), op.alignment()),
            flags => print_access(printer.text(", "), flags, op.source_alignment()),
        }
        printer.attributes(*op, [ACCESS, SOURCE_ACCESS].as_flattened()).text(" : ").types(op.target().ty().pointee());
    }
}

/// `"Class" %pointer, %value : type`. MLIR prints it without the class, which an earlier pointer then gives.
impl INTELSubgroupBlockWriteOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let class = (!parser.at_operand()).then(|| storage_class(parser)).transpose()?;
        let [pointer, value] = two_operands(parser)?;
        let class = class.or_else(|| parser.defined_type(pointer)?.storage_class());
        let class = class.ok_or_else(|| parser.error(pointer.position(), "expected a storage class"))?;
        parser.attributes(state)?;
        let ty = parser.colon_type()?;
        add_pointer(parser, state, (class, pointer), ty.lane_type())?;
        state.operands.push(parser.resolve(value, ty)?);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: INTELSubgroupBlockWriteOp<'_>) {
        let is_read_first = op
            .ptr()
            .block()
            .is_some_and(|block| op.block() == Some(block) || block.region().and_then(Region::entry) == Some(block));
        if is_read_first {
            printer.text(" ").value(op.ptr());
        } else {
            print_pointer(printer, op.ptr());
        }
        printer.text(", ").value(op.value()).attributes(*op, &[]).text(" : ").ty(op.value().ty());
    }
}
