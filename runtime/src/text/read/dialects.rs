//! What starts with `!` or `#`: aliases, and the types and attributes of dialects.

use super::{ParseResult, Parser};
use crate::defs::{DialectDef, ParameterElement, Parameters, ParametricDef};
use crate::text::continues_identifier;
use crate::{Attribute, AttributeKind, Type, TypeKind};

/// `!dialect.data` or `!dialect<data>`, which has been passed over.
struct Symbol<'a> {
    dialect: &'a str,
    data: &'a str,
    /// Where the data starts.
    start: usize,
    /// Where errors about the whole point.
    at: usize,
}

const UNREGISTERED: &str = "created with unregistered dialect. If this is intended, please call \
                            allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with \
                            the MLIR opt tool used";

/// Text that is kept as written still must not depend on how its lines end.
fn without_returns(data: &str) -> String {
    data.replace("\r\n", "\n")
}

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self, name: &'a str) -> ParseResult<Type> {
        let name_end = self.position + 1 + name.len();
        let has_body = self.byte(name_end) == b'<';
        if !has_body && !name.contains('.') {
            return self.aliased_type(name);
        }
        let end = if has_body { self.closing(name_end, b'<', b'>') } else { Some(name_end) };
        self.cached(|parser| &mut parser.type_cache, 0, end, |parser| parser.nested(|parser| parser.new_type(name)))
    }

    fn new_type(&mut self, name: &'a str) -> ParseResult<Type> {
        let symbol = self.symbol(name)?;
        let Symbol { dialect, data, at, .. } = symbol;
        if let Some(dialect) = self.ir.registry().reader_of(dialect, data, |it| it.types) {
            return self.within_symbol(&symbol, |parser| {
                let def = parser.mnemonic(dialect, dialect.types, "type", dialect.unknown_type)?;
                parser.bounded(def, &symbol, |parser| parser.type_body(def))
            });
        }
        self.check_unregistered(at, dialect, format_args!("`!\"{dialect}\"<\"{data}\">` type"))?;
        Ok(Type::new(TypeKind::Opaque { dialect, data: &without_returns(data) }))
    }

    pub(super) fn dialect_attribute(&mut self, name: &'a str, ty: Option<Type>) -> ParseResult<Attribute> {
        let name_end = self.position + 1 + name.len();
        let has_body = self.byte(name_end) == b'<';
        let attribute = if !has_body && !name.contains('.') {
            self.aliased_attribute(name)?
        } else {
            let end = if has_body { self.closing(name_end, b'<', b'>') } else { Some(name_end) };
            let end =
                end.filter(|&end| ty == Some(Type::NONE) || ty.is_none() && self.byte(self.token_start(end)) != b':');
            self.cached(|parser| &mut parser.attribute_cache, 0, end, |parser| parser.new_attribute(name, ty))?
        };
        match ty.zip(attribute.ty()) {
            Some((expected, found)) if expected != found => Err(self.fail_here(format_args!(
                "attribute type different than expected: expected '{expected}', but got '{found}'"
            ))),
            _ => Ok(attribute),
        }
    }

    fn new_attribute(&mut self, name: &'a str, ty: Option<Type>) -> ParseResult<Attribute> {
        let symbol = self.symbol(name)?;
        let Symbol { dialect, data, at, .. } = symbol;
        let before_type = self.previous_end;
        // Where an attribute is known to have no type, a colon belongs to what follows.
        let ty = if ty != Some(Type::NONE) && self.eat(":") { Some(self.ty()?) } else { ty };
        if let Some(dialect) = self.ir.registry().reader_of(dialect, data, |it| it.attributes) {
            let attribute = self.within_symbol(&symbol, |parser| {
                let def = parser.mnemonic(dialect, dialect.attributes, "attribute", dialect.unknown_attribute)?;
                parser.bounded(def, &symbol, |parser| parser.attribute_body(def, ty))
            })?;
            // In an op's own syntax, a type that the attribute has no use for belongs to the op.
            if attribute.ty().is_none() && self.custom_op.is_some() && self.nesting == 1 && self.colon_follows {
                self.advance_to(before_type);
            }
            return Ok(attribute);
        }
        let shown = ty.unwrap_or(Type::NONE);
        self.check_unregistered(at, dialect, format_args!("#\"{dialect}\"<\"{data}\"> : '{shown}' attribute"))?;
        Ok(Attribute::new(AttributeKind::Opaque {
            dialect,
            data: &without_returns(data),
            ty: ty.filter(|&ty| ty != Type::NONE),
        }))
    }

    fn check_unregistered(&mut self, at: usize, dialect: &str, subject: std::fmt::Arguments<'_>) -> ParseResult {
        if !crate::types::is_namespace(dialect) {
            return Err(self.fail(at, format_args!("invalid dialect namespace '\"{dialect}\"'")));
        }
        match self.ir.registry().allows_unregistered() {
            true => Ok(()),
            false => Err(self.fail(at, format_args!("{subject} {UNREGISTERED}"))),
        }
    }

    fn symbol(&mut self, name: &'a str) -> ParseResult<Symbol<'a>> {
        let (sigil, name_end) = (self.position, self.position + 1 + name.len());
        let end = if self.byte(name_end) == b'<' { self.body_end(name_end)? } else { name_end };
        self.advance_to(end);
        Ok(match name.split_once('.') {
            Some((dialect, rest)) => {
                let start = name_end - rest.len();
                Symbol { dialect, data: &self.text[start..end], start, at: start }
            }
            None => Symbol { dialect: name, data: &self.text[name_end + 1..end - 1], start: name_end + 1, at: sigil },
        })
    }

    /// The end of the `<...>` at a position, in which anything may stand if its brackets balance.
    fn body_end(&mut self, start: usize) -> ParseResult<usize> {
        const LONG: usize = 256;
        if let Some(end) = self.body_ends.remove(&start) {
            return Ok(end);
        }
        let (mut open, mut at) = (smallvec::SmallVec::<[usize; 16]>::new(), start);
        self.position = start;
        loop {
            at = self.run_end(at, |byte| continues_identifier(byte) || matches!(byte, b' ' | b','));
            let (byte, innermost) = (self.byte(at), open.last().map_or(b'<', |&opener| self.byte(opener)));
            at += 1;
            match (byte, innermost) {
                (b'<' | b'[' | b'(' | b'{', _) if open.len() > 4 * crate::text::MAX_NESTING => {
                    return Err(self.too_deep(at));
                }
                (b'<' | b'[' | b'(' | b'{', _) => open.push(at - 1),
                (b'-', _) => at += usize::from(self.byte(at) == b'>'),
                (b'"', _) => at = self.string_end(at - 1).map_err(|(at, message)| self.fail(at, message))?,
                (b'>', b'<') | (b']', b'[') | (b')', b'(') | (b'}', b'{') if open.len() == 1 => return Ok(at),
                (b'>', b'<') | (b']', b'[') | (b')', b'(') | (b'}', b'{') => {
                    self.body_ends.extend(open.pop().filter(|opener| at - opener > LONG).map(|opener| (opener, at)));
                }
                (b'>' | b']' | b')' | b'}' | 0, _) => {
                    let bracket = char::from(innermost);
                    return Err(self.fail_here(format_args!("unbalanced '{bracket}' character in pretty dialect name")));
                }
                _ => {}
            }
        }
    }

    /// Reads the `<...>` of a [verbatim](crate::defs::ParameterElement::VERBATIM) definition, if there is one.
    pub(crate) fn verbatim(&mut self, values: &mut Parameters) -> ParseResult {
        let (Some((text, leading)), start) = (values.split_last_mut(), self.position) else { return Ok(()) };
        if leading.is_empty() && !self.at("<") {
            return Ok(());
        }
        self.expect("<")?;
        let end = self.body_end(start)?;
        self.advance_to(start + 1);
        if let [shape, _] = leading {
            *shape = Some(Attribute::dense_array(Type::I64, &self.dimensions(true)?));
        }
        if let [.., ty] = leading {
            *ty = Some(self.ty()?.into());
        }
        *text = Some(Attribute::string(&without_returns(self.text.get(self.position..end - 1).unwrap_or_default())));
        self.advance_to(end);
        Ok(())
    }

    /// Goes back to read a symbol's data, where errors do not name the op.
    fn within_symbol<T>(
        &mut self,
        symbol: &Symbol<'_>,
        read: impl FnOnce(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<T> {
        let (resume, op, end) = (self.previous_end, self.custom_op.take(), symbol.start + symbol.data.len());
        self.advance_to(symbol.start);
        let result = read(self).and_then(|value| match self.position < end {
            true => Err(self.fail_here("unexpected text after the parameters")),
            false => Ok(value),
        });
        self.custom_op = op;
        self.advance_to(resume);
        result
    }

    /// Reads the parameters in a symbol. A format that may end with something optional must not see what follows it.
    fn bounded<T>(&mut self, def: &ParametricDef, symbol: &Symbol<'_>, read: impl FnOnce(&mut Self) -> T) -> T {
        if matches!(def.format.last(), None | Some(ParameterElement::Literal(..) | ParameterElement::Custom(..))) {
            return read(self);
        }
        let whole = self.text;
        self.text = &whole[..symbol.start + symbol.data.len()];
        self.position = self.position.min(self.text.len());
        let result = read(self);
        self.text = whole;
        result
    }

    fn mnemonic(
        &mut self,
        dialect: &DialectDef,
        defs: &'static [&'static ParametricDef],
        noun: &str,
        own_words: &str,
    ) -> ParseResult<&'static ParametricDef> {
        let (at, name) = (self.position, dialect.name);
        if defs.is_empty() {
            return Err(self.fail(at, format_args!("dialect '{name}' provides no {noun} parsing hook")));
        }
        let mnemonic = self.keyword()?;
        defs.iter().copied().find(|def| def.mnemonic == mnemonic).ok_or_else(|| {
            if !own_words.is_empty() {
                return self.fail(at, format_args!("{own_words}{mnemonic}"));
            }
            // MLIR's message for a type has two spaces.
            let noun = if noun == "type" { " type" } else { noun };
            self.fail(at, format_args!("unknown {noun} `{mnemonic}` in dialect `{name}`"))
        })
    }
}
