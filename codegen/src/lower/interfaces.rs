//! Interfaces, and how definitions implement them.

use opdef_tablegen::{Diagnostic, Record, Value};

use super::fields::Fields;
use super::ownership::Owner;
use super::{Lowering, flattened};
use crate::model::{
    Attachment, Code, Implementation, Interface, InterfaceId, Method, MethodSource, Step, Subject, Target,
};
use crate::names;

/// Where the runtime has the interfaces of the base library.
const STANDARD_HOME: &str = "rt::interfaces";

fn subject_of(interface: Record<'_>) -> Option<Subject> {
    super::constraint::subject_of(interface)
}

impl<'r> Lowering<'r, '_> {
    pub(super) fn interface(&mut self, record: Record<'r>) -> InterfaceId {
        if let Some(&id) = self.interfaces.get(&record.id()) {
            return id;
        }
        let was_outlining = std::mem::take(&mut self.is_outlining);
        let interface = self.defining(record, |this| this.inside(record, |this| this.new_interface(record)));
        self.is_outlining = was_outlining;
        self.model.interfaces.push(interface);
        let id = InterfaceId(self.model.interfaces.len() - 1);
        self.interfaces.insert(record.id(), id);
        id
    }

    fn new_interface(&mut self, record: Record<'r>) -> Interface {
        let name = record.text("trait");
        if names::identifier(name) != name {
            self.error(self.literal(name), format!("'{name}' cannot name a Rust trait"));
        }
        let bases: Vec<_> = flattened(record).into_iter().collect();
        if let Some(other) = bases.iter().find(|&&base| subject_of(base) != subject_of(record)) {
            self.error(record.span(), format!("the base `{}` is an interface of another kind", other.display_name()));
        }
        let is_standard = self.places.is_in_base_library(record.span());
        let home = match is_standard {
            true => (!self.model.dialect.is_base_library).then(|| STANDARD_HOME.to_owned()),
            false => self.home_by_folder(record),
        };
        let methods: Vec<_> = record.records("methods").map(|it| self.inside_or(it, |this| this.method(it))).collect();
        let methods: Vec<_> = methods.into_iter().flatten().collect();
        let place = self.own_place(record, "methods");
        self.check_names(methods.iter().map(|method| (method.name.as_str(), place)));
        Interface {
            about: self.within.clone(),
            subject: subject_of(record),
            home,
            name: names::identifier(name),
            bases: bases.into_iter().map(|base| self.interface(base)).collect(),
            methods,
            attachments: Vec::new(),
        }
    }

    fn inside_or<T>(&mut self, record: Record<'r>, job: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.inside(record, |this| Some(job(this)))
    }

    fn method(&mut self, record: Record<'r>) -> Method {
        let mut arguments = Vec::new();
        for (name, ty) in self.dag(record, "arguments", "ins") {
            match ty {
                Value::String(ty) if !name.is_empty() => arguments.push((name.to_owned(), self.code(ty))),
                _ => self.error(self.site, r#"a method's argument is a Rust type and a name, as in `"u32":$scale`"#),
            }
        }
        Method {
            name: record.text("name").to_owned(),
            summary: record.text("description").to_owned(),
            is_static: record.is_a("StaticInterfaceMethod"),
            arguments,
            returns: self.given_code(record, "returnType").filter(|ty| ty.text != "void"),
            body: self.given_code(record, "body"),
            default: self.given_code(record, "defaultBody"),
        }
    }

    /// The interfaces among a definition's traits. Of two `Method`s for one thing, the first counts, so an op's own come
    /// before those that a later trait brings.
    pub(super) fn implementations(&mut self, owner: Record<'r>) -> Vec<Implementation> {
        if self.is_imported {
            return Vec::new();
        }
        let members = flattened(owner);
        let interfaces = members.iter().copied().filter(|member| member.is_a("Interface"));
        let implement = |interface: Record<'r>| {
            let declares =
                |member: &Record<'r>| !member.is_a("Interface") && member.records("baseInterfaces").eq([interface]);
            self.implementation(interface, &members.iter().copied().filter(declares).collect::<Vec<_>>())
        };
        interfaces.map(implement).collect()
    }

    fn implementation(&mut self, interface: Record<'r>, declarations: &[Record<'r>]) -> Implementation {
        let id = self.interface(interface);
        let inherited = |method: &Method| match (&method.body, &method.default) {
            (Some(body), _) => MethodSource::Snippet(body.clone()),
            (None, Some(_)) => MethodSource::Default,
            (None, None) => MethodSource::Rust,
        };
        let mut methods: Vec<_> = self.model[id].methods.iter().map(inherited).collect();
        for &declaration in declarations.iter().rev() {
            self.inside(declaration, |this| {
                for name in declaration.texts("alwaysOverriddenMethods") {
                    if let Some(index) = this.method_index(id, name) {
                        methods[index] = MethodSource::Rust;
                    }
                }
                for given in declaration.records("givenMethods") {
                    this.inside(given, |this| {
                        let source =
                            if given.is_a("MethodIf") { MethodSource::Condition } else { MethodSource::Snippet };
                        let body = source(this.code(given.text("methodBody")));
                        this.method_index(id, given.text("methodName")).map(|index| methods[index] = body)
                    });
                }
            });
        }
        Implementation { interface: id, methods }
    }

    fn method_index(&mut self, interface: InterfaceId, name: &str) -> Option<usize> {
        let interface = &self.model[interface];
        let index = interface.methods.iter().position(|method| names::method(&method.name) == names::method(name));
        if index.is_none() {
            let error = Diagnostic::error(self.literal(name), format!("`{}` has no method `{name}`", interface.name));
            self.report(error.with_suggestion(name, interface.methods.iter().map(|method| method.name.as_str())));
        }
        index
    }

    /// The checks that an interface makes of `subject`, if it makes any.
    pub(super) fn interface_checks(&mut self, record: Record<'r>, subject: &str) -> Option<Step> {
        let (steps, verify) = (self.steps(record, "rules"), self.given_code(record, "verify"));
        let interface = self.interface(record);
        (!steps.is_empty() || verify.is_some()).then(|| Step::Interface {
            interface,
            subject: self.code(subject),
            steps,
            verify,
        })
    }

    /// Lowers an `Attachment`, if its interface is this dialect's.
    pub(super) fn attachment(&mut self, record: Record<'r>) {
        let Some((interface, target)) = record.record("attachedInterface").zip(record.record("attachedTo")) else {
            return self.error(record.span(), "an attachment needs an interface, and something to attach it to");
        };
        let id = self.interface(interface);
        let name = interface.display_name();
        if self.model[id].home.is_some() {
            if self.ownership.of(record) == Owner::Own {
                let error = Diagnostic::error(record.span(), format!("only the dialect of `{name}` can attach it"));
                self.report(error.with_help("on a definition of your own, list it among the traits"));
            }
            return;
        }
        if interface.items("rules").next().is_some() || interface.given_text("verify").is_some() {
            let error = Diagnostic::error(record.span(), format!("`{name}` has checks, which would not run here"));
            return self.report(error.with_help("move them to a second interface that has this one as its base"));
        }
        let is_there = |base: &Record<'r>| {
            let is_for_base = |it: Record<'_>| it.record("attachedInterface") == Some(*base);
            let mut attachments = self.records.instances_of("Attachment");
            flattened(target).contains(base)
                || attachments.any(|it| is_for_base(it) && it.record("attachedTo") == Some(target))
        };
        if let Some(base) = flattened(interface).into_iter().find(|base| !is_there(base)) {
            let (target, base) = (target.display_name(), base.display_name());
            return self.error(record.span(), format!("`{target}` lacks `{base}`, which is a base of `{name}`"));
        }
        let target = if target.is_a("Op") {
            Target::Op(self.named_op(target))
        } else {
            Target::Constraint(self.constraint(target))
        };
        let implementation = self.implementation(interface, &[record]);
        self.model.interfaces[id.0].attachments.push(Attachment { about: self.within.clone(), target, implementation });
    }

    /// Refuses a trait's name, given as a string to `has_trait`, that is a near miss of a known one.
    pub(super) fn check_trait_names(&mut self, code: &Code) {
        for (start, _) in code.text.match_indices("has_trait(") {
            let rest = &code.text[start..];
            let end = rest
                .find("\")")
                .filter(|&end| rest[..end].matches('(').count() == rest[..end].matches(')').count() + 1);
            let Some((_, name)) = end.and_then(|end| rest[..end].rsplit_once('"')) else { continue };
            let records = self.records;
            let known = || records.instances_of("Trait").flat_map(super::traits::own_names);
            if known().any(|known| known == name) {
                continue;
            }
            let meant = known().find(|known| strsim::osa_distance(&known.to_lowercase(), &name.to_lowercase()) < 2);
            if let Some(meant) = meant.map(str::to_owned) {
                let error = Diagnostic::error(self.literal(&code.text), format!("no trait is called `{name}`"));
                self.report(error.with_help(format!("write `${meant}` in place of the string")));
            }
        }
    }
}
