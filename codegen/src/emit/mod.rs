//! From the model to Rust. Tables that come out equal are written once.

mod arithmetic;
mod bindings;
mod code;
mod condition;
mod constraints;
mod enums;
mod format;
mod hook_traits;
mod hooks;
mod index_list;
mod interfaces;
mod layout;
mod op_builder;
mod op_def;
mod op_view;
mod parametric;
mod passes;
mod paths;
mod patterns;
mod rules;
mod self_referring;
mod signatures;
mod storage;

use indexmap::IndexMap;
use layout::Items;
use opdef_tablegen::Diagnostic;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use crate::errors::Errors;
use crate::model::{About, ConstraintId, EnumId, InterfaceId, Model, ParametricId, Subject};

struct Emitter<'m, 'r> {
    model: &'m Model,
    errors: &'m mut Errors<'r>,
    /// The definition being written.
    within: &'m About,
    /// The tables, and the code from the definitions.
    tables: Items,
    /// The public items among the tables.
    exports: Vec<Ident>,
    /// The name of each shared table, by its text.
    shared: FxHashMap<String, Ident>,
    /// How many shared tables have each stem in their name.
    stems: FxHashMap<String, usize>,
    /// The traits of hooks, by the name of the op, type, attribute or directive.
    hooks: IndexMap<String, hook_traits::HookTrait<'m>>,
}

/// The dialect's code. Mistakes in the Rust that its definitions hold go to `errors`.
pub fn emit(model: &Model, errors: &mut Errors<'_>) -> String {
    let mut emitter = Emitter {
        model,
        errors,
        within: &model.dialect.about,
        tables: Items::at_depth(2),
        exports: Vec::new(),
        shared: FxHashMap::default(),
        stems: FxHashMap::default(),
        hooks: IndexMap::new(),
    };
    let mut file = Items::default();
    file.extend(quote! {
        #[allow(unused_imports)]
        pub use self::opdef_generated::{enums::*, *};
    });
    let header = quote! {
        #[allow(nonstandard_style, unused, irrefutable_let_patterns, clippy::all, clippy::pedantic, rustdoc::all)]
        mod opdef_generated
    };
    file.module(header, |module| emitter.contents(module));
    file.into_text()
}

