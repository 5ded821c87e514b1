//! The syntax that no format can express. A trait has one `impl`, so the longer hooks' bodies are in the modules.

mod control;
mod memory;
mod pieces;
mod target;
mod types;
mod values;

use memory::ACCESS;
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, Block, BlockId, List, Op, OpState, Type, Values};
use pieces::*;

use crate::*;

impl Hooks for Dialect {
    // `<4 x f32, stride=4>`
    fn parse_array_type(parser: &mut Parser<'_>) -> ParseResult<(u32, Type, Option<u32>)> {
        let complaint = "expected single integer for array element count";
        between(parser, ANGLES, |parser| Ok((types::count(parser, complaint)?, parser.ty()?, types::stride(parser)?)))
    }

    fn print_array_type(printer: &mut Printer<'_>, length: u32, element: Type, stride: Option<u32>) {
        types::print_stride(printer.text("<").integer(length).text(" x ").ty(element), stride);
        printer.text(">");
    }

    // `<f32, stride=4>`
    fn parse_runtime_array_type(parser: &mut Parser<'_>) -> ParseResult<(Type, Option<u32>)> {
        between(parser, ANGLES, |parser| Ok((parser.ty()?, types::stride(parser)?)))
    }

    fn print_runtime_array_type(printer: &mut Printer<'_>, element: Type, stride: Option<u32>) {
        types::print_stride(printer.text("<").ty(element), stride);
        printer.text(">");
    }

    // `<f32, Function>`
    fn parse_pointer_type(parser: &mut Parser<'_>) -> ParseResult<(Type, StorageClass)> {
        between(parser, ANGLES, |parser| Ok((parser.ty()?, after(parser, ",", |p| known_case(p, "storage class"))?)))
    }

    fn print_pointer_type(printer: &mut Printer<'_>, pointee: Type, class: StorageClass) {
        printer.text("<").ty(pointee).text(", ").case(class).text(">");
    }

    // `<name, (f32 [0, NonWritable]), Block>`
    fn parse_struct_type(parser: &mut Parser<'_>) -> ParseResult<(Option<String>, Attribute)> {
        between(parser, ANGLES, types::name_and_body)
    }

    fn print_struct_type(printer: &mut Printer<'_>, name: Option<&'static str>, body: Attribute) {
        types::print_name_and_body(printer.text("<"), name, body);
        printer.text(">");
    }

    // `<3 x vector<2xf32>>`
    fn parse_matrix_type(parser: &mut Parser<'_>) -> ParseResult<(u32, Type)> {
        let complaint = "expected single unsigned integer for number of columns";
        between(parser, ANGLES, |parser| Ok((types::count(parser, complaint)?, parser.ty()?)))
    }

    fn print_matrix_type(printer: &mut Printer<'_>, columns: u32, column: Type) {
        printer.text("<").integer(columns).text(" x ").ty(column).text(">");
    }

    // `<8x16xf16, Subgroup, MatrixA>`
    fn parse_cooperative_matrix_type(
        parser: &mut Parser<'_>,
    ) -> ParseResult<(Vec<i64>, Type, Scope, CooperativeMatrixUseKHR)> {
        between(parser, ANGLES, |parser| {
            let (sizes, element) = (parser.dimensions(false)?.to_vec(), parser.ty()?);
            let scope = after(parser, ",", |parser| bare_case(parser, "scope <id>"))?;
            Ok((sizes, element, scope, after(parser, ",", |parser| bare_case(parser, "use <id>"))?))
        })
    }

    fn print_cooperative_matrix_type(
        printer: &mut Printer<'_>,
        sizes: &'static [i64],
        element: Type,
        scope: Scope,
        role: CooperativeMatrixUseKHR,
    ) {
        printer.text("<").dimensions(sizes).ty(element).write_fmt(format_args!(", {scope}, {role}>"));
    }

    // `<2x3xi8>` or `<*xi8>`
    fn parse_tensor_arm_type(parser: &mut Parser<'_>) -> ParseResult<(Option<Vec<i64>>, Type)> {
        between(parser, ANGLES, |parser| {
            let sizes = if parser.eat("*") { parser.times().map(|()| None)? } else { Some(parser.dimensions(true)?) };
            Ok((sizes.map(|sizes| sizes.to_vec()), parser.ty()?))
        })
    }

