//! An op's table.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::code::Scope;
use super::condition::attempt;
use super::interfaces::Implementor;
use super::{Emitter, number, option, paths};
use crate::model::{Arity, Attribute, Check, Effect, Field, Op, OpPredicate, Part, Split, Syntax, Values};

impl<'m> Emitter<'m, '_> {
    pub(super) fn op_def(&mut self, op: &'m Op) {
        self.within = &op.about;
        let (def, name, summary, source) = (paths::op_def(op), &op.name, &op.about.summary, &op.about.source);
        let parts = [self.declared_fields(op), self.trait_fields(op), self.rule_fields(op), self.syntax_fields(op)];
        self.tables.extend(quote! {
            pub static #def: d::OpDef = d::OpDef { name: #name, summary: #summary, source: #source, #(#parts)* ..d::OpDef::EMPTY };
        });
    }

    /// `name: slice,`, or nothing for an empty one.
    fn slice_field(&mut self, name: &str, item: TokenStream, items: Vec<TokenStream>) -> Option<TokenStream> {
        let field = Some(format_ident!("{name}")).filter(|_| !items.is_empty())?;
        let slice = self.share_slice(&name.to_uppercase(), item, items);
        Some(quote!(#field: #slice,))
    }

    fn declared_fields(&mut self, op: &Op) -> TokenStream {
        let attributes = op.attributes.iter().map(|attribute| self.attribute_def(attribute)).collect();
        let mut alphabetical: Vec<_> = (0..op.attributes.len()).collect();
        alphabetical.sort_by_key(|&index| &op.attributes[index].name);
        let alphabetical = alphabetical.into_iter().map(number);
        let regions = op.regions.iter().map(|region| self.part_def(region, quote!(RegionDef))).collect();
        let successors = op.successors.iter().map(|successor| self.part_def(successor, quote!(SuccessorDef))).collect();
        let fields = [
            self.values_field(&op.operands, quote!(operands)),
            self.values_field(&op.results, quote!(results)),
            self.slice_field("attributes", quote!(d::AttributeDef), attributes),
            (!op.attributes.is_empty()).then(|| quote!(alphabetical: &[#(#alphabetical),*],)),
            self.slice_field("regions", quote!(d::RegionDef), regions),
            self.slice_field("successors", quote!(d::SuccessorDef), successors),
        ];
        quote!(#(#fields)*)
    }

    fn values_field(&mut self, values: &Values, field: TokenStream) -> Option<TokenStream> {
        let model = self.model;
        let groups = values.groups.iter().map(|value| {
            let (name, constraint) = (&value.name, paths::constraint(model, value.constraint));
            let type_def = option(value.type_def.map(|id| paths::parametric_def(model, id)).map(|def| quote!(&#def)));
            let class = option(value.class.map(|class| format_ident!("{class}")).map(|class| quote!(d::TypeClass::#class)));
            let arity = match value.arity {
                Arity::Single => quote!(Single),
                Arity::Optional => quote!(Optional),
                Arity::Variadic => quote!(Variadic),
                Arity::Nested(sizes) => quote!(Nested(#sizes)),
            };
            quote!(d::ValueDef { name: #name, arity: d::Arity::#arity, constraint: &#constraint, type_def: #type_def, class: #class })
        });
        let split = match values.split {
            Split::Singles if values.groups.is_empty() => return None,
            Split::Singles => quote!(Singles),
            Split::Equal => quote!(Equal),
            Split::Segments(sizes) => quote!(Segments(#sizes)),
        };
        let groups = self.share_slice("VALUES", quote!(d::ValueDef), groups.collect());
        Some(quote!(#field: d::ValueDefs { groups: #groups, split: d::Split::#split },))
    }

    fn attribute_def(&mut self, attribute: &Attribute) -> TokenStream {
        let Attribute { name, is_optional, storage, .. } = attribute;
        let constraint = paths::constraint(self.model, attribute.constraint);
        let (default, storage) = (self.default(attribute.default.as_ref(), storage), self.storage(storage));
        quote!(d::AttributeDef { name: #name, constraint: &#constraint, storage: #storage, optional: #is_optional, default: #default })
    }

    fn part_def(&mut self, part: &Part, kind: TokenStream) -> TokenStream {
        let Part { name, is_variadic, description, predicate } = part;
        let test = (!predicate.is_trivial()).then(|| self.test(predicate, Scope::of_subject()));
        let accepts = option(test.map(|test| quote!(|_self| #test)));
        quote!(d::#kind { name: #name, variadic: #is_variadic, description: #description, accepts: #accepts })
    }

    fn trait_fields(&mut self, op: &Op) -> TokenStream {
        let traits = &op.traits;
        let flags = traits.flags.iter().map(|flag| format_ident!("{flag}"));
        let structural_checks = traits.structural_checks.iter().map(|check| self.check(op, check)).collect();
        let predicates = traits.predicates.iter().map(|predicate| self.op_predicate(op, predicate)).collect();
        let checks = traits.checks.iter().map(|check| self.check(op, check)).collect();
        let requirements = traits.requirements.iter().map(|it| self.constant(&it.1)).collect();
        let implementor = Implementor { path: paths::op_view_in(&None, op), name: &op.view, scope: Scope::of_op(op) };
        let interfaces = self.implementations(&traits.implementations, &implementor);
        let folds = op.folds.iter().map(|fold| self.fold(op, fold)).collect();
        let effects = op.effects.as_ref().map(|effects| {
            let effects = effects.iter().map(|effect| self.effect(op, effect)).collect();
            self.share_slice("EFFECTS", quote!(d::EffectDef), effects)
        });
        let inferred = op.inferred_results.iter().map(|inference| self.inference(inference)).collect();
        let fields = [
            (!traits.flags.is_empty()).then(|| quote!(flags: d::OpFlags::NONE #(.with(d::OpFlags::#flags))*,)),
            self.slice_field("traits", quote!(&str), traits.names.iter().map(|name| quote!(#name)).collect()),
            (!interfaces.is_empty()).then(|| quote!(interfaces: &[#(#interfaces),*],)),
            effects.map(|effects| quote!(effects: Some(#effects),)),
            self.slice_field("folds", quote!(w::FoldDef), folds),
            self.slice_field("requirements", quote!(d::Requirement), requirements),
            self.slice_field("structural_checks", quote!(d::TraitCheck), structural_checks),
            self.slice_field("predicates", quote!(d::OpPredicate), predicates),
            self.slice_field("checks", quote!(d::TraitCheck), checks),
            self.slice_field("inferred_results", quote!(d::Inference), inferred),
            op.checks_inferred_results.then(|| quote!(checks_inferred_results: true,)),
        ];
        quote!(#(#fields)*)
    }

    fn effect(&mut self, op: &Op, Effect { kind, resource, through, condition }: &Effect) -> TokenStream {
        let through = match *through {
            Some(Field::Operand(index)) => quote!(Operand(#index)),
            Some(Field::Result(index)) => quote!(Result(#index)),
            Some(Field::Attribute(index)) => quote!(Symbol(#index)),
            _ => quote!(Whole),
        };
        let test = condition.as_ref().map(|code| self.condition(code, Scope::of_op(op)).holds());
        let (kind, applies) = (format_ident!("{kind}"), option(test.map(|test| quote!(|_op| #test))));
        quote!(d::EffectDef { kind: d::EffectKind::#kind, resource: d::Resource(#resource), through: d::EffectPart::#through, applies: #applies })
    }

    fn op_predicate(&mut self, op: &Op, OpPredicate { about, predicate }: &OpPredicate) -> TokenStream {
        let (description, name, source, test) =
            (&about.summary, &about.record, &about.source, self.test(predicate, Scope::of_op(op)));
        let holds = self.share_item("holds", &test, |name| quote!(fn #name(_op: Op<'_>) -> bool { #test }));
        quote!(d::OpPredicate { description: #description, name: #name, source: #source, holds: #holds })
    }

    fn check(&mut self, op: &Op, check: &Check) -> TokenStream {
        let scope = Scope::of_op(op);
        let variant = match check {
            Check::Native(name) => name.parse().unwrap_or_default(),
            Check::HasParent(names) => quote!(HasParent(&[#(#names),*])),
            Check::ImplicitTerminator(name) => quote!(SingleBlockImplicitTerminator(#name)),
            Check::Symbol { is_optional, is_declaration } => {
                let test = is_declaration.as_ref().map(|code| self.condition(code, scope).holds());
                let is_declaration = option(test.map(|test| quote!(|_op| #test)));
                quote!(Symbol { optional: #is_optional, is_declaration: #is_declaration })
            }
            Check::Function { arguments, results } => {
                let [arguments, results] = [arguments, results].map(|types| attempt(self.expression(types, scope)));
                quote!(Function(|_op| (rt::support::type_list(#arguments), rt::support::type_list(#results))))
            }
            Check::Rules(steps) => {
                let rules = self.op_rules(op, steps, None);
                quote!(Rules(#rules))
            }
        };
        quote!(d::TraitCheck::#variant)
    }

    fn rule_fields(&mut self, op: &'m Op) -> TokenStream {
        let lists = [
            (quote!(rules), &op.rules, op.has_verifier.then_some("")),
            (quote!(region_rules), &op.region_rules, op.has_region_verifier.then_some("_regions")),
            (quote!(symbol_rules), &op.symbol_rules, None),
        ];
        let lists = lists.into_iter().filter(|(_, steps, hook)| !steps.is_empty() || hook.is_some());
        let field = |(field, steps, hook): (TokenStream, &Vec<_>, Option<&str>)| {
            let hook = hook.map(|suffix| self.op_verifier_hook(op, suffix));
            let rules = self.op_rules(op, steps, hook);
            quote!(#field: #rules,)
        };
        lists.map(field).collect()
    }

    fn syntax_fields(&mut self, op: &'m Op) -> TokenStream {
        let syntax = match &op.syntax {
            Syntax::Generic => None,
            Syntax::Format(format) => Some((quote!(Format), self.format(op, format))),
            Syntax::Function => Some((
                quote!(Custom),
                quote!(|parser, state| parser.function(state), |printer, op| printer.function(op)),
            )),
            Syntax::Hooks(shared) => Some((quote!(Custom), self.op_syntax_hooks(op, shared.as_deref()))),
        };
        let syntax = syntax.map(|(variant, fields)| quote!(syntax: d::Syntax::#variant(#fields),));
        let default_dialect = Some(&op.default_dialect).filter(|name| !name.is_empty()).into_iter();
        let scope = Scope { variables: &["_op", "_index"], ..Scope::of_op(op) };
        let result_name = op.result_name.as_ref().map(|code| self.expression(code, scope)).into_iter();
        quote!(#syntax #(default_dialect: #default_dialect,)* #(result_name: Some(|_op, _index| Some(#result_name.to_string())),)*)
    }
}
