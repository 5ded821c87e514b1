//! How values are held in attributes, and which Rust types stand for them.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::code::Scope;
use super::{Emitter, option, paths};
use crate::model::{Code, Literal, Model, Storage};

/// What a Rust type is for. Strings and lists differ.
#[derive(Clone, Copy)]
pub enum Use {
    /// An accessor's result.
    Read,
    /// A builder's argument.
    Given,
    /// A parser's result.
    Owned,
}

pub fn rust_type(model: &Model, storage: &Storage, purpose: Use) -> TokenStream {
    let pick = |read, given, owned| match purpose {
        Use::Read => read,
        Use::Given => given,
        Use::Owned => owned,
    };
    match storage {
        Storage::Bool => quote!(bool),
        Storage::Integer { rust: Some(primitive), .. } => primitive.parse().unwrap_or_default(),
        Storage::Float { .. } => quote!(f64),
        Storage::String | Storage::SymbolName | Storage::FlatSymbolRef => {
            pick(quote!(&'static str), quote!(&str), quote!(String))
        }
        Storage::Type => quote!(rt::Type),
        Storage::View(name) => {
            let name = format_ident!("{name}");
            quote!(rt::#name)
        }
        Storage::Array(item) => {
            let item = rust_type(model, item, purpose);
            pick(quote!(rt::List<#item>), quote!(&[#item]), quote!(Vec<#item>))
        }
        Storage::DenseArray(element) if element.starts_with('I') => {
            pick(quote!(&'static [i64]), quote!(&[i64]), quote!(Vec<i64>))
        }
        Storage::Enum(id) => paths::enum_type(model, *id),
        Storage::Dialect(id) | Storage::DialectType(id) => {
            model[*id].wraps.map_or_else(|| paths::view(model, *id), |id| paths::enum_type(model, id))
        }
        _ => quote!(rt::Attribute),
    }
}

impl Emitter<'_, '_> {
    /// The runtime's `Storage`.
    pub(super) fn storage(&mut self, storage: &Storage) -> TokenStream {
        let model = self.model;
        let mut value_type =
            |ty: &Option<Code>| option(ty.as_ref().map(|ty| self.lazy_type(ty)).map(|name| quote!(&#name)));
        let (variant, fields) = match storage {
            Storage::Any => ("Any", None),
            Storage::Unit => ("Unit", None),
            Storage::Bool => ("Bool", None),
            Storage::String => ("String", None),
            Storage::SymbolName => ("SymbolName", None),
            Storage::FlatSymbolRef => ("FlatSymbolRef", None),
            Storage::SymbolRef => ("SymbolRef", None),
            Storage::Type => ("Type", None),
            Storage::Dictionary => ("Dictionary", None),
            Storage::Integer { ty, .. } => ("Integer", Some(value_type(ty))),
            Storage::Float { ty, .. } => ("Float", Some(value_type(ty))),
            Storage::DialectType(id) => ("DialectType", Some(reference(paths::parametric_def(model, *id)))),
            Storage::Dialect(id) => ("Dialect", Some(reference(paths::parametric_def(model, *id)))),
            Storage::Array(item) => {
                let item = self.storage(item);
                let item = self.share("STORAGE", quote!(d::Storage), item);
                ("Array", Some(quote!(&#item)))
            }
            Storage::DenseArray(element) => {
                let element = format_ident!("{element}");
                ("DenseArray", Some(quote!(Type::#element)))
            }
            Storage::Enum(id) => {
                let (def, width) = (paths::enum_def(model, *id), model[*id].width);
                let ty = self.share("TYPE", quote!(d::Lazy<Type>), quote!(d::Lazy::new(|| Type::signless(#width))));
                ("Enum", Some(quote!(&#def, &#ty)))
            }
            Storage::View(name) => {
                let name = format_ident!("{name}");
                ("Other", Some(quote!(|_self| _self.cast::<rt::#name>().is_some())))
            }
            Storage::Other(test) => {
                let test = self
                    .condition(
                        &Code { text: test.clone(), span: model.dialect.about.span, ..Code::default() },
                        Scope::of_subject(),
                    )
                    .holds();
                ("Other", Some(quote!(|_self| #test)))
            }
        };
        let (variant, fields) = (format_ident!("{variant}"), fields.into_iter());
        quote!(d::Storage::#variant #((#fields))*)
    }

    pub(super) fn lazy_type(&mut self, builder: &Code) -> Ident {
        // Its place is left out of the key, so that every use of one type shares one static.
        let key = proc_macro2::Literal::string(&builder.text);
        let ty = self.constant(builder);
        self.share_item(
            "TYPE",
            &quote!(#key),
            |name| quote!(static #name: d::Lazy<Type> = d::Lazy::new(|| #ty.into());),
        )
    }

    /// An `Option` of a default value.
    pub(super) fn default(&mut self, default: Option<&Literal>, storage: &Storage) -> TokenStream {
        option(default.map(|default| self.lazy_attribute(default, storage)))
    }

    pub(super) fn lazy_attribute(&mut self, literal: &Literal, storage: &Storage) -> TokenStream {
        let value = self.literal(literal, storage);
        let name = self.share("DEFAULT", quote!(d::Lazy<Attribute>), quote!(d::Lazy::new(|| #value)));
        quote!(&#name)
    }

    fn literal(&mut self, literal: &Literal, storage: &Storage) -> TokenStream {
        let value = match (literal, storage) {
            (Literal::Integer(value), _) => quote!(#value),
            (Literal::Float(value), _) => quote!(#value),
            (Literal::String(text), _) => quote!(#text),
            (Literal::EmptyDictionary, _) => quote!(Attribute::dictionary([])),
            (Literal::Rust(code), _) => self.constant(code),
            (Literal::List(items), _) => {
                let item = if let Storage::Array(item) = storage { item } else { &Storage::Any };
                let items = items.iter().map(|literal| self.literal(literal, item));
                quote!(&[#(#items),*] as &[Attribute])
            }
        };
        let storage = self.storage(storage);
        quote!(rt::IntoAttribute::into_attribute(#value, &#storage))
    }
}

fn reference(tokens: TokenStream) -> TokenStream {
    quote!(&#tokens)
}
