//! The traits of hand-written parts: one for each op, type, attribute, directive or shared syntax that has any.

use indexmap::IndexMap;
use opdef_tablegen::Diagnostic;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Emitter, paths};
use crate::model::About;
use crate::names;

/// A parser that returns more values than this returns a struct, since nobody can read a longer tuple.
const LONGEST_TUPLE: usize = 2;

pub struct HookTrait<'m> {
    methods: IndexMap<String, Method>,
    /// The name and type of each value that its parser returns. Names are those of the first use.
    outputs: Vec<(Ident, TokenStream)>,
    first_use: &'m About,
}

struct Method {
    declaration: TokenStream,
    /// Its types, which every use must agree on.
    signature: String,
}

/// An argument of a hook, and the value that the glue gives it.
#[derive(Clone)]
pub struct Input {
    pub name: Ident,
    pub ty: TokenStream,
    pub value: TokenStream,
}

/// A part of what a parser returns, and the statement that stores it from `variable`.
pub struct Output {
    pub name: Ident,
    pub variable: Ident,
    pub ty: TokenStream,
    pub store: TokenStream,
}

pub fn input(name: &str, ty: TokenStream, value: TokenStream) -> Input {
    Input { name: paths::method(name), ty, value }
}

fn trait_name(owner: &str) -> Ident {
    format_ident!("{}Hooks", names::type_name(owner))
}

fn struct_name(owner: &str) -> Ident {
    format_ident!("Parsed{}", names::type_name(owner))
}

/// The names, with a number after any that repeats an earlier one.
fn distinct<'a>(names: impl Iterator<Item = &'a Ident>) -> Vec<Ident> {
    let mut seen = Vec::new();
    for (index, name) in names.enumerate() {
        seen.push(if seen.contains(name) { format_ident!("{name}_{index}") } else { name.clone() });
    }
    seen
}

fn returned_type(owner: &str, outputs: &[Output]) -> TokenStream {
    let types = outputs.iter().map(|output| &output.ty);
    let parsed = struct_name(owner);
    match outputs {
        [only] => only.ty.clone(),
        _ if outputs.len() > LONGEST_TUPLE => quote!(own::#parsed),
        _ => quote!((#(#types),*)),
    }
}

impl Emitter<'_, '_> {
    pub(super) fn hook_traits(&mut self) -> TokenStream {
        let traits = std::mem::take(&mut self.hooks);
        let dialect = (!traits.is_empty()).then(|| {
            quote! {
                /// The type to implement each trait of hooks for.
                pub struct Dialect;
            }
        });
        let traits = traits.iter().map(|(owner, hooks)| self.hook_trait(owner, hooks));
        quote!(#dialect #(#traits)*)
    }

    fn hook_trait(&mut self, owner: &str, hooks: &HookTrait<'_>) -> TokenStream {
        let name = trait_name(owner);
        self.reserve(&name, hooks.first_use);
        let doc = format!("The parts of `{owner}` that the definitions leave to Rust. Implement it for [`Dialect`].");
        let message = format!("the hooks of `{owner}` are missing");
        let label = format!("needed by {}", hooks.first_use.source);
        let method_names: Vec<_> = hooks.methods.keys().map(String::as_str).collect();
        let note = format!("write `impl {name} for Dialect` with {}", method_names.join(", "));
        let methods = hooks.methods.values().map(|method| &method.declaration);
        let parsed = (hooks.outputs.len() > LONGEST_TUPLE).then(|| {
            let parsed = struct_name(owner);
            self.reserve(&parsed, hooks.first_use);
            let doc = format!("What [`{name}::parse`] reads.");
            let fields = hooks.outputs.iter().map(|(field, ty)| quote!(pub #field: #ty));
            quote!(#[doc = #doc] #[allow(missing_docs)] pub struct #parsed { #(#fields),* })
        });
        quote! {
            #[doc = #doc]
            #[diagnostic::on_unimplemented(message = #message, label = #label, note = #note)]
            pub trait #name { #(#methods)* }

            #parsed
        }
    }

    /// Refuses a definition whose Rust item has the name that hooks need.
    fn reserve(&mut self, name: &Ident, needed_by: &About) {
        let model = self.model;
        let enums = model.enums.iter().filter(|it| it.home.is_none()).map(|it| (&it.name, &it.about));
        let parametrics = model.parametrics.iter().filter(|it| it.home.is_none()).map(|it| (&it.view, &it.about));
        let ops = model.ops.iter().map(|op| (&op.view, &op.about));
        if let Some((_, about)) = enums.chain(parametrics).chain(ops).find(|(item, _)| name == item) {
            let message = format!("`{}` defines the Rust item `{name}`, which hooks need", about.record);
            let error =
                Diagnostic::error(about.span, message).with_note(needed_by.span, "the hooks are asked for here");
            self.errors.push(error, about);
        }
    }

    /// Declares a method in the trait of `owner`, and gives a call of it. Only a parser has `outputs`.
    pub(super) fn hook(
        &mut self,
        owner: &str,
        method: &str,
        doc: &str,
        inputs: &[Input],
        outputs: Option<&[Output]>,
    ) -> TokenStream {
        let name = paths::method(method);
        let argument_names = distinct(inputs.iter().map(|input| &input.name));
        let types: Vec<_> = inputs.iter().map(|input| &input.ty).collect();
        let output_types: Vec<_> = outputs.unwrap_or_default().iter().map(|output| output.ty.clone()).collect();
        let signature = quote!((#(#types),*) (#(#output_types),*)).to_string();
        let lifetime = signature.contains("'a").then(|| quote!(<'a>));
        let returns = outputs.map(|outputs| returned_type(owner, outputs));
        let returns = returns.map(|ty| quote!(-> rt::text::ParseResult<#ty>));
        let declaration = quote!(#[doc = #doc] fn #name #lifetime(#(#argument_names: #types),*) #returns;);

        let empty = HookTrait { methods: IndexMap::new(), outputs: Vec::new(), first_use: self.within };
        let hooks = self.hooks.entry(names::type_name(owner)).or_insert(empty);
        let first_use = hooks.first_use;
        let trait_name = trait_name(owner);
        match hooks.methods.get(method) {
            None => {
                if let Some(outputs) = outputs {
                    let names = distinct(outputs.iter().map(|output| &output.name));
                    hooks.outputs = names.into_iter().zip(output_types).collect();
                }
                hooks.methods.insert(method.to_owned(), Method { declaration, signature });
            }
            Some(first) if first.signature == signature => {}
            Some(_) => {
                let first = &first_use.record;
                let message =
                    format!("the hook `{trait_name}::{method}` is needed with other arguments than `{first}` gives it");
                let error =
                    Diagnostic::error(self.within.span, message).with_note(first_use.span, "its first use is here");
                self.report(error.with_help("Rust has no overloading, so give one of them another name"));
            }
        }
        let values = inputs.iter().map(|input| &input.value);
        quote!(<own::Dialect as own::#trait_name>::#name(#(#values),*))
    }

    /// The pattern that binds each output's variable from what the parser of `owner` returns.
    pub(super) fn outputs_pattern(&self, owner: &str, outputs: &[Output]) -> TokenStream {
        let variables = outputs.iter().map(|output| &output.variable);
        if outputs.len() <= LONGEST_TUPLE {
            return quote!((#(#variables),*));
        }
        let parsed = struct_name(owner);
        let fields = self.hooks[&names::type_name(owner)].outputs.iter().map(|(name, _)| name);
        quote!(own::#parsed { #(#fields: #variables),* })
    }
}
