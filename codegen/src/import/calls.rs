//! Calls: the generic functions that C++ and LLVM supply, and the functions and methods that are bound.

use opdef_tablegen::Record;

use super::syntax::{Expr, Name};
use super::terms::{CONTEXT, NOTHING};
use super::{BOOL, Bindings, INT, Meaning, Term, Translated, Translator, canonical, guarded};
use crate::lower::Fields;
use crate::names::unqualified;

/// A bound text with its `$0`, `$1`... replaced. Each argument is written once, however often it is used.
pub fn apply(template: &str, arguments: &[Term]) -> String {
    let operand = |it: &Term| if it.item().is_some() { format!("(&{}[..])", it.rust) } else { it.rust.clone() };
    let is_repeated = |index| template.matches(&format!("${index}")).count() > 1;
    // A `?` must not end up in one of the template's closures.
    let needs_name = |(index, it): (usize, &Term)| {
        it.rust.contains('(') && is_repeated(index) || it.rust.contains('?') && template.contains('|')
    };
    let needs_names = arguments.iter().enumerate().any(needs_name);
    let names: Vec<_> = (0..arguments.len()).map(|index| format!("argument{index}")).collect();
    let mut pieces = template.split('$');
    let mut rust = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .chars()
            .next()
            .and_then(|c| c.to_digit(10))
            .map(|digit| digit as usize)
            .filter(|&it| it < names.len())
        {
            Some(index) if needs_names => rust.extend([&names[index], &piece[1..]]),
            Some(index) => rust.extend([&operand(&arguments[index]), &piece[1..]]),
            None => rust.extend(["$", piece]),
        }
    }
    if !needs_names {
        return format!("({rust})");
    }
    let values: Vec<_> = arguments.iter().map(operand).collect();
    format!("(match ({},) {{ ({},) => ({rust}) }})", values.join(", "), names.join(", "))
}

fn is_comparison(name: &Name) -> bool {
    canonical(&name.path) == "equal_to"
}

