//! Type and attribute definitions.

use opdef_tablegen::{Diagnostic, Record, Span, Value};

use super::fields::{Fields, kind_of};
use super::ownership::rust_path;
use super::{Lowering, imported};
use crate::format::{self, Mistake};
use crate::model::{
    ConstraintId, Literal, OpPredicate, Parameter, Parametric, ParametricId, ParametricSyntax, Predicate, Step,
    Storage, Subject,
};
use crate::names;

impl<'r> Lowering<'r, '_> {
    /// The definition of a `TypeDef` or an `AttrDef`.
    pub(super) fn parametric(&mut self, record: Record<'r>) -> ParametricId {
        if let Some(&id) = self.parametrics.get(&record.id()) {
            return id;
        }
        let header = self.defining(record, |this| this.header(record));
        let (id, is_elsewhere) = (ParametricId(self.model.parametrics.len()), header.home.is_some());
        self.parametrics.insert(record.id(), id);
        self.model.parametrics.push(header);
        if !is_elsewhere {
            let body = if self.is_imported { Self::imported_body } else { Self::body };
            let lower =
                |this: &mut Self| this.defining(record, |this| this.inside(record, |this| body(this, record, id)));
            let was_outlining = std::mem::take(&mut self.is_outlining);
            self.model.parametrics[id.0].about.gaps = self.gaps_of(lower).1;
            self.is_outlining = was_outlining;
        }
        id
    }

    /// What those who refer to the definition need, which may be its own parameters.
    fn header(&mut self, record: Record<'r>) -> Parametric {
        let (dialect, overlay) = (imported::dialect_name(record), self.rust_side(record));
        let mut others = self.records.instances_of("Dialect").filter(|&other| other != self.dialect);
        let other = record.record("dialect").or_else(|| others.find(|other| other.text("name") == dialect));
        let path = other.filter(|&other| other != self.dialect).and_then(|other| rust_path(self.records, other));
        let class = record.given_text("cppClassName").unwrap_or(names::unqualified(record.text("cppType")));
        let format_of = |record: Record<'r>| record.value("assemblyFormat").and_then(Value::as_str);
        let inherited = || format_of(record).filter(|_| !overlay.flag("hasCustomAssemblyFormat"));
        let is_enum = record.is_a("EnumAttr") && self.has_known_syntax(record);
        Parametric {
            about: self.within.clone(),
            subject: imported::subject(record),
            home: self.home(path),
            dialect: dialect.to_owned(),
            mnemonic: record.text("mnemonic").to_owned(),
            view: self.free_name(class, dialect),
            wraps: record.record("enum").filter(|_| is_enum).map(|info| self.enumeration(info)),
            format_text: format_of(overlay).or_else(inherited).map(str::to_owned),
            ..Parametric::default()
        }
    }

    fn body(&mut self, record: Record<'r>, id: ParametricId) {
        if !format::is_keyword(record.text("mnemonic")) {
            let help = r#"this is the word after the dialect's name, as in `let mnemonic = "pair";`"#;
            let message = format!("`{}` needs a mnemonic made of letters, digits, `_` and `.`", self.within.record);
            self.report(Diagnostic::error(self.own_place(record, "mnemonic"), message).with_help(help));
        }
        let place = self.own_place(record, "parameters");
        let declared = self.dag(record, "parameters", "ins");
        let parameters: Vec<_> = declared.iter().map(|&(name, value)| self.parameter(name, value, place)).collect();
        let self_types = declared.iter().filter(|&&(_, value)| is_self_type(value)).count();
        if self_types > usize::from(record.is_a("AttrDef")) {
            self.error(place, "only an attribute can have an `AttributeSelfTypeParameter`, and only one");
        }
        let holds = |wrapped| matches!(parameters[..], [Parameter { storage: Storage::Enum(id), .. }] if id == wrapped);
        if self.model[id].wraps.is_some_and(|wrapped| !holds(wrapped)) {
            let error = Diagnostic::error(place, "the one parameter of an `EnumAttr` is its enum");
            self.report(error.with_help("for other parameters, write an `AttrDef` with an `EnumParameter`"));
        }
        let mistakes = self.complete_body(record, id, parameters, &declared);
        self.report_format(record, id, mistakes);
    }

    /// Gives a definition its parameters, and the rules and the syntax that refer to them. It gives what is wrong with that syntax.
    pub(super) fn complete_body(
        &mut self,
        record: Record<'r>,
        id: ParametricId,
        parameters: Vec<Parameter>,
        declared: &[(&str, Value<'r>)],
    ) -> Vec<Mistake> {
        let (place, traits) = (self.own_place(record, "parameters"), super::traits::names(record));
        let mut rules = if self.is_imported { Vec::new() } else { self.trait_steps(record, id, &parameters) };
        self.model.parametrics[id.0].implementations = self.implementations(record);
        let record = self.rust_side(record);
        self.check_names(parameters.iter().map(|parameter| (parameter.name.as_str(), place)));
        rules.extend(self.steps(record, "rules"));
        self.model.parametrics[id.0].target_rules = self.steps(record, "targetRules");
        let parametric = &mut self.model.parametrics[id.0];
        parametric.self_type = declared.iter().position(|&(_, value)| is_self_type(value));
        parametric.has_verifier = record.flag("genVerifyDecl");
        (parametric.parameters, parametric.rules, parametric.traits) = (parameters, rules, traits);
        if parametric.format_text.is_none() && record.flag("hasCustomAssemblyFormat") {
            return Vec::new();
        }
        self.refuse_hooks_beside_format(record);
        let (elements, mistakes) = format::of_parametric(&self.model, &self.model[id], self.is_imported);
        self.model.parametrics[id.0].syntax = ParametricSyntax::Format(elements);
        mistakes
    }

    /// The checks that a definition's traits bring.
    fn trait_steps(&mut self, record: Record<'r>, id: ParametricId, parameters: &[Parameter]) -> Vec<Step> {
        self.refuse_misplaced_traits(record);
        let mut steps = Vec::new();
        for member in super::flattened(record) {
            if member.is_a("PredTrait") {
                let predicate = self.inside(member, |this| this.predicate_of(member, None));
                steps.push(Step::Predicate(OpPredicate { about: self.about(member), predicate }));
            }
            if member.is_a("Interface") {
                let kind = if record.is_a("TypeDef") { "Type" } else { "Attribute" };
                let subject =
                    format!("{kind}::new({kind}Kind::Dialect {{ def: $_def({}), parameters: _parameters }})", id.0);
                steps.extend(self.inside(member, |this| this.interface_checks(member, &subject)));
            }
            if member.is_a("RuleTrait") {
                // A list of their own keeps what they bind from the rules that follow.
                let then = self.inside(member, |this| this.steps(member, "rules"));
                steps.push(Step::When { guard: self.code("true"), then, otherwise: Vec::new() });
            }
            if member.text("trait") == "ShapedType" && !starts_with_shape(parameters) {
                let help = r#"start its parameters with `"DenseI64ArrayAttr":$dimensions, "Type":$element`"#;
                let message = "a `ShapedType` needs parameters for its dimensions and its element type";
                self.report(Diagnostic::error(self.own_place(record, "parameters"), message).with_help(help));
            }
        }
        steps
    }

    pub(super) fn report_format(&mut self, record: Record<'r>, id: ParametricId, mistakes: Vec<Mistake>) {
        let text = self.model[id].format_text.clone().unwrap_or_default();
        self.report_mistakes(&text, self.own_place(record, "assemblyFormat"), mistakes);
    }

    fn parameter(&mut self, name: &str, value: Value<'r>, place: Span) -> Parameter {
        let mut parameter = Parameter { name: name.to_owned(), ..Parameter::default() };
        let place = self.errors.variable(name, place);
        if name.is_empty() {
            self.error(place, "a parameter needs a name, as in `\"u32\":$width`");
        }
        match value {
            Value::String(type_name) => {
                self.set_type(&mut parameter, type_name, place);
                self.set_default(&mut parameter, None);
            }
            Value::Record(def) if def.is_a("AttrOrTypeDef") => {
                let namespace = def.record("dialect").unwrap_or(def).text("cppNamespace");
                parameter.type_name = format!("{namespace}::{}", def.text("cppClassName"));
                parameter.storage = self.storage_of_def(def);
                parameter.constraint = def.record("predicate").map(|_| self.constraint(def));
            }
            Value::Record(record) if record.is_a("AttrOrTypeParameter") => {
                self.inside(record, |this| this.described_parameter(&mut parameter, record, place));
            }
            // A plain constraint says what its parameter must satisfy, and a wrapper belongs to an op.
            Value::Record(constraint) if constraint.is_a("Type") => {
                (parameter.type_name, parameter.storage) = ("::mlir::Type".into(), Storage::Type);
                parameter.constraint = Some(self.constraint(constraint));
            }
            Value::Record(attr) if attr.is_a("Attr") && !is_wrapper(attr) => {
                parameter.type_name = attr.text("storageType").trim().to_owned();
                (parameter.storage, parameter.constraint) = (self.storage(attr), Some(self.constraint(attr)));
            }
            _ => {
                let what = value.as_record().map_or("this".into(), |record| format!("`{}`", record.display_name()));
                let is_for_ops = value.as_record().is_some_and(is_wrapper);
                let kind = if is_for_ops { "for an op's attributes" } else { kind_of(value) };
                let help = r#"a parameter is a type's name such as "i64", or a class such as `OptionalParameter` or `DefaultValuedParameter<"i64", "4">`"#;
                let message = format!("`${name}` cannot be a parameter: {what} is {kind}");
                self.report(Diagnostic::error(place, message).with_help(help));
            }
        }
        parameter
    }

    fn described_parameter(&mut self, parameter: &mut Parameter, record: Record<'r>, place: Span) {
        parameter.summary = record.text("summary").to_owned();
        match record.record("enum") {
            Some(info) => {
                parameter.type_name = record.text("cppType").to_owned();
                (parameter.storage, parameter.is_bare) = (Storage::Enum(self.enumeration(info)), true);
            }
            None => self.set_type(parameter, record.text("cppType"), place),
        }
        parameter.is_optional |= record.is_a("OptionalParameter");
        self.set_default(parameter, record.given_text("defaultValue"));
    }

    fn set_default(&mut self, parameter: &mut Parameter, text: Option<&str>) {
        let means_absent =
            |text: &&str| parameter.is_optional && ["None", "nullopt"].contains(&names::unqualified(text));
        let is_enum = matches!(parameter.storage, Storage::Enum(_));
        let default = text.filter(|text| !means_absent(text) || is_enum && text.ends_with("None"));
        parameter.is_optional |= default.is_some();
        let is_list = parameter.is_bare && matches!(parameter.storage, Storage::Array(_));
        parameter.default = match default {
            Some(text) => self.default_value(&parameter.name, text, &parameter.storage),
            None => (parameter.is_optional && is_list).then(|| Literal::List(Vec::new())),
        };
    }

    fn set_type(&mut self, parameter: &mut Parameter, type_name: &str, place: Span) {
        parameter.type_name = type_name.to_owned();
        let optional = generic_argument(type_name, &["optional", "Option"]);
        parameter.is_optional = optional.is_some();
        let present = optional.unwrap_or(type_name);
        let item = generic_argument(present, &["ArrayRef", "SmallVector", "Vec"]);
        let name = names::unqualified(item.unwrap_or(present));
        let Some((storage, is_bare)) = self.named_storage(name) else {
            let known = self.records.instances_of("ParameterType").flat_map(|known| known.texts("names"));
            let defined = self.records.defs().flat_map(|def| [def.text("className"), def.text("cppClassName")]);
            let place = self.places.literal(&self.trail, type_name).unwrap_or(place);
            let error = Diagnostic::error(place, format!("`{name}` is not a type that a parameter can have"));
            let help = "use a number type, `bool`, `String`, `Type`, `Attribute`, or the name of an enum, a type or an attribute";
            return self.report(error.with_help(help).with_suggestion(name, known.chain(defined)));
        };
        parameter.constraint = self.named_constraint(name, item.is_some());
        (parameter.storage, parameter.is_bare) =
            if item.is_some() { (Storage::Array(storage.into()), true) } else { (storage, is_bare) };
    }

    /// What the name of a parameter's type requires beyond its storage: the attribute of a dialect's own
    /// `ParameterType`, or the `predicate` of a definition.
    fn named_constraint(&mut self, name: &str, is_list: bool) -> Option<ConstraintId> {
        let record = match self.parameter_type(name) {
            Some(known) if self.places.is_in_base_library(known.span()) => None,
            Some(known) => known.record("holder"),
            None => self.named_def(name).filter(|def| def.record("predicate").is_some()),
        }?;
        let constraint = self.constraint(record);
        if !is_list {
            return Some(constraint);
        }
        let items = if record.is_a("TypeDef") { ".iter().filter_map(|item| item.as_type())" } else { "" };
        let parts = self.code(&format!("$_self.as_array()?{items}"));
        let predicate = Predicate::Each { noun: "item".into(), parts, constraint };
        Some(self.private_constraint(record, Subject::Attribute, record.text("summary"), predicate))
    }

    fn parameter_type(&self, name: &str) -> Option<Record<'r>> {
        self.records.instances_of("ParameterType").find(|known| known.texts("names").any(|it| it == name))
    }

    /// The enum, type or attribute that has a Rust name.
    fn named_def(&self, name: &str) -> Option<Record<'r>> {
        let is_called = |def: &Record<'_>| def.text("className") == name || def.text("cppClassName") == name;
        let defs = self.records.instances_of("EnumInfo").chain(self.records.instances_of("AttrOrTypeDef"));
        let can_be_read =
            |def: &Record<'_>| !self.is_imported || def.is_a("EnumInfo") || def.given_text("mnemonic").is_some();
        defs.filter(is_called).filter(can_be_read).max_by_key(|&def| self.ownership.of(def) == super::Owner::Own)
    }

    /// The storage for the name of a parameter's type, and whether it is written bare. The base library's names come
    /// first, then the dialect's own.
    pub(super) fn named_storage(&mut self, name: &str) -> Option<(Storage, bool)> {
        if let Some(known) = self.parameter_type(name) {
            return Some((self.storage(known.record("holder")?), known.flag("isBare")));
        }
        let def = self.named_def(name)?;
        Some(if def.is_a("EnumInfo") {
            (Storage::Enum(self.enumeration(def)), true)
        } else {
            (self.storage_of_def(def), false)
        })
    }

    fn storage_of_def(&mut self, def: Record<'r>) -> Storage {
        let id = self.parametric(def);
        if def.is_a("TypeDef") { Storage::DialectType(id) } else { Storage::Dialect(id) }
    }
}

fn starts_with_shape(parameters: &[Parameter]) -> bool {
    let [dimensions, element, ..] = parameters else { return false };
    let has_dimensions = match &dimensions.storage {
        Storage::DenseArray(item) => item == "I64",
        _ => false,
    };
    has_dimensions && matches!(element.storage, Storage::Type | Storage::DialectType(_)) && !element.may_be_absent()
}

fn is_self_type(value: Value<'_>) -> bool {
    value.as_record().is_some_and(|parameter| parameter.is_a("AttributeSelfTypeParameter"))
}

fn is_wrapper(attr: Record<'_>) -> bool {
    attr.record("baseAttr").is_some() && (attr.flag("isOptional") || attr.given_text("defaultValue").is_some())
}

/// The `T` of `Name<T>`, if the name is one of these.
pub fn generic_argument<'a>(type_name: &'a str, generics: &[&str]) -> Option<&'a str> {
    let (name, argument) = type_name.trim().strip_suffix('>')?.split_once('<')?;
    generics.contains(&names::unqualified(name)).then_some(argument)
}
