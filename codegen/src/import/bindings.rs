//! What C++ names mean, as the records say: the `Bind...` defs, and the types, attributes, enums and interfaces that
//! the definitions declare.

use opdef_tablegen::{Record, Records};
use rustc_hash::FxHashMap;

use super::{ATTRIBUTE, INT, TYPE};
use crate::lower::Fields;
use crate::names::{unprefixed, unqualified};

/// No class has more ancestors, unless bindings make a cycle.
const LONGEST_LINEAGE: usize = 64;

/// What a class name stands for.
#[derive(Clone, Copy)]
pub enum Meaning<'r> {
    /// A `BindClass`.
    Bound(Record<'r>),
    /// A `TypeDef`, an `AttrDef` or a `BindVerbatim`.
    Defined(Record<'r>),
    /// An interface of types or attributes, or a base class of some of them: whatever has it as a parent.
    Parent(&'static str),
    Enum(Record<'r>),
    /// The integer attributes that are cases of an enum.
    EnumAttribute(Record<'r>),
}

#[derive(Default)]
pub struct Bindings<'r> {
    classes: FxHashMap<String, Meaning<'r>>,
    /// The overloads of each function, and of each method as `Class.name`.
    calls: FxHashMap<String, Vec<Record<'r>>>,
    /// The `Defined` classes, in order.
    defined: Vec<(String, Record<'r>)>,
    /// The `BindTrait` of each name, or else an interface of that name that has a `verify`.
    traits: FxHashMap<&'r str, Record<'r>>,
    /// The name in IR of each class of op.
    ops: FxHashMap<String, String>,
}

/// A name without the namespaces that are always in scope.
pub fn canonical(name: &str) -> &str {
    let name = name.trim().trim_start_matches("::");
    ["mlir", "llvm", "std"]
        .iter()
        .find_map(|namespace| name.strip_prefix(namespace).filter(|rest| rest.is_empty() || rest.starts_with("::")))
        .map_or(name, |rest| rest.trim_start_matches("::"))
}

fn joined(namespace: &str, name: &str) -> String {
    canonical(&format!("{namespace}::{name}")).to_owned()
}

/// The whole names that a name may stand for in a namespace, nearest first.
fn candidates(name: &str, namespace: &str) -> impl Iterator<Item = String> {
    let (short, namespace) = (canonical(name), canonical(namespace));
    let innermost = Some(namespace).filter(|_| short == name.trim());
    let around = std::iter::successors(innermost, |namespace| Some(namespace.rsplit_once("::")?.0));
    around.map(move |namespace| joined(namespace, short)).chain([short.to_owned()])
}

fn root_of(record: Record<'_>) -> &'static str {
    if record.is_a("TypeConstraint") || record.is_a("BindVerbatimType") { TYPE } else { ATTRIBUTE }
}

impl<'r> Bindings<'r> {
    /// Of two bindings of a name, the first counts, so an overlay's come before the bundled ones.
    pub fn new(records: &'r Records) -> Self {
        let mut this = Self::default();
        if records.class("BindCall").is_some() {
            this.add_calls(records);
            this.add_classes(records);
            this.add_ops(records);
        }
        this
    }

    fn add_calls(&mut self, records: &'r Records) {
        for record in records.instances_of("BindCall") {
            for name in record.texts("names") {
                let key = match record.given_text("receiver") {
                    Some(receiver) => format!("{}.{name}", canonical(receiver)),
                    None => canonical(name).to_owned(),
                };
                self.calls.entry(key).or_default().push(record);
            }
        }
    }

    fn add_ops(&mut self, records: &'r Records) {
        for op in records.instances_of("Op") {
            let dialect = op.record("opDialect").map_or("", |dialect| dialect.text("name"));
            let class = joined(op.text("cppNamespace"), unprefixed(op.name()));
            self.ops.insert(class, format!("{dialect}.{}", op.text("opName")));
        }
        for op in records.instances_of("BindOp") {
            self.ops.entry(canonical(op.text("cppType")).into()).or_insert_with(|| op.text("opName").into());
        }
        let bound = records.instances_of("BindTrait").flat_map(|it| it.texts("names").map(move |name| (name, it)));
        // `DeclareOpInterfaceMethods` leaves out an interface's `verify`, so its name is what counts.
        let verifying = records.instances_of("Interface").filter(|it| it.given_text("verify").is_some());
        for (name, record) in bound.chain(verifying.map(|it| (it.text("cppInterfaceName"), it))) {
            self.traits.entry(name).or_insert(record);
        }
    }

    fn add_classes(&mut self, records: &'r Records) {
        for record in records.instances_of("BindClass") {
            record.texts("names").for_each(|name| self.add(canonical(name).to_owned(), Meaning::Bound(record)));
        }
        // MLIR's builtin types and attributes have no mnemonic, and are bound to the runtime's.
        for record in records.instances_of("AttrOrTypeDef").filter(|def| def.given_text("mnemonic").is_some()) {
            let namespace = record.record("dialect").map_or("", |dialect| dialect.text("cppNamespace"));
            self.add(joined(namespace, record.text("cppClassName")), Meaning::Defined(record));
        }
        for record in records.instances_of("BindVerbatim") {
            self.add(canonical(record.text("cppType")).to_owned(), Meaning::Defined(record));
        }
        for record in records.instances_of("EnumInfo") {
            let name = |field| joined(record.text("cppNamespace"), record.text(field));
            self.add(name("className"), Meaning::Enum(record));
            if record.flag("genSpecializedAttr") {
                self.add(name("specializedAttrClassName"), Meaning::EnumAttribute(record));
            }
        }
        for record in records.instances_of("Interface").filter(|interface| interface.is_a("Constraint")) {
            self.add(
                joined(record.text("cppNamespace"), record.text("cppInterfaceName")),
                Meaning::Parent(root_of(record)),
            );
        }
        for (_, record) in self.defined.clone() {
            let bases = record.texts("bases").chain(record.given_text("cppBaseClassName"));
            bases.for_each(|base| self.add(canonical(base).to_owned(), Meaning::Parent(root_of(record))));
        }
        // A `using` in a C++ header may bring an enum into any namespace.
        for record in records.instances_of("EnumInfo") {
            self.add(record.text("className").to_owned(), Meaning::Enum(record));
        }
    }

    fn add(&mut self, name: String, meaning: Meaning<'r>) {
        if let (Meaning::Defined(record), false) = (meaning, self.classes.contains_key(&name)) {
            self.defined.push((name.clone(), record));
        }
        self.classes.entry(name).or_insert(meaning);
    }

    /// The whole name and the meaning of a class, as it is written in a namespace.
    pub fn class(&self, name: &str, namespace: &str) -> Option<(&str, Meaning<'r>)> {
        let (name, &meaning) = candidates(name, namespace).find_map(|name| self.classes.get_key_value(&name))?;
        Some((name, meaning))
    }

    /// The name in IR of the op that has a class.
    pub fn op_name(&self, class: &str, namespace: &str) -> Option<String> {
        candidates(class, namespace).find_map(|class| self.ops.get(&class)).cloned()
    }

    /// The `BindTrait` that says what a trait checks, or else the interface whose C++ does.
    pub fn checker(&self, name: &str) -> Option<Record<'r>> {
        self.traits.get(name).copied()
    }

    pub(super) fn meaning(&self, class: &str) -> Option<Meaning<'r>> {
        self.classes.get(class).copied()
    }

    /// The types and attributes that IR can hold, with their classes.
    pub fn defined(&self) -> impl Iterator<Item = (&str, Record<'r>)> {
        self.defined.iter().map(|(class, record)| (class.as_str(), *record))
    }

    pub(super) fn overloads(&self, key: &str) -> &[Record<'r>] {
        self.calls.get(key).map_or(&[], Vec::as_slice)
    }

    fn parents(&self, class: &str) -> Vec<String> {
        match self.meaning(class) {
            Some(Meaning::Bound(record)) => record.texts("bases").map(|base| canonical(base).to_owned()).collect(),
            Some(Meaning::Defined(record)) => {
                let traits = crate::lower::flattened(record).into_iter();
                let interfaces = traits.map(|it| joined(it.text("cppNamespace"), it.text("cppInterfaceName")));
                let bases = record.texts("bases").chain([record.text("cppBaseClassName"), root_of(record)]);
                interfaces.chain(bases.map(|base| canonical(base).to_owned())).filter(|it| !it.is_empty()).collect()
            }
            Some(Meaning::Parent(root)) => vec![root.into()],
            Some(Meaning::Enum(_)) => vec![INT.into()],
            Some(Meaning::EnumAttribute(_)) => vec!["IntegerAttr".into()],
            None => Vec::new(),
        }
    }

    /// A class and its ancestors, nearest first.
    pub(super) fn lineage(&self, class: &str) -> Vec<String> {
        let mut lineage = vec![class.to_owned()];
        for index in 0..LONGEST_LINEAGE {
            let Some(next) = lineage.get(index) else { break };
            let parents: Vec<_> = self.parents(next).into_iter().filter(|parent| !lineage.contains(parent)).collect();
            lineage.extend(parents);
        }
        lineage
    }

    /// Whether a value of one class is also of another.
    pub fn derives(&self, class: &str, ancestor: &str) -> bool {
        class == ancestor || self.lineage(class).iter().any(|it| it == ancestor)
    }

    /// The ancestor that decides which Rust type stands for a class.
    pub(super) fn root(&self, class: &str) -> String {
        if let Some(item) = super::item_of(class) {
            return format!("[{}]", self.root(item));
        }
        let lineage = self.lineage(class);
        lineage.into_iter().find(|it| [TYPE, ATTRIBUTE, INT].contains(&it.as_str())).unwrap_or_else(|| class.into())
    }

    /// The keys under which a function may be bound: its whole names, then `*::name` for any namespace.
    pub(super) fn function_keys(name: &str, namespace: &str) -> Vec<String> {
        candidates(name, namespace).chain([format!("*::{}", unqualified(name))]).collect()
    }
}
