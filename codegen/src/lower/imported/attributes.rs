//! How imported attributes and properties are stored, and their C++ defaults.

use opdef_tablegen::Record;

use crate::import::{ATTRIBUTE, INT, Meaning, Scope, canonical};
use crate::lower::{DEEPEST_NESTING, Fields, Lowering};
use crate::model::{Attribute, Constraint, ConstraintId, Gap, Literal, Predicate, Storage, Subject};

/// A property, and those that it wraps.
fn layers(property: Record<'_>) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(Some(property), |property| property.record("baseProperty")).take(DEEPEST_NESTING)
}

/// `Unit` for `UnitProp` and for its older name, `UnitProperty`.
fn kind_of(property: Record<'_>) -> &str {
    property.name().trim_end_matches("erty").trim_end_matches("Prop")
}

/// Whether formats write a property as they write the attribute that stands for it here.
pub fn has_plain_syntax(property: Record<'_>) -> bool {
    let plain = |it: Record<'_>| it.is_a("IntProp") || it.is_a("EnumProp") || ["Unit", "String"].contains(&kind_of(it));
    layers(property).last().is_some_and(|base| plain(base) && base.given_text("mnemonic").is_none())
}

impl<'r> Lowering<'r, '_> {
    /// The storage for attributes of a C++ class that the runtime has no name for.
    pub(in crate::lower) fn class_storage(&mut self, name: &str, namespace: &str) -> Option<Storage> {
        let bindings = self.bindings.clone();
        match bindings.class(name, namespace).filter(|(class, _)| bindings.derives(class, ATTRIBUTE))? {
            (ATTRIBUTE, _) => Some(Storage::Any),
            (_, Meaning::Defined(def)) if def.is_a("AttrDef") => Some(Storage::Dialect(self.parametric(def))),
            (_, Meaning::EnumAttribute(info)) => Some(Storage::Enum(self.enumeration(info))),
            (class, _) => Some(Storage::Other(self.class_test(class, ATTRIBUTE))),
        }
    }

    /// The condition that `$_self` is of a class that is known.
    pub(super) fn class_test(&mut self, class: &str, root: &str) -> String {
        let scope = Scope { subject: Some(root), ..Scope::default() };
        self.translate(scope, |translator| translator.predicate(&format!("isa<{class}>($_self)"))).0
    }

    /// The default of an attribute or a parameter. `builder` is the C++ that makes an attribute of a value, `$0`.
    pub(super) fn cpp_default(
        &mut self,
        text: &str,
        builder: &str,
        storage: &Storage,
        namespace: &str,
    ) -> Option<Literal> {
        if let Some(literal) = self.read_literal(text, storage).ok().filter(Literal::is_plain) {
            return Some(literal);
        }
        let scope = Scope { namespace, ..Scope::default() };
        let as_attribute =
            |this: &mut Self, text: &str| this.constant(scope, text, ATTRIBUTE, "Attribute::unit()").ok();
        let code = match storage {
            Storage::Integer { .. } | Storage::Enum(_) => self.constant(scope, text, INT, "0").ok(),
            _ => None,
        };
        let code = code.or_else(|| as_attribute(self, &builder.replace("$0", text)));
        code.or_else(|| as_attribute(self, text)).map(Literal::Rust)
    }

    /// Gives an op's attribute its default. One whose default is unknown is optional.
    pub(in crate::lower) fn import_default(&mut self, attribute: &mut Attribute, attr: Record<'r>, text: &str) {
        let (builder, namespace) = (attr.text("constBuilderCall"), self.scope().namespace);
        attribute.default = self.cpp_default(text, builder, &attribute.storage, namespace);
        if attribute.default.is_none() {
            attribute.is_optional = true;
            self.beyond(format!("the C++ default of `{}`", attribute.name));
        }
    }

    /// The attribute that stands for a property.
    pub(in crate::lower) fn property(&mut self, name: &str, summary: &str, property: Record<'r>) -> Attribute {
        let base = layers(property).last().unwrap_or(property);
        let integer = canonical(base.text("storageType")).strip_suffix("_t").filter(|_| base.is_a("IntProp"));
        let storage = match (base.record("enum"), kind_of(base)) {
            (Some(_), _)
                if let Some(attr) = base.record("attrForm").filter(|_| base.flag("storeInCustomAttribute")) =>
            {
                self.storage(attr)
            }
            (Some(info), _) => Storage::Enum(self.enumeration(info)),
            (_, "Unit") => Storage::Unit,
            (_, "Bool") => Storage::Bool,
            (_, "String") => Storage::String,
            _ => match integer.and_then(|name| name.split_once("int")) {
                Some((sign @ ("" | "u"), width @ ("8" | "16" | "32" | "64"))) => Storage::Integer {
                    ty: Some(self.code(&format!("Type::signless({width})"))),
                    rust: Some(format!("{}{width}", if sign.is_empty() { "i" } else { sign })),
                    values: crate::lower::storage::signless_values(width.parse().unwrap_or(64)),
                },
                _ => Storage::Any,
            },
        };
        if matches!(storage, Storage::Any | Storage::Unit) {
            self.beyond(format!("the C++ conversion of the property `{name}`"));
        }
        if layers(property).any(|layer| layer.is_a("ConfinedProp")) {
            self.gaps.insert(Gap::Untranslated(format!("the confinement of the property `{name}`")));
        }
        let predicate = match &storage {
            Storage::Integer { ty: Some(ty), .. } => {
                Predicate::Test { condition: ty.with_text(format!("$_self.ty() == Some({})", ty.text)), help: None }
            }
            _ => Predicate::default(),
        };
        let default = property.given_text("defaultValue");
        let is_optional = matches!(storage, Storage::Unit) || default.is_some_and(|text| canonical(text) == "nullopt");
        let constraint = self.private_constraint(property, Subject::Attribute, property.text("summary"), predicate);
        let mut attribute =
            Attribute { name: name.into(), summary: summary.into(), constraint, storage, is_optional, default: None };
        default
            .filter(|_| !is_optional)
            .into_iter()
            .for_each(|text| self.import_default(&mut attribute, property, text));
        attribute
    }

    /// A constraint that no record stands for.
    pub(in crate::lower) fn private_constraint(
        &mut self,
        place: Record<'r>,
        subject: Subject,
        summary: &str,
        predicate: Predicate,
    ) -> ConstraintId {
        let id = ConstraintId(self.model.constraints.len());
        let about = crate::model::About { summary: summary.into(), ..self.about(place) };
        let key = crate::names::identifier(&format!("{}_{}", id.0, about.record));
        self.model.constraints.push(Constraint { about, subject, key, predicate, ..Constraint::default() });
        id
    }
}
