//! A snapshot for each kind of mistake in a dialect's definitions.

use opdef_codegen::Config;

const PREAMBLE: &str = r#"include "opdef/base.td"
def Lab : Dialect { let name = "lab"; }"#;

fn errors_in(text: &str) -> String {
    let config = Config::new();
    let outcome = config.load_str("lab.td", text).and_then(|records| config.generate(&records));
    outcome.err().expect("the definitions are refused").render(false)
}

macro_rules! mistakes {
    ($($name:ident: $text:expr;)*) => {$(
        #[test]
        fn $name() {
            insta::assert_snapshot!(stringify!($name), errors_in(&format!("{PREAMBLE}{}", $text)), $text);
        }
    )*};
}

mistakes! {
    bad_patterns: r#"
class Lab_Op<string name, dag inputs> : Op<Lab, name> { let arguments = inputs; let results = (outs AnyType:$out); }
def Heat : Lab_Op<"heat", (ins AnyType:$input, I32Attr:$degrees)>;
def Mix : Lab_Op<"mix", (ins AnyType:$a, AnyType:$b)>;
def Unbound : Pat<(Heat $sample, $degrees), (Mix $sample, $sampel)>;
def TooFew : Pat<(Mix $a), (replaceWithValue $a)>;
def TooMany : Pat<(Heat $a, $b), (Mix $a, $a, $a)>;
def NoType : Pat<(Heat $a, $b), (Mix (Mix $a, $a), $a)>;
def Itself : Pat<(Heat F32:$a, $b), (Heat $a, $b)>;
def WrongKind : Pat<(Heat $a, $b), (Mix $a, $b)>;"#;
    unreachable_pattern: r#"
def Mix : Op<Lab, "mix"> { let arguments = (ins AnyType:$a, AnyType:$b); let results = (outs AnyType:$out); }
def General : Pat<(Mix $a, $b), (replaceWithValue $a)>;
def Special : Pat<(Mix F32:$x, $x), (replaceWithValue $x)>;"#;
    bad_interfaces_and_passes: r#"
def Hot : OpInterface<"Hot"> { let methods = [InterfaceMethod<"", "u32", "degrees">]; }
def Boil : Op<Lab, "boil", [Implements<Hot, [Method<"degress", "100">]>]>;
def Flask : TypeDef<Lab, "Flask", [Hot]> { let mnemonic = "flask"; }
def Cool : Pass<"lab cool">;"#;
    wrong_kinds_of_record: r#"
def Mode : I32Enum<"Mode", "", [I32EnumCase<"Fast", 0>]>;
def Mix : Op<Lab, "mix"> {
  let arguments = (ins AnyRegion:$a, Mode:$b, IntPositive:$c, "i32":$d);
  let results = (ins I32Attr:$e);
}"#;
    duplicate_op_and_mnemonic: r#"
def First : Op<Lab, "stir">;
def Second : Op<Lab, "stir">;
def Flask : TypeDef<Lab, "Flask"> { let mnemonic = "jar"; }
def Beaker : TypeDef<Lab, "Beaker"> { let mnemonic = "jar"; }"#;
    bad_enum_cases: r#"
def Heat : I32Enum<"Heat", "", [
  I32EnumCase<"Low", 0>,
  I32EnumCase<"High", 0>,
  I32EnumCase<"very_high", 2>,
  I32EnumCase<"VeryHigh", 3>,
  I32EnumCase<"Plasma", 0x100000004>]>;
def Nothing : I32Enum<"Nothing", "", []>;"#;
    names_that_collide_in_rust: r#"
def Lab_Pour : Op<Lab, "pour"> { let arguments = (ins I32:$flowRate, I32Attr:$flow_rate); }
def Lab_Fill : Op<Lab, "fill"> { let arguments = (ins I32:$level); let results = (outs I32:$level); }
def Lab_PourOp : Op<Lab, "pour2">;
def Kind : I32Enum<"Dialect", "", [I32EnumCase<"A", 0>]>;"#;
    groups_that_cannot_be_split: r#"
def Blend : Op<Lab, "blend"> { let arguments = (ins Variadic<I32>:$wet, Optional<I32>:$dry); }
def Both : Op<Lab, "both", [AttrSizedResultSegments, SameVariadicResultSize]>;
def Rows : Op<Lab, "rows"> { let arguments = (ins VariadicOfVariadic<I32, "sizes">:$rows); }
def Arms : Op<Lab, "arms"> { let regions = (region VariadicRegion<AnyRegion>:$arms, AnyRegion:$last); }"#;
    format_omissions: r#"
def Weigh : Op<Lab, "weigh"> {
  let arguments = (ins AnyType:$sample, I32:$tare);
  let results = (outs Variadic<F32>:$masses);
  let assemblyFormat = "$sample";
}"#;
    format_misuses: r#"
def Weigh : Op<Lab, "weigh"> {
  let arguments = (ins I32:$sample, I32:$tare, OptionalAttr<StrAttr>:$unit, Optional<I32>:$extra);
  let results = (outs F32:$mass);
  let assemblyFormat = [{
    $sampel $mass $unit (`less` $tare^)? (`and` $extra)? custom<Scale>(ref($extra)) params attr-dict attr-dict
  }];
}"#;
    format_syntax: r#"
def A : Op<Lab, "a"> { let assemblyFormat = "attr-dcit"; }
def B : Op<Lab, "b"> { let assemblyFormat = "`two words` attr-dict"; }
def C : Op<Lab, "c"> { let assemblyFormat = "attr-dict : `x`"; }
def D : Op<Lab, "d"> { let assemblyFormat = "(`x` attr-dict"; }
def E : Op<Lab, "e"> { let assemblyFormat = "`x attr-dict"; }
def F : Op<Lab, "f"> { let assemblyFormat = "`x`^ attr-dict"; }"#;
    ambiguous_formats: r#"
def Hood : Op<Lab, "hood"> {
  let regions = (region AnyRegion:$inside);
  let assemblyFormat = "`open` attr-dict $inside";
}
def Dose : Op<Lab, "dose"> {
  let arguments = (ins OptionalAttr<I8Attr>:$least, I8Attr:$most);
  let assemblyFormat = "(`by` $least^)? `by` $most attr-dict";
}
def Rack : Op<Lab, "rack"> {
  let arguments = (ins Variadic<I32>:$tubes, I32:$label);
  let assemblyFormat = "$tubes `,` $label attr-dict";
}
def Note : Op<Lab, "note"> {
  let arguments = (ins AnyAttr:$text, AnyType:$on);
  let assemblyFormat = "$on $text `:` type($on) attr-dict";
}
def Site : Op<Lab, "site"> {
  let arguments = (ins UnitAttr:$local);
  let assemblyFormat = "attr-dict (`loc` $local^)?";
}
def Grid : TypeDef<Lab, "Grid"> {
  let mnemonic = "grid";
  let parameters = (ins ArrayRefParameter<"i64">:$sizes, "Type":$cell);
  let assemblyFormat = "`<` $sizes `,` $cell `>`";
}"#;
    formats_that_would_not_read_back: r#"
def Open : TypeDef<Lab, "Open"> {
  let mnemonic = "open";
  let parameters = (ins OptionalParameter<"u8">:$a, OptionalParameter<"String">:$b);
  let assemblyFormat = "`<` $a (`[` $b^)? `]` `>`";
}
def Late : TypeDef<Lab, "Late"> {
  let mnemonic = "late";
  let parameters = (ins OptionalParameter<"u8">:$a, OptionalParameter<"String">:$b);
  let assemblyFormat = "`<` ($a $b^)? `>`";
}
def Sizes : AttrDef<Lab, "Sizes"> {
  let mnemonic = "sizes";
  let parameters = (ins ArrayRefParameter<"i64">:$all);
  let assemblyFormat = "$all";
}
def Cut : Op<Lab, "cut"> {
  let arguments = (ins Sizes:$sizes, I32:$input);
  let assemblyFormat = "$sizes `,` $input attr-dict";
}
def Pick : Op<Lab, "pick"> {
  let arguments = (ins I32:$a, I32:$b);
  let assemblyFormat = "operands custom<Rest>(ref($b)) attr-dict";
}
def Tools : I8BitEnum<"Tools", "", [BitEnumCaseBit<"Rod", 0, "rod|bar">]>;"#;
    bad_parameters: r#"
def Vial : TypeDef<Lab, "Vial"> {
  let mnemonic = "vial";
  let parameters = (ins OptionalAttr<I8Attr>:$size, "Tpye":$content, DefaultValuedParameter<"u8", "300">:$depth);
}
def Tray : TypeDef<Lab, "Tray"> {
  let parameters = (ins "u8":$rows, "u8":$columns);
  let assemblyFormat = "`<` $rows `>`";
}"#;
    bad_defaults: r#"
def Heat : I32EnumAttr<"Heat", "", [I32EnumAttrCase<"Low", 0>, I32EnumAttrCase<"High", 1>]>;
def Warm : Op<Lab, "warm"> {
  let arguments = (ins DefaultValuedAttr<Heat, "Medium">:$heat, DefaultValuedAttr<StrAttr, "bare">:$by);
}"#;
    unknown_names_in_code: r#"
def Spin : Op<Lab, "spin", [HasParent<"Centrifgue">, AllTypesMatch<["tube", "tubes"]>]> {
  let arguments = (ins I32Attr:$speed, OptionalAttr<I32Attr>:$limit, AnyType:$tube);
  let rules = [
    Rule<"$sped < 9000", "spins at $speed, past $maximum">,
    AtLeastOneOf<["limit", "timer"], "needs an end">,
  ];
}
def Centrifuge : Op<Lab, "centrifuge">;"#;
    traits_that_cannot_apply: r#"
def Flask : TypeDef<Lab, "Flask", [Terminator]> { let mnemonic = "flask"; }
def Rack : TypeDef<Lab, "Rack", [ShapedType]> { let mnemonic = "rack"; let parameters = (ins "Type":$tube); }
def Label : AttrDef<Lab, "Label", [ShapedType]> { let mnemonic = "label"; }
def Aim : Op<Lab, "aim", [IsTarget]>;
def Pour : Op<Lab, "pour", [FirstAttrDerivedResultType]> { let results = (outs I32:$amount); }
def Sort : Op<Lab, "sort", [AllTypesMatch<["keys", "order"]>, RangedTypesMatchWith<"", "keys", "sorted", "[$_self]">]> {
  let arguments = (ins Variadic<AnyType>:$keys, ArrayAttr:$order);
  let results = (outs Variadic<AnyType>:$sorted);
}
def Drip : Op<Lab, "drip", [ParentOneOf<["lab.puor", "yard::Pour", "lab::Pour", "ModuleOp", "yard.dig"]>]>;"#;
    defaults_that_would_change: r#"
def Warm : Op<Lab, "warm"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "010">:$a, DefaultValuedAttr<SI8Attr, "200">:$b,
                       DefaultValuedAttr<UI8Attr, "-1">:$c, DefaultValuedAttr<IntegerAttrOf<I<4>>, "16">:$d,
                       DefaultValuedAttr<UnitAttr, "true">:$e, DefaultValuedAttr<F32Attr, "1e39">:$f,
                       DefaultValuedAttr<DenseI8ArrayAttr, "{128}">:$g, DefaultValuedStrAttr<StrAttr, "\\012">:$h);
}"#;
    fields_that_would_be_ignored: r#"
