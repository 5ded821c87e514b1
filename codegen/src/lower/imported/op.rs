//! What an imported op leaves to C++, and what `mlir-tblgen` adds to it unasked.

use opdef_tablegen::{Record, Value};

use super::attributes::has_plain_syntax;
use crate::format;
use crate::import::{Scope, TYPE, TYPES};
use crate::lower::traits::{flattened, is_checked_by_name, native_name};
use crate::lower::{Fields, Lowering};
use crate::model::{Check, Code, Op, Predicate, Rule, Step, Storage, Syntax};
use crate::names;

/// An op's flags for C++ verifiers, the overlay's rules that replace each, and the words for it.
const VERIFIERS: [(&str, &str, &str); 2] =
    [("hasVerifier", "rules", "its C++ verifier"), ("hasRegionVerifier", "regionRules", "its C++ region verifier")];

/// The C++ methods that an op's definition spells out.
fn methods(op: Record<'_>) -> &str {
    op.text("extraClassDeclaration")
}

/// The string that one of those methods returns.
fn returned_text<'r>(op: Record<'r>, method: &str) -> Option<&'r str> {
    let (body, _) = methods(op).split_once(method)?.1.split_once(';')?;
    body.split('"').nth(1)
}

impl<'r> Lowering<'r, '_> {
    pub(in crate::lower) fn finish_imported_op(&mut self, op: &mut Op, record: Record<'r>) {
        let overlay = self.rust_side(record);
        for (flag, rules, words) in VERIFIERS {
            if record.flag(flag) && !overlay.flag(flag) && overlay.items(rules).next().is_none() {
                self.beyond(words);
            }
        }
        if op.default_dialect.is_empty() {
            op.default_dialect = returned_text(record, "getDefaultDialect").unwrap_or_default().to_owned();
        }
        let names_results = op.traits.has("OpAsmOpInterface");
        if op.result_name.is_none() && !names_results {
            op.result_name = self.declared_result_names(op);
        }
        let asks_for_names =
            |it: &Record<'_>| it.texts("alwaysOverriddenMethods").any(|name| name == "getAsmResultNames");
        let has_names = flattened(record).iter().any(asks_for_names) || methods(record).contains("getAsmResultNames");
        if op.result_name.is_none() && names_results && has_names {
            self.beyond("its C++ names for results");
        }
        if methods(record).contains("printProperties") && record.text("assemblyFormat").contains("prop-dict") {
            self.beyond("its C++ printer of properties");
        }
        let infers = self.records.def("InferTypeOpInterface").is_some() && !op.traits.has("InferTypeOpInterface");
        op.checks_inferred_results &= infers && !methods(record).contains("isCompatibleReturnTypes");
    }

    /// Several results are printed under their declared names.
    fn declared_result_names(&mut self, op: &Op) -> Option<Code> {
        let results = &op.results.groups;
        if results.len() < 2 || results.iter().all(|result| result.name.is_empty()) {
            return None;
        }
        Some(self.code("declared_result_name($_op, $_index)?"))
    }

    /// The syntax of an op whose overlay gives it none. Where that takes C++, it has the generic form.
    pub(in crate::lower) fn imported_syntax(&mut self, op: &mut Op, record: Record<'r>) -> Syntax {
        let Some(text) = record.value("assemblyFormat").and_then(Value::as_str) else {
            let mut functions = self.records.instances_of("BindFunctionSyntax").flat_map(|it| it.texts("names"));
            if op.traits.has("FunctionOpInterface") && functions.any(|name| name == op.name) {
                return Syntax::Function;
            }
            if record.flag("hasCustomAssemblyFormat") {
                self.beyond("its C++ syntax");
            }
            return Syntax::Generic;
        };
        let arguments = self.dag(record, "arguments", "ins");
        let mut properties =
            arguments.iter().filter_map(|(_, value)| value.as_record()).filter(|it| it.is_a("Property"));
        let leniency = format::Leniency { allows_ambiguity: true, allows_bare_optionals: true };
        let cause = match format::of_op(&self.model, op, text, leniency) {
            _ if format::has_directives(text) && !self.rust_side(record).flag("hasDirectiveHooks") => {
                "it has `custom` directives".into()
            }
            _ if !properties.all(has_plain_syntax) => "a property has a C++ parser".into(),
            (_, mistakes) if !mistakes.is_empty() => mistakes[0].message.clone(),
            (format, _) => {
                op.format_text = Some(text.to_owned());
                return Syntax::Format(format);
            }
        };
        self.beyond(format!("its syntax, since {cause}"));
        Syntax::Generic
    }

    pub(in crate::lower) fn cpp_op_predicate(&mut self, op: &Op, owner: Record<'r>, record: Record<'r>) -> Predicate {
        let namespace = owner.given_text("cppNamespace").unwrap_or(self.scope().namespace);
        self.cpp_predicate(record, Scope { namespace, subject: None, op: Some((op, methods(owner))) })
    }

    /// The `transformer` of a `TypesMatchWith`, and whether it gives a list.
    pub(in crate::lower) fn cpp_transform(&mut self, text: &str) -> Option<(Code, bool)> {
        let scope = Scope { subject: Some(TYPE), ..self.scope() };
        let mut translated = |class| self.translate(scope, |translator| translator.value(text, class)).ok();
        let (rust, is_ranged) =
            translated(TYPE).map(|rust| (rust, false)).or_else(|| Some((translated(TYPES)?, true)))?;
        Some((self.code(&rust), is_ranged))
    }

    /// The check of a native trait or an interface, as far as it is known.
    pub(in crate::lower) fn imported_check(&mut self, op: &Op, owner: Record<'r>, record: Record<'r>) -> Option<Check> {
        let (name, arguments) = native_name(record).filter(|_| !record.is_a("GenInternalTrait"))?;
        let name = names::unqualified(name);
        let is_function =
            crate::lower::traits::names(owner).iter().any(|it| it == "FunctionOpInterface") && op.regions.len() == 1;
        let ops = || {
            arguments
                .split(',')
                .map(|class| self.bindings.op_name(class, self.scope().namespace))
                .collect::<Option<Vec<_>>>()
        };
        let known = match name {
            "HasParent" => ops().map(Check::HasParent),
            "SingleBlockImplicitTerminator" => ops().and_then(|mut names| names.pop()).map(Check::ImplicitTerminator),
            "SymbolOpInterface" => Some(Check::Symbol {
                is_optional: methods(owner).contains("isOptionalSymbol"),
                is_declaration: self.declaration_test(op, owner),
            }),
            "FunctionOpInterface" if is_function => self.function_check(op),
            _ => is_checked_by_name(name).map(Check::Native),
        };
        if known.is_some() {
            return known;
        }
        let binding = self.bindings.checker(name);
        let overlay = self.rust_side(owner);
        let is_covered = overlay.texts("covers").any(|covered| covered == name)
            || name == "SymbolUserOpInterface" && overlay.items("symbolRules").next().is_some();
        let is_whole = match binding {
            Some(binding) => binding.is_a("BindTrait") && !binding.flag("hasMore"),
            None => record.is_a("Interface"),
        };
        if !is_whole && !is_covered {
            self.beyond(format!("the C++ checks of `{name}`"));
        }
        let binding = binding.filter(|binding| binding.given_text("rust").is_some())?;
        let (condition, message) = (self.code(binding.text("rust")), self.code(binding.text("message")));
        let rule = Rule {
            condition,
            message,
            at: None,
            help: None,
            notes: Vec::new(),
            stops: true,
            names_op: true,
            is_warning: false,
        };
        Some(Check::Rules(vec![Step::Rule(rule)]))
    }

    /// When a symbol only declares something, if the op says.
    fn declaration_test(&mut self, op: &Op, owner: Record<'r>) -> Option<Code> {
        let methods = Some(methods(owner)).filter(|methods| methods.contains("isDeclaration()"))?;
        let scope = Scope { op: Some((op, methods)), ..self.scope() };
        let test = self.translate(scope, |translator| translator.value("isDeclaration()", "bool"));
        test.inspect_err(|_| self.beyond("its C++ `isDeclaration`")).ok().map(|test| self.code(&test))
    }

    fn function_check(&mut self, op: &Op) -> Option<Check> {
        let signature =
            op.attributes.iter().find(|it| it.name == "function_type" && matches!(it.storage, Storage::Type))?;
        let is_builtin =
            self.model[signature.constraint].about.summary.ends_with("of function type") && !signature.may_be_absent();
        is_builtin.then(|| Check::Function {
            arguments: self.code("$function_type.inputs()"),
            results: self.code("$function_type.results()"),
        })
    }
}
