//! LLVM's types. Integers, floats and vectors become builtin types; the others are kept as their spelling.

use rustc_hash::FxHashMap;

use crate::tokens::{Kind, Read, Token, Tokens};
use opdef_runtime::{FloatKind, Type, TypeKind};

/// Only typed pointers let vectors nest at all.
const DEEPEST_VECTOR: usize = 64;

/// The names that a module gives to types and to address spaces.
#[derive(Default)]
pub struct Names<'a> {
    /// Of the types that are not structs.
    pub aliases: FxHashMap<&'a str, Type>,
    /// Where each type's definition starts.
    pub definitions: FxHashMap<&'a str, usize>,
    address_spaces: FxHashMap<&'a str, u32>,
}

impl<'a> Names<'a> {
    /// Notes the address spaces that a data layout names: `A5` is that of allocas, and `p1(global):64:64` is "global".
    pub fn read_data_layout(&mut self, layout: &'a str) {
        let named = |entry: &'a str| match entry.split_at_checked(1)? {
            (name @ ("A" | "G" | "P"), number) => Some((name, number.parse::<u32>().ok()?)),
            ("p", rest) => {
                let (number, rest) = rest.trim_start_matches(['e', 'u']).split_once('(')?;
                Some((rest.split_once(')')?.0, if number.is_empty() { 0 } else { number.parse().ok()? }))
            }
            _ => None,
        };
        self.address_spaces.extend(layout.split('-').filter_map(named));
    }
}

pub fn foreign(spelling: &str) -> Type {
    Type::new(TypeKind::Opaque { dialect: "ll", data: spelling })
}

pub fn pointer(address_space: u32) -> Type {
    if address_space == 0 { foreign("ptr") } else { foreign(&format!("ptr addrspace({address_space})")) }
}

pub fn is_pointer(ty: Type) -> bool {
    ty.llvm_spelling().is_some_and(|spelling| spelling.starts_with("ptr"))
}

/// A type as LLVM writes it.
pub fn spelled(ty: Type) -> String {
    if let TypeKind::Vector { shape: [length], element, .. } = ty.kind() {
        return format!("<{}{length} x {}>", if ty.is_scalable() { "vscale x " } else { "" }, spelled(element));
    }
    let words = ["void", "half", "bfloat", "float", "double", "x86_fp80", "fp128"];
    let word = words.into_iter().find(|word| named(word) == Some(ty)).or(ty.llvm_spelling());
    word.map_or_else(|| ty.to_string(), str::to_owned)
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

/// Reads the first type that comes, after any flags and attributes.
pub fn read_next(tokens: &mut Tokens<'_>, names: &Names<'_>) -> Read<Type> {
    skip_flags(tokens)?;
    read(tokens, names, 0)
}

pub fn skip_flags(tokens: &mut Tokens<'_>) -> Read {
    while !starts_type(&tokens.next) && !matches!(tokens.next.kind, Kind::Name(b'@') | Kind::Punctuation(b'}')) {
        tokens.skip_tree()?;
    }
    Ok(())
}

/// Reads `(3)` or `("A")`.
pub fn address_space(tokens: &mut Tokens<'_>, names: &Names<'_>) -> Read<u32> {
    tokens.expect(b'(')?;
    let number = if tokens.next.kind == Kind::String {
        let name = tokens.take()?;
        match names.address_spaces.get(name.text) {
            Some(&number) => number,
            None if matches!(name.text, "A" | "G" | "P") => 0,
            None => {
                return tokens.error(name.start, format_args!("the data layout has no address space '{}'", name.text));
            }
        }
    } else {
        tokens.number()?
    };
    tokens.expect(b')').map(|()| number)
}

/// Reads a type. A function type, which only a call shows, gives its result.
pub fn read(tokens: &mut Tokens<'_>, names: &Names<'_>, depth: usize) -> Read<Type> {
    let mut ty = read_base(tokens, names, depth)?;
    loop {
        if tokens.next.is(b'(') {
            tokens.skip_tree()?;
        } else if tokens.eat(b'*')? {
            ty = pointer(0);
        } else if tokens.eat_word("addrspace")? {
            ty = pointer(address_space(tokens, names)?);
            tokens.eat(b'*')?;
        } else {
            return Ok(ty);
        }
    }
}

fn read_base(tokens: &mut Tokens<'_>, names: &Names<'_>, depth: usize) -> Read<Type> {
    if let Some(ty) = named(tokens.next.word()) {
        return tokens.take().map(|_| ty);
    }
    if !starts_type(&tokens.next) {
        return tokens.expected("a type");
    }
    if tokens.next.kind == Kind::Name(b'%') {
        let name = tokens.take()?.text;
        return Ok(names.aliases.get(name).copied().unwrap_or_else(|| foreign(&format!("%{name}"))));
    }
    let mut vector = tokens.clone();
    if vector.eat(b'<')? && !vector.next.is(b'{') {
        *tokens = vector;
        return read_vector(tokens, names, depth);
    }
    let mut words = Vec::from_iter(tokens.eat_word("target")?.then_some("target"));
    tokens.take_tree(|token| words.push(token.text))?;
    Ok(foreign(&words.join(" ")))
}

fn read_vector(tokens: &mut Tokens<'_>, names: &Names<'_>, depth: usize) -> Read<Type> {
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
    let element = read(tokens, names, depth + 1)?;
    tokens.expect(b'>')?;
    Ok(Type::new(TypeKind::Vector { shape: &[length.get().into()], scalable: &[is_scalable], element }))
}
