//! Assembly formats, as the tables that the runtime walks.

use proc_macro2::TokenStream;
use quote::quote;

use super::code::Scope;
use super::{Emitter, number, option};
use crate::model::{
    Element, Field, Format, Group, Inference, Op, ParameterElement, ParametricId, Spacing, Transform, TypeSource,
};

impl quote::ToTokens for Spacing {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(if *self == Self::Space { quote!(d::Spacing::Space) } else { quote!(d::Spacing::Tight) });
    }
}

/// The runtime's `Group`, for operands or results.
pub fn values(group: Group) -> TokenStream {
    match group {
        Group::Field(field @ Field::Result(_)) => {
            let index = number(field.index());
            quote!(d::Group::Result(#index))
        }
        Group::Field(field) => {
            let index = number(field.index());
            quote!(d::Group::Operand(#index))
        }
        Group::Results => quote!(d::Group::Results),
        _ => quote!(d::Group::Operands),
    }
}

fn anchors(groups: &[Group]) -> TokenStream {
    let anchors = groups.iter().map(|&group| match group {
        Group::Field(Field::Attribute(index)) => quote!(Attribute(#index)),
        Group::Field(Field::Region(index)) => quote!(Region(#index)),
        Group::Field(Field::Successor(index)) => quote!(Successor(#index)),
        _ => {
            let values = values(group);
            quote!(Values(#values))
        }
    });
    quote!(&[#(d::Anchor::#anchors),*])
}

impl<'m> Emitter<'m, '_> {
    pub(super) fn format(&mut self, op: &'m Op, format: &Format) -> TokenStream {
        let elements = format.elements.iter().map(|element| self.element(op, element)).collect();
        let elements = self.share_slice("FORMAT", quote!(d::Element), elements);
        let inferred = format.inferred.iter().map(|inference| self.inference(inference)).collect();
        let inferred = self.share_slice("INFERRED_RESULTS", quote!(d::Inference), inferred);
        let elided = format.elided.iter().copied().map(number);
        quote!(d::Format { elements: #elements, inferred: #inferred, elided: &[#(#elided),*] })
    }

    fn elements(&mut self, op: &'m Op, elements: &[Element]) -> TokenStream {
        let elements = elements.iter().map(|element| self.element(op, element));
        quote!(&[#(#elements),*])
    }

    fn element(&mut self, op: &'m Op, element: &Element) -> TokenStream {
        let variant = match element {
            Element::Literal(spacing, text) => quote!(Literal(#spacing, #text)),
            Element::Whitespace(text) => quote!(Whitespace(#text)),
            Element::Group(spacing, group) => {
                let index = option(if let Group::Field(field) = group { Some(number(field.index())) } else { None });
                match group {
                    Group::Regions | Group::Field(Field::Region(_)) => quote!(Region(#spacing, #index)),
                    Group::Successors | Group::Field(Field::Successor(_)) => quote!(Successor(#spacing, #index)),
                    _ => quote!(Operand(#spacing, #index)),
                }
            }
            Element::Attribute { spacing, index, is_qualified, is_required } => {
                quote!(Attribute { spacing: #spacing, index: #index, qualified: #is_qualified, required: #is_required })
            }
            Element::Flag(index) => quote!(Flag(#index)),
            Element::Type { spacing, group, is_qualified } => {
                let group = values(*group);
                quote!(Type { spacing: #spacing, group: #group, qualified: #is_qualified })
            }
            Element::FunctionalType(spacing, inputs, results) => {
                let (inputs, results) = (values(*inputs), values(*results));
                quote!(FunctionalType(#spacing, #inputs, #results))
            }
            Element::AttrDict { has_keyword, has_properties } => {
                quote!(AttrDict { keyword: #has_keyword, properties: #has_properties })
            }
            Element::PropDict => quote!(PropDict),
            Element::Optional { anchors: groups, is_inverted, then, otherwise } => {
                let (anchors, then, otherwise) =
                    (anchors(groups), self.elements(op, then), self.elements(op, otherwise));
                quote!(Optional { anchors: #anchors, inverted: #is_inverted, then: #then, otherwise: #otherwise })
            }
            Element::Clauses(clauses) => {
                let clauses = clauses.iter().map(|clause| {
                    let (anchors, elements) = (anchors(&clause.anchors), self.elements(op, &clause.elements));
                    quote!(d::Clause { anchors: #anchors, elements: #elements })
                });
                quote!(Clauses(&[#(#clauses),*]))
            }
            Element::Custom(spacing, directive) => {
                let hooks = self.op_directive_hooks(op, directive);
                quote!(Custom(#spacing, #hooks))
            }
        };
        quote!(d::Element::#variant)
    }

    pub(super) fn inference(&mut self, inference: &Inference) -> TokenStream {
        let source = match &inference.source {
            TypeSource::Fixed(builder) => {
                let ty = self.lazy_type(builder);
                quote!(Fixed(&#ty))
            }
            TypeSource::Field(field, transform) => {
                let transform = option(transform.as_ref().map(|transform| self.transform(transform)));
                let group = values(Group::Field(*field));
                if let Field::Attribute(index) = field {
                    quote!(Attribute(#index, #transform))
                } else {
                    quote!(Value(#group, #transform))
                }
            }
        };
        let target = values(Group::Field(inference.target));
        quote!(d::Inference { target: #target, source: d::TypeSource::#source })
    }

    fn transform(&mut self, transform: &Transform) -> TokenStream {
        let types = self.expression(&transform.code, Scope::of_subject());
        let emit = if transform.is_ranged {
            quote!(rt::support::owned::<Type>(#types).for_each(_emit))
        } else {
            quote!(_emit(#types))
        };
        quote!(|_self, _emit| (|| Some(#emit))().is_some())
    }

    pub(super) fn parameter_elements(&mut self, id: ParametricId, elements: &[ParameterElement]) -> TokenStream {
        let elements = elements.iter().map(|element| self.parameter_element(id, element));
        quote!(&[#(#elements),*])
    }

    fn parameter_element(&mut self, id: ParametricId, element: &ParameterElement) -> TokenStream {
        let variant = match element {
            ParameterElement::Literal(spacing, text) => quote!(Literal(#spacing, #text)),
            ParameterElement::Whitespace(text) => quote!(Whitespace(#text)),
            ParameterElement::Parameter { spacing, index, is_qualified } => {
                quote!(Parameter { spacing: #spacing, index: #index, qualified: #is_qualified })
            }
            ParameterElement::List(spacing, indices) => quote!(List(#spacing, &[#(#indices),*])),
            ParameterElement::Struct(spacing, entries) => {
                let indices = entries.iter().map(|entry| entry.0);
                let elements = entries.iter().map(|entry| self.parameter_element(id, &entry.1));
                quote!(Struct(#spacing, &[#((#indices, #elements)),*]))
            }
            ParameterElement::Optional { anchors, is_inverted, then, otherwise } => {
                let (then, otherwise) = (self.parameter_elements(id, then), self.parameter_elements(id, otherwise));
                quote!(Optional { anchors: &[#(#anchors),*], inverted: #is_inverted, then: #then, otherwise: #otherwise })
            }
            ParameterElement::Custom(spacing, directive) => {
                let hooks = self.parameter_directive_hooks(id, directive);
                quote!(Custom(#spacing, #hooks))
            }
        };
        quote!(d::ParameterElement::#variant)
    }
}
