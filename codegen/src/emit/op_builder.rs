//! An op's builder. What the op must have are arguments of `build`; the rest are methods.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::storage::{Use, rust_type};
use super::{number, paths};
use crate::model::{Arity, Field, Model, Op};

/// The view's `build` function, and the builder's own type if it has optional parts.
pub fn builder(model: &Model, op: &Op) -> (TokenStream, TokenStream) {
    let (mut arguments, mut steps, mut setters) = (Vec::new(), Vec::new(), Vec::new());
    let (results, others): (Vec<_>, Vec<_>) = op.fields().partition(|field| matches!(field, Field::Result(_)));
    for (position, field) in results.into_iter().chain(others).enumerate() {
        let name = match op.name_of(field) {
            "" => format_ident!("{}_{position}", field.noun()),
            name => paths::method(name),
        };
        let Some((ty, step)) = setter(model, op, field, quote!(#name)) else { continue };
        if op.arity(field) == Arity::Optional || matches!(field, Field::Region(_)) {
            let doc = format!("Sets the {}", super::op_view::field_doc(model, op, field));
            setters.push(quote!(#[doc = #doc] #[inline] pub fn #name(self, #name: #ty) -> Self { Self(self.0.#step) }));
        } else {
            arguments.push(quote!(#name: #ty));
            steps.push(step);
        }
    }
    let def = paths::op_def(op);
    let start = quote!(rt::OpBuilder::new(&opdef_definitions::#def) #(.#steps)*);
    let name = format_ident!("{}Builder", op.view);
    let view = paths::ident(&op.view);
    let (ty, value, builder) = if setters.is_empty() {
        (quote!(rt::BuilderOf<#view<'static>>), quote!(#start.into()), TokenStream::new())
    } else {
        (quote!(#name), quote!(#name(#start)), quote!(rt::op_builder! { #name, #view } impl #name { #(#setters)* }))
    };
    (quote!(#[doc = "Starts building one."] #[inline] pub fn build(#(#arguments),*) -> #ty { #value }), builder)
}

/// The type that a field is given as, and the call that stores it. The builder works out the fields that have none.
fn setter(model: &Model, op: &Op, field: Field, value: TokenStream) -> Option<(TokenStream, TokenStream)> {
    let index = field.index();
    let position = number(index);
    Some(match (field, op.arity(field)) {
        (Field::Result(_), _) if !op.inferred_results.is_empty() || op.computes_results() => return None,
        (Field::Attribute(_), _) if op.holds_sizes(index) => return None,
        (Field::Region(_), Arity::Single) => return None,
        (Field::Operand(_), Arity::Variadic) => (quote!(&[rt::ValueId]), quote!(operands(#position, #value))),
        (Field::Operand(_), Arity::Nested(_)) => {
            (quote!(&[&[rt::ValueId]]), quote!(nested_operands(#position, #value)))
        }
        (Field::Operand(_), _) => (quote!(rt::ValueId), quote!(operand(#position, #value))),
        (Field::Result(_), Arity::Variadic) => (quote!(&[rt::Type]), quote!(results(#position, #value))),
        (Field::Result(_), _) => (quote!(rt::Type), quote!(result(#position, #value))),
        (Field::Attribute(_), _) if op.attributes[index].is_flag() => (quote!(bool), quote!(flag(#position, #value))),
        (Field::Attribute(_), _) => {
            (rust_type(model, &op.attributes[index].storage, Use::Given), quote!(attribute(#position, #value)))
        }
        (Field::Region(_), _) => (quote!(&[rt::RegionId]), quote!(regions(#position, #value))),
        (Field::Successor(_), Arity::Single) => (quote!(rt::BlockId), quote!(successors(#position, &[#value]))),
        (Field::Successor(_), _) => (quote!(&[rt::BlockId]), quote!(successors(#position, #value))),
    })
}
