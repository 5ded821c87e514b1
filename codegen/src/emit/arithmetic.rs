//! Rewrites the arithmetic in an author's code, so that overflow is a failure in every build profile. The runtime's
//! `checked_arithmetic` is the other half.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, Token, UnOp};

/// If the expression has arithmetic, code that gives `None` where that overflows, and else the `Option` that a `?` in it
/// decides.
pub fn checked(expression: &Expr) -> Option<TokenStream> {
    let mut expression = expression.clone();
    let mut rewriter = Rewriter::default();
    rewriter.visit_expr_mut(&mut expression);
    rewriter.has_rewritten.then(|| quote!(checked_arithmetic::exactly(|| Some(#expression))))
}

#[derive(Default)]
struct Rewriter {
    has_rewritten: bool,
    is_in_closure: bool,
}

/// The runtime's `Operator`, and whether the result is assigned to the left operand.
fn operator_of(operator: &BinOp) -> Option<(&'static str, bool)> {
    Some(match operator {
        BinOp::Add(_) => ("Add", false),
        BinOp::Sub(_) => ("Subtract", false),
        BinOp::Mul(_) => ("Multiply", false),
        BinOp::Div(_) | BinOp::Rem(_) => ("Divide", false),
        BinOp::Shl(_) | BinOp::Shr(_) => ("Shift", false),
        BinOp::AddAssign(_) => ("Add", true),
        BinOp::SubAssign(_) => ("Subtract", true),
        BinOp::MulAssign(_) => ("Multiply", true),
        BinOp::DivAssign(_) | BinOp::RemAssign(_) => ("Divide", true),
        BinOp::ShlAssign(_) | BinOp::ShrAssign(_) => ("Shift", true),
        _ => return None,
    })
}

fn is_literal(expression: &Expr) -> bool {
    matches!(expression, Expr::Lit(_))
}

/// A `Result` of the operands.
fn check(operands: TokenStream, operator: &str) -> TokenStream {
    let operator = format_ident!("{operator}");
    quote!(checked_arithmetic::Operands(#operands).checked(checked_arithmetic::Operator::#operator))
}

impl Rewriter {
    /// The operands, once they are known to be safe. A closure cannot leave early, so it goes on with harmless ones.
    fn safe(&self, operands: TokenStream, operator: &str) -> TokenStream {
        let result = check(operands, operator);
        if self.is_in_closure { quote!(#result.unwrap_or_else(|harmless| harmless)) } else { quote!(#result.ok()?) }
    }

    fn rewritten(&self, expression: &Expr) -> Option<TokenStream> {
        let (operands, result) = match expression {
            Expr::Binary(syn::ExprBinary { left, op, right, .. }) if !is_literal(left) || !is_literal(right) => {
                let (operator, assigns) = operator_of(op)?;
                if assigns {
                    let result = check(quote!((&#left, #right)), operator);
                    return Some(quote!((if let Some((_, _right)) = #result.ok() { #left #op _right })));
                }
                (self.safe(quote!((#left, #right)), operator), quote!(_left #op _right))
            }
            Expr::Unary(syn::ExprUnary { op: UnOp::Neg(_), expr, .. }) if !is_literal(expr) => {
                (self.safe(quote!((#expr, 0)), "Negate"), quote!(-_left))
            }
            Expr::MethodCall(syn::ExprMethodCall { receiver, method, turbofish, args, .. }) => {
                match (method.to_string().as_str(), args.len()) {
                    ("pow", 1) => (self.safe(quote!((&#receiver, #args)), "Power"), quote!(_left.pow(_right))),
                    ("abs", 0) => (self.safe(quote!((&#receiver, 0)), "Absolute"), quote!(_left.abs())),
                    (name @ ("sum" | "product"), 0) if turbofish.is_some() => {
                        let operator = if name == "sum" { "Add" } else { "Multiply" };
                        let terms = self.safe(quote!(#receiver.collect::<Vec<_>>()), operator);
                        return Some(quote!(#terms.into_iter().#method #turbofish()));
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(quote!((match #operands { (_left, _right) => #result })))
    }

    /// The body of a `matches!`, rewritten.
    fn match_test(&mut self, input: ParseStream<'_>) -> syn::Result<TokenStream> {
        let mut value: Expr = input.parse()?;
        self.visit_expr_mut(&mut value);
        input.parse::<Token![,]>()?;
        let pattern = syn::Pat::parse_multi_with_leading_vert(input)?;
        let guard = match input.parse::<Option<Token![if]>>()? {
            Some(_) => {
                let mut guard: Expr = input.parse()?;
                self.visit_expr_mut(&mut guard);
                Some(quote!(if #guard))
            }
            None => None,
        };
        input.parse::<Option<Token![,]>>()?;
        Ok(quote!(#value, #pattern #guard))
    }
}

impl VisitMut for Rewriter {
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        let was_in_closure = self.is_in_closure;
        self.is_in_closure |= matches!(expression, Expr::Closure(_));
        match expression {
            // rustc checks the arithmetic of constants itself.
            Expr::Const(_) => {}
            Expr::Repeat(repeat) => self.visit_expr_mut(&mut repeat.expr),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
        self.is_in_closure = was_in_closure;
        if let Some(tokens) = self.rewritten(expression) {
            *expression = Expr::Verbatim(tokens);
            self.has_rewritten = true;
        }
    }

    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        if call.path.is_ident("matches") {
            if let Ok(tokens) = call.parse_body_with(|input: ParseStream<'_>| self.match_test(input)) {
                call.tokens = tokens;
            }
        } else if (call.path.is_ident("format") || call.path.is_ident("vec"))
            && let Ok(mut arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        {
            arguments.iter_mut().for_each(|argument| self.visit_expr_mut(argument));
            call.tokens = arguments.into_token_stream();
        }
    }

    fn visit_generic_argument_mut(&mut self, _: &mut syn::GenericArgument) {}

    fn visit_item_mut(&mut self, _: &mut syn::Item) {}

    fn visit_pat_mut(&mut self, _: &mut syn::Pat) {}

    fn visit_type_mut(&mut self, _: &mut syn::Type) {}
}
