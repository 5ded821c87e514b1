//! Random ops.

use fastrand::Rng;

use crate::format::{Item, arrange, one_in, pick};

/// Each kind of attribute, and a default for it.
const ATTRIBUTES: [(&str, &str); 17] = [
    ("I32Attr", "1"),
    ("I1Attr", "true"),
    ("BoolAttr", "true"),
    ("F32Attr", "1.0"),
    ("StrAttr", "\"a\""),
    ("Color", "red"),
    ("Bars", "up"),
    ("DenseI32ArrayAttr", "{1}"),
    ("SymbolNameAttr", ""),
    ("SymbolRefAttr", ""),
    ("TypeAttr", ""),
    ("ArrayAttr", ""),
    ("DictionaryAttr", ""),
    ("ElementsAttr", ""),
    ("TypedAttrInterface", ""),
    ("APIntAttr", ""),
    ("AnyAttr", ""),
];

#[derive(Default)]
struct Op {
    traits: Vec<String>,
    arguments: Vec<String>,
    results: Vec<String>,
    regions: Vec<String>,
    successors: Vec<String>,
    items: Vec<Item>,
    /// The operands and results that can have any type.
    open: Vec<String>,
}

fn defined(rng: &mut Rng, known: &[String], suffix: &str) -> String {
    let known: Vec<_> = known.iter().filter(|name| name.ends_with(suffix)).cloned().collect();
    pick(rng, &known)
}

impl Op {
    fn show(&mut self, text: impl Into<String>, may_be_absent: bool) {
        self.items.push(Item { text: text.into(), may_be_absent });
    }

    /// Declares the operands or the results, as `side` says.
    fn values(&mut self, rng: &mut Rng, side: &str, known: &[String]) {
        let is_operand = side == "Operand";
        let whole = format!("{}s", side.to_lowercase());
        let shows_all = is_operand && one_in(rng, 6);
        let shows_all_types = one_in(rng, 6);
        let mut flexible = 0;
        for index in 0..rng.usize(..3) {
            let name = format!("{}{index}", &whole[..1]);
            let ty = if one_in(rng, 5) {
                defined(rng, known, "Type")
            } else {
                pick(rng, &["AnyType", "AnyType", "I32"]).into()
            };
            let constraint = match rng.usize(..7) {
                0 | 1 => format!("Variadic<{ty}>"),
                2 => format!("Optional<{ty}>"),
                3 if is_operand && rng.bool() => {
                    self.arguments.push(format!("DenseI32ArrayAttr:${name}_sizes"));
                    format!(r#"VariadicOfVariadic<{ty}, "{name}_sizes">"#)
                }
                _ => ty.clone(),
            };
            let may_be_absent = constraint != ty;
            flexible += usize::from(may_be_absent);
            if is_operand { &mut self.arguments } else { &mut self.results }.push(format!("{constraint}:${name}"));
            if is_operand && !shows_all {
                self.show(format!("${name}"), may_be_absent);
            }
            if let Some(source) = self.open.last().filter(|_| ty == "AnyType" && !shows_all_types && one_in(rng, 3)) {
                self.traits.push(format!(r#"AllTypesMatch<["{source}", "{name}"]>"#));
            } else if !shows_all_types && (ty != "I32" || !is_operand || rng.bool()) {
                self.show(format!("type(${name})"), may_be_absent);
            }
            self.open.extend((ty == "AnyType").then_some(name));
        }
        if shows_all {
            self.show("operands", true);
        }
        if shows_all_types {
            self.show(format!("type({whole})"), true);
        }
        if flexible > 1 {
            self.traits.push(if one_in(rng, 4) {
                format!("SameVariadic{side}Size")
            } else {
                format!("AttrSized{side}Segments")
            });
        }
    }

    fn attribute(&mut self, rng: &mut Rng, name: &str, known: &[String]) {
        let (kind, default) = pick(rng, &ATTRIBUTES);
        let (kind, default) = if one_in(rng, 3) { (defined(rng, known, "Attr"), "") } else { (kind.into(), default) };
        let constraint = match rng.usize(..8) {
            0 => "UnitAttr".into(),
            1..4 => format!("OptionalAttr<{kind}>"),
            4 | 5 if !default.is_empty() => format!("DefaultValuedAttr<{kind}, [{{ {default} }}]>"),
            _ => kind.clone(),
        };
        self.arguments.push(format!("{constraint}:${name}"));
        match rng.usize(..8) {
            0 => {}
            1 => self.show(format!("qualified(${name})"), constraint != kind),
            _ => self.show(format!("${name}"), constraint != kind),
        }
    }

    fn regions_and_successors(&mut self, rng: &mut Rng) {
        if one_in(rng, 4) {
            self.regions.push(pick(rng, &["AnyRegion:$body", "VariadicRegion<AnyRegion>:$body"]).into());
            self.traits.push(pick(rng, &["NoTerminator", "NoTerminator, SingleBlock"]).into());
            self.show(pick(rng, &["$body", "$body", "regions"]), true);
        }
        if one_in(rng, 8) {
            let is_variadic = rng.bool();
            self.successors
                .push(if is_variadic { "VariadicSuccessor<AnySuccessor>:$to" } else { "AnySuccessor:$to" }.into());
            self.traits.push("Terminator".into());
            self.show("$to", is_variadic);
        }
    }
}

pub fn definition(rng: &mut Rng, number: u64, known: &[String]) -> String {
    let mut op = Op::default();
    op.values(rng, "Operand", known);
    if rng.bool() {
        op.values(rng, "Result", known);
    }
    for index in 0..rng.usize(..3) {
        op.attribute(rng, &format!("a{index}"), known);
    }
    op.regions_and_successors(rng);
    op.show(pick(rng, &["attr-dict", "attr-dict", "attr-dict-with-keyword", "prop-dict attr-dict"]), false);
    let format = arrange(rng, op.items, true);
    let [traits, arguments, results, regions, successors] =
        [op.traits, op.arguments, op.results, op.regions, op.successors].map(|list| list.join(", "));
    format!(
        r#"def R{number}Op : Op<Random, "r{number}", [{traits}]> {{ let arguments = (ins {arguments}); let results = (outs {results}); let regions = (region {regions}); let successors = (successor {successors}); let assemblyFormat = [{{ {format} }}]; }}"#
    )
}
