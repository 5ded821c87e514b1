//! Lists of rules. Each becomes one function, which reads the op through its untyped handle so that ops can share it.

use indexmap::IndexSet;
use opdef_tablegen::Diagnostic;
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::quote;
use syn::parse::Parse;

use super::code::{Scope, can_fail};
use super::condition::{Chain, attempt};
use super::{Emitter, arithmetic, bindings};
use crate::model::{Code, Op, OpPredicate, Parametric, Rule, Step};

/// Each one doubles the code of the rules that it overlaps.
const MOST_OVERLAPPING_LETS: usize = 10;

/// A block's label. No `allow` silences the warning for one that hides another, so each depth has its own.
fn label(name: &str, scope: Scope<'_>) -> syn::Lifetime {
    syn::Lifetime::new(&format!("'{name}{}", scope.depth), proc_macro2::Span::call_site())
}

/// Whether a pattern is made only of variables and tuples, and so matches anything.
fn is_irrefutable(pattern: TokenStream) -> bool {
    pattern.into_iter().all(|token| match token {
        TokenTree::Ident(name) => {
            !name.to_string().starts_with(char::is_uppercase) && name != "true" && name != "false"
        }
        TokenTree::Group(group) => group.delimiter() == Delimiter::Parenthesis && is_irrefutable(group.stream()),
        TokenTree::Punct(punct) => ",&".contains(punct.as_char()),
        TokenTree::Literal(_) => false,
    })
}

