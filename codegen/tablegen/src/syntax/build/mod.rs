//! Builds the syntax tree from pest's pairs, and refuses what the grammar lets through for speed.

mod expr;

use pest::iterators::{Pair, Pairs};

use super::Rule;
use super::ast::*;
use crate::{Diagnostic, Span};

type Built<T> = Result<T, Box<Diagnostic>>;

fn refuse<T>(span: Span, message: impl Into<String>) -> Built<T> {
    Err(Box::new(Diagnostic::error(span, message)))
}

fn next<'a>(pairs: &mut Pairs<'a, Rule>) -> Pair<'a, Rule> {
    pairs.next().expect("the grammar requires this part")
}

fn next_if<'a>(pairs: &mut Pairs<'a, Rule>, rule: Rule) -> Option<Pair<'a, Rule>> {
    pairs.peek().filter(|pair| pair.as_rule() == rule).and_then(|_| pairs.next())
}

fn is_type_keyword(word: &str) -> bool {
    matches!(word, "int" | "bit" | "bits" | "string" | "list" | "code" | "dag")
}

fn is_keyword(word: &str) -> bool {
    word.len() <= "multiclass".len()
        && word.as_bytes()[0].is_ascii_lowercase()
        && (is_type_keyword(word)
            || super::STATEMENT_KEYWORDS.contains(&word)
            || matches!(word, "true" | "false" | "field" | "in" | "then" | "else"))
}

pub struct Builder {
    /// Where the parsed statement starts in the preprocessed text.
    pub base: usize,
}

impl Builder {
    fn span(&self, pair: &Pair<Rule>) -> Span {
        let span = pair.as_span();
        let start = self.base + span.start();
        Span::new(start..start + span.as_str().trim_ascii_end().len())
    }

