//! `custom<SelfReferring>`, through which a type or an attribute can contain itself.

use proc_macro2::TokenStream;
use quote::quote;

use super::{number, paths};
use crate::format::SELF_REFERRING;
use crate::model::{Directive, Model, ParametricId, Storage};

/// The reader and the printer of a directive, if it has that name and its usual arguments: a string and an attribute,
/// neither of them optional.
pub fn glue(model: &Model, id: ParametricId, directive: &Directive<usize>) -> Option<TokenStream> {
    let [(name, false), (body, false)] = directive.arguments[..] else { return None };
    let parameters = [name, body].map(|index| &model[id].parameters[index]);
    let is_usual = directive.name == SELF_REFERRING
        && matches!(parameters.map(|parameter| &parameter.storage), [Storage::String, Storage::Any])
        && parameters.iter().all(|parameter| !parameter.is_optional);
    let (def, name, body) = (paths::parametric_def(model, id), number(name), number(body));
    is_usual.then(|| {
        quote! {
            |_parser, _parameters| {
                [_parameters[#name], _parameters[#body]] = _parser.self_referring(&#def)?.map(Some);
                ::std::result::Result::Ok(())
            },
            |_printer, _parameters| {
                _printer.self_referring(rt::support::parameter(_parameters, #name), rt::support::parameter(_parameters, #body));
            }
        }
    })
}
