//! Builtin types.

use smallvec::SmallVec;

use super::{ParseResult, Parser};
use crate::text::continues_identifier;
use crate::types::MAX_WIDTH;
use crate::{DYNAMIC, FloatKind, Signedness, Type, TypeKind};

type Types = SmallVec<[Type; 8]>;

/// The signedness and the digits of a word such as `si32`.
pub(super) fn integer_parts(word: &str) -> Option<(Signedness, &str)> {
    let (signedness, prefix) = match word.as_bytes() {
        [b'i', _, ..] => (Signedness::Signless, 1),
        [b's', b'i', _, ..] => (Signedness::Signed, 2),
        [b'u', b'i', _, ..] => (Signedness::Unsigned, 2),
        _ => return None,
    };
    Some((signedness, &word[prefix..])).filter(|(_, digits)| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

impl Parser<'_> {
    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> ParseResult<Type> {
        let common = match self.text.as_bytes()[self.position..] {
            [b'i', b'3', b'2', next, ..] if !continues_identifier(next) => Type::I32,
            [b'f', b'3', b'2', next, ..] if !continues_identifier(next) => Type::F32,
            [b'(', ..] => return self.whole_function_type(),
            _ => return self.non_function_type(),
        };
        self.advance_to(self.position + "i32".len());
        Ok(common)
    }

    fn whole_function_type(&mut self) -> ParseResult<Type> {
        self.nested(|parser| {
            let (mut inputs, mut results) = (Types::new(), Types::new());
            parser.function_type_parts(|ty| inputs.push(ty), |ty| results.push(ty))?;
            Ok(Type::function(&inputs, &results))
        })
    }

    /// Whether a type comes next.
    pub fn at_type(&self) -> bool {
        let word = self.peek_word();
        matches!(self.peek(), b'(' | b'!')
            || matches!(word, "index" | "none" | "complex" | "tuple" | "vector" | "tensor" | "memref")
            || integer_parts(word).is_some()
            || FloatKind::from_name(word).is_some()
    }

    /// Reads the type that comes next.
    pub fn optional_type(&mut self) -> ParseResult<Option<Type>> {
        self.at_type().then(|| self.ty()).transpose()
    }

    /// Reads `: type`.
    #[inline]
    pub fn colon_type(&mut self) -> ParseResult<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// Reads one or more types with commas between them.
    pub fn types(&mut self) -> ParseResult<Types> {
        self.list(Self::ty)
    }

    /// Reads `-> type` or `-> (types)` if an arrow comes next.
    pub fn optional_arrow_types(&mut self) -> ParseResult<Types> {
        let mut types = Types::new();
        if self.eat("->") {
            self.result_types(|ty| types.push(ty))?;
        }
        Ok(types)
    }

    /// Reads `(inputs) -> results`.
    pub fn function_type(&mut self) -> ParseResult<Type> {
        let at = self.position;
        let ty = self.ty()?;
        if ty.is_function() { Ok(ty) } else { Err(self.wrong_type(at, "builtin.function", ty)) }
    }

    /// Reports a type that is not of the kind, such as `builtin.vector`, that the syntax calls for.
    #[cold]
    pub fn wrong_type(&mut self, at: usize, expected: &str, found: Type) -> super::Failed {
        self.error(at, format_args!("invalid kind of type specified: expected {expected}, but found '{found}'"))
    }

    /// Reads a function type without making one, since an op's signature is only taken apart again.
    #[inline]
    pub(super) fn function_type_parts(&mut self, input: impl FnMut(Type), result: impl FnMut(Type)) -> ParseResult {
        self.parenthesized_types(input)?;
        self.require("->", "expected '->' in function type")?;
        self.result_types(result)
    }

    #[inline]
    fn parenthesized_types(&mut self, mut push: impl FnMut(Type)) -> ParseResult {
        self.list_within("(", ")", |parser| parser.ty().map(&mut push))
    }

    #[inline]
    fn result_types(&mut self, mut push: impl FnMut(Type)) -> ParseResult {
        if self.peek() == b'(' { self.parenthesized_types(push) } else { self.non_function_type().map(&mut push) }
    }

    fn non_function_type(&mut self) -> ParseResult<Type> {
        if let Some(name) = self.peek_name(b'!') {
            return self.dialect_type(name);
        }
        let word = self.peek_word();
        let ty = match word {
            "index" => Type::INDEX,
            "none" => Type::NONE,
            "complex" | "tuple" | "vector" | "tensor" | "memref" => {
                let end = self.closing(self.position + word.len(), b'<', b'>');
                let read = |parser: &mut Self| parser.nested(|parser| parser.container(word));
                return self.cached(|parser| &mut parser.type_cache, 0, end, read);
            }
            _ => match (integer_parts(word), FloatKind::from_name(word)) {
                (Some((signedness, digits)), _) => match digits.parse() {
                    Ok(width @ ..=MAX_WIDTH) => Type::new(TypeKind::Integer { width, signedness }),
                    Ok(_) => {
                        return Err(self.fail_here(format_args!("integer bitwidth is limited to {MAX_WIDTH} bits")));
                    }
                    Err(_) => return Err(self.fail_here("invalid integer width")),
                },
                (_, Some(kind)) => Type::float(kind),
                _ => return Err(self.missing("expected non-function type")),
            },
        };
        self.pass(word);
        Ok(ty)
    }

    fn container(&mut self, word: &str) -> ParseResult<Type> {
        let start = self.position;
        self.pass(word);
        self.bracket("<", word)?;
        match word {
            "complex" => self.complex(),
            "vector" => self.vector(start),
            "tensor" => self.tensor(),
            "memref" => self.memref(start),
            _ => {
                let members = if self.at(">") { Types::new() } else { self.types()? };
                self.bracket(">", word)?;
                Ok(Type::new(TypeKind::Tuple(&members)))
            }
        }
    }

    fn bracket(&mut self, bracket: &str, kind: &str) -> ParseResult {
        if self.eat(bracket) { Ok(()) } else { Err(self.missing(format_args!("expected '{bracket}' in {kind} type"))) }
    }

    fn complex(&mut self) -> ParseResult<Type> {
        let (at, element) = (self.position, self.ty()?);
        self.bracket(">", "complex")?;
        self.checked(at, TypeKind::Complex(element))
    }

    fn checked(&mut self, at: usize, kind: TypeKind<'_>) -> ParseResult<Type> {
        kind.problem().map_or_else(|| Ok(Type::new(kind)), |problem| Err(self.fail(at, problem)))
    }

    fn vector(&mut self, start: usize) -> ParseResult<Type> {
        let (mut shape, mut scalable) = (SmallVec::<[i64; 8]>::new(), SmallVec::<[bool; 8]>::new());
        while matches!(self.peek(), b'0'..=b'9' | b'[') {
            let is_scalable = self.eat("[");
            shape.push(self.dimension()?);
            scalable.push(is_scalable);
            if is_scalable {
                self.require("]", "missing ']' closing scalable dimension")?;
            }
            self.times()?;
        }
        let element = self.ty()?;
        self.bracket(">", "vector")?;
        self.checked(start, TypeKind::Vector { shape: &shape, scalable: &scalable, element })
    }

    fn tensor(&mut self) -> ParseResult<Type> {
        let shape = self.shape()?;
        let (at, element) = (self.position, self.ty()?);
        let encoding = if self.eat(",") { self.optional_attribute()? } else { None };
        self.bracket(">", "tensor")?;
        let at = if element.can_be_in_tensor() { self.position } else { at };
        self.checked(at, TypeKind::Tensor { shape: shape.as_deref(), element, encoding })
    }

    fn memref(&mut self, start: usize) -> ParseResult<Type> {
        let shape = self.shape()?;
        let (at, element) = (self.position, self.ty()?);
        if !element.can_be_in_memref() {
            return Err(self.fail(at, "invalid memref element type"));
        }
        let (mut layout, mut memory_space) = (None, None);
        if !self.eat(">") {
            self.require(",", "expected ',' or '>' in memref type")?;
            self.each_until(">", |parser| {
                let attribute = parser.attribute()?;
                let problem = match (attribute.is_layout(), memory_space) {
                    (false, Some(_)) => "multiple memory spaces specified in memref type",
                    (true, _) if shape.is_none() => "cannot have affine map for unranked memref type",
                    (true, Some(_)) => "expected memory space to be last in memref type",
                    (is_layout, None) => {
                        *if is_layout { &mut layout } else { &mut memory_space } = Some(attribute);
                        return Ok(());
                    }
                };
                Err(parser.fail_here(problem))
            })?;
        }
        self.checked(start, TypeKind::MemRef { shape: shape.as_deref(), element, layout, memory_space })
    }

    fn shape(&mut self) -> ParseResult<Option<SmallVec<[i64; 8]>>> {
        if self.eat("*") { self.times().map(|()| None) } else { self.dimensions(true).map(Some) }
    }

    /// Reads any number of sizes, each followed by `x`, as in `4x?x`. A `?` is [`DYNAMIC`].
    pub fn dimensions(&mut self, allow_dynamic: bool) -> ParseResult<SmallVec<[i64; 8]>> {
        let mut sizes = SmallVec::new();
        let at_float =
            |parser: &Self| parser.text[parser.position..].bytes().find(|byte| !byte.is_ascii_digit()) == Some(b'.');
        while matches!(self.peek(), b'0'..=b'9' | b'?') && !at_float(self) {
            sizes.push(self.size(allow_dynamic)?);
            self.times()?;
        }
        Ok(sizes)
    }

    /// Reads one or more sizes with `x` between them, as in `4x?`.
    pub fn dimension_list(&mut self, allow_dynamic: bool) -> ParseResult<SmallVec<[i64; 8]>> {
        let mut sizes = SmallVec::new();
        loop {
            sizes.push(self.size(allow_dynamic)?);
            if !self.eat_byte(b'x') {
                return Ok(sizes);
            }
        }
    }

    fn size(&mut self, allow_dynamic: bool) -> ParseResult<i64> {
        match self.peek() {
            b'?' if !allow_dynamic => Err(self.fail_here("expected static shape")),
            _ if self.eat("?") => Ok(DYNAMIC),
            _ => self.dimension(),
        }
    }

    fn dimension(&mut self) -> ParseResult<i64> {
        let digits = &self.text[self.position..self.run_end(self.position, |byte| byte.is_ascii_digit())];
        let size = digits.parse().map_err(|_| self.fail_here("invalid dimension"))?;
        self.pass(digits);
        Ok(size)
    }

    /// Reads the `x` after a size, which may be joined to what follows.
    pub fn times(&mut self) -> ParseResult {
        if self.eat_byte(b'x') { Ok(()) } else { Err(self.missing("expected 'x' in dimension list")) }
    }
}
