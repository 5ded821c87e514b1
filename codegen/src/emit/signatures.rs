//! The signatures and bodies of the methods of interfaces.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::Parse;

use super::code::Scope;
use super::{Emitter, paths};
use crate::model::{Code, Method, Subject};

/// The runtime's types that a signature can name plainly. The first five borrow the IR.
const RUNTIME_TYPES: [&str; 7] = ["Op", "Value", "Values", "Block", "Region", "Type", "Attribute"];

pub struct Signature {
    pub name: Ident,
    /// `self,` or nothing.
    pub receiver: Option<TokenStream>,
    pub arguments: Vec<Ident>,
    pub types: Vec<TokenStream>,
    /// `-> type` or nothing.
    pub returns: Option<TokenStream>,
}

impl ToTokens for Signature {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { name, receiver, arguments, types, returns } = self;
        tokens.extend(quote!(fn #name(#receiver #(#arguments: #types),*) #returns));
    }
}

/// Gives the runtime's types their paths and, for an op's interface, the lifetime `'a`.
fn qualified(tokens: TokenStream, lifetime: &TokenStream) -> TokenStream {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is = |index: usize, symbol| matches!(tokens.get(index), Some(TokenTree::Punct(it)) if it.as_char() == symbol);
    let qualify = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), qualified(group.stream(), lifetime)).into_token_stream()
        }
        TokenTree::Ident(name) if !is(index.wrapping_sub(1), ':') => {
            match RUNTIME_TYPES.iter().position(|it| name == it) {
                Some(..5) if !is(index + 1, '<') => quote!(rt::#name<#lifetime>),
                Some(_) => quote!(rt::#name),
                None => quote!(#name),
            }
        }
        other => quote!(#other),
    };
    tokens.iter().enumerate().map(qualify).collect()
}

impl Emitter<'_, '_> {
    pub(super) fn rust_type_of(&mut self, code: &Code) -> TokenStream {
        self.parse(&code.text, code, Scope::default(), syn::Type::parse).map_or(quote!(()), ToTokens::into_token_stream)
    }

    pub(super) fn signature(&mut self, method: &Method, subject: Option<Subject>) -> Signature {
        let lifetime = if subject.is_none() { quote!('a) } else { quote!('_) };
        let mut ty = |code| qualified(self.rust_type_of(code), &lifetime);
        Signature {
            name: paths::method(&method.name),
            receiver: (!method.is_static).then(|| quote!(self,)),
            arguments: method.arguments.iter().map(|argument| paths::method(&argument.0)).collect(),
            types: method.arguments.iter().map(|argument| ty(&argument.1)).collect(),
            returns: method.returns.as_ref().map(ty).map(|ty| quote!(-> #ty)),
        }
    }

    /// A block of the author's statements.
    pub(super) fn statements(&mut self, code: &Code, scope: Scope<'_>) -> TokenStream {
        let statements = self.parse(&code.text, code, scope, syn::Block::parse_within).unwrap_or_default();
        self.marked(quote!({ #(#statements)* }), code)
    }

    /// A method's body, which sees its arguments and, if the method has a `self`, what `scope` has.
    pub(super) fn in_method(
        &mut self,
        method: &Method,
        scope: Scope<'_>,
        of_op: bool,
        body: impl FnOnce(&mut Self, Scope<'_>) -> TokenStream,
    ) -> TokenStream {
        let own: &[_] = if of_op { &["_self", "_op"] } else { &["_self"] };
        let arguments = method.arguments.iter().map(|argument| argument.0.as_str());
        let variables: Vec<_> = arguments.clone().chain(own.iter().copied().filter(|_| !method.is_static)).collect();
        let scope = Scope { variables: &variables, ..if method.is_static { Scope::default() } else { scope } };
        // `$name` is spelt as in the definition, and the argument as Rust would have it.
        let renamed = arguments.filter_map(|name| {
            let (spelt, given) = (syn::parse_str::<Ident>(name).ok()?, paths::method(name));
            (spelt != given).then(|| quote!(let #spelt = #given;))
        });
        let bindings = match (method.is_static, of_op, scope.parametric) {
            (true, ..) => quote!(),
            (_, true, _) => quote!(let (_self, _op) = (self, *self);),
            (_, _, Some(_)) => quote!(let (_self, _parameters) = (self, self.0.parameters());),
            _ => quote!(let _self = self;),
        };
        let body = body(self, scope);
        quote!(#bindings #(#renamed)* #body)
    }
}
