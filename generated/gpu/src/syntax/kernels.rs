//! Kernels, launches and binaries.

use opdef_runtime::text::{Argument, OperandUse, ParseResult, Parser, Printer, RegionStyle};
use opdef_runtime::{Attribute, Op, OpState, Type, Value, Values};

use crate::kernels::{KERNEL, WORKGROUP_COUNT, attributions, is_kernel, launch_index_count};
use crate::{
    AddressSpace, AsyncHooks, BinaryOp, BinaryOpHooks, Dialect, FuncOp, FuncOpHooks, LaunchOp, LaunchOpHooks,
    SelectObjectAttr, token_type,
};

const SEGMENTS: &str = "operandSegmentSizes";

/// Where a `func` keeps the attributes of its buffers in workgroup memory, and of those in private memory.
const BUFFER_ATTRIBUTES: [&str; 2] = ["workgroup_attrib_attrs", "private_attrib_attrs"];

/// `workgroup(%a : type {attributes}) private(%b : type)`
fn buffers(parser: &mut Parser<'_>, with_attributes: bool, state: &mut OpState) -> ParseResult<Vec<Argument>> {
    let mut after = |word| match parser.eat(word) {
        true => parser.delimited(["(", ")"], "argument list", |parser| parser.argument(with_attributes)),
        false => Ok(Vec::new()),
    };
    let lists = [after("workgroup")?, after("private")?];
    state.set_attribute(WORKGROUP_COUNT, Attribute::integer(Type::I64, lists[0].len() as i64));
    for (name, list) in BUFFER_ATTRIBUTES.into_iter().zip(&lists) {
        let dictionaries =
            Vec::from_iter(list.iter().map(|it| it.attributes.unwrap_or_else(|| Attribute::dictionary([]))));
        if has_entries(&dictionaries) {
            state.set_attribute(name, Attribute::array(&dictionaries));
        }
    }
    Ok(lists.concat())
}

fn has_entries(dictionaries: &[Attribute]) -> bool {
    dictionaries.iter().any(|&dictionary| dictionary != Attribute::dictionary([]))
}

/// The buffers of one address space, each with its dictionary if they have any.
struct BufferList<'a> {
    space: AddressSpace,
    buffers: Values<'a>,
    dictionaries: &'static [Attribute],
}

/// An op's buffers, unless its own syntax would read back with other attributes than it has.
fn buffer_lists<'a>(op: Op<'a>, named: usize, with_attributes: bool) -> Option<Vec<BufferList<'a>>> {
    op.attribute(WORKGROUP_COUNT).filter(|count| count.ty() == Some(Type::I64))?;
    let list = |((space, buffers), name): ((AddressSpace, Values<'a>), &str)| {
        let dictionaries = op.attribute(name).filter(|_| with_attributes).and_then(Attribute::as_array);
        let is_shown = dictionaries.is_none_or(|all| all.len() == buffers.len() && has_entries(all));
        is_shown.then(|| BufferList { space, buffers, dictionaries: dictionaries.unwrap_or_default() })
    };
    attributions(op, named)?.into_iter().zip(BUFFER_ATTRIBUTES).map(list).collect()
}

fn print_buffers(printer: &mut Printer<'_>, lists: &[BufferList<'_>]) {
    for list in lists.iter().filter(|list| !list.buffers.is_empty()) {
        write!(printer, " {}(", list.space).list(list.buffers.iter().enumerate(), |printer, (index, buffer)| {
            let dictionary = list.dictionaries.get(index).copied();
            match printer.shows_locations() {
                true => printer.argument(buffer, dictionary),
                false => printer.value(buffer).text(" : ").ty(buffer.ty()).optional_dictionary(dictionary),
            }
        });
        printer.text(")");
    }
}

/// `@name(%a: f32) -> results workgroup(...) private(...) kernel attributes {...} {body}`
impl FuncOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        state.set_attribute("sym_name", parser.symbol_name()?);
        let at = parser.position();
        let signature = parser.signature(false)?;
        if signature.arguments.iter().any(|argument| argument.name.is_none()) {
            return Err(parser.error(at, "gpu.func requires named arguments"));
        }
        let ty = Type::function(&signature.argument_types(), &signature.result_types());
        state.set_attribute("function_type", ty.into());
        signature.set_attributes(state);
        let arguments = [signature.arguments.to_vec(), buffers(parser, true, state)?].concat();
        if parser.eat("kernel") {
            state.set_attribute(KERNEL, Attribute::unit());
        }
        parser.attributes_with_keyword(state)?;
        state.regions.push(parser.region(&arguments)?);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        let ty = op.function_type();
        let Some(lists) = buffer_lists(*op, ty.inputs().len(), true) else { return printer.generic_instead(*op) };
        printer.text(" ").symbol_name(op.symbol_name().unwrap_or_default()).signature(
            *op,
            ty.inputs(),
            false,
            ty.results(),
        );
        print_buffers(printer, &lists);
        let mut shown = [&BUFFER_ATTRIBUTES[..], &[WORKGROUP_COUNT]].concat();
        if is_kernel(*op) {
            printer.text(" kernel");
            shown.push(KERNEL);
        }
        printer.function_attributes(*op, &shown).function_body(*op);
    }
}

/// `(%x, %y, %z) in (%sizeX = %a, %sizeY = %b, %sizeZ = %c)`: one level of the grid of a `launch`.
#[derive(Default)]
struct Level {
    positions: Vec<Argument>,
    sizes: Vec<Argument>,
    operands: Vec<OperandUse>,
}