impl<'r> Translator<'_, 'r> {
    pub(super) fn call(&mut self, callee: &Expr<'_>, arguments: &[Expr<'_>]) -> Translated {
        match (callee, arguments) {
            (Expr::Lambda(parameters, body), _) => self.with_locals(|this| {
                let bindings = this.bind(parameters, arguments)?;
                let result = this.block(body)?;
                Ok(Term { rust: format!("({{ {bindings} {} }})", result.rust), ..result })
            }),
            (Expr::Call(made, _), [left, right]) if matches!(&**made, Expr::Name(name) if is_comparison(name)) => {
                self.binary("==", left, right)
            }
            (Expr::Name(name), [left, right]) if canonical(&name.path) == "equal" => self.binary("==", left, right),
            (Expr::Name(name), _) => {
                let arguments = self.arguments(arguments)?;
                self.function(name, &arguments)
            }
            (Expr::Member(receiver, name), _) => {
                let (receiver, arguments) = (self.term(receiver)?, self.arguments(arguments)?);
                self.method(&receiver, name, &arguments)
            }
            _ => Err("a call of a computed function".into()),
        }
    }

    /// Types and attributes need no context here, so it is dropped.
    fn arguments(&mut self, arguments: &[Expr<'_>]) -> Translated<Vec<Term>> {
        Ok(self.terms(arguments)?.into_iter().filter(|argument| argument.class != CONTEXT).collect())
    }

    fn function(&mut self, name: &Name, arguments: &[Term]) -> Translated {
        match (canonical(&name.path), &name.arguments[..], arguments) {
            ("isa" | "isa_and_nonnull" | "isa_and_present", classes @ [_, ..], [value]) => {
                let tests = classes.iter().map(|class| Ok(self.class_test(&class.path, value)?.1));
                let tests = tests.collect::<Translated<Vec<_>>>()?.join(" || ");
                Ok(Term::new(BOOL, apply(&tests, std::slice::from_ref(value))))
            }
            ("cast" | "dyn_cast" | "dyn_cast_or_null" | "dyn_cast_if_present", [class], [value]) => {
                let (class, test) = self.class_test(&class.path, value)?;
                Ok(Term::new(class, apply(&format!("{test}.then_some($0)?"), std::slice::from_ref(value))))
            }
            ("bool", [], [value]) => Ok(Term::new(BOOL, self.truth(value)?)),
            ("static_cast", [class], [_]) => self.function(class, arguments),
            ("ArrayRef" | "SmallVector", [item, ..], []) => self.list_of(item, &Term::new(NOTHING, "()")),
            ("ArrayRef" | "SmallVector", [item, ..], [items]) => self.list_of(item, items),
            (_, _, _) if let Some(own) = self.op_method(&name.path, arguments) => own,
            _ => self.bound_function(&name.path, arguments).or_else(|cause| {
                let built = name.path.strip_suffix("::get").and_then(|class| self.build(class, arguments));
                built.or_else(|| self.conversion(&name.path, arguments)).ok_or(cause)
            }),
        }
    }

    /// `Class(value)`
    fn conversion(&self, class: &str, arguments: &[Term]) -> Option<Term> {
        let ((class, meaning), [value]) = (self.bindings.class(class, self.scope.namespace)?, arguments) else {
            return None;
        };
        let is_number = matches!(meaning, Meaning::Enum(_));
        self.converted(value, if is_number { INT } else { class })
    }

    fn list_of(&self, item: &Name, items: &Term) -> Translated {
        let (class, _) =
            self.bindings.class(&item.path, self.scope.namespace).ok_or_else(|| format!("`{}`", item.path))?;
        self.expect(items, &format!("[{}]", self.bindings.root(class)))
    }

    /// The whole name of a class, and the condition that `$0`, which is like `value`, is of it.
    fn class_test(&mut self, name: &str, value: &Term) -> Translated<(String, String)> {
        let bindings = self.bindings;
        let (class, meaning) = bindings.class(name, self.scope.namespace).ok_or_else(|| format!("`{name}`"))?;
        if bindings.root(class) != bindings.root(&value.class) {
            return Err(format!("`{}` as `{class}`", value.class));
        }
        let mut tests = Vec::new();
        match meaning {
            Meaning::Bound(record) => {
                let test = self.bound_text(record).ok_or_else(|| format!("`{name}`"))?;
                tests.push(guarded(format!("({test})")));
            }
            Meaning::EnumAttribute(record) => tests.push(self.enum_test(record)),
            Meaning::Enum(_) => return Err(format!("a cast to `{class}`")),
            Meaning::Parent(_) => tests.push(format!("has_trait($0.def(), {:?})", unqualified(class))),
            Meaning::Defined(_) => {}
        }
        if let Meaning::Parent(_) | Meaning::Defined(_) = meaning {
            for (_, record) in bindings.defined().filter(|(own, _)| bindings.derives(own, class)) {
                tests.push(format!("$0.def() == Some($_def({}))", self.definitions.parametric(record).0));
            }
        }
        Ok((class.to_owned(), format!("({})", tests.join(" || "))))
    }

    pub(super) fn bound_function(&mut self, name: &str, arguments: &[Term]) -> Translated {
        let (bindings, keys) = (self.bindings, Bindings::function_keys(name, self.scope.namespace));
        let mut overloads = keys.iter().flat_map(|key| bindings.overloads(key));
        overloads.find_map(|&record| self.bound(record, None, arguments, "")).ok_or_else(|| {
            format!("`{name}({})`", arguments.iter().map(|it| it.class.as_str()).collect::<Vec<_>>().join(", "))
        })
    }

    fn method(&mut self, receiver: &Term, name: &Name, arguments: &[Term]) -> Translated {
        let template = name.arguments.first().map_or("", |argument| &argument.path);
        match (receiver.class.as_str(), name.path.as_str()) {
            (_, "getContext") => Ok(Term::new(CONTEXT, "()")),
            ("Builder", "getType" | "getAttr") => {
                self.function(&Name { path: format!("{template}::get"), arguments: Vec::new() }, arguments)
            }
            (_, "has_value") if receiver.is_optional => Ok(Term::new(BOOL, self.truth(receiver)?)),
            (_, "value") if receiver.is_optional => Ok(Term { is_optional: false, ..receiver.clone() }),
            ("Operation", method)
                if receiver.rust == "$_op"
                    && let Some(own) = self.op_method(method, arguments) =>
            {
                own
            }
            (_, method)
                if arguments.is_empty()
                    && let Some(value) = self.getter(receiver, method) =>
            {
                Ok(value)
            }
            (_, method) => self.bound_method(receiver, method, arguments, unqualified(template)),
        }
    }

    /// `template` is the name in the method's angle brackets.
    pub(super) fn bound_method(
        &mut self,
        receiver: &Term,
        name: &str,
        arguments: &[Term],
        template: &str,
    ) -> Translated {
        let bindings = self.bindings;
        let classes = [bindings.lineage(&receiver.class), vec![bindings.root(&receiver.class)]].concat();
        let mut overloads = classes.iter().flat_map(|class| bindings.overloads(&format!("{class}.{name}")));
        let found = overloads.find_map(|&record| self.bound(record, Some(receiver), arguments, template));
        found.ok_or_else(|| format!("`{}::{name}`", receiver.class))
    }

    /// A binding's Rust, if each `$<Class>` in it is defined.
    fn bound_text(&mut self, binding: Record<'r>) -> Option<String> {
        let mut pieces = binding.text("rust").split("$<");
        let mut rust = pieces.next()?.to_owned();
        for piece in pieces {
            let (class, rest) = piece.split_once('>')?;
            let (_, Meaning::Defined(record)) = self.bindings.class(class, "")? else { return None };
            rust += &format!("$_def({}){rest}", self.definitions.parametric(record).0);
        }
        Some(rust)
    }

    /// A call of one overload, if the arguments fit it.
    fn bound(
        &mut self,
        record: Record<'r>,
        receiver: Option<&Term>,
        arguments: &[Term],
        template: &str,
    ) -> Option<Term> {
        let parameters: Vec<_> = record.texts("parameters").collect();
        if parameters.len() != arguments.len() {
            return None;
        }
        let converted =
            arguments.iter().zip(parameters).map(|(argument, class)| self.converted(argument, canonical(class)));
        let operands: Vec<_> = receiver.cloned().map(Some).into_iter().chain(converted).collect::<Option<_>>()?;
        let rust = self.bound_text(record)?.replace("$T", &format!("{template:?}"));
        Some(Term::new(canonical(record.text("result")), apply(&rust, &operands)))
    }
}
