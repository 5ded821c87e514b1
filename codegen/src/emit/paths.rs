//! The names by which generated code refers to its items, and to other dialects'.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use crate::model::{ConstraintId, EnumId, Home, Interface, InterfaceId, Model, Op, ParametricId};
use crate::names;

/// A name from [`names`], escaped if it is a keyword in any edition.
pub fn ident(name: &str) -> Ident {
    let plain = Ident::new(name, Span::call_site());
    let is_keyword = name == "gen" || syn::parse2::<Ident>(quote!(#plain)).is_err();
    if is_keyword { Ident::new_raw(name, Span::call_site()) } else { plain }
}

/// The accessor, the setter or the argument for a field or a parameter.
pub fn method(name: &str) -> Ident {
    ident(&names::method(name))
}

fn crate_path(path: &str) -> TokenStream {
    path.parse().unwrap_or_default()
}

/// A table, from within the module of tables.
fn table(home: &Home, name: Ident) -> TokenStream {
    home.as_deref().map(crate_path).map_or(quote!(#name), |path| quote!(#path::opdef_definitions::#name))
}

pub fn op_def(op: &Op) -> Ident {
    format_ident!("OP_{}", op.view)
}

pub fn constraint(model: &Model, id: ConstraintId) -> TokenStream {
    table(&model[id].home, format_ident!("CONSTRAINT_{}", model[id].key))
}

pub fn constant(name: &str) -> Ident {
    format_ident!("CONSTANT_{name}")
}

pub fn enum_def(model: &Model, id: EnumId) -> TokenStream {
    table(&model[id].home, format_ident!("ENUM_{}", model[id].name))
}

pub fn parametric_def(model: &Model, id: ParametricId) -> TokenStream {
    table(&model[id].home, format_ident!("DEF_{}", model[id].view))
}

pub fn enum_type(model: &Model, id: EnumId) -> TokenStream {
    let (module, name) = (model[id].home.as_deref().map_or(quote!(own::enums), crate_path), ident(&model[id].name));
    quote!(#module::#name)
}

pub fn view(model: &Model, id: ParametricId) -> TokenStream {
    let (module, name) = (model[id].home.as_deref().map_or(quote!(own), crate_path), ident(&model[id].view));
    quote!(#module::#name)
}

/// The table of an op of any dialect.
pub fn op_def_in(home: &Home, op: &Op) -> TokenStream {
    table(home, op_def(op))
}

/// A public item of any dialect.
fn item(home: &Home, name: Ident) -> TokenStream {
    let module = home.as_deref().map_or(quote!(own), crate_path);
    quote!(#module::#name)
}

pub fn op_view_in(home: &Home, op: &Op) -> TokenStream {
    item(home, ident(&op.view))
}

pub fn interface_def(model: &Model, id: InterfaceId) -> TokenStream {
    table(&model[id].home, format_ident!("INTERFACE_{}", model[id].name))
}

pub fn function_table(model: &Model, id: InterfaceId) -> TokenStream {
    table(&model[id].home, format_ident!("FunctionsOf{}", model[id].name))
}

pub fn interface_trait(model: &Model, id: InterfaceId) -> TokenStream {
    item(&model[id].home, ident(&model[id].name))
}

pub fn handle_name(interface: &Interface) -> Ident {
    format_ident!("Dyn{}", interface.name)
}

pub fn handle(model: &Model, id: InterfaceId) -> TokenStream {
    item(&model[id].home, handle_name(&model[id]))
}
