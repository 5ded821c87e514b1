//! An op's typed view.

use proc_macro2::TokenStream;
use quote::quote;

use super::storage::{Use, rust_type};
use super::{docs, number, paths};
use crate::markdown;
use crate::model::{Arity, Field, Model, Op};

/// A constraint's description of more bytes than this gives way to its name.
const LONGEST_DESCRIPTION: usize = 80;

/// The type of a field's accessor, and the call on an untyped op that gives it.
pub fn accessor(model: &Model, op: &Op, field: Field) -> (TokenStream, TokenStream) {
    let index = field.index();
    let position = number(index);
    match (field, op.arity(field)) {
        (Field::Operand(_), Arity::Single) => (quote!(rt::Value<'a>), quote!(single_operand(#position))),
        (Field::Operand(_), Arity::Optional) => {
            (quote!(Option<rt::Value<'a>>), quote!(operand_group(#position).first()))
        }
        (Field::Operand(_), Arity::Variadic) => (quote!(rt::Values<'a>), quote!(operand_group(#position))),
        (Field::Operand(_), Arity::Nested(_)) => (quote!(Vec<rt::Values<'a>>), quote!(nested_operands(#position))),
        (Field::Result(_), Arity::Single) => (quote!(rt::Value<'a>), quote!(single_result(#position))),
        (Field::Result(_), Arity::Optional) => (quote!(Option<rt::Value<'a>>), quote!(result_group(#position).first())),
        (Field::Result(_), _) => (quote!(rt::Values<'a>), quote!(result_group(#position))),
        (Field::Region(_), Arity::Single) => (quote!(rt::Region<'a>), quote!(region(#position))),
        (Field::Region(_), _) => (quote!(Vec<rt::Region<'a>>), quote!(regions().skip(#position).collect::<Vec<_>>())),
        (Field::Successor(_), Arity::Single) => (quote!(rt::Block<'a>), quote!(successor(#position))),
        (Field::Successor(_), _) => {
            (quote!(Vec<rt::Block<'a>>), quote!(successors().skip(#position).collect::<Vec<_>>()))
        }
        (Field::Attribute(_), _) => {
            let attribute = &op.attributes[index];
            let ty = rust_type(model, &attribute.storage, Use::Read);
            if attribute.is_flag() {
                (quote!(bool), quote!(properties()[#position].is_some()))
            } else if attribute.may_be_absent() {
                (quote!(Option<#ty>), quote!(property::<#ty>(#position)))
            } else {
                (ty.clone(), quote!(required_property::<#ty>(#position)))
            }
        }
    }
}

/// `the operand `lhs`: 32-bit float.`
pub fn field_doc(model: &Model, op: &Op, field: Field) -> String {
    let (summary, constraint) = match (field, op.value(field)) {
        (_, Some(value)) => (&value.summary, value.constraint),
        (Field::Attribute(index), _) => (&op.attributes[index].summary, op.attributes[index].constraint),
        _ => return format!("{} {}.", field.noun(), markdown::code(op.name_of(field))),
    };
    let about = &model[constraint].about;
    let words = match [summary, &about.summary] {
        [own, _] if !own.is_empty() => markdown::line(own),
        [_, derived] if (1..=LONGEST_DESCRIPTION).contains(&derived.len()) => markdown::line(derived),
        _ => markdown::code(&about.record),
    };
    format!("{} {}: {}.", field.noun(), markdown::code(op.name_of(field)), words.trim_end_matches('.'))
}

pub fn view(model: &Model, op: &Op) -> TokenStream {
    let (view, def) = (paths::ident(&op.view), paths::op_def(op));
    let syntax = op
        .format_text
        .as_deref()
        .map(|format| markdown::fenced(&format!("{} {}", op.name, markdown::one_line(format))));
    let interfaces = crate::reference::interfaces_line(model, &op.traits.implementations);
    let doc = docs(&format!("`{}`:", op.name), &op.about, &format!("{}\n\n{interfaces}", syntax.unwrap_or_default()));
    let accessors = op.fields().filter(|&field| !op.name_of(field).is_empty()).map(|field| {
        let (name, (ty, access)) = (paths::method(op.name_of(field)), accessor(model, op, field));
        let doc = format!("The {}", field_doc(model, op, field));
        quote!(#[doc = #doc] #[inline] pub fn #name(self) -> #ty { self.0.#access })
    });
    let (build, builder) = super::op_builder::builder(model, op);
    quote! {
        rt::op_view! { #doc #view = opdef_definitions::#def }

        impl<'a> #view<'a> { #build #(#accessors)* }

        #builder
    }
}
