//! Tokens as one line of text, with the places where it can be broken. A space is left out only where that is usual, and
//! never where it would join two tokens into one.

use std::fmt::Write;

use proc_macro2::{Delimiter, Punct, Spacing, TokenStream, TokenTree};

/// Words after which an expression or a type starts, so that `(`, `&` and `!` do not continue one.
const KEYWORDS: [&str; 14] =
    ["as", "break", "const", "else", "for", "if", "in", "let", "match", "move", "mut", "return", "static", "use"];

#[derive(Default)]
pub struct Flat {
    pub text: String,
    /// Each with its offset in the text.
    pub marks: Vec<(usize, Mark)>,
}

pub enum Mark {
    /// After an opening bracket.
    Open(Group),
    /// Before a closing one.
    Close,
    /// Between two items, statements or elements.
    Separator,
    /// Before `&&`, `||` or a chained call.
    Operator,
}

#[derive(Default)]
pub struct Group {
    /// Of its contents.
    pub length: usize,
    pub has_statements: bool,
    /// Whether it is one expression that ends in a group, which can be broken in its place.
    pub only_wraps: bool,
    /// Where the author wrote it.
    pub source: Option<String>,
}

/// What the last token was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    /// Nothing, or something that the next token follows with no space: `&`, `.`, `::`.
    #[default]
    Prefix,
    /// The first part of an operator.
    Joint,
    /// A name, which arguments can follow.
    Name,
    /// A type or a function being declared, which generic arguments can follow.
    TypeName,
    Literal,
    /// `)`, `]`, `?`, or the `>` of generic arguments.
    Closer,
    Block,
    /// An operator or a keyword.
    Operator,
}

/// The state within one group.
#[derive(Default)]
struct Level {
    last: Last,
    /// How many `<...>` and `|...|` are open, in which a comma is no place for a break.
    open_lists: usize,
    is_in_closure_head: bool,
    is_after_hash: bool,
    has_separators: bool,
    has_statements: bool,
}

impl Flat {
    pub fn of(tokens: TokenStream) -> Self {
        let mut flat = Self::default();
        flat.stream(tokens);
        flat
    }

    fn mark(&mut self, mark: Mark) {
        self.marks.push((self.text.len(), mark));
    }

    fn separator(&mut self, level: &mut Level) {
        level.has_separators = true;
        self.mark(Mark::Separator);
    }

    fn space_if(&mut self, is_wanted: bool) {
        self.text.extend(is_wanted.then_some(' '));
    }

    fn stream(&mut self, tokens: TokenStream) -> Level {
        let mut level = Level::default();
        for token in tokens {
            let is_spaced = !matches!(level.last, Last::Prefix | Last::Joint);
            level.last = match token {
                TokenTree::Group(group) => self.group(group, &mut level),
                TokenTree::Punct(punct) => self.punctuation(&punct, &mut level),
                TokenTree::Literal(literal) => {
                    self.space_if(is_spaced);
                    _ = write!(self.text, "{literal}");
                    // `self.0.` is read as a name and a float.
                    if self.text.ends_with(".0.") { Last::Prefix } else { Last::Literal }
                }
                TokenTree::Ident(ident) => {
                    if level.last == Last::Block && ident != "else" && ident != "as" {
                        self.separator(&mut level);
                    }
                    self.space_if(is_spaced);
                    let start = self.text.len();
                    _ = write!(self.text, "{ident}");
                    match &self.text[start..] {
                        word if word == "impl"
                            || self.text[..start].ends_with("fn ")
                            || word.starts_with(|c: char| c.is_ascii_uppercase()) =>
                        {
                            Last::TypeName
                        }
                        word if KEYWORDS.contains(&word) => Last::Operator,
                        _ => Last::Name,
                    }
                }
            };
        }
        level
    }