    fn name<'a>(&self, pair: Pair<'a, Rule>) -> Built<Name<'a>> {
        let name = Name { text: pair.as_str(), span: self.span(&pair) };
        if is_keyword(name.text) {
            return refuse(name.span, format!("expected a name, found the keyword `{}`", name.text));
        }
        Ok(name)
    }

    fn each<'a, T>(&self, pairs: Pairs<'a, Rule>, build: fn(&Self, Pair<'a, Rule>) -> Built<T>) -> Built<Vec<T>> {
        let mut built = Vec::with_capacity(pairs.len());
        for pair in pairs {
            built.push(build(self, pair)?);
        }
        Ok(built)
    }

    pub fn statement<'a>(&self, pair: Pair<'a, Rule>) -> Built<Statement<'a>> {
        let (rule, span) = (pair.as_rule(), self.span(&pair));
        let mut parts = pair.into_inner();
        Ok(match rule {
            Rule::def | Rule::defm => {
                let name = next_if(&mut parts, Rule::record_name).map(|name| self.expr(name)).transpose()?;
                let parents = self.each(next(&mut parts).into_inner(), Self::class_ref)?;
                if rule == Rule::defm {
                    return Ok(Statement::Defm { name, parents });
                }
                let members = self.each(parts, Self::member)?;
                Statement::Def { keyword: span.slice(0.."def".len()), name, parents, members }
            }
            Rule::class => {
                Statement::Class { header: self.header(&mut parts, span)?, members: self.each(parts, Self::member)? }
            }
            Rule::multiclass => Statement::Multiclass {
                header: self.header(&mut parts, span)?,
                body: parts.next().map(|body| self.block(body)).transpose()?,
            },
            Rule::defvar => Statement::Defvar(self.name(next(&mut parts))?, self.expr(next(&mut parts))?),
            Rule::deftype => Statement::Deftype(self.name(next(&mut parts))?, self.ty(next(&mut parts))?),
            Rule::defset => Statement::Defset {
                ty: self.ty(next(&mut parts))?,
                name: self.name(next(&mut parts))?,
                body: self.block(next(&mut parts))?,
            },
            Rule::let_in => {
                let body = parts.next_back().expect("a `let` ends in its body");
                let has_braces = body.as_rule() == Rule::block;
                Statement::Let { bindings: self.each(parts, Self::binding)?, has_braces, body: self.block(body)? }
            }
            Rule::foreach => {
                let variable = self.name(next(&mut parts))?;
                let values = next(&mut parts);
                let has_braces = values.as_rule() == Rule::ranges;
                let ranges = if has_braces { self.ranges(values)? } else { vec![self.range(values)?] };
                Statement::Foreach { variable, ranges, has_braces, body: self.block(next(&mut parts))? }
            }
            Rule::if_then => Statement::If {
                condition: self.expr(next(&mut parts))?,
                then: self.block(next(&mut parts))?,
                otherwise: parts.next().map_or(Ok(Vec::new()), |body| self.block(body))?,
            },
            _ => Statement::Check(self.check(parts)?),
        })
    }

    /// A block in braces, or a single statement.
    fn block<'a>(&self, pair: Pair<'a, Rule>) -> Built<Block<'a>> {
        match pair.as_rule() {
            Rule::block => self.each(pair.into_inner(), Self::statement),
            _ => Ok(vec![self.statement(pair)?]),
        }
    }

    fn header<'a>(&self, parts: &mut Pairs<'a, Rule>, extent: Span) -> Built<Header<'a>> {
        Ok(Header {
            name: self.name(next(parts))?,
            parameters: self.each(next(parts).into_inner(), Self::declaration)?,
            parents: self.each(next(parts).into_inner(), Self::class_ref)?,
            extent,
        })
    }

    fn member<'a>(&self, pair: Pair<'a, Rule>) -> Built<Member<'a>> {
        Ok(match pair.as_rule() {
            Rule::field_let => Member::Let(self.binding(pair)?),
            Rule::declaration => Member::Field(self.declaration(pair)?),
            Rule::defvar => {
                let mut parts = pair.into_inner();
                Member::Defvar(self.name(next(&mut parts))?, self.expr(next(&mut parts))?)
            }
            _ => Member::Check(self.check(pair.into_inner())?),
        })
    }

    fn check<'a>(&self, parts: Pairs<'a, Rule>) -> Built<Check<'a>> {
        let mut operands = self.each(parts, Self::expr)?;
        let message = operands.pop().expect("`assert` and `dump` end in a message");
        Ok(Check { condition: operands.pop(), message })
    }

    fn binding<'a>(&self, pair: Pair<'a, Rule>) -> Built<Let<'a>> {
        let mut parts = pair.into_inner();
        Ok(Let {
            name: self.name(next(&mut parts))?,
            bits: next_if(&mut parts, Rule::ranges).map_or(Ok(Vec::new()), |bits| self.ranges(bits))?,
            value: self.expr(next(&mut parts))?,
        })
    }

    fn declaration<'a>(&self, pair: Pair<'a, Rule>) -> Built<Declaration<'a>> {
        let mut parts = pair.into_inner();
        Ok(Declaration {
            has_field_keyword: next_if(&mut parts, Rule::field_word).is_some(),
            ty: self.ty(next(&mut parts))?,
            name: self.name(next(&mut parts))?,
            value: parts.next().map(|value| self.expr(value)).transpose()?,
        })
    }

    fn class_ref<'a>(&self, pair: Pair<'a, Rule>) -> Built<ClassRef<'a>> {
        let span = self.span(&pair);
        let mut parts = pair.into_inner();
        let name = self.name(next(&mut parts))?;
        Ok(ClassRef { name, arguments: parts.next().map_or(Ok(Vec::new()), |list| self.arguments(list))?, span })
    }

    fn ty<'a>(&self, pair: Pair<'a, Rule>) -> Built<Type<'a>> {
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::list_type => TypeKind::List(Box::new(self.ty(next(&mut pair.into_inner()))?)),
            Rule::bits_type => match self.integer(&next(&mut pair.into_inner()))? {
                ExprKind::Int(width) => TypeKind::Bits(width),
                _ => return refuse(span, "the width of `bits` cannot be written in binary"),
            },
            _ if is_type_keyword(pair.as_str()) => TypeKind::Named(pair.as_str()),
            _ => TypeKind::Named(self.name(pair)?.text),
        };
        Ok(Type { kind, span })
    }
}
