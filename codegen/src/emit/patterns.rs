//! The tables of patterns and folds.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::code::Scope;
use super::storage::{Use, rust_type};
use super::{Emitter, docs, number, option, paths};
use crate::markdown;
use crate::model::{
    Binding, Construction, Content, Field, Fold, Op, Pattern, PatternStep, ResultTypes, Storage, Subject,
};

fn numbers(list: &[usize]) -> TokenStream {
    let numbers = list.iter().copied().map(number);
    quote!(&[#(#numbers),*])
}

impl<'m> Emitter<'m, '_> {
    /// The name of a static that holds the patterns of a set, or for `""` the canonicalizations.
    pub(super) fn pattern_set(&mut self, set: &str) -> TokenStream {
        let patterns = self.model.patterns.iter().filter(|pattern| pattern.set == set);
        let tables: Vec<_> = patterns.map(|pattern| self.pattern_def(pattern)).collect();
        if tables.is_empty() && set.is_empty() {
            return quote!(&[]);
        }
        let name = format_ident!("PATTERNS_{set}");
        let doc = self.model.pattern_sets.get(set).map(|about| docs("A set of patterns:", about, ""));
        self.tables.extend(quote!(#doc pub static #name: w::PatternSet = &[#(#tables),*];));
        quote!(#name)
    }

    /// The module that names the sets.
    pub(super) fn pattern_sets(&self) -> Option<TokenStream> {
        let sets = self.model.pattern_sets.keys().map(|set| {
            let (table, name) = (format_ident!("PATTERNS_{set}"), paths::ident(set));
            quote!(#[doc(inline)] pub use super::opdef_definitions::#table as #name;)
        });
        (!self.model.pattern_sets.is_empty())
            .then(|| quote!(#[doc = "The sets of patterns."] pub mod patterns { #(#sets)* }))
    }

    fn named_op(&self, index: usize) -> TokenStream {
        let named = &self.model.named_ops[index];
        paths::op_def_in(&named.home, &named.op)
    }

    fn pattern_def(&mut self, pattern: &'m Pattern) -> TokenStream {
        self.within = &pattern.about;
        let Pattern { name, benefit, is_approximate, about, .. } = pattern;
        let (source, root) = (&about.source, self.named_op(pattern.root));
        let [matching, rewriting] = [&pattern.matching, &pattern.rewriting]
            .map(|steps| steps.iter().map(|it| self.pattern_step(it)).collect::<Vec<_>>());
        let replacements = option(pattern.replacements.as_deref().map(numbers));
        quote! {
            w::PatternDef {
                name: #name,
                source: #source,
                root: &#root,
                benefit: #benefit,
                is_approximate: #is_approximate,
                matching: &[#(#matching),*],
                rewriting: &[#(#rewriting),*],
                replacements: #replacements,
            }
        }
    }

    fn pattern_step(&mut self, step: &PatternStep) -> TokenStream {
        let with = |variant: &str, register: &usize, other: &dyn quote::ToTokens| {
            let (variant, register) = (format_ident!("{variant}"), number(*register));
            quote!(w::Step::#variant(#register, #other))
        };
        match step {
            PatternStep::Load(holder, Field::Operand(index)) => with("Operand", holder, &number(*index)),
            PatternStep::Load(holder, Field::Result(index)) => with("Result", holder, &number(*index)),
            PatternStep::Load(holder, field) => with("Attribute", holder, &number(field.index())),
            PatternStep::Element(list, index) => with("Element", list, &number(*index)),
            PatternStep::Length(list, length) => with("Length", list, &number(*length)),
            PatternStep::Same(first, second) => with("Same", first, &number(*second)),
            PatternStep::DefinedBy(value, op) => {
                let def = self.named_op(*op);
                with("DefinedBy", value, &quote!(&#def))
            }
            PatternStep::Meets(register, id) => {
                let variant = if self.model[*id].subject == Subject::Type { "TypesMeet" } else { "AttributeMeets" };
                let constraint = paths::constraint(self.model, *id);
                with(variant, register, &quote!(&#constraint))
            }
            PatternStep::Equals(register, literal, storage) => {
                with("Equals", register, &self.lazy_attribute(literal, storage))
            }
            PatternStep::Constant(literal, storage) => {
                let value = self.lazy_attribute(literal, storage);
                quote!(w::Step::Constant(#value))
            }
            PatternStep::Condition(predicate, words, arguments) => self.call(words, arguments, false, |this, scope| {
                let holds = this.test(predicate, scope);
                quote!(#holds.then_some(()))
            }),
            PatternStep::Native(code, arguments, contents) => {
                let builds = code.text.contains("$_builder");
                let words = format!("`{}`", markdown::one_line(&code.text));
                self.call(&words, arguments, builds, |this, scope| {
                    let value = this.expression(code, scope);
                    let parts: Vec<_> = (0..contents.len()).map(|index| format_ident!("_part{index}")).collect();
                    let bound: Vec<_> = parts.iter().zip(contents).map(|(part, it)| this.bound(quote!(#part), it)).collect();
                    let pattern = if parts.is_empty() { quote!(_) } else { quote!((#(#parts),*)) };
                    let count = parts.len();
                    quote!(let #pattern = #value; let _bound: [w::Bound; #count] = [#(#bound),*]; Some(_registers.0.extend(_bound)))
                })
            }
            PatternStep::Rust(code) => {
                let words = format!("`{}`", markdown::one_line(&code.text));
                let body = self.statements(code, Scope { variables: &["_rewriter", "_op"], ..Scope::default() });
                quote!(w::Step::Call(#words, |_rewriter, _registers| { let _op = _registers.op(0)?; #body }))
            }
            PatternStep::Build(construction) => self.construction(construction),
        }
    }

    /// A step that runs Rust. Code that `builds` gets ids, since a handle would keep the IR from changing.
    fn call(
        &mut self,
        words: &str,
        arguments: &[Binding],
        builds: bool,
        body: impl FnOnce(&mut Self, Scope<'_>) -> TokenStream,
    ) -> TokenStream {
        let context = if builds { "_builder" } else { "_op" };
        let variables: Vec<_> = arguments.iter().map(|argument| argument.variable.as_str()).chain([context]).collect();
        let bindings: TokenStream = arguments.iter().map(|argument| self.argument(argument, builds)).collect();
        let body = body(self, Scope { variables: &variables, ..Scope::default() });
        let context =
            if builds { quote!(let _builder = _rewriter;) } else { quote!(let _op = _rewriter.op(_registers.op(0)?);) };
        let function = quote!((_rewriter: &mut w::Rewriter<'_>, _registers: &mut w::Registers) -> Option<()> { #bindings #context #body });
        let name = self.share_item("step", &function, |name| quote!(fn #name #function));
        quote!(w::Step::Call(#words, #name))
    }

    fn argument(&self, Binding { variable, register, content }: &Binding, builds: bool) -> TokenStream {
        let (variable, register) = (format_ident!("{variable}"), number(*register));
        let ids = quote!(_registers.ids(#register).iter().map(|&it| _rewriter.adapt(it)).collect::<Option<Vec<_>>>()?);
        let values = quote!(_registers.values(_rewriter, #register));
        let value = match content {
            Content::Value if builds => quote!(*#ids.first()?),
            Content::OptionalValue if builds => quote!(#ids.first().copied()),
            Content::Values if builds => ids,
            Content::Value => quote!(#values.first()?),
            Content::OptionalValue => quote!(#values.first()),
            Content::Values | Content::Types => values,
            Content::Attribute { storage: Storage::Unit, .. } => {
                quote!(_registers.attribute::<Attribute>(#register).is_some())
            }
            Content::Attribute { storage, may_be_absent } => {
                let (ty, required) = (rust_type(self.model, storage, Use::Read), (!may_be_absent).then(|| quote!(?)));
                quote!(_registers.attribute::<#ty>(#register) #required)
            }
        };
        quote!(let #variable = #value;)
    }

    fn bound(&mut self, value: TokenStream, content: &Content) -> TokenStream {
        match content {
            Content::Attribute { storage, .. } => {
                let storage = self.storage(storage);
                quote!(w::Bound::Attribute(w::IntoAttributeSlot::into_slot(#value, &#storage)))
            }
            Content::Types => quote!(w::Bound::Types(w::IntoTypes::into_types(#value))),
            _ => quote!(w::Bound::Values(w::IntoValues::into_values(#value))),
        }
    }

    fn construction(&mut self, construction: &Construction) -> TokenStream {
        let (def, name) = (self.named_op(construction.op), &construction.location_name);
        let operands = construction.operands.iter().map(|registers| numbers(registers));
        let attributes = construction.attributes.iter().map(|(index, register)| quote!((#index, #register)));
        let locations = numbers(&construction.locations);
        let types = match &construction.types {
            ResultTypes::Inferred => quote!(Inferred),
            ResultTypes::Root(start) => quote!(Root(#start)),
            ResultTypes::Of(registers) => {
                let registers = numbers(registers);
                quote!(Of(#registers))
            }
        };
        quote! {
            w::Step::Build(&w::Construction {
                def: &#def,
                operands: &[#(#operands),*],
                attributes: &[#(#attributes),*],
                types: w::ResultTypes::#types,
                locations: #locations,
                location_name: #name,
            })
        }
    }

    pub(super) fn fold(&mut self, op: &Op, Fold { results, scalar }: &Fold) -> TokenStream {
        let source = self.errors.label(results.span);
        let Some((poison, spreads_poison)) = scalar else {
            let value = self.expression(results, Scope::of_op(op));
            return quote!(w::FoldDef { source: #source, fold: w::Fold::Whole(|_op| Some(w::IntoFolded::into_folded(#value))) });
        };
        let scope = Scope { variables: &["_op", "_type"], has_scalars: true, ..Scope::of_op(op) };
        let ty = quote!(let _type = _op.single_result(0).ty().element_or_self(););
        let value = self.expression(results, scope);
        let holds = poison.as_ref().map(|code| self.condition(code, scope).holds());
        let is_poison = option(holds.map(|holds| quote!(|_op, _scalars| { #ty #holds })));
        quote! {
            w::FoldDef {
                source: #source,
                fold: w::Fold::Scalar {
                    results: |_op, _scalars| { #ty w::IntoScalars::into_scalars(#value, _op) },
                    is_poison: #is_poison,
                    spreads_poison: #spreads_poison,
                },
            }
        }
    }
}