    fn print_tensor_arm_type(printer: &mut Printer<'_>, sizes: Option<&'static [i64]>, element: Type) {
        printer
            .text(if sizes.is_some() { "<" } else { "<*x" })
            .dimensions(sizes.unwrap_or_default())
            .ty(element)
            .text(">");
    }

    // `<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>`
    fn parse_image_type(
        parser: &mut Parser<'_>,
    ) -> ParseResult<(Type, Dim, ImageDepthInfo, ImageArrayedInfo, ImageSamplingInfo, ImageSamplerUseInfo, ImageFormat)>
    {
        use types::next_property as next;
        between(parser, ANGLES, |p| Ok((p.ty()?, next(p)?, next(p)?, next(p)?, next(p)?, next(p)?, next(p)?)))
    }

    fn print_image_type(
        printer: &mut Printer<'_>,
        sampled: Type,
        dim: Dim,
        depth: ImageDepthInfo,
        arrayed: ImageArrayedInfo,
        sampling: ImageSamplingInfo,
        sampler: ImageSamplerUseInfo,
        format: ImageFormat,
    ) {
        printer
            .text("<")
            .ty(sampled)
            .write_fmt(format_args!(", {dim}, {depth}, {arrayed}, {sampling}, {sampler}, {format}>"));
    }

    // `<!spirv.image<...>>`
    fn parse_sampled_image_type(parser: &mut Parser<'_>) -> ParseResult<Type> {
        between(parser, ANGLES, Parser::ty)
    }

    fn print_sampled_image_type(printer: &mut Printer<'_>, image: Type) {
        printer.text("<").ty(image).text(">");
    }

    // `<v1.3, [Shader], [SPV_KHR_multiview]>`
    fn parse_ver_cap_ext_attr(parser: &mut Parser<'_>) -> ParseResult<(Version, Vec<Capability>, Vec<Extension>)> {
        between(parser, ANGLES, |parser| {
            Ok((
                known_case(parser, "version")?,
                target::cases(parser, "capability")?,
                target::cases(parser, "extension")?,
            ))
        })
    }

    fn print_ver_cap_ext_attr(
        printer: &mut Printer<'_>,
        version: Version,
        capabilities: List<Capability>,
        extensions: List<Extension>,
    ) {
        target::print_cases(printer.text("<").case(version), capabilities);
        target::print_cases(printer, extensions);
        printer.text(">");
    }

    // `<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<...>>`
    fn parse_target_env_attr(
        parser: &mut Parser<'_>,
    ) -> ParseResult<(VerCapExtAttr, ClientAPI, Vendor, DeviceType, Option<u32>, ResourceLimitsAttr)> {
        between(parser, ANGLES, |parser| {
            let (triple, api) = (qualified(parser)?, after(parser, ",", target::client_api)?);
            let (vendor, kind, id) = target::device(parser)?;
            Ok((triple, api, vendor, kind, id, qualified(parser)?))
        })
    }

    fn print_target_env_attr(
        printer: &mut Printer<'_>,
        triple: VerCapExtAttr,
        api: ClientAPI,
        vendor: Vendor,
        kind: DeviceType,
        id: Option<u32>,
        limits: ResourceLimitsAttr,
    ) {
        printer.text("<").attribute(*triple);
        if api != ClientAPI::Unknown {
            printer.text(", api=").case(api);
        }
        target::print_device(printer, (vendor, kind, id));
        printer.text(", ").attribute(*limits).text(">");
    }

