//! The C++ that `mlir-tblgen` would generate from the definitions: getters, `get` and enums.

use heck::ToSnakeCase;
use opdef_tablegen::Record;

use super::syntax::{self, Expr};
use super::terms::{STRING, integer_term};
use super::{ATTRIBUTE, BOOL, INT, Meaning, TYPE, Term, Translated, Translator};
use crate::lower::Fields;
use crate::model::{Arity, Field, Parameter, Storage, Subject};

/// Whether a method is the getter of a field or a parameter.
fn gets(method: &str, name: &str) -> bool {
    method.strip_prefix("get").is_some_and(|rest| !name.is_empty() && rest.to_snake_case() == name.to_snake_case())
}

/// The class of what a getter gives for a storage, and the Rust that makes it of an attribute.
fn plain_value(storage: &Storage) -> (&'static str, &'static str) {
    match storage {
        Storage::Bool => (BOOL, ".as_bool()?"),
        Storage::Integer { .. } | Storage::Enum(_) => (INT, ".as_int().map(|it| it as i64)?"),
        Storage::Float { .. } => ("float", ".as_f64()?"),
        Storage::String | Storage::SymbolName | Storage::FlatSymbolRef => (STRING, ".cast::<&str>()?"),
        Storage::Type | Storage::DialectType(_) => (TYPE, ".as_type()?"),
        Storage::DenseArray(element) if element.starts_with('I') => ("[int]", ".cast::<&[i64]>()?"),
        Storage::Array(_) => ("ArrayAttr", ""),
        Storage::Dictionary => ("DictionaryAttr", ""),
        // Whether it has a type is found out when that is asked for.
        _ => ("TypedAttr", ""),
    }
}

