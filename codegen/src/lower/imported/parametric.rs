//! Imported types and attributes. One whose syntax or parameters are C++ keeps its text as it is written.

use opdef_tablegen::{Record, Value};

use crate::format;
use crate::import::{Meaning, TYPE, canonical};
use crate::lower::parametric::generic_argument;
use crate::lower::{Fields, Lowering};
use crate::model::{Literal, Parameter, ParametricId, ParametricSyntax, Predicate, Storage, Subject};
use crate::names;

pub fn dialect_name(record: Record<'_>) -> &str {
    record.record("dialect").map_or(record.text("dialectName"), |dialect| dialect.text("name"))
}

pub fn subject(record: Record<'_>) -> Subject {
    if record.is_a("TypeDef") || record.is_a("BindVerbatimType") { Subject::Type } else { Subject::Attribute }
}

fn namespace(record: Record<'_>) -> &str {
    record.text("cppType").rsplit_once("::").map_or("", |(namespace, _)| namespace)
}

fn is_shaped(record: Record<'_>) -> bool {
    crate::lower::traits::names(record).iter().any(|name| name == "ShapedType")
}

/// Whether a default is C++'s empty value of a type.
fn is_blank(default: &str) -> bool {
    default.trim().ends_with("()") && !default.contains('$')
        || ["nullptr", "nullopt", "{}"].contains(&canonical(default))
}