fn level(parser: &mut Parser<'_>, keyword: &str) -> ParseResult<Level> {
    parser.expect(keyword)?;
    let at = parser.position();
    let positions = parser.delimited(["(", ")"], "operand list", Parser::untyped_argument)?;
    parser.expect("in")?;
    let sizes = parser.assignments()?;
    if positions.len() != 3 || sizes.values.len() != 3 {
        return Err(parser.error(at, format_args!("expected 3 positions and 3 sizes of {keyword}")));
    }
    Ok(Level { positions, sizes: sizes.arguments_after(&[], &[Type::INDEX; 3]), operands: sizes.values })
}

/// `async [%token] clusters(...) blocks(...) threads(...) dynamic_shared_memory_size %bytes module(@a) function(@b)
/// workgroup(...) private(...) {body}`
impl LaunchOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (token, awaited) = <Self as AsyncHooks>::parse(parser)?;
        state.result_types.extend(token);
        let clusters = if parser.at("clusters") { level(parser, "clusters")? } else { Level::default() };
        let blocks = level(parser, "blocks")?;
        let threads = level(parser, "threads")?;
        let bytes = parser.eat("dynamic_shared_memory_size").then(|| parser.operand()).transpose()?;

        let sizes = [&blocks, &threads, &clusters].into_iter().flat_map(|level| &level.operands);
        let operands = (awaited.iter().map(|&it| (it, token_type())))
            .chain(sizes.map(|&it| (it, Type::INDEX)))
            .chain(bytes.map(|it| (it, Type::I32)));
        for (operand, ty) in operands {
            state.operands.push(parser.resolve(operand, ty)?);
        }
        let per_axis = i64::from(!clusters.operands.is_empty());
        let segments = [&[awaited.len() as i64][..], &[1; 6], &[per_axis; 3], &[bytes.is_some().into()]].concat();
        state.set_attribute(SEGMENTS, Attribute::dense_array(Type::I32, &segments));

        for name in ["module", "function"] {
            if parser.eat(name) {
                parser.expect("(")?;
                state.set_attribute(name, parser.attribute()?);
                parser.expect(")")?;
            }
        }
        let indices =
            [blocks.positions, threads.positions, blocks.sizes, threads.sizes, clusters.positions, clusters.sizes];
        let arguments = [indices.concat(), buffers(parser, false, state)?].concat();
        state.regions.push(parser.region(&arguments)?);
        parser.attributes(state)
    }

    fn print(printer: &mut Printer<'_>, op: LaunchOp<'_>) {
        let has_clusters = op.cluster_size_x().is_some();
        let indices = op.body().arguments().slice(0..launch_index_count(has_clusters));
        let lists = buffer_lists(*op, indices.len(), false).filter(|_| !printer.must_locate(indices));
        let Some(lists) = lists else { return printer.generic_instead(*op) };
        if op.async_token().is_some() || !op.async_dependencies().is_empty() {
            <Self as AsyncHooks>::print(
                printer.text(" "),
                *op,
                op.async_token().map(Value::ty),
                op.async_dependencies(),
            );
        }
        let sizes = op.operands().slice(op.async_dependencies().len()..op.operands().len());
        // Where each level starts among the positions and sizes that the body names, and among the operands.
        let levels = [("clusters", [12, 15, 6]), ("blocks", [0, 6, 0]), ("threads", [3, 9, 3])];
        for (keyword, [positions, named_sizes, given]) in levels.into_iter().skip((!has_clusters).into()) {
            write!(printer, " {keyword}(").values(indices.slice(positions..positions + 3)).text(") in ");
            printer.assignments(indices.slice(named_sizes..named_sizes + 3), sizes.slice(given..given + 3));
        }
        if let Some(bytes) = op.dynamic_shared_memory_size() {
            printer.text(" dynamic_shared_memory_size ").value(bytes);
        }
        for (keyword, name) in [("module", op.module()), ("function", op.function())] {
            if let Some(name) = name {
                write!(printer, " {keyword}(").symbol_name(name).text(")");
            }
        }
        print_buffers(printer, &lists);
        printer.text(" ").region_with(op.body(), RegionStyle::BODY);
        printer.attributes(*op, &[SEGMENTS, WORKGROUP_COUNT, "module", "function"]);
    }
}

/// What a binary has if its text names no handler.
fn default_handler() -> Attribute {
    *SelectObjectAttr::build().create().expect("its rules are about a target, which this has not")
}

/// `@name <handler> {attributes} [objects]`
impl BinaryOpHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        state.set_attribute("sym_name", parser.symbol_name()?);
        let mut handler = default_handler();
        if parser.eat("<") {
            handler = parser.attribute()?;
            parser.expect(">")?;
        }
        state.set_attribute("offloadingHandler", handler);
        parser.attributes(state)?;
        state.set_attribute("objects", parser.attribute()?);
        Ok(())
    }

    fn print(printer: &mut Printer<'_>, op: BinaryOp<'_>) {
        let Some(handler) = op.offloading_handler() else { return printer.generic_instead(*op) };
        printer.text(" ").symbol_name(op.sym_name()).text(" ");
        if handler != default_handler() {
            printer.text("<").attribute(handler).text(">");
        }
        printer.attributes(*op, &["sym_name", "offloadingHandler", "objects"]);
        printer.text(" [").list(op.objects(), |printer, object| printer.attribute(*object)).text("]");
    }
}
