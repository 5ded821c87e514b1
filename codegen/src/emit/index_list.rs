//! `custom<DynamicIndexList>`, a directive that needs no hook.

use proc_macro2::TokenStream;
use quote::quote;

use super::number;
use crate::format::INDEX_LIST;
use crate::model::{Argument, Arity, Directive, Field, Group, Op, Storage};

/// The reader and the printer of a directive, if it has that name and its usual arguments: a variadic operand, a
/// `DenseI64ArrayAttr` and any strings. A last string that ends in `Paren` asks for round brackets.
pub fn glue(op: &Op, directive: &Directive<Argument>) -> Option<TokenStream> {
    let [
        (Argument::Group(Group::Field(operand @ Field::Operand(values))), false),
        (Argument::Group(Group::Field(Field::Attribute(numbers))), false),
        options @ ..,
    ] = &directive.arguments[..]
    else {
        return None;
    };
    let is_usual = directive.name == INDEX_LIST
        && op.arity(*operand) == Arity::Variadic
        && matches!(&op.attributes[*numbers].storage, Storage::DenseArray(element) if element == "I64")
        && options.iter().all(|option| matches!(option.0, Argument::Text(_)));
    let brackets = match options.last() {
        Some((Argument::Text(text), _)) if text.ends_with("Paren") => quote!("(", ")"),
        _ => quote!("[", "]"),
    };
    let values = number(*values);
    let numbers = number(*numbers);
    is_usual.then(|| {
        quote! {
            |_parser, _groups| {
                let (_values, _numbers) = _parser.index_list(#brackets)?;
                _groups.set_operands(#values, &_values);
                _groups.set_attribute(#numbers, Attribute::dense_array(Type::I64, &_numbers));
                ::std::result::Result::Ok(())
            },
            |_printer, _op| {
                _printer.index_list(#brackets, _op.operand_group(#values), _op.property(#numbers).unwrap_or_default());
            }
        }
    })
}