    fn group(&mut self, group: proc_macro2::Group, level: &mut Level) -> Last {
        // Taking the stream from its only owner saves a copy of it.
        let (delimiter, mut inner) = (group.delimiter(), group.stream());
        drop(group);
        let (open, close) = match delimiter {
            Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::Brace if inner.is_empty() => ("{", "}"),
            Delimiter::Brace => ("{ ", "}"),
        };
        let mut source = None;
        if delimiter == Delimiter::None {
            let mut tokens = inner.into_iter();
            source = tokens.next().map(|label| label.to_string().trim_matches('"').to_owned());
            inner = tokens.collect();
        }
        let is_block = delimiter == Delimiter::Brace;
        if level.last == Last::Block && is_block {
            self.separator(level);
        }
        self.space_if(match level.last {
            Last::Prefix | Last::Joint => false,
            Last::Name | Last::TypeName | Last::Closer => is_block,
            _ => true,
        });
        self.text.push_str(open);
        let (index, start) = (self.marks.len(), self.text.len());
        self.mark(Mark::Close);
        let Level { has_separators, has_statements, .. } = self.stream(inner);
        let ends_in_group =
            matches!(self.marks[index + 1..].last(), Some((offset, Mark::Close)) if offset + 1 == self.text.len());
        let only_wraps = ends_in_group && !has_separators && !is_block;
        let length = self.text.len() - start;
        self.marks[index].1 =
            Mark::Open(Group { length, has_statements: has_statements && is_block, only_wraps, source });
        self.space_if(is_block && length > 0);
        self.mark(Mark::Close);
        self.text.push_str(close);
        level.has_statements |= has_statements && is_block;
        if std::mem::take(&mut level.is_after_hash) {
            self.separator(level);
            return Last::Operator;
        }
        if is_block { Last::Block } else { Last::Closer }
    }

    fn punctuation(&mut self, punct: &Punct, level: &mut Level) -> Last {
        let (character, is_joint, last) = (punct.as_char(), punct.spacing() == Spacing::Joint, level.last);
        let follows_value = !matches!(last, Last::Prefix | Last::Joint | Last::Operator);
        let previous = self.text.chars().next_back().filter(|_| last == Last::Joint);
        let is_whole = !is_joint && previous.is_none();
        let opens_generics = character == '<' && (last == Last::TypeName && is_whole || self.text.ends_with("::"));
        let closes_generics = character == '>' && level.open_lists > 0 && !matches!(previous, Some('-' | '='));
        let closes_closure_head = character == '|' && level.is_in_closure_head;
        let opens_closure_head = character == '|' && is_whole && !follows_value && !closes_closure_head;
        match (character, last) {
            ('#' | '\'', Last::Block) => self.separator(level),
            ('&' | '|', _) if is_joint && follows_value && !closes_closure_head => self.mark(Mark::Operator),
            ('.', Last::Closer) if !is_joint => self.mark(Mark::Operator),
            _ => {}
        }
        let hugs = match character {
            ',' | ';' | '?' => true,
            '.' => follows_value && last != Last::Literal,
            ':' => follows_value,
            '!' => is_whole && last == Last::Name,
            _ => opens_generics || closes_generics || closes_closure_head,
        };
        // Even after a prefix, two marks of punctuation stay apart unless they are known not to make a third.
        let is_apart = last == Last::Prefix
            && self.text.ends_with(['&', '*', '-', '!', '.', '<', '|'])
            && !"&':,;".contains(character);
        self.space_if(!hugs && !matches!(last, Last::Prefix | Last::Joint) || is_apart);
        self.text.push(character);

        level.open_lists += usize::from(opens_generics || opens_closure_head);
        level.open_lists -= usize::from(closes_generics || closes_closure_head && level.open_lists > 0);
        level.is_in_closure_head ^= opens_closure_head || closes_closure_head;
        level.is_after_hash |= character == '#';
        if character == ';' || character == ',' && level.open_lists == 0 {
            level.has_statements |= character == ';';
            level.open_lists = 0;
            self.separator(level);
        }
        match character {
            _ if is_joint => Last::Joint,
            _ if opens_generics || opens_closure_head => Last::Prefix,
            '>' if closes_generics => Last::Closer,
            '?' => Last::Closer,
            '!' if hugs => Last::Name,
            '.' | '#' => Last::Prefix,
            ':' if previous == Some(':') => Last::Prefix,
            '&' | '*' | '-' | '!' if is_whole && !follows_value => Last::Prefix,
            _ => Last::Operator,
        }
    }
}