impl Emitter<'_, '_> {
    /// The `Rules` for an op's rules, followed by a hook.
    pub(super) fn op_rules(&mut self, op: &Op, steps: &[Step], hook: Option<TokenStream>) -> TokenStream {
        self.rules(steps, hook, Scope::of_op(op), quote!(_op: Op<'_>), TokenStream::new())
    }

    pub(super) fn parametric_rules(&mut self, parametric: &Parametric, hook: Option<TokenStream>) -> TokenStream {
        let scope = Scope { parametric: Some(parametric), ..Scope::default() };
        self.rules(&parametric.rules, hook, scope, quote!(_parameters: &d::Parameters), TokenStream::new())
    }

    /// The `Rules` for discardable attributes, on ops or on a function's arguments or results.
    pub(super) fn discardable_rules(&mut self, steps: &[Step], is_on_value: bool) -> TokenStream {
        let variables = &["_op", "_name", "_self", "_index", "_type"][..if is_on_value { 5 } else { 3 }];
        let on_value = is_on_value.then(|| quote!(let Some((_index, _type)) = _use.on else { return };));
        let bindings = quote!(let (_op, _name, _self) = (_use.op, _use.name, _use.value); #on_value);
        self.rules(steps, None, Scope { variables, ..Scope::default() }, quote!(_use: d::AttributeUse<'_>), bindings)
    }

    fn rules(
        &mut self,
        steps: &[Step],
        hook: Option<TokenStream>,
        scope: Scope<'_>,
        subject: TokenStream,
        bindings: TokenStream,
    ) -> TokenStream {
        if steps.is_empty() && hook.is_none() {
            return quote!(d::Rules::NONE);
        }
        let mut defs = IndexSet::new();
        let body = self.steps(steps, Scope { has_findings: true, ..scope }, &mut defs);
        let function = quote!((#subject, _findings: &mut d::Findings) { #bindings #body #hook });
        let name = self.share_item("rules", &function, |name| quote!(fn #name #function));
        let defs = self.share_slice("RULES", quote!(&d::RuleDef), defs.iter().map(|def| quote!(&#def)).collect());
        quote!(d::Rules { check: Some(#name), defs: #defs })
    }

    /// A block that runs some steps. `defs` collects the rules that it can report.
    fn steps(&mut self, steps: &[Step], scope: Scope<'_>, defs: &mut IndexSet<Ident>) -> TokenStream {
        let scope = Scope { depth: scope.depth + 1, ..scope };
        let mut statements = TokenStream::new();
        let mut rest = steps;
        while let [step, later @ ..] = rest {
            rest = later;
            statements.extend(self.step(step, &mut rest, scope, defs));
        }
        quote!({ #statements };)
    }

    /// A `Let`, and the steps that it takes from `later` because they are in the scope of its names.
    fn binding(
        &mut self,
        (pattern, value): (&Code, &Code),
        later: &mut &[Step],
        scope: Scope<'_>,
        defs: &mut IndexSet<Ident>,
    ) -> TokenStream {
        let names = bindings::bound_by(pattern);
        let place = pattern.span;
        let pattern = self.pattern(pattern, scope);
        let (check, value) = self.exact_value(value, scope, |value| value);
        if is_irrefutable(pattern.clone()) && !can_fail(value.clone()) {
            return quote!(#check let #pattern = #value;);
        }
        let (scoped, rest) = later.split_at(bindings::reach(names.clone(), later));
        *later = rest;
        // The steps that need none of the names are written twice, so that they keep their order either way.
        let mut independent = if names.is_empty() { Vec::new() } else { bindings::without(names, scoped) };
        if scope.failed_lets == MOST_OVERLAPPING_LETS && !independent.is_empty() {
            let message = format!("more than {MOST_OVERLAPPING_LETS} `Let`s that may find nothing are in use at once");
            self.report(Diagnostic::error(place, message).with_help("put each just before the rules that use it"));
        }
        if !self.errors.list.is_empty() {
            independent.clear();
        }
        let otherwise = (!independent.is_empty())
            .then(|| self.steps(&independent, Scope { failed_lets: scope.failed_lets + 1, ..scope }, defs));
        let list = label("list", scope);
        let binding = Chain::binding(pattern, value).require(&quote!(#otherwise break #list;));
        let then = self.steps(scoped, scope, defs);
        quote!(#check #list: { #binding #then })
    }

    /// The value of a `Let` or a `ForEach`, after a statement that reports overflow in it. Skipping the rules that need
    /// the value would let the op pass. `finish` makes a lazy value do its arithmetic.
    fn exact_value(
        &mut self,
        code: &Code,
        scope: Scope<'_>,
        finish: fn(syn::Expr) -> syn::Expr,
    ) -> (TokenStream, TokenStream) {
        let expression = self.parse(&code.text, code, scope, syn::Expr::parse);
        let Some(checked) = expression.clone().map(finish).as_ref().and_then(arithmetic::checked) else {
            return (TokenStream::new(), self.marked(expression, code));
        };
        let checked = self.marked(checked, code);
        let message = format!("makes `{}` overflow", crate::markdown::one_line(&code.text));
        (quote!(let Some(_exact) = #checked else { _findings.op_error(#message); return; };), quote!(_exact?))
    }

    fn step(&mut self, step: &Step, later: &mut &[Step], scope: Scope<'_>, defs: &mut IndexSet<Ident>) -> TokenStream {
        match step {
            Step::Rule(rule) => {
                let (condition, report) = (self.condition(&rule.condition, scope), self.broken(rule, scope, defs));
                if rule.stops {
                    return condition.require(&quote!(#report return;));
                }
                let holds = condition.holds();
                quote!(if !#holds { #report })
            }
            Step::Predicate(OpPredicate { about, predicate }) => {
                let holds = self.test(predicate, scope);
                let message = format!("failed to verify that {}", about.summary);
                let help = format!("required by {} ({})", about.record, about.source);
                quote!(if !#holds { _findings.error(#message).help(#help); return; })
            }
            Step::Interface { interface, subject, steps, verify } => {
                let (handle, subject) =
                    (super::paths::handle(self.model, *interface), self.constant_in(subject, scope));
                let variables = [scope.variables, &["_self", "_findings"]].concat();
                let scope = Scope { variables: &variables, ..scope };
                let rules = self.steps(steps, scope, defs);
                let verify = verify.as_ref().map(|code| self.constant_in(code, scope)).into_iter();
                quote!(if let Some(_self) = #subject.interface::<#handle>() { #rules #(#verify; if _findings.failed() { return; })* })
            }
            Step::When { guard, then, .. } if guard.text == "true" => self.steps(then, scope, defs),
            Step::When { guard, then, otherwise } => {
                let guard = self.condition(guard, scope);
                let (then, otherwise) = (self.steps(then, scope, defs), self.steps(otherwise, scope, defs));
                if let Some(test) = guard.as_test() {
                    return quote!(if #test { #then } else { #otherwise });
                }
                let (when, guarded) = (label("when", scope), label("guard", scope));
                let guard = guard.require(&quote!(break #guarded;));
                quote!(#when: { #guarded: { #guard #then break #when; } #otherwise })
            }
            Step::ForEach { pattern, items, steps } => {
                let pattern = self.pattern(pattern, scope);
                let collected =
                    |items| syn::parse_quote!(::std::iter::IntoIterator::into_iter(#items).collect::<Vec<_>>());
                let (check, items) = self.exact_value(items, scope, collected);
                let items =
                    if can_fail(items.clone()) { quote!((|| Some(#items))().into_iter().flatten()) } else { items };
                let body = self.steps(steps, scope, defs);
                quote!(#check for #pattern in #items { #body })
            }
            Step::Let { pattern, value } => self.binding((pattern, value), later, scope, defs),
        }
    }

    /// A statement that reports a rule.
    fn broken(&mut self, rule: &Rule, scope: Scope<'_>, defs: &mut IndexSet<Ident>) -> TokenStream {
        let Rule { condition, message, names_op, .. } = rule;
        let (condition_text, message_text) = (crate::markdown::one_line(&condition.text), &message.text);
        let (source, severity) =
            (self.errors.label(condition.span), if rule.is_warning { quote!(Warning) } else { quote!(Error) });
        let def = quote! {
            d::RuleDef { condition: #condition_text, message: #message_text, source: #source, severity: rt::Severity::#severity, names_op: #names_op }
        };
        let def = self.share("RULE", quote!(d::RuleDef), def);
        defs.insert(def.clone());
        let message = self.message(message, scope);
        let at = rule.at.as_ref().map(|at| self.blamed(at, scope)).into_iter();
        let help = rule.help.as_ref().map(|help| self.message(help, scope)).into_iter();
        let notes = rule.notes.iter().map(|(message, at)| {
            let at = at.as_ref().map_or(quote!(None), |at| self.blamed(at, scope));
            let message = self.message(message, scope);
            quote!(.note(#at, format_args!(#message)))
        });
        quote!(_findings.broke(&#def, format_args!(#message)) #(.at(#at))* #(.help(format_args!(#help)))* #(#notes)*;)
    }

    /// An `Option<Op>`, from an op or from an `Option` of one.
    fn blamed(&mut self, at: &Code, scope: Scope<'_>) -> TokenStream {
        let op = attempt(self.expression(at, scope));
        quote!(#op.and_then(Option::<Op<'_>>::from))
    }
}
