//! Enums and sets of flags.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use rustc_hash::FxHashSet;

use super::{Emitter, docs, option, paths};
use crate::model::{EnumId, FlagSyntax};
use crate::{markdown, names};

impl Emitter<'_, '_> {
    /// Writes an enum's table, and gives its Rust type.
    pub(super) fn enumeration(&mut self, id: EnumId) -> TokenStream {
        let enumeration = &self.model[id];
        if enumeration.home.is_some() {
            return TokenStream::new();
        }
        let (def, name) = (paths::enum_def(self.model, id), paths::ident(&enumeration.name));
        let errors_use_summary = enumeration.errors_use_summary;
        let (qualified_name, summary) = (&enumeration.qualified_name, &enumeration.about.summary);
        let spellings = enumeration.cases.iter().map(|case| &case.spelling);
        let values = enumeration.cases.iter().map(|case| Literal::u64_unsuffixed(case.value));
        let flags = option(enumeration.flags.as_ref().map(|FlagSyntax { separator, prefers_groups }| {
            quote!(d::FlagSyntax { separator: #separator, prefers_groups: #prefers_groups })
        }));
        self.tables.extend(quote! {
            pub static #def: d::EnumDef =
                d::EnumDef { qualified_name: #qualified_name, summary: #summary, errors_use_summary: #errors_use_summary, cases: &[#((#spellings, #values)),*], flags: #flags };
        });

        let mut seen = FxHashSet::default();
        let cases = enumeration.cases.iter().filter(|case| seen.insert(case.value) || enumeration.flags.is_some()).map(
            |case| {
                let doc = format!("Written {}.", markdown::code(&case.spelling));
                let (variant, value) =
                    (paths::ident(&names::type_name(&case.symbol)), Literal::u64_unsuffixed(case.value));
                quote!(#variant = #value: #doc,)
            },
        );
        let (kind, heading) = if enumeration.flags.is_some() {
            (quote!(flags), "A set of flags:")
        } else {
            (quote!(enumeration), "An enum:")
        };
        let doc = docs(heading, &enumeration.about, "");
        quote!(rt::#kind! { #doc #name = own::opdef_definitions::#def; #(#cases)* })
    }
}