impl<'r> Translator<'_, 'r> {
    /// What the op's getter gives.
    pub(super) fn field(&mut self, field: Field) -> Option<Term> {
        let (op, _) = self.scope.op?;
        let name = op.name_of(field);
        Some(match (field, op.arity(field)) {
            (Field::Attribute(index), _) if op.attributes[index].is_flag() => Term::new(BOOL, format!("${name}")),
            (Field::Attribute(index), _) => {
                let (attribute, mut rust) = (&op.attributes[index], self.attribute(index)?.rust);
                let mut storage = &attribute.storage;
                let wrapped =
                    if let Storage::Dialect(id) = storage { self.definitions.model()[*id].wraps } else { None };
                let wrapped = wrapped.map(Storage::Enum);
                if let Some(inner) = &wrapped {
                    (storage, rust) = (inner, format!("(*{rust}.parameters().first()?)?"));
                }
                let (class, conversion) = plain_value(storage);
                Term { rust: rust + conversion, class: class.into(), is_optional: attribute.may_be_absent() }
            }
            (Field::Region(_), Arity::Single) => Term::new("Region", format!("${name}")),
            (Field::Region(_) | Field::Successor(_), _) | (_, Arity::Nested(_)) => return None,
            (_, Arity::Single) => Term::new("Value", format!("${name}")),
            (_, Arity::Optional) => Term::new("Value", format!("${name}?")),
            (_, Arity::Variadic) => Term::new("ValueRange", format!("${name}")),
        })
    }

    /// An op's attribute as it is stored, or else its default.
    fn attribute(&self, index: usize) -> Option<Term> {
        let attribute = &self.scope.op?.0.attributes[index];
        let default = format!(".or_else(|| Some(**$_op.def().attributes[{index}].default?))");
        let default = if attribute.default.is_some() { &default } else { "" };
        Some(Term::new(ATTRIBUTE, format!("$_attr({}){default}?", attribute.name)))
    }

    /// `getProperties().name`
    pub(super) fn property(&self, owner: &Expr<'_>, name: &str) -> Option<Term> {
        let Expr::Call(callee, _) = owner else { return None };
        let (Expr::Name(getter) | Expr::Member(_, getter)) = &**callee else { return None };
        let Field::Attribute(index) = self.scope.op?.0.field(name)? else { return None };
        self.attribute(index).filter(|_| getter.path == "getProperties")
    }

    /// A method of the op whose predicate this is: a getter, one that the op declares in full, or one of every op.
    pub(super) fn op_method(&mut self, method: &str, arguments: &[Term]) -> Option<Translated> {
        let (op, declarations) = self.scope.op?;
        let this = Term::new("Operation", "$_op");
        let field_for = |method| op.fields().find(|&field| gets(method, op.name_of(field)));
        if let Some(field) = field_for(method).filter(|_| arguments.is_empty()) {
            return self.field(field).map(Ok);
        }
        if let Some(Field::Attribute(index)) = method.strip_suffix("Attr").and_then(field_for) {
            return self.attribute(index).map(Ok);
        }
        let head = format!(" {method}()");
        let mut rests = declarations.split(&head).skip(1).map(|rest| rest.trim_start().trim_start_matches("const"));
        match rests.find(|rest| rest.trim_start().starts_with('{')).filter(|_| self.expansions_left > 0) {
            Some(body) => {
                self.expansions_left -= 1;
                let locals = std::mem::take(&mut self.locals);
                let result = syntax::parse_block(body).and_then(|body| self.block(&body));
                self.locals = locals;
                Some(result)
            }
            None => self.bound_method(&this, method, arguments, "").ok().map(Ok),
        }
    }

    /// The getter of a parameter, or of the case in an enum's attribute.
    pub(super) fn getter(&mut self, receiver: &Term, method: &str) -> Option<Term> {
        let record = match self.bindings.meaning(&receiver.class)? {
            Meaning::Defined(record) => record,
            Meaning::EnumAttribute(_) if method == "getValue" => {
                return Some(Term::new(INT, format!("({}.as_uint()? as i64)", receiver.rust)));
            }
            _ => return None,
        };
        let id = self.definitions.parametric(record);
        let parameters = &self.definitions.model()[id].parameters;
        let index = parameters.iter().position(|parameter| gets(method, &parameter.name))?;
        let parameter = &parameters[index];
        let stored = format!("{}.parameters()[{index}]?", receiver.rust);
        let namespace = receiver.class.rsplit_once("::").map_or("", |(namespace, _)| namespace);
        let declared = self.bindings.class(&parameter.type_name, namespace).map(|(class, _)| class);
        let (class, rust) = match (&parameter.storage, plain_value(&parameter.storage)) {
            (Storage::Array(item), _) if parameter.is_bare => {
                let (class, conversion) = plain_value(item);
                let items = format!("{stored}.as_array()?.iter().map(|&item| Some(item{conversion}))");
                (format!("[{class}]"), format!("{items}.collect::<Option<Vec<_>>>()?"))
            }
            (_, (TYPE, conversion)) => (declared.unwrap_or(TYPE).into(), stored + conversion),
            (_, (class, conversion)) if parameter.is_bare => (class.into(), stored + conversion),
            _ => (declared.unwrap_or(ATTRIBUTE).into(), stored),
        };
        Some(Term::new(class, rust))
    }

    /// `Class::get(arguments)`, which takes the parameters in order.
    pub(super) fn build(&mut self, class: &str, arguments: &[Term]) -> Option<Term> {
        let (class, Meaning::Defined(record)) = self.bindings.class(class, self.scope.namespace)? else { return None };
        let id = self.definitions.parametric(record);
        let parametric = &self.definitions.model()[id];
        let value = |(index, parameter): (usize, &Parameter)| {
            let Some(argument) = arguments.get(index) else { return parameter.is_optional.then(|| "None".into()) };
            let class = match (plain_value(&parameter.storage).0, &parameter.storage) {
                (_, Storage::Array(item)) if parameter.is_bare => {
                    format!("[{}]", self.bindings.root(plain_value(item).0))
                }
                (class, _) if parameter.is_bare || class == TYPE => self.bindings.root(class),
                _ => ATTRIBUTE.into(),
            };
            let value = self.converted(argument, &class)?.owned().rust;
            Some(format!("stored($_def({}), {index}, Some({value}))", id.0))
        };
        let values: Vec<String> = parametric.parameters.iter().enumerate().map(value).collect::<Option<_>>()?;
        let make = if parametric.subject == Subject::Type { "make_type" } else { "make_attribute" };
        let rust = format!("$_def({}).{make}(&[{}]).ok()?", id.0, values.join(", "));
        (arguments.len() <= values.len()).then(|| Term::new(class, rust))
    }

    /// `Enum::Case`
    pub(super) fn enum_case(&self, name: &str) -> Option<Term> {
        let (class, symbol) = name.rsplit_once("::")?;
        let (_, Meaning::Enum(record)) = self.bindings.class(class, self.scope.namespace)? else { return None };
        record.records("enumerants").find(|case| case.text("symbol") == symbol)?.number("value").map(integer_term)
    }

    /// The condition that `$0` is an integer attribute that holds a case of an enum.
    pub(super) fn enum_test(&mut self, record: Record<'r>) -> String {
        let id = self.definitions.enumeration(record);
        let enumeration = &self.definitions.model()[id];
        let values = enumeration.cases.iter().map(|case| case.value);
        let test = match enumeration.flags {
            Some(_) => format!("value & !{} == 0", values.fold(0, |all, bits| all | bits)),
            None => format!("{:?}.contains(&value)", values.collect::<Vec<_>>()),
        };
        format!("$0.ty() == Some(Type::signless({})) && $0.as_uint().is_some_and(|value| {test})", enumeration.width)
    }
}