def Stir : Op<Lab, "stir"> { let assemblyFormat = "attr-dict"; let hasCustomAssemblyFormat = true; }
def Mix : Op<Lab, "mix"> { let assemblyFormat = "attr-dict"; let sharedSyntax = "Motion"; }
def Vial : TypeDef<Lab, "Vial"> { let mnemonic = "vial"; let assemblyFormat = ""; let hasCustomAssemblyFormat = true; }
def Jar : TypeDef<Lab, "Jar"> { let mnemonic = "jar"; let parameters = (ins AttributeSelfTypeParameter<>:$own); }
def Tools : I8BitEnum<"Tools", "", [BitEnumCaseBit<"Rod", 0>]> { let printBitEnumQuoted = true; }
def Kit : EnumAttr<Lab, Tools, "kit"> { let parameters = (ins "u8":$value); }"#;
    equal_text_in_several_places: r#"
defvar positive = Rule<"$size > 0", "is empty">;
class Sized<string name> : Op<Lab, name, [AllTypesMatch<["size", "copy"]>]> {
  let rules = [Rule<"$size > 0", "is empty">];
}
def Good : Sized<"good"> { let arguments = (ins I32Attr:$size, I32:$copy); }
def Own : Op<Lab, "own", [AllTypesMatch<["size", "copy"]>]> {
  let arguments = (ins I32:$copy);
  let rules = [When<"true", [Rule<"$size > 0", "is empty">]>];
}
def Shared : Op<Lab, "shared"> { let rules = [positive]; }"#;
    names_of_ods: r#"
