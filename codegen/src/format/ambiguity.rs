//! The first/follow check. A reader takes an optional part whenever the next token can start it, so a format reads
//! back what it prints only if nothing that may come instead starts with the same token.

use std::ops::Range;

use super::{Mistake, is_keyword};
use crate::model::{Enum, Model, Storage, Subject};

/// The tokens of a format, as a regular expression.
#[derive(Clone)]
pub enum Shape {
    /// Something that starts with one of these tokens and ends where its reader knows. Hooks start with none.
    Item(Vec<Token>, Range<usize>),
    Sequence(Vec<Shape>),
    /// The first if it can start here, or else the second.
    Choice(Box<Shape>, Box<Shape>),
    /// Any number of times.
    Repeat(Box<Shape>),
    /// One of the two, where the reader cannot take the wrong one.
    Either(Box<Shape>, Box<Shape>),
}

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A keyword, punctuation, or the sigil of a name.
    Exact(String),
    Number,
    String,
    /// A keyword that starts a builtin type.
    TypeName,
}

/// How far the formats of types and attributes within each other are followed. One may hold itself.
const DEEPEST_FORMAT: usize = 4;

const TYPE_NAMES: [&str; 9] = ["bf16", "complex", "index", "memref", "none", "tensor", "tf32", "tuple", "vector"];
const ATTRIBUTE_STARTS: [&str; 17] = [
    "#",
    "-",
    "@",
    "[",
    "{",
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

impl Token {
    fn overlaps(&self, other: &Self) -> bool {
        let is_sized =
            |word: &str, prefix| word.strip_prefix(prefix).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
        match (self, other) {
            (Self::TypeName, Self::Exact(word)) | (Self::Exact(word), Self::TypeName) => {
                TYPE_NAMES.contains(&word.as_str())
                    || ["i", "si", "ui", "f"].into_iter().any(|prefix| is_sized(word, prefix))
            }
            _ => self == other,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Exact(text) => format!("`{text}`"),
            Self::Number => "a number".into(),
            Self::String => "a string".into(),
            Self::TypeName => "a type's name".into(),
        }
    }
}

fn exact<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Token> {
    texts.into_iter().map(|text| Token::Exact(text.into())).collect()
}

fn type_starts() -> Vec<Token> {
    [exact(["!", "("]), vec![Token::TypeName]].concat()
}

fn enum_starts(enumeration: &Enum) -> Vec<Token> {
    let keywords = enumeration.cases.iter().map(|case| case.spelling.as_str()).filter(|spelling| is_keyword(spelling));
    [exact(keywords), vec![Token::String]].concat()
}

impl Shape {
    pub const EMPTY: Self = Self::Sequence(Vec::new());

    pub fn token(text: &str, range: &Range<usize>) -> Self {
        Self::Item(exact([text]), range.clone())
    }

    pub fn opaque(range: &Range<usize>) -> Self {
        Self::Item(Vec::new(), range.clone())
    }

    pub fn ty(range: &Range<usize>) -> Self {
        Self::Item(type_starts(), range.clone())
    }

    /// An attribute or a parameter, without the type or the mnemonic that its storage implies. `depth` counts the
    /// definitions whose formats it is inside.
    pub fn stored(model: &Model, storage: &Storage, range: &Range<usize>, depth: usize) -> Self {
        let number = || vec![Token::Number, Token::Exact("-".into())];
        let item = |tokens| Self::Item(tokens, range.clone());
        let typed = |tokens| item(tokens).then(Self::token(":", range).then(Self::ty(range)).optional());
        item(match storage {
            Storage::Unit => exact(["unit"]),
            Storage::Bool => exact(["true", "false"]),
            Storage::Integer { ty: Some(_), .. } => [number(), exact(["true", "false"])].concat(),
            Storage::Integer { .. } => return typed([number(), exact(["true", "false"])].concat()),
            Storage::Float { ty: Some(_), .. } => number(),
            Storage::Float { .. } => return typed(number()),
            Storage::String => vec![Token::String],
            Storage::SymbolName | Storage::FlatSymbolRef | Storage::SymbolRef => exact(["@"]),
            Storage::Type => type_starts(),
            Storage::Array(_) => exact(["["]),
            Storage::DenseArray(_) => exact(["[", "array"]),
            Storage::Dictionary => exact(["{"]),
            Storage::Enum(id) => enum_starts(&model[*id]),
            Storage::Dialect(id) | Storage::DialectType(id) => {
                let parametric = &model[*id];
                let sigil = if parametric.subject == Subject::Type { "!" } else { "#" };
                let is_stripped = parametric.self_type.is_none() && depth < DEEPEST_FORMAT;
                if is_stripped && let Some(own) = super::parametric::open_shape(model, parametric, depth + 1) {
                    return Self::Either(item(exact([sigil])).into(), own.relocated(range).into());
                }
                let format = parametric.format_text.as_deref().unwrap_or("`<`").trim_start();
                match (parametric.wraps, format.strip_prefix('`').and_then(|rest| rest.split('`').next())) {
                    _ if parametric.self_type.is_some() => return typed(exact([sigil])),
                    (_, Some(literal)) => exact([sigil, literal]),
                    (Some(id), None) => [exact([sigil]), enum_starts(&model[id])].concat(),
                    (None, None) => exact([sigil]),
                }
            }
            Storage::Other(test) if test == Storage::HAS_TYPE => {
                let words = ATTRIBUTE_STARTS.into_iter().filter(|&start| start == "#" || is_keyword(start));
                [exact(words), number(), vec![Token::String]].concat()
            }
            Storage::View(_) | Storage::Other(_) => {
                exact(ATTRIBUTE_STARTS.into_iter().filter(|&start| start == "#" || is_keyword(start)))
            }
            Storage::Any => {
                return typed([exact(ATTRIBUTE_STARTS), type_starts(), vec![Token::Number, Token::String]].concat());
            }
        })
    }

    pub fn then(self, next: Self) -> Self {
        Self::Sequence(vec![self, next])
    }

    pub fn or(self, other: Self) -> Self {
        Self::Choice(self.into(), other.into())
    }

    pub fn optional(self) -> Self {
        self.or(Self::EMPTY)
    }

    /// One or more, with commas.
    pub fn list(self, range: &Range<usize>) -> Self {
        self.clone().then(Self::Repeat(Self::token(",", range).then(self).into()))
    }

    /// The same shape when it is known to be there.
    pub fn present(self) -> Self {
        match self {
            Self::Choice(first, second) if matches!(&*second, Self::Sequence(none) if none.is_empty()) => *first,
            other => other,
        }
    }

    /// The same shape, with its first item standing for all of `whole` in messages.
    pub fn opening(mut self, whole: &Range<usize>) -> Self {
        let mut first = Some(&mut self);
        while let Some(shape) = first.take() {
            match shape {
                Self::Item(_, range) => *range = whole.clone(),
                Self::Sequence(all) => first = all.first_mut(),
                Self::Choice(..) | Self::Repeat(_) | Self::Either(..) => {}
            }
        }
        self
    }

    /// The same shape, all of it written at one place.
    fn relocated(self, place: &Range<usize>) -> Self {
        let inner = |shape: Box<Self>| Box::new(shape.relocated(place));
        match self {
            Self::Item(tokens, _) => Self::Item(tokens, place.clone()),
            Self::Sequence(all) => Self::Sequence(all.into_iter().map(|shape| shape.relocated(place)).collect()),
            Self::Choice(first, second) => Self::Choice(inner(first), inner(second)),
            Self::Either(one, other) => Self::Either(inner(one), inner(other)),
            Self::Repeat(body) => Self::Repeat(inner(body)),
        }
    }

    /// The items that can come first, when `follow` can come after.
    fn first<'s>(&'s self, follow: &[Start<'s>]) -> Vec<Start<'s>> {
        match self {
            Self::Item(tokens, range) => vec![(tokens, range)],
            Self::Sequence(all) => all.iter().rfold(follow.to_vec(), |follow, shape| shape.first(&follow)),
            Self::Choice(first, second) => [first.first(&[]), second.first(follow)].concat(),
            Self::Either(one, other) => [one.first(follow), other.first(follow)].concat(),
            Self::Repeat(body) => [&body.first(&[]), follow].concat(),
        }
    }

    /// The first optional item that something else could be mistaken for, that other item, and the token they share.
    fn clash<'s>(&'s self, follow: &[Start<'s>]) -> Option<(Start<'s>, Start<'s>, &'s Token)> {
        let shared = |tried: &'s Shape, instead: &[Start<'s>]| {
            let mut pairs = tried.first(&[]).into_iter().flat_map(|one| instead.iter().map(move |&other| (one, other)));
            pairs.find_map(|(one, other)| {
                Some((one, other, other.0.iter().find(|token| one.0.iter().any(|own| own.overlaps(token)))?))
            })
        };
        match self {
            Self::Item(..) => None,
            Self::Sequence(all) => {
                let step = |(follow, later): (Vec<_>, Option<_>), shape: &'s Shape| {
                    (shape.first(&follow), shape.clash(&follow).or(later))
                };
                all.iter().rfold((follow.to_vec(), None), step).1
            }
            Self::Choice(first, second) => {
                shared(first, &second.first(follow)).or_else(|| first.clash(follow)).or_else(|| second.clash(follow))
            }
            Self::Either(one, other) => one.clash(follow).or_else(|| other.clash(follow)),
            Self::Repeat(body) => shared(body, follow).or_else(|| body.clash(&self.first(follow))),
        }
    }

    /// The first ambiguity in a format that has this shape.
    pub fn ambiguity(&self, text: &str) -> Option<Mistake> {
        let ((_, taken), (_, meant), token) = self.clash(&[])?;
        let quote = |range: &Range<usize>| match &text[range.clone()] {
            literal if literal.starts_with('`') => format!("the literal {literal}"),
            "" => "the location after the op".to_owned(),
            group if group.starts_with('(') => format!("the optional group {}", crate::markdown::one_line(group)),
            other => format!("`{other}`"),
        };
        let (token, later) = (token.describe(), if meant.is_empty() { taken } else { meant });
        let message =
            format!("this format is ambiguous: {token} could belong to {} or to {}", quote(taken), quote(meant));
        let help = "what is optional or repeated must not start as the next element does: reorder them, or add a keyword or brackets";
        Some(Mistake::new(later.clone(), message).with_help(help))
    }
}

/// The tokens that start an item, and where it is written.
type Start<'s> = (&'s [Token], &'s Range<usize>);
