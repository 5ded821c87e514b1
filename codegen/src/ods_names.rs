//! What to write in place of the parts of ODS that the base library lacks.

/// Names, in which a `*` at one end stands for any text, and the advice for them. The first match counts.
const ADVICE: &[(&[&str], &str)] = &[
    (&["hasFolder"], "remove this, and list a `Fold` or a `ScalarFold` in the op's `folds`"),
    (
        &["hasCanonicalizer", "hasCanonicalizeMethod"],
        "remove this, and declare each canonicalization as a pattern: `def : Pat<source, result>;`",
    ),
    (
        &[
            "builders",
            "skipDefaultBuilders",
            "OpBuilder",
            "TypeBuilder*",
            "AttrBuilder*",
            "DeprecatedOpBuilder",
            "CArg",
        ],
        "remove this: each op has a generated `build`, and each type and attribute a `new`; write any others in an `impl` block for the view",
    ),
    (
        &["extraClassDeclaration", "extraClassDefinition", "DerivedAttr", "DerivedTypeAttr"],
        "write methods in Rust, in an `impl` block for the view in your crate",
    ),
    (&["ConfinedProp", "ConfinedProperty"], "properties are attributes here: use `ConfinedAttr`"),
    (&["OptionalProp", "OptionalProperty"], "properties are attributes here: use `OptionalAttr`"),
    (&["DefaultValuedProp", "DefaultValuedProperty"], "properties are attributes here: use `DefaultValuedAttr`"),
    (&["BoolProp", "BoolProperty"], "properties are attributes here: use `BoolAttr`"),
    (&["UnitProp", "UnitProperty"], "properties are attributes here: use `UnitAttr`"),
    (&["StringProp", "StringProperty"], "properties are attributes here: use `StrAttr`"),
    (&["I32Prop", "I32Property"], "properties are attributes here: use `I32Attr`"),
    (&["I64Prop", "I64Property"], "properties are attributes here: use `I64Attr`"),
    (&["IntProp", "IntProperty"], "properties are attributes here: use one such as `I32Attr` or `UI64Attr`"),
    (
        &["ArrayProp*", "IntArrayProp*"],
        "properties are attributes here: use one such as `DenseI64ArrayAttr` or `StrArrayAttr`",
    ),
    (&["EnumProp*", "NamedEnumProp*"], "properties are attributes here: use `EnumAttr`"),
    (&["Property", "PropConstraint"], "properties are attributes here: use an `Attr`, or define an `AttrDef`"),
    (
        &["InferTypeOp*", "InferShapedTypeOp*", "InferTensorType*"],
        "use `InfersTypes<...>`, or a trait such as `AllTypesMatch`, `TypesMatchWith` or `SameOperandsAndResultType`",
    ),
    (&["WeightedBranchOpInterface"], "put `BranchWeights<...>` in the op's `rules`"),
    (&["Scalarizable", "Vectorizable", "Tensorizable"], "use `ElementwiseMappable`"),
    (&["ParamNative*", "GenInternal*"], "use `NativeTrait` for a name that passes read, and `RuleTrait` for checks"),
    (
        &["TCopVTEt*", "TCres*", "TCOp*", "AllMatch", "AllMatchPred", "AllMatchSameOperator*", "AnyMatchOperator*"],
        "use `AllElementTypesMatch`, `ElementTypeIs` or their kin, or write the condition as a `Rule`",
    ),
    (&["AnyPred"], "write `Or<[...]>`"),
    (&["RegionConstraint"], "use `Region`"),
    (&["SuccessorConstraint"], "use `Successor`"),
    (&["SameBuildabilityAs"], "set `builderCall` to a Rust expression for the type"),
    (&["*IntegerAttrBase"], "use `IntegerAttrOf<type>`"),
    (&["TypeAttrBase"], "use `TypeAttrOf<type>`"),
    (&["ArrayAttrBase"], "use `TypedArrayAttrBase<element, summary>`"),
    (&["APFloatParameter"], r#"use "f64", or an attribute constraint such as `F32Attr`"#),
    (
        &["SelfAllocationParameter", "ArrayRefOfSelfAllocationParameter"],
        "use `AttrOrTypeParameter` or `ArrayRefParameter`",
    ),
    (
        &["parser", "printer", "parameterParser", "parameterPrinter"],
        "give it a `custom<Name>(...)` directive in the format",
    ),
    (&["hasOperationAttrVerify", "discardableAttrs"], "check the dialect's attributes in its `attributeRules`"),
    (&["hasRegionArgAttrVerify"], "check them in the dialect's `argumentAttributeRules`"),
    (&["hasRegionResultAttrVerify"], "check them in the dialect's `resultAttributeRules`"),
    (
        &["isExtensible", "hasOperationInterfaceFallback"],
        "remove this; `allowUnknownOperations` admits ops that are not defined",
    ),
    (&["typeName", "attrName"], "remove this: the name is the dialect's and the `mnemonic`"),
    (
        &["returnType", "convertFromStorage", "constBuilderCall", "cppAccessorType", "cppStorageType"],
        "remove this: an accessor's Rust type follows from how the value is stored",
    ),
    (
        &[
            "allocator",
            "comparator",
            "cppBaseClassName",
            "cppFunctionName",
            "cppNamespace",
            "genAccessors",
            "genMnemonicAlias",
            "genStorageClass",
            "hasConstantMaterializer",
            "hasNonDefaultDestructor",
            "hasStorageCustomConstructor",
            "opDocGroup",
            "specializedAttrClassName",
            "storageClass",
            "storageNamespace",
            "stringToSymbolFnName",
            "symbolToStringFn*",
            "underlyingToSymbolFnName",
            "underlyingType",
            "useCustomPropertiesEncoding",
            "usePropertiesForAttributes",
        ],
        "remove this: it shapes only what `mlir-tblgen` generates",
    ),
];

/// The advice for a name that is not defined.
pub fn advice(name: &str) -> Option<&'static str> {
    let matches = |pattern: &&str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(end), _) => name.ends_with(end),
        (_, Some(start)) => name.starts_with(start),
        _ => name == *pattern,
    };
    ADVICE.iter().find(|(patterns, _)| patterns.iter().any(matches)).map(|&(_, advice)| advice)
}