    // `<(0, 1), Uniform>`
    fn parse_interface_var_abi_attr(parser: &mut Parser<'_>) -> ParseResult<(u32, u32, Option<StorageClass>)> {
        let number = |parser: &mut Parser<'_>, noun: &str| {
            parser.optional_integer()?.ok_or_else(|| parser.error_here(format_args!("missing {noun}")))
        };
        between(parser, ANGLES, |parser| {
            let set = between(parser, ["(", ","], |parser| number(parser, "descriptor set"))?;
            let binding = number(parser, "binding")?;
            parser.expect(")")?;
            Ok((set, binding, optional_after(parser, ",", |parser| known_case(parser, "storage class"))?))
        })
    }

    fn print_interface_var_abi_attr(printer: &mut Printer<'_>, set: u32, binding: u32, class: Option<StorageClass>) {
        match class {
            Some(class) => write!(printer, "<({set}, {binding}), {class}>"),
            None => write!(printer, "<({set}, {binding})>"),
        };
    }

    // `!spirv.struct<(i32, i32)>`, whose first member is also the type of both operands.
    fn parse_pair_type(parser: &mut Parser<'_>) -> ParseResult<(Type, Type, Type)> {
        let (at, ty) = (parser.position(), parser.ty()?);
        let pair = ty.pair().filter(|_| ty.is::<StructType>());
        let (half, _) = pair.ok_or_else(|| parser.error(at, "expected spirv.struct type with two members"))?;
        Ok((ty, half, half))
    }

    fn print_pair_type(printer: &mut Printer<'_>, _: Op<'_>, pair: Type, _: Type, _: Type) {
        printer.ty(pair);
    }

    fn parse_ternary(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        values::ternary(parser, state)
    }

    fn print_ternary(printer: &mut Printer<'_>, op: Op<'_>) {
        values::print_ternary(printer, op);
    }

    fn parse_composite_extract_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        values::extract(parser, state)
    }

    fn print_composite_extract_op(printer: &mut Printer<'_>, op: CompositeExtractOp<'_>) {
        print_indexed(printer, *op).ty(op.composite().ty());
    }

    fn parse_composite_insert_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        values::insert(parser, state)
    }

    fn print_composite_insert_op(printer: &mut Printer<'_>, op: CompositeInsertOp<'_>) {
        print_indexed(printer, *op).ty(op.object().ty()).text(" into ").ty(op.composite().ty());
    }

    // `1 : i32`, or a value and then `: type` where the value's own type is not the result's.
    fn parse_constant(parser: &mut Parser<'_>) -> ParseResult<(Attribute, Type)> {
        let value = parser.attribute()?;
        let own = value.ty().filter(|&ty| ty != Type::NONE && !ty.is_tensor() && !(ty.is_shaped() && parser.at(":")));
        Ok((value, own.map_or_else(|| parser.colon_type(), Ok)?))
    }

    fn print_constant(printer: &mut Printer<'_>, _: Op<'_>, value: Attribute, ty: Type) {
        printer.attribute(value);
        if ty.is::<ArrayType>() {
            printer.text(" : ").ty(ty);
        }
    }

    fn parse_spec_constant_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        values::spec_constant(parser, state)
    }

    fn print_spec_constant_op(printer: &mut Printer<'_>, op: SpecConstantOp<'_>) {
        values::print_spec_constant(printer, op);
    }

    // `@a, @b`
    fn parse_symbols(parser: &mut Parser<'_>) -> ParseResult<Vec<Attribute>> {
        parser.list(symbol)
    }

    fn print_symbols(printer: &mut Printer<'_>, _: Op<'_>, symbols: List<Attribute>) {
        printer.list(symbols, |printer, symbol| printer.attribute(symbol));
    }

    // `, @a, @b`, or nothing.
    fn parse_interface(parser: &mut Parser<'_>) -> ParseResult<Vec<Attribute>> {
        Ok(optional_after(parser, ",", Self::parse_symbols)?.unwrap_or_default())
    }

    fn print_interface(printer: &mut Printer<'_>, _: Op<'_>, symbols: List<Attribute>) {
        symbols.iter().for_each(|symbol| _ = printer.text(", ").attribute(symbol));
    }

    // `wraps "spirv.Not"(%x) : (i8) -> i8`, or `-> i8 {...}` where that would lose something.
    fn parse_spec_constant_operation_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        if parser.at("->") { control::results_and_region(parser, state) } else { control::wrapped(parser, state) }
    }

    fn print_spec_constant_operation_op(printer: &mut Printer<'_>, op: SpecConstantOperationOp<'_>) {
        match control::wrapped_op(op).filter(|_| !printer.shows_locations()) {
            Some(wrapped) => {
                printer.text(" wraps ").generic_op(wrapped);
                printer.attributes(*op, &[]);
            }
            None => control::print_results_and_region(printer, *op, &[]),
        }
    }

    // `[9, 1]`, or nothing.
    fn parse_weights(parser: &mut Parser<'_>) -> ParseResult<Option<Vec<u32>>> {
        let weights = |parser: &mut Parser<'_>| Ok(vec![word(parser)?, after(parser, ",", word)?]);
        parser.at("[").then(|| between(parser, SQUARES, weights)).transpose()
    }

    fn print_weights(printer: &mut Printer<'_>, _: Op<'_>, weights: Option<List<u32>>) {
        if let Some(weights) = weights {
            printer.text(" [").list(weights, |printer, weight| printer.integer(weight.cast_signed())).text("]");
        }
    }

    // `default: ^a, 4: ^b(%x : i32)`
    fn parse_switch_cases(
        parser: &mut Parser<'_>,
        selector: Type,
    ) -> ParseResult<(
        BlockId,
        Vec<OperandUse>,
        Vec<Type>,
        Option<Attribute>,
        Vec<BlockId>,
        Vec<Vec<OperandUse>>,
        Vec<Vec<Type>>,
    )> {
        let default = after(parser, "default", control::target)?;
        let (mut literals, mut cases) = (Vec::new(), (Vec::new(), Vec::new(), Vec::new()));
        while parser.eat(",") {
            literals.push(control::literal(parser, selector)?);
            cases.extend([control::target(parser)?]);
        }
        let literals = (!literals.is_empty())
            .then(|| Type::vector(&[literals.len() as i64], selector))
            .and_then(|ty| Attribute::dense(ty, &literals));
        Ok((default.0, default.1, default.2, literals, cases.0, cases.1, cases.2))
    }

    fn print_switch_cases<'a>(
        printer: &mut Printer<'_>,
        _: Op<'a>,
        _: Type,
        default: Block<'a>,
        default_operands: Values<'a>,
        _: &[Type],
        literals: Option<Attribute>,
        targets: Vec<Block<'a>>,
        operands: Vec<Values<'a>>,
        _: &[Vec<Type>],
    ) {
        printer.text("  default: ").successor_with_operands(default, default_operands);
        let Some(literals) = literals.and_then(Attribute::dense_values) else { return };
        for ((literal, target), operands) in
            literals.into_iter().filter_map(Attribute::as_uint).zip(targets).zip(operands)
        {
            printer
                .text(",")
                .newline()
                .text("  ")
                .integer(literal)
                .text(": ")
                .successor_with_operands(target, operands);
        }
        printer.newline();
    }

    fn parse_selection_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        control::structured::<SelectionControl>(parser, state, "selection_control")
    }

    fn print_selection_op(printer: &mut Printer<'_>, op: SelectionOp<'_>) {
        control::print_structured(printer, *op, "selection_control", op.selection_control());
    }

    fn parse_loop_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        control::structured::<LoopControl>(parser, state, "loop_control")
    }

    fn print_loop_op(printer: &mut Printer<'_>, op: LoopOp<'_>) {
        control::print_structured(printer, *op, "loop_control", op.loop_control());
    }

    // `["Bias|Offset"]`
    fn parse_image_operands(parser: &mut Parser<'_>) -> ParseResult<ImageOperands> {
        between(parser, SQUARES, |parser| quoted_case(parser, "image_operands"))
    }

    fn print_image_operands(printer: &mut Printer<'_>, _: Op<'_>, flags: ImageOperands) {
        printer.text("[\"").case(flags).text("\"]");
    }

    fn parse_optional_image_operands(parser: &mut Parser<'_>) -> ParseResult<Option<ImageOperands>> {
        parser.at("[").then(|| Self::parse_image_operands(parser)).transpose()
    }

    fn print_optional_image_operands(printer: &mut Printer<'_>, op: Op<'_>, flags: Option<ImageOperands>) {
        flags.into_iter().for_each(|flags| Self::print_image_operands(printer, op, flags));
    }

    fn parse_variable_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        memory::variable(parser, state)
    }

    fn print_variable_op(printer: &mut Printer<'_>, op: VariableOp<'_>) {
        if let Some(initializer) = op.initializer() {
            printer.text(" init(").value(initializer).text(")");
        }
        memory::print_decorated_pointer(printer, *op, op.pointer().ty(), &["storage_class"]);
    }

    // `@name initializer(@constant) bind(0, 1) : pointer`
    fn parse_global_variable_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        set(state, "sym_name", parser.symbol_name()?);
        if parser.eat("initializer") {
            set(state, "initializer", between(parser, PARENTHESES, symbol)?);
        }
        let pointer = memory::decorated_pointer(parser, state)?;
        set(state, "type", pointer);
        Ok(())
    }

    fn print_global_variable_op(printer: &mut Printer<'_>, op: GlobalVariableOp<'_>) {
        printer.text(" ").symbol_name(op.sym_name());
        if let Some(initializer) = op.initializer() {
            printer.text(" initializer(").symbol_name(initializer).text(")");
        }
        memory::print_decorated_pointer(printer, *op, op.r#type(), &["sym_name", "initializer", "type"]);
    }

    // `"Class" %pointer ["Flags"] : pointee`
    fn parse_load_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let pointer = memory::pointer(parser)?;
        let pointee = memory::access_and_pointee(parser, state)?;
        state.result_types.push(pointee);
        memory::add_pointer(parser, state, pointer, pointee)
    }

    fn print_load_op(printer: &mut Printer<'_>, op: LoadOp<'_>) {
        memory::print_pointer(printer, op.ptr());
        memory::print_access(printer, op.memory_access(), op.alignment());
        printer.attributes(*op, &ACCESS).text(" : ").ty(op.value().ty());
    }

    // `"Class" %pointer, %value ["Flags"] : pointee`
    fn parse_store_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (class, [pointer, value]) = (memory::storage_class(parser)?, two_operands(parser)?);
        let pointee = memory::access_and_pointee(parser, state)?;
        memory::add_pointer(parser, state, (class, pointer), pointee)?;
        state.operands.push(parser.resolve(value, pointee)?);
        parser.attributes(state)
    }

    fn print_store_op(printer: &mut Printer<'_>, op: StoreOp<'_>) {
        memory::print_pointer(printer, op.ptr());
        memory::print_access(printer.text(", ").value(op.value()), op.memory_access(), op.alignment());
        printer.text(" : ").ty(op.value().ty()).attributes(*op, &ACCESS);
    }

    fn parse_copy_memory_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        memory::copy(parser, state)
    }

    fn print_copy_memory_op(printer: &mut Printer<'_>, op: CopyMemoryOp<'_>) {
        memory::print_copy(printer, op);
    }

    fn parse_intel_subgroup_block_write_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        memory::block_write(parser, state)
    }

    fn print_intel_subgroup_block_write_op(printer: &mut Printer<'_>, op: INTELSubgroupBlockWriteOp<'_>) {
        memory::print_block_write(printer, op);
    }

    // `"GLCompute"`
    fn parse_execution_model(parser: &mut Parser<'_>) -> ParseResult<ExecutionModel> {
        quoted_case(parser, "execution_model")
    }

    fn print_execution_model(printer: &mut Printer<'_>, _: Op<'_>, model: ExecutionModel) {
        write!(printer, "\"{model}\"");
    }

    // `"LocalSize", 8, 8, 1`
    fn parse_execution_mode(parser: &mut Parser<'_>) -> ParseResult<(ExecutionMode, Vec<u32>)> {
        let mode = quoted_case(parser, "execution_mode")?;
        Ok((mode, optional_after(parser, ",", |parser| parser.list(word))?.unwrap_or_default()))
    }

    fn print_execution_mode(printer: &mut Printer<'_>, _: Op<'_>, mode: ExecutionMode, values: List<u32>) {
        write!(printer, "\"{mode}\"");
        values.iter().for_each(|value| _ = printer.text(", ").integer(value.cast_signed()));
    }

    // `@name(arguments) -> result "Control" attributes {...} {...}`
    fn parse_func_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let signature = control::head(parser, state)?;
        set(state, "function_control", quoted_case::<FunctionControl>(parser, "function_control")?);
        parser.attributes_with_keyword(state)?;
        parser.function_body(&signature, state)
    }

    fn print_func_op(printer: &mut Printer<'_>, op: FuncOp<'_>) {
        control::print_head(printer, *op, op.sym_name(), op.function_type());
        write!(printer, " \"{}\"", op.function_control())
            .function_attributes(*op, &["function_control"])
            .function_body(*op);
    }

    // `@name(arguments) -> results attributes {...} {...}`
    fn parse_graph_arm_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let signature = control::head(parser, state)?;
        parser.attributes_with_keyword(state)?;
        parser.function_body(&signature, state)
    }

    fn print_graph_arm_op(printer: &mut Printer<'_>, op: GraphARMOp<'_>) {
        control::print_head(printer, *op, op.sym_name(), op.function_type());
        printer.function_attributes(*op, &[]).function_body(*op);
    }

    fn parse_module_op(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        control::module(parser, state)
    }

    fn print_module_op(printer: &mut Printer<'_>, op: ModuleOp<'_>) {
        control::print_module(printer, op);
    }
}