def Stir : Op<Lab, "stir", [InferTypeOpAdaptor]>;
def Mix : Op<Lab, "mix"> {
  let arguments = (ins I32Prop:$speed, OptionalProp<I64Attr>:$time);
  let builders = [];
  let useCustomPropertiesEncoding = 1;
}"#;
    bad_rust: r#"
def Spin : Op<Lab, "spin"> {
  let arguments = (ins I32Attr:$speed);
  let rules = [
    Rule<"$speed < ", "too fast">,
    Rule<"($speed > 0", "too slow">,
    Rule<"true", "at ${$speed +} or ${$speed">,
  ];
}"#;
    name_that_hooks_need: r#"
def Tag : Op<Lab, "tag"> { let hasVerifier = true; }
def Kind : I32Enum<"TagOpHooks", "", [I32EnumCase<"A", 0>]>;"#;

    one_hook_with_two_signatures: r#"
def Tag : Op<Lab, "tag"> { let arguments = (ins StrAttr:$text); let assemblyFormat = "custom<Label>($text) attr-dict"; }
def Mark : Op<Lab, "mark"> { let arguments = (ins I8Attr:$code); let assemblyFormat = "custom<Label>($code) attr-dict"; }"#;
    mistake_in_a_family: r#"
class Probe<string name> : Op<Lab, name> { let arguments = (ins I32:$input); let assemblyFormat = "$inptu attr-dict"; }
multiclass Probes<string name> { def Fast : Probe<name # ".fast">; def Slow : Probe<name # ".slow">; }
defm Acid : Probes<"acid">;"#;
    bad_names: r#"
def Spaced : Op<Lab, "two words">;
def Early : Stage<"early">;
def Staged : Op<Lab, "staged"> { let rules = [Since<Early, [Rule<"true", "never">]>]; }"#;
    ops_of_two_dialects: r#"
def Yard : Dialect { let name = "yard"; }
def Stir : Op<Lab, "stir">;
def Dig : Op<Yard, "dig">;"#;
}

