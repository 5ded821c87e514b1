//! Ops.

use opdef_tablegen::{Diagnostic, Record, Span, Value};
use rustc_hash::FxHashMap;

use super::Lowering;
use super::fields::{Fields, kind_of};
use crate::format::{self, Mistake};
use crate::import::Meaning;
use crate::model::{self, Arity, Attribute, Field, Op, Part, Split, Storage, Syntax};
use crate::names;

/// The kinds of builtin type that `cppType` can name, without their `Type`.
const TYPE_CLASSES: [&str; 15] = [
    "BaseMemRef",
    "Complex",
    "Float",
    "Function",
    "Index",
    "Integer",
    "MemRef",
    "None",
    "RankedTensor",
    "Shaped",
    "Tensor",
    "Tuple",
    "UnrankedMemRef",
    "UnrankedTensor",
    "Vector",
];

/// An entry of `arguments`, `results`, `regions` or `successors`.
struct Declaration<'r> {
    name: &'r str,
    summary: &'r str,
    constraint: Record<'r>,
}

pub fn view_of(op: Record<'_>) -> String {
    names::op_view(if op.is_anonymous() { op.text("opName") } else { names::unprefixed(op.name()) })
}

impl<'r> Lowering<'r, '_> {
    pub(super) fn op(&mut self, record: Record<'r>) -> Op {
        let mnemonic = record.text("opName");
        if !format::is_keyword(&format!("_{mnemonic}")) || mnemonic.is_empty() {
            self.error(
                self.literal(mnemonic),
                format!("'{mnemonic}' cannot name an op: use letters, digits, `_` and `.`"),
            );
        }
        let own = self.rust_side(record);
        let mut op = Op {
            about: self.within.clone(),
            name: format!("{}.{mnemonic}", self.model.dialect.name),
            view: view_of(record),
            rules: self.steps(own, "rules"),
            region_rules: self.steps(own, "regionRules"),
            symbol_rules: self.steps(own, "symbolRules"),
            has_verifier: own.flag("hasVerifier"),
            has_region_verifier: own.flag("hasRegionVerifier"),
            default_dialect: own.text("defaultDialect").to_owned(),
            result_name: self.given_code(own, "resultName"),
            format_text: own.value("assemblyFormat").and_then(Value::as_str).map(str::to_owned),
            ..Op::default()
        };
        let errors = self.errors.list.len();
        self.fields(&mut op, record);
        // With a field missing, every mention of it would be one more error.
        if self.errors.list.len() > errors {
            return Op { about: op.about, name: op.name, view: op.view, ..Op::default() };
        }
        op.traits = self.traits(&op, record);
        op.folds = self.folds(&op, own);
        op.effects = self.effects(&op, record);
        op.region_rules.splice(..0, std::mem::take(&mut op.traits.region_rules));
        op.symbol_rules.splice(..0, std::mem::take(&mut op.traits.symbol_rules));
        if op.result_name.is_none() && op.traits.has("OpAsmOpInterface") && !self.is_imported {
            let code = "$_op.interface::<rt::interfaces::DynOpAsmOpInterface>()?.result_name($_index)?";
            op.result_name = Some(self.code(code));
        }
        op.operands.split = self.split(&mut op, "Operand", self.own_place(record, "arguments"));
        op.results.split = self.split(&mut op, "Result", self.own_place(record, "results"));
        super::inference::infer_results(&mut op);
        op.syntax = self.syntax(&op, own);
        if self.is_imported {
            self.finish_imported_op(&mut op, record);
            if op.format_text.is_none() && matches!(op.syntax, Syntax::Generic) {
                op.syntax = self.imported_syntax(&mut op, record);
            }
        }
        op
    }

    pub(super) fn fields(&mut self, op: &mut Op, record: Record<'r>) {
        let classes = ["TypeConstraint", "Attr", "Property"];
        let arguments = self.declarations(record, "arguments", "ins", &classes, "an operand or an attribute");
        let attributes = arguments.iter().filter(|argument| !argument.constraint.is_a("TypeConstraint"));
        op.attributes = attributes.map(|declaration| self.attribute(declaration, record)).collect();
        for argument in &arguments {
            if !argument.constraint.is_a("TypeConstraint") {
                op.arguments.push(Field::Attribute(op.arguments.len() - op.operands.groups.len()));
            } else {
                op.arguments.push(Field::Operand(op.operands.groups.len()));
                op.operands.groups.push(self.value(argument, &op.attributes));
            }
        }
        let results = self.declarations(record, "results", "outs", &["TypeConstraint"], "a result");
        op.results.groups = results.iter().map(|result| self.value(result, &[])).collect();
        op.regions = self.parts(record, "regions", "region", "Region");
        op.successors = self.parts(record, "successors", "successor", "Successor");
        let place = |field| match field {
            Field::Operand(_) | Field::Attribute(_) => record.place("arguments"),
            _ => record.place(&format!("{}s", field.noun())),
        };
        self.check_names(op.fields().map(|field| (op.name_of(field), place(field))));
    }

    /// The entries of a field that is a dag, with `""` for a missing name.
    pub(super) fn dag(&mut self, record: Record<'r>, field: &str, operator: &str) -> Vec<(&'r str, Value<'r>)> {
        let Some(dag) = record.value(field).and_then(Value::as_dag) else { return Vec::new() };
        if dag.operator().as_record().is_none_or(|actual| actual.name() != operator) {
            self.error(self.own_place(record, field), format!("`{field}` must start with `({operator}`"));
        }
        dag.args().map(|(name, value)| (name.unwrap_or_default(), value)).collect()
    }

    fn declarations(
        &mut self,
        op: Record<'r>,
        field: &str,
        operator: &str,
        classes: &[&str],
        noun: &str,
    ) -> Vec<Declaration<'r>> {
        let entries = self.dag(op, field, operator);
        let declare = |(name, value): (&'r str, Value<'r>)| {
            let variable = value.as_record().filter(|record| record.is_a("OpVariable"));
            let value = variable.and_then(|variable| variable.value("constraint")).unwrap_or(value);
            if let Some(constraint) = value.as_record().filter(|record| classes.iter().any(|class| record.is_a(class)))
            {
                return Some(Declaration { name, summary: variable.map_or("", |it| it.text("summary")), constraint });
            }
            let what = value.as_record().map_or("this".into(), |record| format!("`{}`", record.display_name()));
            let place = self.errors.variable(name, self.own_place(op, field));
            let error = Diagnostic::error(place, format!("{what} is {}, so it cannot declare {noun}", kind_of(value)));
            self.report(match value.as_record() {
                Some(record) if record.is_a("EnumInfo") => error.with_help("wrap it in an `EnumAttr`"),
                Some(record) if record.is_a("AttrConstraint") && !record.is_a("Attr") => {
                    error.with_help("use it in a `ConfinedAttr`")
                }
                _ => error,
            });
            None
        };
        entries.into_iter().filter_map(declare).collect()
    }

    fn attribute(&mut self, declaration: &Declaration<'r>, op: Record<'r>) -> Attribute {
        let &Declaration { name, summary, constraint: attr } = declaration;
        if name.is_empty() {
            let message = format!("the attribute `{}` needs a name, as in `I32Attr:$count`", attr.display_name());
            self.error(self.own_place(op, "arguments"), message);
        }
        if attr.is_a("Property") {
            return self.property(name, summary, attr);
        }
        let storage = self.storage(attr);
        let default = attr.given_text("defaultValue");
        // A flag that is false by default is simply absent.
        let is_flag =
            matches!(storage, Storage::Unit) && default.is_some_and(|text| self.is_imported || text == "false");
        let mut attribute = Attribute {
            name: name.to_owned(),
            summary: summary.to_owned(),
            constraint: self.constraint(attr),
            is_optional: attr.flag("isOptional") || is_flag,
            default: None,
            storage,
        };
        match default.filter(|_| !is_flag) {
            Some(text) if self.is_imported => self.import_default(&mut attribute, attr, text),
            Some(text) => {
                attribute.default = self.inside(attr, |this| this.default_value(name, text, &attribute.storage))
            }
            None => {}
        }
        attribute
    }

    fn value(&mut self, declaration: &Declaration<'r>, attributes: &[Attribute]) -> model::Value {
        let &Declaration { name, summary, constraint } = declaration;
        let arity = if constraint.is_a("VariadicOfVariadic") {
            self.inside(constraint, |this| this.nested_arity(constraint.text("segmentAttrName"), attributes))
                .unwrap_or(Arity::Variadic)
        } else if constraint.is_a("Variadic") {
            Arity::Variadic
        } else if constraint.is_a("Optional") {
            Arity::Optional
        } else {
            Arity::Single
        };
        let each = constraint.record("baseType").filter(|_| arity != Arity::Single).unwrap_or(constraint);
        let type_def = self.type_def(each);
        model::Value {
            name: name.to_owned(),
            summary: summary.to_owned(),
            arity,
            constraint: self.constraint(constraint),
            type_def,
            class: TYPE_CLASSES
                .into_iter()
                .find(|&class| Some(class) == names::unqualified(each.text("cppType")).strip_suffix("Type"))
                .filter(|_| !self.is_imported || !crate::import::canonical(each.text("cppType")).contains("::")),
            fixed_type: self.fixed_type(each),
        }
    }

    /// The `TypeDef` that a constraint is, or that its `cppType` names.
    fn type_def(&mut self, constraint: Record<'r>) -> Option<model::ParametricId> {
        if self.is_imported {
            let (_, meaning) = self.bindings.class(constraint.text("cppType"), self.dialect.text("cppNamespace"))?;
            let Meaning::Defined(def) = meaning else { return None };
            return def.is_a("TypeDef").then(|| self.parametric(def));
        }
        let named = || {
            let (namespace, class) = constraint.text("cppType").rsplit_once("::")?;
            let is_at_home =
                |def: &Record<'_>| def.record("dialect").is_some_and(|it| it.text("cppNamespace") == namespace);
            self.records.instances_of("TypeDef").find(|def| def.text("cppClassName") == class && is_at_home(def))
        };
        let def = Some(constraint).filter(|it| it.is_a("TypeDef")).or_else(named)?;
        Some(self.parametric(def))
    }

    fn nested_arity(&mut self, sizes: &str, attributes: &[Attribute]) -> Option<Arity> {
        let holds_sizes =
            |it: &Attribute| it.name == sizes && matches!(&it.storage, Storage::DenseArray(ty) if ty == "I32");
        let index = attributes.iter().position(holds_sizes);
        if index.is_none() {
            let message =
                format!("a `VariadicOfVariadic` is an operand, whose op also declares `DenseI32ArrayAttr:${sizes}`");
            self.error(self.literal(sizes), message);
        }
        index.map(Arity::Nested)
    }

    fn parts(&mut self, op: Record<'r>, field: &str, noun: &str, class: &str) -> Vec<Part> {
        let declarations = self.declarations(op, field, noun, &[class], &format!("a {noun}"));
        let part = |Declaration { name, constraint, .. }: Declaration<'r>| Part {
            name: name.to_owned(),
            is_variadic: constraint.is_a(&format!("Variadic{class}")),
            description: constraint.text("summary").to_owned(),
            predicate: self.inside(constraint, |this| match this.is_imported {
                true => this.cpp_constraint(constraint, if class == "Region" { class } else { "Block" }),
                false => this.predicate_of(constraint, None),
            }),
        };
        let parts: Vec<_> = declarations.into_iter().map(part).collect();
        if let Some(early) = parts.iter().rev().skip(1).find(|part| part.is_variadic) {
            let place = self.errors.variable(&early.name, self.own_place(op, field));
            self.error(place, format!("only the last {noun} can be variadic"));
        }
        parts
    }

    /// Checks that fields or parameters keep distinct names in Rust. Each comes with the place of its list.
    pub(super) fn check_names<'a>(&mut self, fields: impl Iterator<Item = (&'a str, Span)>) {
        let mut firsts = FxHashMap::default();
        for (name, place) in fields.filter(|(name, _)| !name.is_empty()) {
            let method = names::method(name);
            let message = match firsts.insert(method.clone(), name) {
                Some(first) if first == name => format!("`${name}` is declared twice"),
                Some(first) => format!("`${first}` and `${name}` would both be the Rust accessor `{method}`"),
                None => continue,
            };
            self.report(Diagnostic::error(self.errors.variable(name, place), message).with_help("rename one of them"));
        }
    }

    /// How the operands or the results divide. `side` is `Operand` or `Result`, as in the traits' names.
    fn split(&mut self, op: &mut Op, side: &str, place: Span) -> Split {
        let groups = if side == "Operand" { &op.operands.groups } else { &op.results.groups };
        let flexible: Vec<_> = groups.iter().filter(|group| group.arity != Arity::Single).collect();
        let (by_sizes, equally) = (format!("AttrSized{side}Segments"), format!("SameVariadic{side}Size"));
        let noun = side.to_lowercase();
        match (op.traits.has(&by_sizes), op.traits.has(&equally), &flexible[..]) {
            (true, true, _) => {
                self.error(op.about.span, format!("an op cannot have both `{by_sizes}` and `{equally}`"))
            }
            (true, false, _) => return self.segments(op, &format!("{noun}SegmentSizes")),
            (false, false, [first, second, ..]) => {
                let message =
                    format!("nothing says how the {noun}s divide between `${}` and `${}`", first.name, second.name);
                let error = Diagnostic::error(self.errors.variable(&second.name, place), message);
                self.report(error.with_help(format!(
                    "with several optional or variadic groups, add the trait `{by_sizes}` or `{equally}`"
                )));
            }
            _ => {}
        }
        if flexible.is_empty() { Split::Singles } else { Split::Equal }
    }

    fn segments(&mut self, op: &mut Op, name: &str) -> Split {
        if op.field(name).is_some() {
            self.error(op.about.span, format!("`${name}` comes with the trait, so it cannot be declared"));
        }
        let Some(attr) = self.records.def("DenseI32ArrayAttr") else { return Split::Equal };
        let (constraint, storage) = (self.constraint(attr), self.storage(attr));
        let summary = String::new();
        op.attributes.push(Attribute {
            name: name.into(),
            summary,
            constraint,
            storage,
            is_optional: false,
            default: None,
        });
        Split::Segments(op.attributes.len() - 1)
    }

    fn syntax(&mut self, op: &Op, record: Record<'r>) -> Syntax {
        let shared = record.given_text("sharedSyntax").map(str::to_owned);
        let Some(text) = &op.format_text else {
            let has_hooks = shared.is_some() || record.flag("hasCustomAssemblyFormat");
            return if has_hooks { Syntax::Hooks(shared) } else { Syntax::Generic };
        };
        self.refuse_hooks_beside_format(record);
        let leniency = format::Leniency {
            allows_ambiguity: self.is_imported || record.given_text("knownAmbiguity").is_some(),
            allows_bare_optionals: self.is_imported,
        };
        let (format, mistakes) = format::of_op(&self.model, op, text, leniency);
        let syntax = if mistakes.is_empty() { Syntax::Format(format) } else { Syntax::Generic };
        self.report_mistakes(text, self.own_place(record, "assemblyFormat"), mistakes);
        syntax
    }

    /// Call this for a definition that has a format.
    pub(super) fn refuse_hooks_beside_format(&mut self, record: Record<'r>) {
        let field = match record.given_text("sharedSyntax") {
            Some(_) => "sharedSyntax",
            None if record.flag("hasCustomAssemblyFormat") => "hasCustomAssemblyFormat",
            None => return,
        };
        let message = format!("`{field}` and `assemblyFormat` both give this a syntax");
        let help = "remove one; `let assemblyFormat = ?;` clears a format that comes from a class";
        self.report(Diagnostic::error(self.own_place(record, field), message).with_help(help));
    }

    pub(super) fn report_mistakes(&mut self, format: &str, place: Span, mistakes: Vec<Mistake>) {
        // An overlay's format is written outside the definition.
        let trail = self.trail.then(self.dialect.id(), place);
        for Mistake { range, message, help } in mistakes {
            let span = range.and_then(|range| self.places.part(&trail, format, range)).unwrap_or(place);
            self.report(Diagnostic { help, ..Diagnostic::error(span, message) });
        }
    }
}
