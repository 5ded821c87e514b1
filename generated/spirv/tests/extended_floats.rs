//! The instructions in which SPV_KHR_bfloat16 and SPV_EXT_float8 allow their types.

use std::collections::BTreeSet;

use opdef_runtime::{FloatKind, Type};
use opdef_spirv::{CooperativeMatrixType, CooperativeMatrixUseKHR, DIALECT, MatrixType, Scope};

const EXTENDED: [FloatKind; 3] = [FloatKind::BF16, FloatKind::F8E4M3FN, FloatKind::F8E5M2];

const ALLOWED: &[&str] = &[
    // Constants and miscellaneous
    "Constant EXT.ConstantCompositeReplicate mlir.referenceof SpecConstantOperation mlir.yield Undef",
    // Memory
    "Variable Load Store KHR.CooperativeMatrixLoad KHR.CooperativeMatrixStore",
    // Functions, and the block arguments that become OpPhi
    "FunctionCall ReturnValue Branch BranchConditional Switch mlir.selection mlir.loop mlir.merge",
    // Conversions
    "FConvert ConvertFToS ConvertFToU ConvertSToF ConvertUToF Bitcast",
    // Composites
    "CompositeConstruct CompositeExtract CompositeInsert Transpose",
    "VectorShuffle VectorExtractDynamic VectorInsertDynamic",
    // Others that the extensions name
    "Select KHR.CooperativeMatrixMulAdd",
];

/// MLIR's messages need a wide constraint on these, so a rule refuses the types. The snapshot inputs trigger each rule.
const NARROWED_BY_RULES: &[&str] = &[
    "ImageRead.operand_arguments",
    "ImageWrite.operand_arguments",
    "ImageFetch.operand_arguments",
    "ImageDrefGather.operand_arguments",
    "ImageSampleImplicitLod.operand_arguments",
    "ImageSampleExplicitLod.operand_arguments",
    "ImageSampleProjDrefImplicitLod.operand_arguments",
    "MatrixTimesScalar.matrix",
    "MatrixTimesScalar.result",
    "MatrixTimesMatrix.leftmatrix",
    "MatrixTimesMatrix.rightmatrix",
    "MatrixTimesMatrix.result",
];

/// A scalar, a vector, a matrix and a cooperative matrix of this element.
fn shapes(element: Type) -> [Type; 4] {
    let vector = Type::vector(&[4], element);
    let cooperative = CooperativeMatrixType::new(&[8, 8], element, Scope::Subgroup, CooperativeMatrixUseKHR::MatrixA);
    [element, vector, *MatrixType::new(2, vector).unwrap(), *cooperative.unwrap()]
}

/// Each operand and result that admits the type, as `(op, name)`.
fn admitting(ty: Type) -> BTreeSet<(&'static str, &'static str)> {
    let mut found = BTreeSet::new();
    for op in DIALECT.ops {
        let mnemonic = op.name.strip_prefix("spirv.").unwrap();
        let values = op.operands.groups.iter().chain(op.results.groups).filter(|value| value.constraint.accepts(ty));
        found.extend(values.map(|value| (mnemonic, value.name)));
    }
    found.retain(|(op, name)| !NARROWED_BY_RULES.contains(&format!("{op}.{name}").as_str()));
    found
}

fn allowed(kind: FloatKind) -> BTreeSet<&'static str> {
    ALLOWED.iter().flat_map(|line| line.split(' ')).chain((kind == FloatKind::BF16).then_some("Dot")).collect()
}

#[test]
fn no_other_op_admits_an_extended_float() {
    for kind in EXTENDED {
        for ty in shapes(Type::float(kind)) {
            let leaks: Vec<_> = admitting(ty).into_iter().filter(|(op, _)| !allowed(kind).contains(op)).collect();
            assert!(leaks.is_empty(), "{ty} leaks into {leaks:?}");
        }
    }
}

#[test]
fn an_allowed_op_admits_an_extended_float_wherever_it_admits_f32() {
    for kind in EXTENDED {
        let (allowed, mut seen) = (allowed(kind), BTreeSet::new());
        for (core, ty) in shapes(Type::F32).into_iter().zip(shapes(Type::float(kind))) {
            let admitted = admitting(ty);
            let missing: Vec<_> =
                (&admitting(core) - &admitted).into_iter().filter(|(op, _)| allowed.contains(op)).collect();
            assert!(missing.is_empty(), "{ty} is refused by {missing:?}");
            seen.extend(admitted.into_iter().map(|(op, _)| op));
        }
        assert_eq!(&allowed - &seen, BTreeSet::new(), "these ops admit no {}", kind.name());
    }
}
