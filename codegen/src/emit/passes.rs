//! The structs of passes' options.

use proc_macro2::TokenStream;
use quote::quote;

use super::code::Scope;
use super::{Emitter, docs, paths};
use crate::markdown;
use crate::model::{Pass, PassOption};

impl<'m> Emitter<'m, '_> {
    /// Writes a pass's items, and gives its `PassDef`.
    pub(super) fn pass(&mut self, pass: &'m Pass) -> TokenStream {
        self.within = &pass.about;
        let Pass { flag, anchor, about, .. } = pass;
        let (name, summary) = (paths::ident(&pass.name), &about.summary);
        let doc = docs(&format!("The pass `--{flag}`, as its options:"), about, "");
        let options: Vec<_> = pass.options.iter().map(|option| self.pass_option(option)).collect();
        self.export(&name, quote!(rt::pass! { #doc #name #flag on #anchor, #summary; #(#options)* }));
        if let Some(code) = &pass.run {
            let variables: Vec<_> =
                pass.options.iter().map(|option| option.name.as_str()).chain(["_ir", "_op"]).collect();
            let bindings = pass.options.iter().filter_map(|option| {
                let (spelt, field) = (syn::parse_str::<syn::Ident>(&option.name).ok()?, paths::method(&option.name));
                Some(quote!(let #spelt = self.#field.clone();))
            });
            let scope = Scope { variables: &variables, ..Scope::default() };
            let body = self.statements(code, scope);
            self.tables.extend(quote! {
                impl rt::Pass for #name {
                    fn run(&self, _ir: &mut rt::Ir, _op: rt::OpId) -> ::core::result::Result<(), rt::Diagnostics> {
                        #(#bindings)*
                        rt::support::Outcome::into_result(#body)
                    }
                }
            });
        }
        quote!(<#name as d::DeclaredPass>::DEF)
    }

    fn pass_option(&mut self, option: &PassOption) -> TokenStream {
        let (field, flag, summary) = (paths::method(&option.name), &option.flag, markdown::line(&option.summary));
        let item = self.rust_type_of(&option.ty);
        let (ty, parse, type_name) = match option.is_list {
            true => (quote!(Vec<#item>), quote!(parse_options), format!("{},...", option.ty.text)),
            false => (item, quote!(parse_option), option.ty.text.clone()),
        };
        let default = match option.default.as_ref().map(|code| self.constant(code)) {
            Some(text) if option.ty.text == "String" => quote!(String::from(#text)),
            given => given.unwrap_or(quote!(::core::default::Default::default())),
        };
        quote!(#field #flag: #ty = #default, #parse #type_name, #summary;)
    }
}
