//! What importing reports, and how its dialects share a registry.

use std::path::Path;

use opdef_codegen::Config;
use opdef_imported::{clay, kiln};

const INSTALLED: &str = "/usr/lib/llvm-22/include";

/// The report, or else the errors.
fn outcome(config: Config, text: &str) -> String {
    let config = config.include("defs");
    let generated = config.load_str("root.td", text).and_then(|records| config.generate(&records));
    generated.map_or_else(|report| report.render(false), |generated| generated.coverage())
}

fn report(text: &str) -> String {
    outcome(Config::new().allow_unchecked(), text)
}

#[test]
fn the_report_gives_each_state() {
    insta::assert_snapshot!(report(r#"include "kiln.td""#));
}

#[test]
fn gaps_that_an_overlay_leaves_stop_the_build() {
    insta::assert_snapshot!(outcome(Config::new(), r#"include "kiln_overlay.td""#));
}

#[test]
fn mistakes_in_an_overlay_are_errors() {
    insta::assert_snapshot!(report(
        r#"include "kiln_overlay.td"
def : OpOverlay<Kiln_FireOp>;
def : OpOverlay<Kiln_MeltOp> { let assemblyFormat = "$curb attr-dict"; }
def : DefOverlay<Kiln_Curve>;"#
    ));
}

#[test]
fn documentation_names_the_gaps() {
    let config = Config::new().include("defs").allow_unchecked();
    let generated = config.generate(&config.load("defs/kiln.td").unwrap()).unwrap();
    let caveat = "**Not checked:** its C++ verifier.";
    assert!(generated.rust().contains(caveat) && generated.markdown().contains(caveat));
}

#[test]
fn cpp_outside_the_subset_is_a_gap() {
    let deep = "(".repeat(5000) + "true" + &")".repeat(5000);
    for (condition, cause) in [
        ("for (;;) {}", "the C++ syntax at `;;) {})`"),
        ("$_self.getWidth() > 1", "`Type::getWidth`"),
        ("isa<ArrayAttr>($_self)", "`Type` as `ArrayAttr`"),
        ("$_self == 1", "`Type` beside `int`"),
        ("99999999999999999999 > 0", "the number `99999999999999999999`"),
        (&"a<".repeat(30_000), "C++ of more than 65536 bytes or 100 levels"),
        (&deep, "C++ of more than 65536 bytes or 100 levels"),
    ] {
        let op = format!(
            r#"def O : Op<Clay_Dialect, "o"> {{ let results = (outs TypeConstraint<CPred<"{condition}">, "">); }}"#
        );
        let expected = format!("clay.o\tuntranslated\ta predicate with {cause}\n");
        assert_eq!(report(&format!("include \"clay_types.td\"\n{op}")), expected);
    }
}

#[test]
fn our_own_base_library_takes_only_cpp_that_translates() {
    let text = |condition: &str| {
        format!(
            r#"include "opdef/base.td"
include "import/bindings.td"
def D : Dialect {{ let name = "d"; }}
def O : Op<D, "o"> {{ let results = (outs Type<CPred<"{condition}">>); }}"#
        )
    };
    assert_eq!(report(&text("$_self.isF32()")), "d.o\tcomplete\t\n");
    assert!(report(&text("isOdd($_self)")).contains("error: cannot translate `isOdd(Type)` in this `CPred`"));
}

#[test]
fn a_guest_hides_no_dialect() {
    let text = "func.func @f(%a: !clay.lump) { %0 = clay.throw %a for %a : !clay.lump kiln.fire 1 {glaze = #clay.glaze<gloss>} return }";
    for [first, second] in [[&clay::DIALECT, &kiln::DIALECT], [&kiln::DIALECT, &clay::DIALECT]] {
        let ir = opdef::registry().with(first).with(second).parse("input.mlir", text).unwrap();
        ir.verify().unwrap();
        let fire = ir.root().unwrap().walk().find_map(|op| op.cast::<kiln::FireOp>()).unwrap();
        assert_eq!(fire.glaze(), kiln::Glaze::Gloss);
    }
    let alone = opdef::registry().with(&kiln::DIALECT).allow_unregistered(true);
    let ir = alone.parse("input.mlir", r#""clay.other"() : () -> (!clay.lump, !clay.other)"#).unwrap();
    ir.verify().unwrap();
    let types: Vec<_> = ir.root().unwrap().children().next().unwrap().results().types().collect();
    assert!(types[0].is::<kiln::LumpType>() && types[1].def().is_none());
}

#[test]
fn a_dialect_replaces_a_bundled_one_of_its_name() {
    static FUNC: opdef::defs::DialectDef = opdef::defs::DialectDef { name: "func", ..opdef::defs::DialectDef::EMPTY };
    assert!(opdef::registry().with(&FUNC).op("func.func").is_none());
}

#[test]
fn installed_dialects_import() {
    if !Path::new(INSTALLED).join("mlir").is_dir() {
        return assert!(std::env::var_os("OPDEF_REQUIRE_LLVM").is_none(), "MLIR's definitions are not installed");
    }
    let of =
        |file| outcome(Config::new().include(INSTALLED).allow_unchecked(), &format!("include \"mlir/Dialect/{file}\""));
    let math = of("Math/IR/MathOps.td");
    assert_eq!(math.lines().filter(|line| line.ends_with("\tcomplete\t")).count(), 46, "{math}");
    assert!(of("Func/IR/FuncOps.td").contains("func.func\tcomplete"));
    for file in ["Arith/IR/ArithOps.td", "Tosa/IR/TosaOps.td", "Vector/IR/VectorOps.td", "GPU/IR/GPUOps.td"] {
        let report = of(file);
        assert!(report.contains("its C++ verifier") && !report.contains("untranslated"), "{report}");
    }
}
