//! The syntax of the `nvvm.mma.*` ops: `A[...] B[...] C[...] {attributes} : (a, b, c) -> result`.

use opdef_runtime::defs::OpDef;
use opdef_runtime::text::{OperandUse, ParseResult, Parser, Printer};
use opdef_runtime::{Attribute, IntoAttribute, Op, OpState, OpView, Type, Values};
use smallvec::SmallVec;

use crate::{Dialect, MMATypes, MmaHooks, MmaOp, MmaSpBlockScaleOp, MmaSpOp, Register, members};

const MATRICES: [&str; 3] = ["A", "B", "C"];
const ELEMENT_ATTRIBUTES: [&str; 2] = ["multiplicandAPtxType", "multiplicandBPtxType"];

/// The lists that can follow C: each one's keyword, the name of its first operand, and its types.
const CLAUSES: [(&str, &str, &[Type]); 4] = [
    ("sparseMetadata", "sparseMetadata", &[Type::I32]),
    ("selector", "sparsitySelector", &[Type::I32]),
    ("scaleA", "scaleAData", &[Type::I32, Type::I16, Type::I16]),
    ("scaleB", "scaleBData", &[Type::I32, Type::I16, Type::I16]),
];

fn clauses(def: &'static OpDef) -> impl Iterator<Item = (&'static str, &'static [Type])> {
    let own = CLAUSES.into_iter().filter(|clause| def.operands.groups.iter().any(|group| group.name == clause.1));
    own.map(|(keyword, _, types)| (keyword, types))
}

/// The element type of a sum that is held in registers of this type, or in a struct of them.
pub fn accumulator_type(ty: Type) -> Option<MMATypes> {
    // The limit ends the walk in a struct that starts with itself.
    let nested = std::iter::successors(Some(ty), |&ty| members(ty).get(0)).take(opdef_runtime::text::MAX_NESTING);
    match nested.last()? {
        ty if ty == Type::F32 => Some(MMATypes::F32),
        ty if ty == Type::F64 => Some(MMATypes::F64),
        ty if ty == Type::F16 || ty == Register::F16x2.ty() => Some(MMATypes::F16),
        ty => ty.is_integer().then_some(MMATypes::S32),
    }
}

/// The same for a factor, where an integer register could hold any of several.
fn factor_type(ty: Type) -> Option<MMATypes> {
    match accumulator_type(ty)? {
        MMATypes::F32 => Some(MMATypes::Tf32),
        MMATypes::S32 => None,
        element => Some(element),
    }
}

pub fn has_one_type(values: Values<'_>) -> bool {
    values.first().is_some_and(|first| values.types().all(|ty| ty == first.ty()))
}

fn parse_list(parser: &mut Parser<'_>, keyword: &str) -> ParseResult<SmallVec<[OperandUse; 8]>> {
    parser.expect(keyword)?;
    if !parser.eat("[") {
        return Ok(SmallVec::new());
    }
    let operands = if parser.at("]") { SmallVec::new() } else { parser.list(Parser::operand)? };
    parser.require("]", "expected ']' in operand list").map(|()| operands)
}

/// Fills in the factors' element types where the text leaves them out.
fn infer_elements(parser: &mut Parser<'_>, types: &[Type], state: &mut OpState) -> ParseResult {
    let def = state.def;
    // MLIR reads the factors of `nvvm.mma.sync` as if they were sums, and its later messages show that.
    let infer = if def == MmaOp::def() { accumulator_type } else { factor_type };
    for (name, &ty) in ELEMENT_ATTRIBUTES.into_iter().zip(types) {
        let Some(index) = def.attribute_index(name).filter(|&index| state.properties[index].is_none()) else {
            continue;
        };
        state.properties[index] = infer(ty).map(|element| element.into_attribute(&def.attributes[index].storage));
        if state.properties[index].is_none() && [MmaOp::def(), MmaSpOp::def()].contains(&def) {
            let message = format_args!("attribute {name} is not provided explicitly and cannot be inferred");
            return Err(parser.error(parser.name_position(), message));
        }
    }
    Ok(())
}

impl MmaHooks for Dialect {
    fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> ParseResult {
        let (def, at) = (state.def, parser.name_position());
        let keywords = MATRICES.into_iter().chain(clauses(def).map(|clause| clause.0));
        let lists: SmallVec<[_; 7]> = keywords.map(|keyword| parse_list(parser, keyword)).collect::<Result<_, _>>()?;
        let (matrices, others) = lists.split_at(MATRICES.len());
        parser.attributes(state)?;
        parser.expect(":")?;
        parser.expect("(")?;
        let types = parser.types()?;
        parser.expect(")")?;
        if types.len() != MATRICES.len() {
            return Err(parser
                .error(at, format_args!("expected one type for each operand segment but got {} types", types.len())));
        }
        for (matrix, &ty) in matrices.iter().zip(&types) {
            for &operand in matrix {
                state.operands.push(parser.resolve(operand, ty)?);
            }
        }
        for (operands, (_, types)) in others.iter().zip(clauses(def)) {
            parser.resolve_all(operands, types, at, state)?;
        }
        parser.expect("->")?;
        state.result_types.push(parser.ty()?);
        let size = |group| matrices.get(group).map_or(1, |matrix: &SmallVec<_>| matrix.len() as i64);
        let sizes: SmallVec<[_; 11]> = (0..def.operands.groups.len()).map(size).collect();
        state.set_attribute("operandSegmentSizes", Attribute::dense_array(Type::I32, &sizes));
        if def == MmaSpBlockScaleOp::def() {
            state.set_attribute("orderedMetadata", Attribute::unit());
        }
        infer_elements(parser, &types, state)
    }

    fn print(printer: &mut Printer<'_>, op: Op<'_>) {
        let matrices = [0, 1, 2].map(|group| op.operand_group(group));
        let end = if op.is::<MmaOp<'_>>() { "] " } else { "]" };
        for (keyword, matrix) in MATRICES.into_iter().zip(matrices) {
            printer.text(" ").text(keyword).text("[").values(matrix).text(end);
        }
        let mut start = matrices.iter().map(|matrix| matrix.len()).sum();
        for (keyword, types) in clauses(op.def()) {
            printer.text(" ").text(keyword).text("[").values(op.operands().slice(start..start + types.len())).text(end);
            start += types.len();
        }
        let types = matrices.iter().filter_map(|matrix| matrix.types().next());
        let is_implied = |&(name, ty): &(&str, Type)| op.attribute(name).and_then(Attribute::cast) == factor_type(ty);
        let implied = ELEMENT_ATTRIBUTES.into_iter().zip(types.clone()).filter(is_implied).map(|(name, _)| name);
        let elided: SmallVec<[_; 3]> = implied.chain(["operandSegmentSizes"]).collect();
        printer.attributes(op, &elided).text(" : (").types(types).text(") -> ").types(op.results().types());
    }
}
