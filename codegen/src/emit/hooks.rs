//! The glue between the typed methods of hooks and the runtime's tables.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::hook_traits::{Input, Output, input};
use super::storage::{Use, rust_type};
use super::{Emitter, number, paths};
use crate::model::{Argument, Arity, Directive, Field, Group, Op, ParametricId};

fn parser() -> Input {
    input("parser", quote!(&mut rt::text::Parser<'_>), quote!(_parser))
}

fn printer() -> Input {
    input("printer", quote!(&mut rt::text::Printer<'_>), quote!(_printer))
}

fn findings() -> Input {
    input("findings", quote!(&mut rt::defs::Findings), quote!(_findings))
}

fn any_op() -> Input {
    input("op", quote!(rt::Op<'a>), quote!(_op))
}

fn view(op: &Op) -> Input {
    let view = paths::ident(&op.view);
    input("op", quote!(own::#view<'a>), quote!(own::#view(_op)))
}

impl Emitter<'_, '_> {
    /// The bodies of a parser and a printer.
    fn syntax_hooks(
        &mut self,
        name: &str,
        what: &str,
        parsed: (&[Input], &[Output]),
        printed: &[Input],
    ) -> [TokenStream; 2] {
        let (inputs, outputs) = parsed;
        let parse = self.hook(name, "parse", &format!("Reads {what}."), &[&[parser()], inputs].concat(), Some(outputs));
        let print = self.hook(name, "print", &format!("Prints {what}."), &[&[printer()], printed].concat(), None);
        let pattern = self.outputs_pattern(name, outputs);
        let stores = outputs.iter().map(|output| &output.store);
        [quote!({ let #pattern = #parse?; #(#stores;)* ::std::result::Result::Ok(()) }), print]
    }

    pub(super) fn op_verifier_hook(&mut self, op: &Op, suffix: &str) -> TokenStream {
        let when = if suffix.is_empty() { "its rules" } else { "the ops inside it" };
        let doc = format!("Checks a `{}` after {when} have passed.", op.name);
        self.hook(&op.view, &format!("verify{suffix}"), &doc, &[view(op), findings()], None)
    }

    pub(super) fn op_syntax_hooks(&mut self, op: &Op, shared: Option<&str>) -> TokenStream {
        let state = input("state", quote!(&mut rt::OpState), quote!(_state));
        let (name, subject) = shared.map_or((op.view.as_str(), view(op)), |name| (name, any_op()));
        let what = format!(
            "what follows the name of {}",
            if shared.is_some() { "the ops that share this syntax" } else { "this op" }
        );
        let [parse, print] = self.syntax_hooks(name, &what, (&[state], &[]), &[subject]);
        let parse = self.share_item("parse", &parse, |name| {
            quote!(fn #name(_parser: &mut rt::text::Parser<'_>, _state: &mut rt::OpState) -> rt::text::ParseResult #parse)
        });
        let print = self.share_item(
            "print",
            &print,
            |name| quote!(fn #name(_printer: &mut rt::text::Printer<'_>, _op: Op<'_>) { #print }),
        );
        quote!(#parse, #print)
    }

    pub(super) fn op_directive_hooks(&mut self, op: &Op, directive: &Directive<Argument>) -> TokenStream {
        if let Some(glue) = super::index_list::glue(op, directive) {
            return glue;
        }
        let (mut references, mut outputs, mut printed) = (Vec::new(), Vec::new(), vec![any_op()]);
        for (position, (argument, is_ref)) in directive.arguments.iter().enumerate() {
            let result = format_ident!("_{position}");
            let (shown, reference, (ty, store)) = match argument {
                Argument::Text(text) => {
                    let text = input("text", quote!(&str), quote!(#text));
                    references.push(text.clone());
                    printed.push(text);
                    continue;
                }
                Argument::Dictionary => {
                    if references.iter().all(|input: &Input| input.name != "state") {
                        references.push(input("state", quote!(&mut rt::OpState), quote!(_groups.state())));
                    }
                    continue;
                }
                Argument::Type(Group::Field(field)) => {
                    (shown_types(op, *field), read_types(op, *field), parsed_types(op, *field, &result))
                }
                Argument::Group(Group::Field(field)) => {
                    let (ty, access) = super::op_view::accessor(self.model, op, *field);
                    (
                        input(op.name_of(*field), ty, quote!(_op.#access)),
                        self.read_field(op, *field),
                        self.parsed_field(op, *field, &result),
                    )
                }
                Argument::Type(side) => all_types(*side, &result),
                Argument::Group(kind) => all_of_kind(*kind, &result),
            };
            if *is_ref {
                references.push(Input { name: shown.name.clone(), ty: reference.0, value: reference.1 });
            } else {
                outputs.push(Output { name: shown.name.clone(), variable: result, ty, store });
            }
            printed.push(shown);
        }
        let what = format!("`custom<{}>`", directive.name);
        // The values are copied out first, since one of the arguments may borrow all the groups.
        let (names, values): (Vec<_>, Vec<_>) = references
            .iter_mut()
            .enumerate()
            .filter(|(_, input)| input.name != "state")
            .map(|(index, input)| {
                let name = format_ident!("_ref{index}");
                (name.clone(), std::mem::replace(&mut input.value, quote!(#name)))
            })
            .unzip();
        let [parse, print] = self.syntax_hooks(&directive.name, &what, (&references, &outputs), &printed);
        quote!(|_parser, _groups| { #(let #names = #values;)* #parse }, |_printer, _op| #print)
    }

    /// The type and the value of a `ref` to a field.
    fn read_field(&self, op: &Op, field: Field) -> (TokenStream, TokenStream) {
        let index = number(field.index());
        match field {
            Field::Attribute(position) => {
                let ty = rust_type(self.model, &op.attributes[position].storage, Use::Read);
                (quote!(Option<#ty>), quote!(_groups.attribute(#index).and_then(Attribute::cast)))
            }
            Field::Region(_) => from_slice(Arity::Variadic, quote!(rt::RegionId), quote!(_groups.regions(#index))),
            Field::Successor(_) => from_slice(op.arity(field), quote!(rt::BlockId), quote!(_groups.successors(#index))),
            _ => from_slice(op.arity(field), quote!(rt::text::OperandUse), quote!(_groups.operands(#index))),
        }
    }

    /// The type that a parser returns for a field, and the statement that stores `value`.
    fn parsed_field(&self, op: &Op, field: Field, value: &Ident) -> (TokenStream, TokenStream) {
        let (arity, index) = (op.arity(field), number(field.index()));
        let (item, setter) = match field {
            Field::Attribute(position) => {
                let attribute = &op.attributes[position];
                let ty = rust_type(self.model, &attribute.storage, Use::Owned);
                let (ty, value) = match arity {
                    _ if attribute.is_flag() => (quote!(bool), quote!(#value.then(Attribute::unit))),
                    Arity::Optional => (quote!(Option<#ty>), quote!(#value)),
                    _ => (ty, quote!(Some(#value))),
                };
                return (ty, quote!(rt::support::store(_groups, #index, #value)));
            }
            Field::Region(_) => (quote!(rt::RegionId), quote!(set_regions)),
            Field::Successor(_) => (quote!(rt::BlockId), quote!(set_successors)),
            _ if matches!(arity, Arity::Nested(_)) => (quote!(rt::text::OperandUse), quote!(set_nested_operands)),
            _ => (quote!(rt::text::OperandUse), quote!(set_operands)),
        };
        let (ty, slice) = to_slice(arity, item, value);
        (ty, quote!(_groups.#setter(#index, #slice)))
    }

    pub(super) fn parametric_verifier_hook(&mut self, id: ParametricId) -> TokenStream {
        let parametric = &self.model[id];
        let inputs: Vec<_> =
            (0..parametric.parameters.len()).map(|index| self.parameter_input(id, index)).chain([findings()]).collect();
        let doc = format!("Checks the parameters of a [`{}`] after its rules have passed.", parametric.view);
        self.hook(&parametric.view, "verify", &doc, &inputs, None)
    }

    pub(super) fn parametric_syntax_hooks(&mut self, id: ParametricId) -> TokenStream {
        let parametric = &self.model[id];
        let arguments = (0..parametric.parameters.len()).filter(|&index| Some(index) != parametric.self_type);
        let directive =
            Directive { name: parametric.view.clone(), arguments: arguments.map(|index| (index, false)).collect() };
        self.parameter_hooks(id, &directive, &format!("what follows the mnemonic of a [`{}`]", parametric.view))
    }

    pub(super) fn parameter_directive_hooks(&mut self, id: ParametricId, directive: &Directive<usize>) -> TokenStream {
        super::self_referring::glue(self.model, id, directive)
            .unwrap_or_else(|| self.parameter_hooks(id, directive, &format!("`custom<{}>`", directive.name)))
    }

    fn parameter_hooks(&mut self, id: ParametricId, directive: &Directive<usize>, what: &str) -> TokenStream {
        let (model, def) = (self.model, paths::parametric_def(self.model, id));
        let (mut references, mut outputs) = (Vec::new(), Vec::new());
        for &(index, is_ref) in &directive.arguments {
            let (parameter, name, position) = (&model[id].parameters[index], format_ident!("_{index}"), number(index));
            let ty = rust_type(model, &parameter.storage, if is_ref { Use::Read } else { Use::Owned });
            if is_ref {
                references.push(input(
                    &parameter.name,
                    quote!(Option<#ty>),
                    quote!(_parameters[#position].and_then(Attribute::cast)),
                ));
                continue;
            }
            let (ty, value) =
                if parameter.is_optional { (quote!(Option<#ty>), quote!(#name)) } else { (ty, quote!(Some(#name))) };
            outputs.push(Output {
                name: paths::method(&parameter.name),
                variable: name.clone(),
                ty,
                store: quote!(_parameters[#position] = rt::support::stored(&#def, #position, #value)),
            });
        }
        let printed: Vec<_> = directive.arguments.iter().map(|&(index, _)| self.parameter_input(id, index)).collect();
        let [parse, print] = self.syntax_hooks(&directive.name, what, (&references, &outputs), &printed);
        quote!(|_parser, _parameters| #parse, |_printer, _parameters| #print)
    }

    fn parameter_input(&self, id: ParametricId, index: usize) -> Input {
        let (ty, value) = super::parametric::accessor(self.model, &self.model[id], index, quote!(_parameters));
        input(&self.model[id].parameters[index].name, ty, value)
    }
}

/// What a printer is shown, the type and the value of a `ref`, and the type that a parser returns with its statement.
type Glue = (Input, (TokenStream, TokenStream), (TokenStream, TokenStream));

/// The glue for `operands`, `regions` or `successors`.
fn all_of_kind(kind: Group, value: &Ident) -> Glue {
    let (name, item, shown_type, shown) = match kind {
        Group::Regions => ("regions", quote!(rt::RegionId), quote!(Vec<rt::Region<'a>>), quote!(regions().collect())),
        Group::Successors => {
            ("successors", quote!(rt::BlockId), quote!(Vec<rt::Block<'a>>), quote!(successors().collect()))
        }
        _ => ("operands", quote!(rt::text::OperandUse), quote!(rt::Values<'a>), quote!(operands())),
    };
    let getter = format_ident!("all_{name}");
    let setter = format_ident!("set_{name}");
    (
        input(name, shown_type, quote!(_op.#shown)),
        (quote!(&[#item]), quote!(&_groups.#getter())),
        (quote!(Vec<#item>), quote!(_groups.#setter(None, &#value))),
    )
}

/// The glue for `type(operands)` or `type(results)`.
fn all_types(side: Group, value: &Ident) -> Glue {
    let name = if side == Group::Results { "results" } else { "operands" };
    let values = format_ident!("{name}");
    let group = super::format::values(side);
    let shown = quote!(&rt::support::type_list(Some(_op.#values().types())));
    (
        input(&format!("{name}_type"), quote!(&[rt::Type]), shown),
        (quote!(&[rt::Type]), quote!(&_groups.all_types(#group))),
        (quote!(Vec<rt::Type>), quote!(_groups.set_types(#group, &#value))),
    )
}

/// The type and the value of what a group holds, from a slice of its items.
fn from_slice(arity: Arity, item: TokenStream, slice: TokenStream) -> (TokenStream, TokenStream) {
    match arity {
        Arity::Single => (item, quote!(#slice[0])),
        Arity::Optional => (quote!(Option<#item>), quote!(#slice.first().copied())),
        _ => (quote!(&[#item]), quote!(&#slice.to_vec())),
    }
}

/// The type in which a parser returns a group, and `value` as a slice of its items.
fn to_slice(arity: Arity, item: TokenStream, value: &Ident) -> (TokenStream, TokenStream) {
    match arity {
        Arity::Single => (item, quote!(&[#value])),
        Arity::Optional => (quote!(Option<#item>), quote!(#value.as_slice())),
        Arity::Variadic => (quote!(Vec<#item>), quote!(&#value)),
        Arity::Nested(_) => (quote!(Vec<Vec<#item>>), quote!(&#value)),
    }
}

fn shown_types(op: &Op, field: Field) -> Input {
    let index = number(field.index());
    let group = if matches!(field, Field::Result(_)) {
        quote!(_op.result_group(#index))
    } else {
        quote!(_op.operand_group(#index))
    };
    let (ty, value) = match op.arity(field) {
        Arity::Single => (quote!(rt::Type), quote!(rt::support::type_list(Some(#group.types()))[0])),
        Arity::Optional => (quote!(Option<rt::Type>), quote!(#group.types().next())),
        Arity::Variadic => (quote!(&[rt::Type]), quote!(&rt::support::type_list(Some(#group.types())))),
        Arity::Nested(_) => (
            quote!(&[Vec<rt::Type>]),
            quote!(&_op.nested_operands(#index).iter().map(|list| list.types().collect()).collect::<Vec<_>>()),
        ),
    };
    input(&format!("{}_type", op.name_of(field)), ty, value)
}

fn read_types(op: &Op, field: Field) -> (TokenStream, TokenStream) {
    let group = super::format::values(Group::Field(field));
    from_slice(op.arity(field), quote!(rt::Type), quote!(_groups.types(#group)))
}

fn parsed_types(op: &Op, field: Field, value: &Ident) -> (TokenStream, TokenStream) {
    let (arity, group) = (op.arity(field), super::format::values(Group::Field(field)));
    let (ty, slice) = to_slice(arity, quote!(rt::Type), value);
    let setter = if matches!(arity, Arity::Nested(_)) { quote!(set_nested_types) } else { quote!(set_types) };
    (ty, quote!(_groups.#setter(#group, #slice)))
}
