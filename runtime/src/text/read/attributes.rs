//! Builtin attributes.

use smallvec::SmallVec;

use super::{ParseResult, Parser};
use crate::{Attribute, AttributeKind, DYNAMIC, Distinct, Spot, Type};

const KEYWORDS: [&str; 12] = [
    "affine_map",
    "affine_set",
    "array",
    "dense",
    "dense_resource",
    "distinct",
    "false",
    "loc",
    "sparse",
    "strided",
    "true",
    "unit",
];

impl Parser<'_> {
    /// Reads an attribute.
    #[inline]
    pub fn attribute(&mut self) -> ParseResult<Attribute> {
        self.attribute_of(None)
    }

    /// Reads an attribute. If a type is given, it is the attribute's, and is not written.
    pub fn attribute_of(&mut self, ty: impl Into<Option<Type>>) -> ParseResult<Attribute> {
        let ty = ty.into();
        self.nested(|parser| parser.any_attribute(ty))
    }

    /// Whether an attribute comes next.
    pub fn at_attribute(&self) -> bool {
        matches!(self.peek(), b'0'..=b'9' | b'"' | b'@' | b'#' | b'[')
            || self.at("-")
            || self.at("{")
            || KEYWORDS.contains(&self.peek_word())
            || self.at_type()
    }

    /// Reads the attribute that comes next.
    pub fn optional_attribute(&mut self) -> ParseResult<Option<Attribute>> {
        self.at_attribute().then(|| self.attribute()).transpose()
    }

    fn any_attribute(&mut self, ty: Option<Type>) -> ParseResult<Attribute> {
        match self.peek() {
            b'0'..=b'9' => self.number_attribute(ty),
            b'-' if self.at("-") => self.number_attribute(ty),
            b'"' => self.string_attribute(ty),
            b'@' => self.symbol_reference(),
            b'[' => self.array(),
            b'{' if self.at("{") => self.dictionary(),
            b'#' if let Some(name) = self.peek_name(b'#') => self.dialect_attribute(name, ty),
            _ if KEYWORDS.contains(&self.peek_word()) => self.keyword_attribute(ty),
            _ if self.at_type() => self.ty().map(Attribute::from),
            _ => Err(self.missing("expected attribute value")),
        }
    }

    fn keyword_attribute(&mut self, ty: Option<Type>) -> ParseResult<Attribute> {
        let (start, word) = (self.position, self.peek_word());
        self.pass(word);
        match word {
            "affine_map" => self.affine_map(),
            "affine_set" => self.integer_set(),
            "array" => self.dense_array(),
            "dense" => self.dense_elements(start, ty),
            "dense_resource" => self.dense_resource(ty),
            "distinct" => self.distinct(start, ty),
            "sparse" => self.sparse_elements(start, ty),
            "strided" => self.strided(),
            "unit" => Ok(Attribute::unit()),
            "loc" => self.inline_location().map(Spot::intern),
            _ => Ok(Attribute::bool(word == "true")),
        }
    }

    fn string_attribute(&mut self, ty: Option<Type>) -> ParseResult<Attribute> {
        let bytes = self.bytes_at(self.position).ok_or_else(|| self.missing("expected attribute value"))?;
        let ty = if ty.is_none() && self.eat(":") { Some(self.ty()?) } else { ty };
        Ok(Attribute::new(AttributeKind::String { bytes: &bytes, ty: ty.filter(|&ty| ty != Type::NONE) }))
    }

    fn symbol_reference(&mut self) -> ParseResult<Attribute> {
        let mut path = SmallVec::<[_; 2]>::new();
        path.push(self.optional_symbol()?.ok_or_else(|| self.missing("expected attribute value"))?);
        while self.peek() == b':' && self.byte(self.token_start(self.position + 1)) == b':' {
            self.advance_to(self.token_start(self.position + 1) + 1);
            let name = self.optional_symbol()?;
            path.push(name.ok_or_else(|| self.fail_here("expected nested symbol reference identifier"))?);
        }
        let path: SmallVec<[&str; 2]> = path.iter().map(AsRef::as_ref).collect();
        Ok(Attribute::new(AttributeKind::SymbolRef(&path)))
    }

    fn array(&mut self) -> ParseResult<Attribute> {
        self.pass("[");
        let mut items = SmallVec::<[Attribute; 8]>::new();
        if !self.eat("]") {
            self.each_until("]", |parser| parser.attribute().map(|item| items.push(item)))?;
        }
        Ok(Attribute::array(&items))
    }

    fn strided(&mut self) -> ParseResult<Attribute> {
        self.require("<", "expected '<' after 'strided'")?;
        let strides: SmallVec<[i64; 8]> = self.list_within("[", "]", Self::stride)?;
        let mut offset = 0;
        if !self.eat(">") {
            self.expect(",")?;
            self.require("offset", "expected 'offset' after comma")?;
            self.require(":", "expected ':' after 'offset'")?;
            offset = self.stride()?;
            self.expect(">")?;
        }
        Ok(Attribute::new(AttributeKind::Strided { strides: &strides, offset }))
    }

    fn stride(&mut self) -> ParseResult<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let (at, negative) = (self.position, self.eat("-"));
        let value = self.optional_whole_number(negative).and_then(|number| number.signed()?.try_into().ok());
        value.filter(|&value| value != DYNAMIC).ok_or_else(|| self.fail(at, "expected a 64-bit signed integer or '?'"))
    }

    fn distinct(&mut self, start: usize, ty: Option<Type>) -> ParseResult<Attribute> {
        self.require("[", "expected '[' after 'distinct'")?;
        let id = self.optional_whole_number(false).ok_or_else(|| self.missing("expected distinct ID"))?;
        let id = id.magnitude().and_then(|id| id.try_into().ok());
        let id = id.ok_or_else(|| self.fail_here("expected an unsigned 64-bit integer"))?;
        self.require("]", "expected ']' to close distinct ID")?;
        self.require("<", "expected '<' after distinct ID")?;
        let value = match self.at(">") {
            true => Attribute::unit(),
            false => self.attribute_of(ty).map_err(|_| self.fail_here("expected attribute"))?,
        };
        self.require(">", "expected '>' to close distinct attribute")?;
        let cell = *self.distinct.entry(id).or_insert_with(Distinct::empty);
        if let (false, Some(first)) = (cell.fill(value), cell.get()) {
            return Err(
                self.fail(start, format_args!("referenced attribute does not match previous definition: {first}"))
            );
        }
        Ok(Attribute::new(AttributeKind::Distinct(cell)))
    }

    fn dense_resource(&mut self, ty: Option<Type>) -> ParseResult<Attribute> {
        self.require("<", "expected '<' after 'dense_resource'")?;
        let key = self.optional_keyword_or_string()?;
        let key = key.ok_or_else(|| self.fail_here("expected identifier key for 'resource' entry"))?;
        self.expect(">")?;
        let (at, ty) = (self.position, ty.map_or_else(|| self.colon_type(), Ok)?);
        if !ty.is_shaped() {
            return Err(self.fail(at, "`dense_resource` expected a shaped type"));
        }
        Ok(Attribute::new(AttributeKind::DenseResource { ty, key: &key }))
    }
}
