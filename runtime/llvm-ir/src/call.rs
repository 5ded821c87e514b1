//! The result and the arguments of a call.

use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::tokens::{Kind, Read, Token, Tokens};
use crate::types::{self, Aliases};
use opdef_runtime::{Attribute, Origin, Type};

/// The words that start a constant with more to it.
const CONSTANT_EXPRESSIONS: [&str; 43] = [
    "add",
    "addrspacecast",
    "and",
    "ashr",
    "bitcast",
    "blockaddress",
    "c",
    "dso_local_equivalent",
    "extractelement",
    "extractvalue",
    "fadd",
    "fcmp",
    "fdiv",
    "fmul",
    "fneg",
    "fpext",
    "fptosi",
    "fptoui",
    "fptrunc",
    "fsub",
    "getelementptr",
    "icmp",
    "insertelement",
    "insertvalue",
    "inttoptr",
    "lshr",
    "mul",
    "no_cfi",
    "or",
    "ptrauth",
    "ptrtoaddr",
    "ptrtoint",
    "select",
    "sext",
    "shl",
    "shufflevector",
    "sitofp",
    "splat",
    "sub",
    "trunc",
    "uitofp",
    "xor",
    "zext",
];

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
pub fn read<'a>(tokens: &mut Tokens<'a>, aliases: &Aliases<'_>) -> Read<Call<'a>> {
    // Flags, the calling convention and attributes come first.
    while !types::starts_type(&tokens.next) && tokens.next.kind != Kind::Name(b'@') {
        tokens.skip_tree()?;
    }
    let result = Some(types::read(tokens, aliases, 0)?).filter(|&ty| ty != Type::NONE);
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
        let ty = types::read(tokens, aliases, 0)?;
        operands.push((ty, operand(tokens, ty)?));
    }
    Ok(Call { result, operands })
}

/// Reads any attributes of an argument, and its value.
fn operand<'a>(tokens: &mut Tokens<'a>, ty: Type) -> Read<Operand<'a>> {
    if matches!(ty.llvm_spelling(), Some("metadata" | "label")) {
        return skip_to_end(tokens).map(|()| Operand::Known(Origin::Other));
    }
    loop {
        let token = tokens.next;
        let origin = match (token.kind, token.text) {
            (Kind::Name(b'%'), _) => return tokens.take().map(Operand::Local),
            (Kind::Name(b'@') | Kind::Punctuation(b'<' | b'[' | b'{'), _) | (Kind::Word, "null" | "none") => {
                Origin::Constant
            }
            (Kind::Word, "undef" | "poison") => Origin::Undefined,
            (Kind::Word, "zeroinitializer") if ty.is_integer() => Origin::Integer(Attribute::integer(ty, 0)),
            (Kind::Word, "zeroinitializer") => Origin::Constant,
            (Kind::Word, word) if is_number(word) => match number(word, ty) {
                Some(origin) => origin,
                None => return tokens.error(token.start, format_args!("'{word}' is not a value of type '{ty}'")),
            },
            (Kind::Word, word) if CONSTANT_EXPRESSIONS.contains(&word) => {
                return skip_to_end(tokens).map(|()| Operand::Known(Origin::Constant));
            }
            (Kind::Word | Kind::String, _) if !types::starts_type(&token) => {
                skip_attribute(tokens)?;
                continue;
            }
            _ => return tokens.expected("the argument's value"),
        };
        return tokens.skip_tree().map(|()| Operand::Known(origin));
    }
}

fn skip_attribute(tokens: &mut Tokens<'_>) -> Read {
    let name = tokens.take()?;
    if name.word() == "align" || tokens.next.is(b'(') || tokens.eat(b'=')? { tokens.skip_tree() } else { Ok(()) }
}

fn skip_to_end(tokens: &mut Tokens<'_>) -> Read {
    while !tokens.next.is(b',') && !tokens.next.is(b')') {
        tokens.skip_tree()?;
    }
    Ok(())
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