#[test]
fn no_dialect() {
    insta::assert_snapshot!(errors_in("def Alone;"));
}

#[test]
fn deep_input_is_refused_briefly() {
    let nest = |open: &str, close: &str| open.repeat(200_000) + &close.repeat(200_000);
    let bodies = [
        format!(r#"let rules = [Rule<"{}", "">];"#, nest("(", ")")),
        format!(r#"let rules = [Rule<"{}true", "">];"#, nest("!", "")),
        format!(r#"let assemblyFormat = "{}";"#, nest("(", ")?")),
        "let traits = [PredOpTrait<\"\", !foldl(!cast<Pred>(TruePred), !range(300), inner, _, Neg<inner>)>];".into(),
    ];
    for body in bodies {
        let errors = errors_in(&format!(r#"{PREAMBLE} def Deep : Op<Lab, "deep"> {{ {body} }}"#));
        assert!(errors.len() < 1000 && (errors.contains("deep") || errors.contains("nested")), "{errors}");
    }
}

#[test]
fn overlapping_lets_are_limited() {
    let lets = (0..40).map(|index| format!(r#"Let<"v{index}", "$limit?">"#));
    let rules = (0..40).map(|index| format!(r#"Rule<"v{index} > 0", "">"#));
    let steps = lets.chain(rules).collect::<Vec<_>>().join(", ");
    let op = format!("let arguments = (ins OptionalAttr<I8Attr>:$limit); let rules = [{steps}];");
    let errors = errors_in(&format!(r#"{PREAMBLE} def Many : Op<Lab, "many"> {{ {op} }}"#));
    assert!(errors.contains("more than 10 `Let`s"), "{errors}");
}
