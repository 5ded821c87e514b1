//! Conditions and messages. A failed `?` or overflow makes a condition false, and `let`s chain in every edition.

use opdef_tablegen::Diagnostic;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::Parse;
use syn::{BinOp, Expr};

use super::Emitter;
use super::code::{Scope, can_fail, failing_on_overflow};
use crate::model::Code;
use crate::names::is_word_char;

/// The parts of a condition between its outermost `&&`s. Neighbours that bind nothing stay together.
pub struct Chain(Vec<Link>);

enum Link {
    Test(TokenStream),
    /// A pattern and a value.
    Let(TokenStream, TokenStream),
}

impl Chain {
    /// `let pattern = value`
    pub fn binding(pattern: TokenStream, value: TokenStream) -> Self {
        Self(vec![Link::binding(pattern, value)])
    }

    /// Statements after which the condition holds and its bindings are in scope. `otherwise` must diverge.
    pub fn require(&self, otherwise: &TokenStream) -> TokenStream {
        let statement = |link: &Link| match link {
            Link::Test(test) => quote!(if !#test { #otherwise }),
            Link::Let(pattern, value) => quote!(let #pattern = #value else { #otherwise };),
        };
        self.0.iter().map(statement).collect()
    }

    /// The condition as one operand, if it binds nothing.
    pub fn as_test(&self) -> Option<&TokenStream> {
        if let [Link::Test(test)] = &self.0[..] { Some(test) } else { None }
    }

    /// The condition as one operand.
    pub fn holds(&self) -> TokenStream {
        self.as_test().cloned().unwrap_or_else(|| {
            let statements = self.require(&quote!(break 'holds false;));
            quote!(('holds: { #statements true }))
        })
    }
}

impl Link {
    fn test(test: TokenStream) -> Self {
        Self::Test(if can_fail(test.clone()) { quote!((|| Some(#test))().unwrap_or(false)) } else { test })
    }

    fn binding(pattern: TokenStream, value: TokenStream) -> Self {
        if can_fail(value.clone()) {
            Self::Let(quote!(Some(#pattern)), attempt(value))
        } else {
            Self::Let(quote!((#pattern)), value)
        }
    }
}

/// An expression's value, or `None` where a `?` in it fails.
pub fn attempt(value: TokenStream) -> TokenStream {
    if can_fail(value.clone()) { quote!((|| Some(#value))()) } else { quote!(Some(#value)) }
}

fn conjuncts(mut condition: Expr) -> Vec<Expr> {
    let mut reversed = Vec::new();
    while let Expr::Binary(syn::ExprBinary { left, op: BinOp::And(_), right, .. }) = condition {
        reversed.push(*right);
        condition = *left;
    }
    reversed.into_iter().chain([condition]).rev().collect()
}

impl Emitter<'_, '_> {
    pub(super) fn condition(&mut self, code: &Code, scope: Scope<'_>) -> Chain {
        let conjuncts = self.parse(&code.text, code, scope, Expr::parse).map(conjuncts).unwrap_or_default();
        let runs = conjuncts.chunk_by(|a, b| !matches!(a, Expr::Let(_)) && !matches!(b, Expr::Let(_)));
        let link = |run: &[Expr]| match run {
            [Expr::Let(binding)] => {
                Link::binding(binding.pat.to_token_stream(), self.marked(failing_on_overflow(&binding.expr), code))
            }
            tests => {
                let tests = tests.iter().map(failing_on_overflow);
                Link::test(self.marked(quote!(#(#tests)&&*), code))
            }
        };
        Chain(runs.map(link).collect())
    }

    /// The arguments of `format!` for a message. The author's text is never the format string's syntax.
    pub(super) fn message(&mut self, code: &Code, scope: Scope<'_>) -> TokenStream {
        let (mut template, mut values) = (String::new(), Vec::new());
        let mut rest = code.text.as_str();
        let mut add_text =
            |text: &str, then: &str| template.extend([&text.replace('{', "{{").replace('}', "}}"), then]);
        while let Some((before, after)) = rest.split_once('$') {
            let (start, end) = (rest.len() - after.len() - 1, rest.len() - after.len());
            let (expression, length) = match after.chars().next() {
                Some('{') if let Some(close) = closing_brace(after) => (&after[1..close], close + 1),
                Some('{') => {
                    let offset = code.text.len() - rest.len();
                    let span = self.errors.part(code, offset + start..offset + end + 1);
                    self.report(
                        Diagnostic::error(span, "this `${` is never closed").with_help("write `$$` for a dollar sign"),
                    );
                    break;
                }
                Some(first) if is_word_char(first) && !first.is_ascii_digit() => {
                    let length = after.find(|c| !is_word_char(c)).unwrap_or(after.len());
                    (&rest[start..end + length], length)
                }
                next => {
                    add_text(before, "$");
                    rest = &after[usize::from(next == Some('$'))..];
                    continue;
                }
            };
            add_text(before, "{}");
            let value = self.expression_in(expression, code, scope);
            let text = quote!(rt::support::Show(&#value).text());
            values.push(if can_fail(value) { quote!((|| Some(#text))().unwrap_or_default()) } else { text });
            rest = &after[length..];
        }
        add_text(rest, "");
        quote!(#template #(, #values)*)
    }
}

/// Where the brace that a text starts with is closed.
pub fn closing_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })
}
