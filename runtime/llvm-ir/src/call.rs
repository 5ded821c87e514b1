//! The result and the arguments of a call.

use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::tokens::{Kind, Read, Token, Tokens};
use crate::types::{self, Names};
use crate::{keywords, results};
use opdef_runtime::{Attribute, Origin, Type};

pub enum Operand<'a> {
    /// `%name`, which may be defined further on.
    Local(Token<'a>),
    Known(Origin),
}

pub struct Call<'a> {
    /// `None` for `void`.
    pub result: Option<Type>,
    pub operands: SmallVec<[(Type, Operand<'a>); 8]>,
}

/// Reads from after the word `call` to the end of the arguments.
pub fn read<'a>(tokens: &mut Tokens<'a>, names: &Names<'_>) -> Read<Call<'a>> {
    let result = Some(types::read_next(tokens, names)?).filter(|&ty| ty != Type::NONE);
    if tokens.next.kind != Kind::Name(b'@') {
        return tokens.expected("the callee after its result type");
    }
    tokens.take()?;
    tokens.expect(b'(')?;
    let mut operands = SmallVec::new();
    while !tokens.eat(b')')? {
        if !operands.is_empty() && !tokens.eat(b',')? {
            return tokens.expected("',' or ')' after an argument");
        }
        let ty = types::read(tokens, names, 0)?;
        operands.push((ty, operand(tokens, ty, names)?));
    }
    Ok(Call { result, operands })
}

/// Reads any attributes of an argument, and its value.
fn operand<'a>(tokens: &mut Tokens<'a>, ty: Type, names: &Names<'_>) -> Read<Operand<'a>> {
    if matches!(ty.llvm_spelling(), Some("metadata" | "label")) {
        return tokens.skip_item().map(|()| Operand::Known(Origin::Other));
    }
    loop {
        match tokens.next.kind {
            Kind::Name(b'%') => return tokens.take().map(Operand::Local),
            Kind::Word | Kind::String if !is_constant(tokens.next.word()) && !types::starts_type(&tokens.next) => {
                skip_attribute(tokens)?;
            }
            _ => return constant(tokens, ty, names).map(Operand::Known),
        }
    }
}

/// Whether the word starts a constant.
pub fn is_constant(word: &str) -> bool {
    matches!(word, "null" | "none" | "undef" | "poison" | "zeroinitializer")
        || is_number(word)
        || keywords::starts_constant(word)
}

/// Reads a constant, which must be of this type.
fn constant(tokens: &mut Tokens<'_>, ty: Type, names: &Names<'_>) -> Read<Origin> {
    let first = tokens.next;
    let starts_with = |starts: &[char]| ty.llvm_spelling().is_some_and(|spelling| spelling.starts_with(starts));
    let constant_if = |fits: bool| fits.then_some(Origin::Constant);
    let origin = match (first.kind, first.text) {
        (Kind::Word, "undef" | "poison") => Some(Origin::Undefined),
        (Kind::Word, "zeroinitializer") if ty.is_integer() => Some(Origin::Integer(Attribute::integer(ty, 0))),
        (Kind::Word, "zeroinitializer") => Some(Origin::Constant),
        (Kind::Word, "none") => constant_if(ty.llvm_spelling() == Some("token")),
        (Kind::Word, word) if is_number(word) => number(word, ty),
        (Kind::Word, word) if keywords::is_opcode(word) => {
            constant_if(expression_type(tokens.clone(), names)?.is_none_or(|actual| actual == ty))
        }
        (Kind::Word, "splat") | (Kind::Punctuation(b'<'), _) if ty.is_vector() => {
            constant_if(has_lanes_of(tokens.clone(), ty, names)?)
        }
        (Kind::Word, "splat") => None,
        (Kind::Word, "c") | (Kind::Punctuation(b'['), _) => constant_if(starts_with(&['['])),
        (Kind::Punctuation(b'{' | b'<'), _) => constant_if(starts_with(&['{', '<', '%'])),
        (Kind::Name(b'@') | Kind::Word, _) if !types::starts_type(&first) => constant_if(types::is_pointer(ty)),
        _ => return tokens.expected("the argument's value"),
    };
    let Some(origin) = origin else {
        let what = if is_number(first.word()) { format!("'{}'", first.text) } else { "this".to_owned() };
        return tokens.error(first.start, format_args!("{what} is not a value of type '{}'", types::spelled(ty)));
    };
    if keywords::starts_constant(first.word()) { tokens.skip_item() } else { tokens.skip_tree() }.map(|()| origin)
}

fn expression_type(mut tokens: Tokens<'_>, names: &Names<'_>) -> Read<Option<Type>> {
    let opcode = tokens.take()?.text;
    while !tokens.eat(b'(')? {
        if tokens.eat_word("inrange")? || tokens.next.kind == Kind::Word {
            tokens.skip_tree()?;
        } else {
            return tokens.expected("'(' in a constant expression");
        }
    }
    results::type_of(opcode, tokens, names)
}

/// Whether `<i8 1, i8 2>` or `splat (i8 1)` has the lanes of a vector type.
fn has_lanes_of(mut tokens: Tokens<'_>, vector: Type, names: &Names<'_>) -> Read<bool> {
    let is_splat = tokens.eat_word("splat")?;
    let mut count = 0;
    // An opening bracket or a comma stands before each lane.
    while !matches!(tokens.take()?.kind, Kind::Punctuation(b'>' | b')')) {
        if types::read(&mut tokens, names, 0)? != vector.element_or_self() {
            return Ok(false);
        }
        tokens.skip_item()?;
        count += 1;
    }
    Ok(is_splat || !vector.is_scalable() && vector.shape() == Some(&[count]))
}

fn skip_attribute(tokens: &mut Tokens<'_>) -> Read {
    let name = tokens.take()?;
    if name.word() == "align" || tokens.next.is(b'(') || tokens.eat(b'=')? { tokens.skip_tree() } else { Ok(()) }
}

fn is_number(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9' | b'-' | b'+', ..] | [b'u' | b's', b'0', b'x', ..] | b"true" | b"false")
}

/// A literal as a value of its type. As in LLVM, an integer is cut to the type's width.
fn number(word: &str, ty: Type) -> Option<Origin> {
    if !ty.is_integer() {
        let is_float = ty.is_float() || ty.llvm_spelling() == Some("ppc_fp128");
        return (is_float && (word.starts_with("0x") || word.parse::<f64>().is_ok())).then_some(Origin::Constant);
    }
    let low_bits = |value: BigInt| u128::try_from(value & BigInt::from(u128::MAX)).ok().map(u128::cast_signed);
    let value = match (word, word.get(..3)) {
        ("true" | "false", _) => (ty == Type::I1).then_some(i128::from(word == "true"))?,
        (_, Some("u0x" | "s0x")) => u128::from_str_radix(&word[3..], 16).ok()?.cast_signed(),
        // The low 128 bits of a decimal number depend only on its last 128 digits.
        _ => word.parse().ok().or_else(|| {
            let digits = word.trim_start_matches('-');
            let low = low_bits(digits[digits.len().saturating_sub(128)..].parse().ok()?)?;
            Some(if word.starts_with('-') { low.wrapping_neg() } else { low })
        })?,
    };
    Some(Origin::Integer(Attribute::integer(ty, value)))
}
