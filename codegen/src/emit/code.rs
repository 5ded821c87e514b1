//! The Rust that definitions hold: it is read, its `$name`s are replaced, and syn checks it.

use opdef_tablegen::Diagnostic;
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, Parser};

use super::{Emitter, arithmetic, number, paths};
use crate::model::{Code, Field, Global, Op, Parametric, ParametricId, Storage};

/// How many tokens, other than literals and commas, may lead to any one. It bounds the depth of syn's recursion.
const LONGEST_PATH: usize = 8192;
/// What a bracket counts for in that.
const BRACKET_WEIGHT: usize = 32;

/// The `$name`s that take the name of a field, as in `$_has(limit)`.
pub const FUNCTIONS: [&str; 5] = ["_types", "_has", "_attr", "_variadic", "_def"];

/// What `$name` can mean. `_op`, `_parameters` and `_findings` are the variables that stand behind them.
#[derive(Clone, Copy, Default)]
pub struct Scope<'s> {
    pub op: Option<&'s Op>,
    pub parametric: Option<&'s Parametric>,
    /// Variables that `$name` names directly, such as `_self`.
    pub variables: &'s [&'s str],
    /// Whether `$_inner` can be used. It stays a name, for the caller to replace.
    pub has_inner: bool,
    /// Whether each operand stands for one of `_scalars`.
    pub has_scalars: bool,
    /// Whether stages can be asked about.
    pub has_findings: bool,
    /// How many lists of rules are around it.
    pub depth: usize,
    /// How many `Let`s around it have found nothing.
    pub failed_lets: usize,
}

impl<'s> Scope<'s> {
    pub fn of_subject() -> Self {
        Self { variables: &["_self"], ..Self::default() }
    }

    pub fn of_op(op: &'s Op) -> Self {
        Self { op: Some(op), variables: &["_op"], ..Self::default() }
    }

    fn field_names(self) -> impl Iterator<Item = &'s str> {
        let fields = self.op.into_iter().flat_map(|op| op.fields().map(|field| op.name_of(field)));
        fields.chain(self.parametric.into_iter().flat_map(|it| &it.parameters).map(|parameter| parameter.name.as_str()))
    }

    fn parameter(self, name: &str) -> Option<(&'s Parametric, usize)> {
        let parametric = self.parametric?;
        Some((parametric, parametric.parameters.iter().position(|parameter| parameter.name == name)?))
    }
}

/// Whether a `?` might leave the code early.
pub fn can_fail(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Punct(punct) => punct.as_char() == '?',
        TokenTree::Group(group) => can_fail(group.stream()),
        _ => false,
    })
}

