//! Values whose kind a definition declares, and which are therefore written more briefly.

use smallvec::SmallVec;

use super::{ParseResult, Parser};
use crate::attributes::wrap;
use crate::defs::shown::bare_integer_type;
use crate::defs::{Enum, EnumDef, ParameterElement, ParametricDef, Storage};
use crate::text::{is_identifier, joined};
use crate::{Attribute, AttributeKind, FloatKind, Type};

fn spellings(def: &EnumDef) -> impl Iterator<Item = &'static str> {
    def.cases.iter().map(|case| case.0)
}

impl Parser<'_> {
    /// Reads an attribute as a format does: a dialect's may lack its `#dialect.mnemonic`, a number its known type.
    pub fn stored(&mut self, storage: &Storage) -> ParseResult<Attribute> {
        match *storage {
            Storage::SymbolName => self.symbol_name(),
            Storage::DialectType(def) => self.stripped_type(def).map(Attribute::from),
            Storage::Dialect(def) if self.peek() != b'#' => {
                let end = self.stripped_end(def);
                let read = |parser: &mut Self| parser.nested(|parser| parser.attribute_body(def, None));
                self.cached(|parser| &mut parser.attribute_cache, std::ptr::from_ref(def).addr(), end, read)
            }
            Storage::DenseArray(element) if self.peek() != b'#' => {
                let values: SmallVec<[_; 8]> = self.list_within("[", "]", |parser| parser.bare_bits(element))?;
                Ok(Attribute::dense_array(element, &values))
            }
            _ => self.qualified(storage),
        }
    }

    /// Reads an attribute of a known kind in its usual syntax.
    pub(super) fn qualified(&mut self, storage: &Storage) -> ParseResult<Attribute> {
        let at = self.position;
        let is_untyped = matches!(storage, Storage::Dialect(def) if def.self_type.is_none()) && self.peek() == b'#';
        let attribute = self.attribute_of(if is_untyped { Some(Type::NONE) } else { storage.implied_type() })?;
        if storage.admits(attribute) {
            Ok(attribute)
        } else {
            Err(self.error(at, "invalid kind of attribute specified"))
        }
    }

    /// Reads a type of one definition, which may lack its `!dialect.mnemonic`.
    pub fn stripped_type(&mut self, def: &'static ParametricDef) -> ParseResult<Type> {
        if self.peek() == b'!' {
            return self.type_of(def);
        }
        let end = self.stripped_end(def);
        let read = |parser: &mut Self| parser.nested(|parser| parser.type_body(def));
        self.cached(|parser| &mut parser.type_cache, std::ptr::from_ref(def).addr(), end, read)
    }

    /// Reads a type that must have this definition.
    pub fn type_of(&mut self, def: &'static ParametricDef) -> ParseResult<Type> {
        let (at, ty) = (self.position, self.ty()?);
        if ty.def() == Some(def) { Ok(ty) } else { Err(self.wrong_type(at, &format!("{def:?}"), ty)) }
    }

    /// Where a value without its mnemonic ends, if nothing after it can belong to it.
    fn stripped_end(&self, def: &ParametricDef) -> Option<usize> {
        match (def.format, def.parameters) {
            ([ParameterElement::Literal(_, "<"), .., ParameterElement::Literal(_, ">")], _) => {
                self.closing(self.position, b'<', b'>')
            }
            ([ParameterElement::Parameter { .. }], [only]) if only.storage.enum_def()?.flags.is_none() => {
                Some(self.position + self.peek_word().len()).filter(|&end| end > self.position)
            }
            _ => None,
        }
    }

    /// Whether the next token can start a value of this kind. The generator's check for ambiguity relies on the same sets.
    pub(super) fn at_stored(&self, storage: &Storage) -> bool {
        let at_number = || self.peek().is_ascii_digit() || self.at("-");
        let at_bool = || self.at("true") || self.at("false");
        match *storage {
            _ if self.at_generic_op() => false,
            Storage::Unit => self.at("unit"),
            Storage::Bool => at_bool(),
            Storage::Integer(_) => at_number() || at_bool(),
            Storage::Float(_) => at_number(),
            Storage::String => self.peek() == b'"',
            Storage::SymbolName | Storage::FlatSymbolRef | Storage::SymbolRef => self.peek() == b'@',
            Storage::Type => self.at_type(),
            Storage::Array(_) => self.at("["),
            Storage::DenseArray(_) => self.at("[") || self.at("array"),
            Storage::Dictionary => self.at("{"),
            Storage::Enum(def, _) => self.peek() == b'"' || spellings(def).any(|case| self.at_case(case)),
            Storage::Dialect(def) => {
                self.peek() == b'#' || def.self_type.is_none() && self.at_parameter_elements(def, def.format)
            }
            Storage::DialectType(def) => self.peek() == b'!' || self.at_parameter_elements(def, def.format),
            Storage::Other(admits) => match self.peek() {
                b'"' => admits(Attribute::string("")),
                b'{' => admits(Attribute::dictionary([])),
                b'#' => true,
                _ if at_number() => admits(Attribute::integer(Type::I64, 0)),
                _ => !self.peek_word().is_empty() && self.at_attribute() && !self.at_type(),
            },
            Storage::Any => self.at_attribute(),
        }
    }

    /// Whether the string that comes next is the name of the next op.
    pub(super) fn at_generic_op(&self) -> bool {
        self.peek() == b'"'
            && self.at_line_start()
            && self.string_end(self.position).is_ok_and(|end| self.byte(end) == b'(')
    }

    fn at_case(&self, spelling: &str) -> bool {
        !spelling.is_empty() && spelling == self.peek_word()
    }

    /// Reads an op's enum attribute that is stored as an integer: a keyword, or a string.
    pub(super) fn enum_attribute(&mut self, name: &str, def: &EnumDef, storage: &Storage) -> ParseResult<Attribute> {
        let at = self.position;
        let value = if let Some(value) = self.optional_keyword_as(|word| def.parse(word)) {
            value
        } else if let Some(text) = self.optional_string()? {
            let message = format_args!("invalid {name} attribute specification: \"{text}\"");
            def.parse(&text).ok_or_else(|| self.error(at, message))?
        } else {
            let cases = joined(spellings(def).filter(|case| is_identifier(case.as_bytes())));
            let message = format!(
                "expected string or keyword containing one of the following enum values for attribute '{name}' [{cases}]"
            );
            return Err(self.error(at, message));
        };
        Ok(storage.integer(value.into()))
    }

    /// Reads a case of an enum, or flags with their separator between them. Each is a keyword or a string.
    pub fn case<E: Enum>(&mut self) -> ParseResult<E> {
        let read = if E::def().errors_use_summary { Self::summarized_value } else { Self::enum_value };
        let (at, value) = (self.position, read(self, E::def())?);
        E::from_bits(value).ok_or_else(|| self.error(at, format_args!("invalid {}", E::def().summary)))
    }

    pub(super) fn enum_value(&mut self, def: &EnumDef) -> ParseResult<u64> {
        let at = self.position;
        self.flags(def, |parser| {
            let text = parser.keyword_or_string()?;
            def.parse(&text).ok_or_else(|| {
                let (name, cases) = (def.qualified_name, joined(spellings(def)));
                parser.error(at, format_args!("expected {name} to be one of: {cases}"))
            })
        })
    }

    /// The same, with errors that call the enum by its summary.
    fn summarized_value(&mut self, def: &EnumDef) -> ParseResult<u64> {
        let (at, summary) = (self.position, def.summary);
        self.flags(def, |parser| {
            let text = parser.optional_keyword_or_string()?;
            let text = text.ok_or_else(|| parser.error(at, format_args!("expected keyword for {summary}")))?;
            def.parse(&text).ok_or_else(|| {
                let cases = joined(spellings(def));
                parser.error(at, format_args!("expected one of [{cases}] for {summary}, got: {text}"))
            })
        })
    }

    fn flags(&mut self, def: &EnumDef, mut case: impl FnMut(&mut Self) -> ParseResult<u64>) -> ParseResult<u64> {
        let mut value = case(self)?;
        while def.flags.as_ref().is_some_and(|flags| self.eat_separator(flags.separator.trim())) {
            value |= case(self)?;
        }
        Ok(value)
    }

    /// Reads a parameter that is a plain Rust value.
    pub(super) fn bare(&mut self, storage: &Storage) -> ParseResult<Attribute> {
        let at = self.position;
        match *storage {
            Storage::Bool => Ok(Attribute::bool(self.integer::<i128>()? != 0)),
            Storage::Integer(Some(ty)) => Ok(Attribute::integer(**ty, self.integer_within(**ty)?)),
            Storage::Integer(None) => {
                let value: i128 = self.integer()?;
                Ok(Attribute::integer(bare_integer_type(value), value))
            }
            Storage::Float(ty) => self.float(ty.and_then(|ty| ty.float_kind()).unwrap_or(FloatKind::F64)),
            Storage::String => {
                let bytes = self.bytes_at(at).ok_or_else(|| self.error_here("expected string"))?;
                Ok(Attribute::new(AttributeKind::String { bytes: &bytes, ty: None }))
            }
            Storage::Type => self.ty().map(Attribute::from),
            Storage::Array(item) => {
                let read = if item.is_bare_in_list() { Self::bare } else { Self::stored };
                let mut items = vec![read(self, item)?];
                while self.eat_separator(",") {
                    items.push(read(self, item)?);
                }
                Ok(Attribute::array(&items))
            }
            Storage::DenseArray(element) => {
                Ok(Attribute::dense_array(element, &self.list::<_, Vec<_>>(|parser| parser.bare_bits(element))?))
            }
            Storage::Enum(def, _) => Ok(storage.integer(self.summarized_value(def)?.into())),
            _ => self.stored(storage),
        }
    }

    /// Reads one element of a dense array.
    fn bare_bits(&mut self, element: Type) -> ParseResult<i64> {
        match element.float_kind() {
            Some(kind) => Ok(self.float(kind)?.as_float_bits().unwrap_or(0) as i64),
            None => Ok(self.integer_within(element)? as i64),
        }
    }

    fn integer_within(&mut self, ty: Type) -> ParseResult<i128> {
        let (at, value) = (self.position, self.integer::<i128>()?);
        let fits = wrap(ty, value) == value || ty == Type::I1 && value == 1;
        if fits { Ok(value) } else { Err(self.error(at, "integer value too large")) }
    }
}