impl<'r> Lowering<'r, '_> {
    /// Whether a definition's syntax is known, and not left to C++.
    pub(in crate::lower) fn has_known_syntax(&self, record: Record<'r>) -> bool {
        let overlay = self.rust_side(record);
        let is_declared = match record.value("assemblyFormat").and_then(Value::as_str) {
            Some(format) => !format::has_directives(format) || overlay.flag("hasDirectiveHooks"),
            None => !record.flag("hasCustomAssemblyFormat") && !record.is_a("BindVerbatim"),
        };
        is_declared
            || !self.is_imported
            || overlay.flag("hasCustomAssemblyFormat")
            || overlay.given_text("assemblyFormat").is_some()
    }

    pub(in crate::lower) fn imported_body(&mut self, record: Record<'r>, id: ParametricId) {
        let overlay = self.rust_side(record);
        if record.flag("genVerifyDecl") && !overlay.flag("genVerifyDecl") && overlay.items("rules").next().is_none() {
            self.beyond("its C++ verifier");
        }
        let declared = self.dag(record, "parameters", "ins");
        let parameters = declared.iter().map(|&(name, value)| self.cpp_parameter(name, value, record));
        let mut parameters = parameters.collect::<Option<Vec<_>>>();
        if let Some(parameters) = parameters.as_mut().filter(|_| is_shaped(record) && self.has_known_syntax(record)) {
            self.hold_shape(parameters);
        }
        let is_whole = self.has_known_syntax(record) && parameters.is_some();
        if is_whole {
            let mistakes = self.complete_body(record, id, parameters.unwrap_or_default(), &declared);
            if mistakes.is_empty() || overlay.is_a("Overlay") {
                return self.report_format(overlay, id, mistakes);
            }
        } else if overlay.is_a("Overlay") {
            let cause =
                if parameters.is_some() { "its syntax is C++" } else { "a parameter has a type that is not bound" };
            self.error(overlay.span(), format!("`{}` cannot have this overlay, since {cause}", record.name()));
        }
        self.keep_verbatim(record, id);
    }

    /// The runtime finds a shaped type's dimensions and element type in its first two parameters.
    fn hold_shape(&mut self, parameters: &mut [Parameter]) {
        match parameters {
            [shape, Parameter { storage: Storage::Type, .. }, ..]
                if canonical(&shape.type_name) == "ArrayRef<int64_t>" && !shape.is_optional =>
            {
                shape.storage = Storage::DenseArray("I64".into());
            }
            _ => self.beyond("the C++ that gives its shape"),
        }
    }

    /// Gives a definition the parameters that its text is known to start with, and one for the rest.
    fn keep_verbatim(&mut self, record: Record<'r>, id: ParametricId) {
        let class = canonical(record.text("cppType"));
        let binding = self.records.instances_of("BindVerbatim").find(|it| canonical(it.text("cppType")) == class);
        let mut traits = crate::lower::traits::names(record);
        traits.extend(record.texts("bases").map(|base| names::unqualified(base).to_owned()));
        let leading = match binding {
            Some(binding) => binding.texts("leading").collect(),
            None if is_shaped(record) => vec!["shape", "elementType"],
            None => Vec::new(),
        };
        let parameter = |name: &str, storage, is_optional| Parameter {
            name: name.into(),
            storage,
            is_optional,
            is_bare: true,
            ..Parameter::default()
        };
        let storages = [Storage::Type, Storage::DenseArray("I64".into())];
        let leading = leading.iter().rev().zip(storages).map(|(name, storage)| parameter(name, storage, false));
        let mut parameters: Vec<_> = [parameter("text", Storage::String, true)].into_iter().chain(leading).collect();
        parameters.reverse();
        let parametric = &mut self.model.parametrics[id.0];
        (parametric.traits, parametric.wraps, parametric.self_type) = (traits, None, None);
        if record.flag("isBare") {
            parametric.syntax = ParametricSyntax::Format(Vec::new());
        } else {
            (parametric.parameters, parametric.syntax) = (parameters, ParametricSyntax::Verbatim);
            self.beyond("its C++ syntax, so that its text is kept as written");
        }
    }

    fn cpp_parameter(&mut self, name: &str, value: Value<'r>, owner: Record<'r>) -> Option<Parameter> {
        let record = value.as_record();
        let type_name =
            value.as_str().or_else(|| record?.given_text("cppType").or(record?.given_text("storageType")))?;
        let mut parameter = Parameter { name: name.into(), type_name: type_name.into(), ..Parameter::default() };
        let item = generic_argument(type_name, &["ArrayRef", "SmallVector"]);
        let optional = generic_argument(type_name, &["optional"]);
        let class = item.or(optional).unwrap_or(type_name);
        let (storage, is_bare) = self.cpp_storage(class, namespace(owner))?;
        if let (Storage::Type, None, false) = (&storage, item, canonical(class) == TYPE) {
            let bindings = self.bindings.clone();
            let condition = self.class_test(bindings.class(class, namespace(owner))?.0, TYPE);
            let test = Predicate::Test { condition: self.code(&condition), help: None };
            parameter.constraint = Some(self.private_constraint(owner, Subject::Type, &format!("a `{class}`"), test));
        }
        (parameter.storage, parameter.is_bare) =
            if item.is_some() { (Storage::Array(storage.into()), true) } else { (storage, is_bare) };
        let Some(record) = record else { return Some(parameter) };
        if record.given_text("parser").is_some() && !record.is_a("EnumParameter") {
            return None;
        }
        if record.is_a("Constraint") && !record.is_a("AttrOrTypeDef") {
            parameter.constraint = Some(self.constraint(record));
        }
        parameter.summary = record.text("summary").to_owned();
        let Some(default) = record.given_text("defaultValue").filter(|_| !record.is_a("AttributeSelfTypeParameter"))
        else {
            return Some(parameter);
        };
        parameter.is_optional = true;
        parameter.default = match (&parameter.storage, parameter.is_bare && optional.is_none()) {
            (storage, _) if !is_blank(default) => Some(self.cpp_default(default, "$0", storage, namespace(owner))?),
            (Storage::Array(_), true) => Some(Literal::List(Vec::new())),
            (Storage::Bool | Storage::Integer { .. } | Storage::Enum(_), true) => Some(Literal::Integer(0)),
            (Storage::String, true) => Some(Literal::String(String::new())),
            _ => None,
        };
        Some(parameter)
    }

    /// The storage for a C++ type, and whether it is written bare.
    fn cpp_storage(&mut self, name: &str, namespace: &str) -> Option<(Storage, bool)> {
        let bindings = self.bindings.clone();
        let class = bindings.class(name, namespace);
        match class {
            Some((_, Meaning::Enum(info))) => Some((Storage::Enum(self.enumeration(info)), true)),
            Some((_, Meaning::Defined(def))) if def.is_a("TypeDef") => {
                Some((Storage::DialectType(self.parametric(def)), false))
            }
            Some((class, _)) if bindings.derives(class, TYPE) => Some((Storage::Type, true)),
            Some((class, _)) if class.contains("::") => Some((self.class_storage(name, namespace)?, false)),
            _ => self
                .named_storage(names::unqualified(name))
                .or_else(|| Some((self.class_storage(name, namespace)?, false))),
        }
    }
}