impl Emitter<'_, '_> {
    fn contents(&mut self, module: &mut Items) {
        let model = self.model;
        let doc = docs(&format!("The `{}` dialect, for a `Registry`.", model.dialect.name), &model.dialect.about, "");
        let name = if model.dialect.is_base_library { quote!(STANDARD) } else { quote!(DIALECT) };
        module.extend(quote! {
            use super::{opdef_generated as own, rt};

            #doc
            pub static #name: rt::defs::DialectDef = opdef_definitions::DIALECT_DEF;
        });
        self.tables.extend(quote! {
            use super::super::*;
            use super::{own, rt};
            use ::std::{option::Option::{self, None, Some}, string::String, vec::Vec};
            use rt::{defs as d, rewriting as w};
            use rt::support::*;
            use rt::{Attribute, AttributeKind, FloatKind, Op, Origin, Type, TypeKind};
        });
        self.constants();
        let dialect = self.dialect_def();
        self.tables.extend(quote!(pub(super) const DIALECT_DEF: d::DialectDef = #dialect;));

        let header = quote! {
            #[doc = "The dialect's named constraints, each with its `description` and its check, `accepts`."]
            pub mod constraints
        };
        module.module(header, |module| {
            (0..model.constraints.len()).for_each(|id| module.extend(self.constraint(ConstraintId(id))))
        });
        module.module(quote!(pub(super) mod enums), |module| {
            module.extend(quote!(
                use super::{own, rt};
            ));
            (0..model.enums.len()).for_each(|id| module.extend(self.enumeration(EnumId(id))));
        });
        (0..model.parametrics.len()).for_each(|id| module.extend(self.parametric(ParametricId(id))));
        // The views need nothing but the model, so they are written beside the tables.
        std::thread::scope(|scope| {
            scope.spawn(|| model.ops.iter().for_each(|op| module.extend(op_view::view(model, op))));
            model.ops.iter().for_each(|op| self.op_def(op));
        });
        module.extend(self.hook_traits());
        module.extend(self.traits());
        module.extend(self.pattern_sets().unwrap_or_default());
        (0..model.interfaces.len()).for_each(|id| module.extend(self.interface(InterfaceId(id))));
        let exports = &self.exports;
        module.extend(quote!(#(#[doc(inline)] pub use self::opdef_definitions::#exports;)*));
        module.module(quote!(#[doc(hidden)] pub mod opdef_definitions), |module| module.append(&self.tables));
    }

    fn dialect_def(&mut self) -> TokenStream {
        let (model, dialect) = (self.model, &self.model.dialect);
        let crate::model::Dialect { name, stages, allows_unknown_ops, unknown_type, unknown_attribute, .. } = dialect;
        let intrinsic_prefix = &dialect.intrinsic_prefix;
        let mut ops: Vec<_> = model.ops.iter().collect();
        ops.sort_by_key(|op| &op.name);
        let ops = ops.into_iter().map(paths::op_def);
        let constraints = |subject| {
            let ids = (0..model.constraints.len()).map(ConstraintId);
            let paths = ids
                .filter(move |&id| model[id].is_public && model[id].subject == subject)
                .map(|id| paths::constraint(model, id));
            quote!(&[#(&#paths),*])
        };
        let (type_constraints, attribute_constraints) = (constraints(Subject::Type), constraints(Subject::Attribute));
        let parametrics = self.parametric_lists(name);
        let dependencies = self.dependencies();
        let interfaces = (0..model.interfaces.len()).map(InterfaceId).filter(|&id| model[id].home.is_none());
        let interfaces = interfaces.map(|id| paths::interface_def(model, id));
        let passes: Vec<_> = model.passes.iter().map(|pass| self.pass(pass)).collect();
        let canonicalizations = self.pattern_set("");
        let pattern_sets: Vec<_> = model.pattern_sets.keys().map(|set| self.pattern_set(set)).collect();
        let constant_ops = &dialect.constant_ops;
        self.within = &dialect.about;
        let attribute_rules = self.discardable_rules(&dialect.attribute_rules, false);
        let argument_attribute_rules = self.discardable_rules(&dialect.argument_attribute_rules, true);
        let result_attribute_rules = self.discardable_rules(&dialect.result_attribute_rules, true);
        quote! {
            d::DialectDef {
                name: #name,
                intrinsic_prefix: #intrinsic_prefix,
                dependencies: &[#(&#dependencies),*],
                is_guest: false,
                ops: &[#(&#ops),*],
                #parametrics
                allows_unknown_ops: #allows_unknown_ops,
                unknown_type: #unknown_type,
                unknown_attribute: #unknown_attribute,
                type_constraints: #type_constraints,
                attribute_constraints: #attribute_constraints,
                interfaces: &[#(&#interfaces),*],
                canonicalizations: #canonicalizations,
                pattern_sets: &[#(#pattern_sets),*],
                constant_ops: &[#(#constant_ops),*],
                passes: &[#(#passes),*],
                stages: &[#(#stages),*],
                attribute_rules: #attribute_rules,
                argument_attribute_rules: #argument_attribute_rules,
                result_attribute_rules: #result_attribute_rules,
            }
        }
    }

    /// The other crates' dialects, and a stand-in for each dialect that has no crate and whose types are used.
    fn dependencies(&mut self) -> Vec<TokenStream> {
        let model = self.model;
        let mut paths = Vec::new();
        for path in &model.dialect.dependencies {
            match syn::parse_str::<syn::Path>(path) {
                Ok(path) => paths.push(quote!(#path::DIALECT)),
                Err(_) => self
                    .report(Diagnostic::error(self.within.span, format!("the `rustPath` `{path}` is not a Rust path"))),
            }
        }
        let guests = model.parametrics.iter().filter(|it| it.home.is_none() && it.dialect != model.dialect.name);
        for name in guests.map(|it| &it.dialect).collect::<indexmap::IndexSet<_>>() {
            let lists = self.parametric_lists(name);
            let guest = self.share(
                "GUEST",
                quote!(d::DialectDef),
                quote!(d::DialectDef { name: #name, is_guest: true, #lists ..d::DialectDef::EMPTY }),
            );
            paths.push(quote!(#guest));
        }
        paths
    }

    fn parametric_lists(&self, dialect: &str) -> TokenStream {
        let model = self.model;
        let mut ids: Vec<_> =
            (0..model.parametrics.len()).map(ParametricId).filter(|&id| model[id].dialect == dialect).collect();
        ids.sort_by_key(|&id| &model[id].mnemonic);
        let of = |subject| {
            ids.iter().filter(move |&&id| model[id].subject == subject).map(|&id| paths::parametric_def(model, id))
        };
        let (types, attributes) = (of(Subject::Type), of(Subject::Attribute));
        quote!(types: &[#(&#types),*], attributes: &[#(&#attributes),*],)
    }

    /// The name of a static with this value.
    fn share(&mut self, stem: &str, ty: TokenStream, value: TokenStream) -> Ident {
        self.share_item(stem, &value, |name| quote!(static #name: #ty = #value;))
    }

    /// The name of the item that `declare` makes, the first time that it is asked for with this content. Names
    /// follow the first user, so that a change to one definition leaves the others as rustc last compiled them.
    fn share_item(&mut self, stem: &str, content: &TokenStream, declare: impl FnOnce(&Ident) -> TokenStream) -> Ident {
        let name = self.shared.entry(format!("{stem} {content}")).or_insert_with(|| {
            let stem = format!("{stem}_{}", crate::names::identifier(&self.within.record));
            let count = self.stems.entry(stem.clone()).or_default();
            let name = format_ident!("{stem}_{count}");
            *count += 1;
            self.tables.extend(declare(&name));
            name
        });
        name.clone()
    }

    /// A slice with these items, shared unless it is empty.
    fn share_slice(&mut self, stem: &str, item: TokenStream, items: Vec<TokenStream>) -> TokenStream {
        if items.is_empty() {
            return quote!(&[]);
        }
        let name = self.share(stem, quote!(&[#item]), quote!(&[#(#items),*]));
        quote!(#name)
    }

    fn report(&mut self, error: Diagnostic) {
        self.errors.push(error, self.within);
    }
}

/// An index, without a suffix.
fn number(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

/// Documentation with the author's words. It is hidden from the search for doctests, since those words are not code.
fn docs(heading: &str, about: &About, more: &str) -> TokenStream {
    let parts = [heading, &crate::markdown::line(&about.summary), &crate::markdown::blocks(&about.description), more];
    let text =
        format!("{} {}\n\n{}\n\n{}\n\n{}", parts[0], parts[1], parts[2], parts[3], crate::coverage::caveat(about));
    let text = text.trim_end();
    if text.contains('\n') { quote!(#[cfg_attr(not(doctest), doc = #text)]) } else { quote!(#[doc = #text]) }
}
