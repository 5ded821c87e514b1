//! Builds values.

use std::borrow::Cow;

use pest::iterators::Pair;

use super::{Builder, Built, is_keyword, next, next_if, refuse};
use crate::syntax::Rule;
use crate::syntax::ast::*;
use crate::{Diagnostic, Span};

impl Builder {
    /// A `value` or a `record_name`, whose parts are primaries, suffixes and pastes in one flat row.
    pub(super) fn expr<'a>(&self, pair: Pair<'a, Rule>) -> Built<Expr<'a>> {
        let mut parts = pair.into_inner();
        let mut operands = Vec::new();
        let mut term = self.primary(next(&mut parts))?;
        let mut has_trailing_paste = false;
        while let Some(part) = parts.next() {
            if part.as_rule() != Rule::paste {
                term = self.extend(term, part)?;
            } else if let Some(part) = parts.next() {
                operands.push(std::mem::replace(&mut term, self.primary(part)?));
            } else {
                has_trailing_paste = true;
            }
        }
        if operands.is_empty() && !has_trailing_paste {
            return Ok(term);
        }
        let span = operands.first().unwrap_or(&term).span.to(term.span);
        operands.push(term);
        Ok(Expr { kind: ExprKind::Paste { operands, has_trailing_paste }, span })
    }

    fn primary<'a>(&self, pair: Pair<'a, Rule>) -> Built<Expr<'a>> {
        let (text, span) = (pair.as_str(), self.span(&pair));
        let kind = match pair.as_rule() {
            Rule::ident => match text {
                "true" => ExprKind::Int(1),
                "false" => ExprKind::Int(0),
                _ if is_keyword(text) => return refuse(span, format!("expected a value, found the keyword `{text}`")),
                _ => ExprKind::Name(text),
            },
            Rule::string => ExprKind::String(unescape(text, span)?),
            Rule::code => ExprKind::Code(&text[2..text.len() - 2]),
            Rule::integer => self.integer(&pair)?,
            Rule::unset => ExprKind::Unset,
            Rule::bits => ExprKind::Bits(self.each(pair.into_inner(), Self::expr)?),
            Rule::list => {
                let mut parts = pair.into_inner();
                let has_type = text.trim_ascii_end().ends_with('>');
                let ty = if has_type { parts.next_back().map(|ty| self.ty(ty)).transpose()? } else { None };
                ExprKind::List(self.each(parts, Self::expr)?, ty.map(Box::new))
            }
            Rule::dag => self.dag(pair)?,
            _ => self.operation(pair)?,
        };
        Ok(Expr { kind, span })
    }

    /// Adds to `term` what follows it: template arguments, an adjacent string, or a suffix.
    fn extend<'a>(&self, term: Expr<'a>, part: Pair<'a, Rule>) -> Built<Expr<'a>> {
        let part_span = self.span(&part);
        let span = term.span.to(part_span);
        let kind = match (part.as_rule(), term.kind) {
            (Rule::arguments, ExprKind::Name(text)) => {
                let name = Name { text, span: term.span };
                ExprKind::Instance(Box::new(ClassRef { name, arguments: self.arguments(part)?, span }))
            }
            (Rule::arguments, _) => return refuse(term.span, "expected the name of a class before `<`"),
            (Rule::string, ExprKind::String(text)) => {
                ExprKind::String(Cow::Owned(text.into_owned() + &unescape(part.as_str(), part_span)?))
            }
            (_, ExprKind::Suffixed(base, mut suffixes)) => {
                suffixes.push((self.suffix(part)?, span));
                ExprKind::Suffixed(base, suffixes)
            }
            (_, kind) => ExprKind::Suffixed(Box::new(Expr { kind, span: term.span }), vec![(self.suffix(part)?, span)]),
        };
        Ok(Expr { kind, span })
    }

    fn suffix<'a>(&self, pair: Pair<'a, Rule>) -> Built<Suffix<'a>> {
        Ok(match pair.as_rule() {
            Rule::field_name => Suffix::Field(self.name(pair)?),
            Rule::bit_slice => Suffix::Bits(self.ranges(next(&mut pair.into_inner()))?),
            _ => {
                let mut parts = pair.into_inner();
                let has_trailing_comma = parts.clone().next_back().is_some_and(|last| last.as_rule() != Rule::range);
                if has_trailing_comma {
                    parts.next_back();
                }
                Suffix::Elements { ranges: self.each(parts, Self::range)?, has_trailing_comma }
            }
        })
    }

    pub(super) fn ranges<'a>(&self, pair: Pair<'a, Rule>) -> Built<Vec<Range<'a>>> {
        self.each(pair.into_inner(), Self::range)
    }

    pub(super) fn range<'a>(&self, pair: Pair<'a, Rule>) -> Built<Range<'a>> {
        let mut ends = pair.into_inner();
        Ok(Range { first: self.expr(next(&mut ends))?, last: ends.next().map(|last| self.expr(last)).transpose()? })
    }

    pub(super) fn arguments<'a>(&self, pair: Pair<'a, Rule>) -> Built<Vec<Argument<'a>>> {
        let parts = pair.into_inner();
        let mut arguments: Vec<Argument> = Vec::with_capacity(parts.len());
        for part in parts {
            if part.as_rule() == Rule::value {
                arguments.push(Argument { name: None, value: self.expr(part)? });
                continue;
            }
            let Expr { kind, span } = arguments.pop().expect("a name precedes `=`").value;
            let (ExprKind::Name(text) | ExprKind::String(Cow::Borrowed(text))) = kind else {
                return refuse(span, "expected the name of a template argument before `=`");
            };
            arguments
                .push(Argument { name: Some(Name { text, span }), value: self.expr(next(&mut part.into_inner()))? });
        }
        Ok(arguments)
    }

    fn dag<'a>(&self, pair: Pair<'a, Rule>) -> Built<ExprKind<'a>> {
        let mut parts = pair.into_inner();
        let mut items = Vec::with_capacity(parts.len());
        while let Some(part) = parts.next() {
            let (text, span) = (part.as_str(), self.span(&part));
            let can_be_operator = || {
                let word = crate::syntax::leading_word(text.strip_prefix('!').unwrap_or(text));
                match text.as_bytes()[0] {
                    b'!' => matches!(word, "cast" | "getdagop"),
                    b'?' => true,
                    _ => {
                        part.clone().into_inner().peek().is_some_and(|first| first.as_rule() == Rule::ident)
                            && !is_keyword(word)
                    }
                }
            };
            if items.is_empty() && !can_be_operator() {
                return refuse(span, "a dag starts with its operator: a name, `?`, `!cast` or `!getdagop`");
            }
            items.push(match part.as_rule() {
                Rule::lone_dag_name => (Expr { kind: ExprKind::Unset, span }, Some(&text[1..])),
                _ => (self.expr(part)?, next_if(&mut parts, Rule::dag_name).map(|name| &name.as_str()[1..])),
            });
        }
        Ok(ExprKind::Dag(items))
    }

    fn operation<'a>(&self, pair: Pair<'a, Rule>) -> Built<ExprKind<'a>> {
        let mut parts = pair.into_inner();
        let operator = next(&mut parts);
        let operator = Name { text: operator.as_str(), span: self.span(&operator) };
        let is_cond = operator.text == "!cond";
        let mut operation = Operation { operator, ty: None, operands: Vec::with_capacity(parts.len()) };
        while let Some(part) = parts.next() {
            match part.as_rule() {
                Rule::value if is_cond => {
                    let Some(value) = next_if(&mut parts, Rule::case_value) else {
                        return refuse(self.span(&part), "expected `:` and a value after this condition");
                    };
                    operation.operands.extend([self.expr(part)?, self.expr(next(&mut value.into_inner()))?]);
                }
                Rule::value => operation.operands.push(self.expr(part)?),
                Rule::case_value => return refuse(self.span(&part), "only `!cond` takes `condition: value` pairs"),
                Rule::trailing_comma if is_cond => {}
                Rule::trailing_comma => return refuse(self.span(&part), "expected a value after `,`"),
                _ => operation.ty = Some(self.ty(part)?),
            }
        }
        Ok(ExprKind::Operation(Box::new(operation)))
    }

    pub(super) fn integer<'a>(&self, pair: &Pair<Rule>) -> Built<ExprKind<'a>> {
        let text = pair.as_str();
        let unsigned = |digits, radix| u64::from_str_radix(digits, radix).map(u64::cast_signed);
        let parsed = match text.split_at_checked(2) {
            Some(("0x", digits)) => unsigned(digits, 16).map(ExprKind::Int),
            Some(("0b", digits)) => unsigned(digits, 2).map(|value| ExprKind::Binary { value, width: digits.len() }),
            _ if text.starts_with('-') => text.parse().map(ExprKind::Int),
            _ => unsigned(text, 10).map(ExprKind::Int),
        };
        parsed.or_else(|_| refuse(self.span(pair), "this number does not fit in 64 bits"))
    }
}

/// The text that a string literal, quotes included, stands for.
fn unescape(literal: &str, span: Span) -> Built<Cow<'_, str>> {
    let contents = &literal[1..literal.len() - 1];
    if !contents.contains('\\') {
        return Ok(Cow::Borrowed(contents));
    }
    let mut text = String::with_capacity(contents.len());
    let mut characters = contents.char_indices();
    while let Some((at, character)) = characters.next() {
        text.push(match (character == '\\').then(|| characters.next()).flatten() {
            None => character,
            Some((_, 'n')) => '\n',
            Some((_, 't')) => '\t',
            Some((_, quoted @ ('\\' | '"' | '\''))) => quoted,
            Some((_, other)) => {
                let error = Diagnostic::error(span.slice(at + 1..at + 3), format!("unknown escape `\\{other}`"));
                return Err(Box::new(error.with_help(r#"the escapes are \\, \", \', \n and \t"#)));
            }
        });
    }
    Ok(Cow::Owned(text))
}
