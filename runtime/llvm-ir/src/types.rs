//! LLVM's types. Integers, floats and vectors become builtin types; the others are kept as their spelling.

use rustc_hash::FxHashMap;

use crate::tokens::{Kind, Read, Token, Tokens};
use opdef_runtime::{FloatKind, Type, TypeKind};

/// Only typed pointers let vectors nest at all.
const DEEPEST_VECTOR: usize = 64;

/// The names that a module gives to types that are not structs.
pub type Aliases<'a> = FxHashMap<&'a str, Type>;

fn foreign(spelling: &str) -> Type {
    Type::new(TypeKind::Opaque { dialect: "ll", data: spelling })
}

fn pointer(address_space: u32) -> Type {
    if address_space == 0 { foreign("ptr") } else { foreign(&format!("ptr addrspace({address_space})")) }
}

/// The type that is one word. `void` is `none`.
fn named(word: &str) -> Option<Type> {
    Some(match word {
        "void" => Type::NONE,
        "half" => Type::F16,
        "bfloat" => Type::BF16,
        "float" => Type::F32,
        "double" => Type::F64,
        "x86_fp80" => Type::float(FloatKind::F80),
        "fp128" => Type::float(FloatKind::F128),
        "ptr" | "ppc_fp128" | "label" | "metadata" | "token" | "x86_mmx" | "x86_amx" => foreign(word),
        _ => {
            let digits = word.strip_prefix('i').filter(|digits| !digits.starts_with('+'))?;
            Type::signless(digits.parse().ok().filter(|width| (1..=1 << 23).contains(width))?)
        }
    })
}

pub fn starts_type(token: &Token<'_>) -> bool {
    match token.kind {
        Kind::Word => token.text == "target" || named(token.text).is_some(),
        kind => matches!(kind, Kind::Name(b'%') | Kind::Punctuation(b'<' | b'[' | b'{')),
    }
}

/// Reads a type. A function type, which only a call shows, gives its result.
pub fn read(tokens: &mut Tokens<'_>, aliases: &Aliases<'_>, depth: usize) -> Read<Type> {
    let mut ty = read_base(tokens, aliases, depth)?;
    loop {
        if tokens.next.is(b'(') {
            tokens.skip_tree()?;
        } else if tokens.eat(b'*')? {
            ty = pointer(0);
        } else if tokens.eat_word("addrspace")? {
            tokens.expect(b'(')?;
            ty = pointer(tokens.number()?);
            tokens.expect(b')')?;
            tokens.eat(b'*')?;
        } else {
            return Ok(ty);
        }
    }
}

fn read_base(tokens: &mut Tokens<'_>, aliases: &Aliases<'_>, depth: usize) -> Read<Type> {
    if let Some(ty) = named(tokens.next.word()) {
        return tokens.take().map(|_| ty);
    }
    if !starts_type(&tokens.next) {
        return tokens.expected("a type");
    }
    if tokens.next.kind == Kind::Name(b'%') {
        let name = tokens.take()?.text;
        return Ok(aliases.get(name).copied().unwrap_or_else(|| foreign(&format!("%{name}"))));
    }
    let mut vector = tokens.clone();
    if vector.eat(b'<')? && !vector.next.is(b'{') {
        *tokens = vector;
        return read_vector(tokens, aliases, depth);
    }
    let mut words = Vec::from_iter(tokens.eat_word("target")?.then_some("target"));
    tokens.take_tree(|token| words.push(token.text))?;
    Ok(foreign(&words.join(" ")))
}

fn read_vector(tokens: &mut Tokens<'_>, aliases: &Aliases<'_>, depth: usize) -> Read<Type> {
    if depth == DEEPEST_VECTOR {
        return tokens.error(tokens.next.start, format_args!("types nest more than {DEEPEST_VECTOR} levels deep"));
    }
    let times = |tokens: &mut Tokens<'_>| if tokens.eat_word("x")? { Ok(()) } else { tokens.expected("'x'") };
    let is_scalable = tokens.eat_word("vscale")?;
    if is_scalable {
        times(tokens)?;
    }
    let length: std::num::NonZeroU32 = tokens.number()?;
    times(tokens)?;
    let element = read(tokens, aliases, depth + 1)?;
    tokens.expect(b'>')?;
    Ok(Type::new(TypeKind::Vector { shape: &[length.get().into()], scalable: &[is_scalable], element }))
}
