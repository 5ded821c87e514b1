//! Constraints, which are trees of data with Rust at the leaves, and predicates on ops, which are expressions.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::code::{Scope, can_fail};
use super::{Emitter, option, paths};
use crate::model::{ConstraintId, Predicate, Storage, Subject};

impl Emitter<'_, '_> {
    /// Writes a constraint's table, and gives its public name if it has one.
    pub(super) fn constraint(&mut self, id: ConstraintId) -> TokenStream {
        let constraint = &self.model[id];
        if constraint.home.is_some() {
            return TokenStream::new();
        }
        self.within = &constraint.about;
        let (path, predicate) = (paths::constraint(self.model, id), self.tree(&constraint.predicate));
        let crate::model::About { record, summary, source, .. } = &constraint.about;
        let ty = if constraint.subject == Subject::Type { quote!(TypeConstraint) } else { quote!(AttributeConstraint) };
        let doc = constraint.is_public.then(|| super::docs("Admits:", &constraint.about, ""));
        self.tables.extend(
            quote!(#doc pub static #path: d::#ty = d::Constraint::new(#record, #summary, #source, #predicate);),
        );
        let name = constraint.is_public.then(|| paths::ident(&constraint.key)).into_iter();
        quote!(#(#[doc(inline)] pub use super::opdef_definitions::#path as #name;)*)
    }

    fn tree(&mut self, predicate: &Predicate) -> TokenStream {
        let scope = Scope::of_subject();
        match predicate {
            Predicate::All(all) | Predicate::Any(all) => {
                let variant = if matches!(predicate, Predicate::All(_)) { quote!(All) } else { quote!(Any) };
                let all = all.iter().map(|predicate| self.tree(predicate));
                quote!(d::Predicate::#variant(&[#(#all),*]))
            }
            Predicate::Not(inner) => {
                let inner = self.tree(inner);
                quote!(d::Predicate::Not(&#inner))
            }
            Predicate::Is(id) => {
                let constraint = paths::constraint(self.model, *id);
                quote!(d::Predicate::Is(&#constraint))
            }
            Predicate::Each { noun, parts, constraint } => {
                let variant =
                    if self.model[*constraint].subject == Subject::Type { quote!(Types) } else { quote!(Attributes) };
                let (all, constraint) =
                    (each(self.expression(parts, scope), quote!(_visit)), paths::constraint(self.model, *constraint));
                quote!(d::Predicate::#variant(#noun, |_self, _visit| #all, &#constraint))
            }
            leaf => {
                let help = if let Predicate::Test { help: Some(help), .. } = leaf {
                    Some(self.message(help, scope))
                } else {
                    None
                };
                let (test, help) =
                    (self.test(leaf, scope), option(help.map(|message| quote!(|_self| format!(#message)))));
                quote!(d::Predicate::Test(|_self| #test, #help))
            }
        }
    }

    /// A predicate as one operand.
    pub(super) fn test(&mut self, predicate: &Predicate, scope: Scope<'_>) -> TokenStream {
        let model = self.model;
        match predicate {
            Predicate::Test { condition, .. } => self.condition(condition, scope).holds(),
            Predicate::All(all) => {
                let all = all.iter().map(|predicate| self.test(predicate, scope));
                quote!((true #(&& #all)*))
            }
            Predicate::Any(any) => {
                let any = any.iter().map(|predicate| self.test(predicate, scope));
                quote!((false #(|| #any)*))
            }
            Predicate::Not(inner) => {
                let inner = self.test(inner, scope);
                quote!((!#inner))
            }
            Predicate::Is(id) => {
                let constraint = paths::constraint(model, *id);
                quote!(#constraint.accepts(_self))
            }
            Predicate::Each { parts, constraint, .. } => {
                let constraint = paths::constraint(model, *constraint);
                each(self.expression(parts, scope), quote!(&mut |_part| #constraint.accepts(_part)))
            }
            Predicate::Around { condition, inner } => {
                let inner = self.test(inner, scope);
                with_inner(self.condition(condition, Scope { has_inner: true, ..scope }).holds(), &inner)
            }
            Predicate::Parametric(id) => {
                let def = paths::parametric_def(model, *id);
                quote!((_self.def() == Some(&#def)))
            }
            Predicate::Interface(id) => {
                let handle = paths::handle(model, *id);
                quote!(_self.interface::<#handle>().is_some())
            }
            Predicate::Enum(id) => {
                let storage = self.storage(&Storage::Enum(*id));
                quote!(#storage.admits(_self))
            }
        }
    }
}

/// Whether a visitor accepts all the parts.
fn each(parts: TokenStream, visitor: TokenStream) -> TokenStream {
    let all = quote!(rt::support::each(#parts, #visitor));
    if can_fail(parts) { quote!((|| Some(#all))().unwrap_or(false)) } else { all }
}

/// Puts a test in place of the name `_inner`. Finished code has marks that syn cannot read, so this comes last.
fn with_inner(tokens: TokenStream, inner: &TokenStream) -> TokenStream {
    let replace = |token| match token {
        TokenTree::Ident(name) if name == "_inner" => quote!((#inner)),
        TokenTree::Group(group) => Group::new(group.delimiter(), with_inner(group.stream(), inner)).into_token_stream(),
        other => other.into(),
    };
    tokens.into_iter().flat_map(replace).collect()
}