/// An expression in which overflow acts as a failed `?`.
pub fn failing_on_overflow(expression: &syn::Expr) -> TokenStream {
    arithmetic::checked(expression).map_or_else(|| expression.to_token_stream(), |checked| quote!(#checked??))
}

/// The arguments of `has_trait`. A definition may name the trait by a string, as imported C++ does.
fn with_typed_trait(arguments: TokenTree) -> TokenStream {
    let TokenTree::Group(group) = &arguments else { return arguments.into() };
    match &group.stream().into_iter().collect::<Vec<_>>()[..] {
        [before @ .., TokenTree::Literal(name)] => quote!((#(#before)* rt::Trait::named(#name))),
        _ => arguments.into(),
    }
}

fn fits(tokens: TokenStream, budget: usize) -> bool {
    let weighs = |token: &TokenTree| {
        !matches!(token, TokenTree::Literal(_) | TokenTree::Group(_))
            && !matches!(token, TokenTree::Punct(it) if it.as_char() == ',')
    };
    let Some(rest) = budget.checked_sub(tokens.clone().into_iter().filter(weighs).count() + BRACKET_WEIGHT) else {
        return false;
    };
    tokens.into_iter().all(|token| if let TokenTree::Group(group) = token { fits(group.stream(), rest) } else { true })
}

impl Emitter<'_, '_> {
    /// An expression, in parentheses. A `?` in it leaves the enclosing closure, and so does overflow.
    pub(super) fn expression(&mut self, code: &Code, scope: Scope<'_>) -> TokenStream {
        self.expression_in(&code.text, code, scope)
    }

    /// The same, for a part of a text.
    pub(super) fn expression_in(&mut self, text: &str, whole: &Code, scope: Scope<'_>) -> TokenStream {
        let expression = self.parse(text, whole, scope, syn::Expr::parse);
        self.marked(expression.as_ref().map(failing_on_overflow), whole)
    }

    /// An expression that stands where nothing can fail, such as a default value.
    pub(super) fn constant(&mut self, code: &Code) -> TokenStream {
        self.constant_in(code, Scope::default())
    }

    /// The same, where `$name` can mean something.
    pub(super) fn constant_in(&mut self, code: &Code, scope: Scope<'_>) -> TokenStream {
        let expression = self.parse(&code.text, code, scope, syn::Expr::parse);
        self.marked(expression, code)
    }

    pub(super) fn pattern(&mut self, code: &Code, scope: Scope<'_>) -> TokenStream {
        self.parse(&code.text, code, scope, syn::Pat::parse_multi).map_or(quote!(_), ToTokens::into_token_stream)
    }

    /// Puts the author's code in parentheses, marked so that rustc's errors in it show where it came from.
    pub(super) fn marked(&self, tokens: impl ToTokens, code: &Code) -> TokenStream {
        let source = self.errors.label(code.span);
        Group::new(Delimiter::None, quote!(#source #tokens)).into_token_stream()
    }

    /// Reads `text`, which is `whole` or a part of it.
    pub(super) fn parse<P: Parser>(
        &mut self,
        text: &str,
        whole: &Code,
        scope: Scope<'_>,
        parser: P,
    ) -> Option<P::Output> {
        let problem = match text.parse::<TokenStream>() {
            Err(_) => "its brackets or quotes do not pair up".to_owned(),
            Ok(tokens) if !fits(tokens.clone(), LONGEST_PATH) => {
                "it is too long or too deeply nested; move it to a function".to_owned()
            }
            Ok(tokens) => match parser.parse2(self.substitute(tokens, whole, scope)?) {
                Ok(parsed) => return Some(parsed),
                Err(error) => error.to_string(),
            },
        };
        let start = whole.text.find(text).unwrap_or_default();
        let span = self.errors.part(whole, start..start + text.len());
        let quoted: String = text.trim().chars().take(60).collect();
        let ellipsis = if quoted.len() < text.trim().len() { "..." } else { "" };
        self.report(Diagnostic::error(span, format!("`{quoted}{ellipsis}` is not valid Rust: {problem}")));
        None
    }

    fn substitute(&mut self, tokens: TokenStream, code: &Code, scope: Scope<'_>) -> Option<TokenStream> {
        let (mut output, mut is_whole) = (TokenStream::new(), true);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let replacement = match token {
                TokenTree::Ident(name) if name == "has_trait" => {
                    let arguments = tokens.next_if(|next| matches!(next, TokenTree::Group(_)));
                    let arguments = arguments.map(with_typed_trait).unwrap_or_default();
                    self.substitute(arguments, code, scope).map(|arguments| quote!(#name #arguments))
                }
                TokenTree::Group(group) => self
                    .substitute(group.stream(), code, scope)
                    .map(|inner| Group::new(group.delimiter(), inner).into_token_stream()),
                TokenTree::Punct(dollar)
                    if dollar.as_char() == '$'
                        && let Some(TokenTree::Ident(name)) = tokens.peek().cloned() =>
                {
                    tokens.next();
                    let takes_name = FUNCTIONS.iter().any(|function| name == function);
                    match tokens.next_if(|next| takes_name && matches!(next, TokenTree::Group(_))) {
                        Some(TokenTree::Group(argument)) => self.function(
                            &name.to_string(),
                            argument.stream().to_string().trim_start_matches(['$', ' ']),
                            code,
                            scope,
                        ),
                        _ => self.variable(&name, code, scope),
                    }
                }
                TokenTree::Punct(dollar)
                    if dollar.as_char() == '$'
                        && let Some(TokenTree::Literal(number)) = tokens.peek()
                        && let Ok(index) = number.to_string().parse::<usize>() =>
                {
                    tokens.next();
                    let name = quote::format_ident!("_{index}");
                    let is_known = scope.variables.iter().any(|variable| name == variable);
                    if is_known { Some(quote!(#name)) } else { self.unknown(&format!("${index}"), code, scope) }
                }
                other => Some(other.into()),
            };
            is_whole &= replacement.is_some();
            output.extend(replacement);
        }
        is_whole.then_some(output)
    }

    fn variable(&mut self, ident: &Ident, code: &Code, scope: Scope<'_>) -> Option<TokenStream> {
        let (model, name) = (self.model, ident.to_string());
        if let Some((op, field)) = scope.op.and_then(|op| Some((op, op.field(&name)?))) {
            if let (Field::Operand(index), true) = (field, scope.has_scalars) {
                return Some(quote!(_scalars[#index]));
            }
            let (_, access) = super::op_view::accessor(model, op, field);
            return Some(quote!(_op.#access));
        }
        if let Some((parametric, index)) = scope.parameter(&name) {
            return Some(super::parametric::accessor(model, parametric, index, quote!(_parameters)).1);
        }
        match model.globals.get(&name) {
            _ if scope.variables.contains(&name.as_str()) || scope.has_inner && name == "_inner" => {
                Some(quote!(#ident))
            }
            Some(Global::Constraint(id)) => Some(paths::constraint(model, *id)),
            Some(Global::Trait) => Some(quote!(rt::Trait::named(#name))),
            Some(Global::Constant { .. }) => Some(paths::constant(&name).into_token_stream()),
            Some(Global::Stage(index)) if scope.has_findings => {
                let earlier = model.dialect.stages.iter().take(*index);
                Some(quote!(_findings.is_past(&[#(#earlier),*])))
            }
            _ => self.unknown(&format!("${name}"), code, scope),
        }
    }

    /// `$_types(name)` and the like.
    fn function(&mut self, function: &str, name: &str, code: &Code, scope: Scope<'_>) -> Option<TokenStream> {
        if let ("_def", Ok(id)) = (function, name.parse())
            && id < self.model.parametrics.len()
        {
            let def = paths::parametric_def(self.model, ParametricId(id));
            return Some(quote!((&#def)));
        }
        let model = self.model;
        let slot = |list: TokenStream, index, storage: &Storage| {
            let index = number(index);
            match function {
                "_types" if !storage.may_have_type(model) => None,
                "_types" => Some(quote!(#list[#index].and_then(rt::support::type_of).into_iter())),
                "_has" => Some(quote!(#list[#index].is_some())),
                "_variadic" => Some(quote!(false)),
                _ => Some(quote!(#list[#index])),
            }
        };
        let values = |group: TokenStream, is_variadic: bool| match function {
            "_types" => Some(quote!(_op.#group.types())),
            "_has" => Some(quote!((!_op.#group.is_empty()))),
            "_variadic" => Some(quote!(#is_variadic)),
            _ => None,
        };
        let replacement = match (scope.op.and_then(|op| Some((op, op.field(name)?))), scope.parameter(name)) {
            (Some((op, field)), _) => match field {
                Field::Attribute(index) => slot(quote!(_op.properties()), index, &op.attributes[index].storage),
                Field::Operand(index) => values(quote!(operand_group(#index)), op.arity(field).is_list()),
                Field::Result(index) => values(quote!(result_group(#index)), op.arity(field).is_list()),
                Field::Region(_) | Field::Successor(_) => None,
            },
            (None, Some((parametric, index))) => {
                slot(quote!(_parameters), index, &parametric.parameters[index].storage)
            }
            (None, None) => return self.unknown(name, code, scope),
        };
        if replacement.is_none() {
            let span = self.place_of(name, code);
            let message = match function {
                "_types" => format!("`{name}` has no type"),
                _ => format!("`${function}` does not apply to `{name}`"),
            };
            self.report(Diagnostic::error(span, message));
        }
        replacement
    }

    fn place_of(&self, word: &str, code: &Code) -> opdef_tablegen::Span {
        let is_whole =
            |&(start, _): &(usize, &str)| !code.text[start + word.len()..].starts_with(crate::names::is_word_char);
        let start = code.text.match_indices(word).find(is_whole).map(|(start, _)| start);
        start.map_or(code.span, |start| self.errors.part(code, start..start + word.len()))
    }

    fn unknown(&mut self, word: &str, code: &Code, scope: Scope<'_>) -> Option<TokenStream> {
        let sigil = if word.starts_with('$') { "$" } else { "" };
        let constraints = self.model.constraints.iter().filter(|it| it.is_public).map(|it| it.about.record.as_str());
        let others =
            scope.variables.iter().copied().chain(self.model.globals.keys().map(String::as_str)).chain(constraints);
        let names: Vec<_> = scope.field_names().chain(others).map(|name| format!("{sigil}{name}")).collect();
        let known = scope.field_names().chain(scope.variables.iter().copied()).filter(|name| !name.is_empty());
        let known: Vec<_> = known.map(|name| format!("`${name}`")).collect();
        let mut error = Diagnostic::error(self.place_of(word, code), format!("nothing here is called `{word}`"));
        if !known.is_empty() {
            error = error.with_help(format!("this code can use {}", known.join(", ")));
        }
        self.report(error.with_suggestion(word, names.iter().map(String::as_str)));
        None
    }

    /// The statics for the `RustConstant`s that code mentions.
    pub(super) fn constants(&mut self) {
        for (name, global) in &self.model.globals {
            let Global::Constant { ty, value } = global else { continue };
            let ty = self.parse(&ty.text, ty, Scope::default(), syn::Type::parse);
            let (name, value) = (paths::constant(name), self.constant(value));
            self.tables.extend(quote!(const #name: #ty = #value;));
        }
    }
}
