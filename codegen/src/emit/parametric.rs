//! The types and attributes of a dialect: a table and a view for each.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::code::Scope;
use super::interfaces::Implementor;
use super::storage::{Use, rust_type};
use super::{Emitter, docs, number, option, paths};
use crate::markdown;
use crate::model::{Model, Parameter, Parametric, ParametricId, ParametricSyntax, Subject};

/// The type of a parameter's accessor, and its value, given all the parameters.
pub fn accessor(
    model: &Model,
    parametric: &Parametric,
    index: usize,
    parameters: TokenStream,
) -> (TokenStream, TokenStream) {
    let parameter = &parametric.parameters[index];
    let (ty, index) = (rust_type(model, &parameter.storage, Use::Read), number(index));
    if parameter.may_be_absent() {
        (quote!(Option<#ty>), quote!(#parameters[#index].and_then(rt::Attribute::cast::<#ty>)))
    } else {
        (ty.clone(), quote!(rt::support::parameter::<#ty>(#parameters, #index)))
    }
}

impl Emitter<'_, '_> {
    /// Writes a definition's table, and gives its view.
    pub(super) fn parametric(&mut self, id: ParametricId) -> TokenStream {
        let parametric = &self.model[id];
        if parametric.home.is_some() {
            return TokenStream::new();
        }
        self.within = &parametric.about;
        self.parametric_def(id);
        self.parametric_view(id)
    }

    fn parametric_def(&mut self, id: ParametricId) {
        let parametric @ Parametric { about, dialect, mnemonic, traits, .. } = &self.model[id];
        let (def, record, summary, source) =
            (paths::parametric_def(self.model, id), &about.record, &about.summary, &about.source);
        let parameters: Vec<_> = parametric.parameters.iter().map(|parameter| self.parameter_def(parameter)).collect();
        let self_type = option(parametric.self_type.map(number));
        let format = match &parametric.syntax {
            ParametricSyntax::Format(elements) => self.parameter_elements(id, elements),
            ParametricSyntax::Verbatim => quote!(d::ParameterElement::VERBATIM),
            ParametricSyntax::Hooks => {
                let hooks = self.parametric_syntax_hooks(id);
                quote!(&[d::ParameterElement::Custom(d::Spacing::Tight, #hooks)])
            }
        };
        let hook = parametric.has_verifier.then(|| self.parametric_verifier_hook(id));
        let rules = self.parametric_rules(parametric, hook);
        let scope = Scope { parametric: Some(parametric), ..Scope::default() };
        let implementor = Implementor { path: paths::view(self.model, id), name: &parametric.view, scope };
        let interfaces = self.implementations(&parametric.implementations, &implementor);
        let target_rules = self.discardable_rules(&parametric.target_rules, false);
        self.tables.extend(quote! {
            pub static #def: d::ParametricDef = d::ParametricDef {
                dialect: #dialect,
                mnemonic: #mnemonic,
                record: #record,
                summary: #summary,
                source: #source,
                traits: &[#(#traits),*],
                interfaces: &[#(#interfaces),*],
                parameters: &[#(#parameters),*],
                self_type: #self_type,
                format: #format,
                rules: #rules,
                target_rules: #target_rules,
            };
        });
    }

    fn parameter_def(&mut self, parameter: &Parameter) -> TokenStream {
        let Parameter { name, type_name, is_bare, is_optional, .. } = parameter;
        let (storage, default) =
            (self.storage(&parameter.storage), self.default(parameter.default.as_ref(), &parameter.storage));
        let constraint = option(parameter.constraint.map(|id| self.attribute_constraint(id)));
        quote! {
            d::ParameterDef {
                name: #name,
                type_name: #type_name,
                storage: #storage,
                bare: #is_bare,
                constraint: #constraint,
                optional: #is_optional,
                default: #default,
            }
        }
    }

    /// A reference to a constraint on the attribute that holds a parameter, which may be a type.
    fn attribute_constraint(&mut self, id: crate::model::ConstraintId) -> TokenStream {
        let (constraint, path) = (&self.model[id], paths::constraint(self.model, id));
        if constraint.subject == Subject::Attribute {
            return quote!(&#path);
        }
        let crate::model::About { record, summary, source, .. } = &constraint.about;
        let predicate =
            quote!(d::Predicate::Types("type", |_self, _visit| _self.as_type().is_some_and(_visit), &#path));
        let name = self.share(
            "HOLDS",
            quote!(d::AttributeConstraint),
            quote!(d::Constraint::new(#record, #summary, #source, #predicate)),
        );
        quote!(&#name)
    }

    /// `build`, which takes the required parameters, and a builder with a method for each of the others.
    fn parametric_builder(&self, id: ParametricId, make: &TokenStream) -> TokenStream {
        let (model, parametric) = (self.model, &self.model[id]);
        let (view, def) = (paths::ident(&parametric.view), paths::parametric_def(model, id));
        let builder = format_ident!("{}Builder", parametric.view);
        let (mut arguments, mut values, mut setters) = (Vec::new(), Vec::new(), Vec::new());
        for (index, parameter) in parametric.parameters.iter().enumerate() {
            let (name, given) = (paths::method(&parameter.name), rust_type(model, &parameter.storage, Use::Given));
            let position = number(index);
            let value = quote!(rt::support::stored(&opdef_definitions::#def, #position, Some(#name)));
            if parameter.is_optional {
                let doc = format!("Sets the parameter {}.", markdown::code(&parameter.name));
                let body = quote!(self.0[#position] = #value; self);
                setters.push(quote!(#[doc = #doc] #[inline] pub fn #name(mut self, #name: #given) -> Self { #body }));
                values.push(quote!(None));
            } else {
                arguments.push(quote!(#name: #given));
                values.push(value);
            }
        }
        quote! {
            rt::parametric_builder! { #builder, #view = opdef_definitions::#def, #make }

            impl #view {
                /// Starts building one, from the parameters that have no default.
                #[inline]
                pub fn build(#(#arguments),*) -> #builder { #builder(Vec::from([#(#values),*])) }
            }

            impl #builder { #(#setters)* }
        }
    }

    fn parametric_view(&self, id: ParametricId) -> TokenStream {
        let (model, parametric) = (self.model, &self.model[id]);
        let (view, def) = (paths::ident(&parametric.view), paths::parametric_def(model, id));
        let (kind, make, sigil) = match parametric.subject {
            Subject::Type => (quote!(type_view), quote!(make_type), '!'),
            Subject::Attribute => (quote!(attribute_view), quote!(make_attribute), '#'),
        };
        let doc = docs(&format!("`{sigil}{}.{}`:", parametric.dialect, parametric.mnemonic), &parametric.about, "");
        let (mut arguments, mut values, mut accessors) = (Vec::new(), Vec::new(), Vec::new());
        for (index, parameter) in parametric.parameters.iter().enumerate() {
            let (name, given) = (paths::method(&parameter.name), rust_type(model, &parameter.storage, Use::Given));
            let (given, value) = if parameter.may_be_absent() {
                (quote!(Option<#given>), quote!(#name))
            } else {
                (given, quote!(Some(#name)))
            };
            let position = number(index);
            arguments.push(quote!(#name: #given));
            values.push(quote!(rt::support::stored(&opdef_definitions::#def, #position, #value)));
            let (ty, value) = accessor(model, parametric, index, quote!(self.0.parameters()));
            let doc =
                format!("The parameter {}. {}", markdown::code(&parameter.name), markdown::line(&parameter.summary));
            let doc = doc.trim_end();
            accessors.push(quote!(#[doc = #doc] #[inline] pub fn #name(self) -> #ty { #value }));
        }
        // A definition may have the name that the builder would, and keeps it.
        let is_taken = model.parametrics.iter().any(|other| other.view == format!("{}Builder", parametric.view));
        let has_builder = parametric.parameters.iter().any(|it| it.is_optional) && !is_taken;
        let builder = has_builder.then(|| self.parametric_builder(id, &make));
        quote! {
            rt::#kind! { #doc #view = opdef_definitions::#def }

            impl #view {
                /// The one with these parameters, if they satisfy its constraints and rules.
                #[inline]
                pub fn new(#(#arguments),*) -> Result<Self, rt::Diagnostics> {
                    opdef_definitions::#def.#make(&[#(#values),*]).map(Self)
                }

                #(#accessors)*
            }

            #builder
        }
    }
}
