//! The POSIX extended regular expressions of `!match` and `!instances`.

use regex_lite::Regex;

use crate::Span;
use crate::diagnostic::abridged;
use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::store::Symbol;

impl Evaluator {
    pub(super) fn compile(&mut self, pattern: Symbol, span: Span) -> Eval<()> {
        if self.regexes.contains_key(&pattern) {
            return Ok(());
        }
        let text = &self.store.symbols[pattern];
        match translate(text).and_then(|translated| Regex::new(&translated).map_err(|error| error.to_string())) {
            Ok(regex) => {
                self.store.steps += 10_000;
                self.regexes.insert(pattern, regex);
                Ok(())
            }
            Err(cause) => self.error(span, format!("invalid regular expression `{}`: {cause}", abridged(text, 80))),
        }
    }

    pub(super) fn is_match(&mut self, pattern: Symbol, subject: Symbol, span: Span) -> Eval<bool> {
        self.compile(pattern, span)?;
        let symbols = &self.store.symbols;
        self.charge(symbols[subject].len() * (1 + symbols[pattern].len() / 4), span)?;
        Ok(self.regexes[&pattern].is_match(&self.store.symbols[subject]))
    }
}

/// Rewrites a pattern for `regex_lite`. In POSIX, `\` only ever quotes, and not at all in brackets.
fn translate(pattern: &str) -> Result<String, String> {
    let mut translated = String::from("(?s)");
    let mut rest = pattern;
    let mut previous = '(';
    while let Some(character) = take_first(&mut rest) {
        let repeats = matches!(character, '*' | '+' | '?')
            || (character == '{' && rest.starts_with(|c: char| c.is_ascii_digit()));
        match character {
            _ if repeats && matches!(previous, '(' | '|' | '^' | '*') => {
                return Err("there is nothing to repeat".into());
            }
            '|' if matches!(previous, '(' | '|') => return Err("an alternative is empty".into()),
            ')' if previous == '|' => return Err("an alternative is empty".into()),
            '\\' => match take_first(&mut rest) {
                Some('1'..='9') => return Err("back-references are not supported".into()),
                Some(other) => translated += &quoted(other),
                None => return Err("it ends in `\\`".into()),
            },
            '{' if repeats => {
                let (count, after) = rest.split_once('}').ok_or("a `{` is not closed")?;
                if count.split(',').any(|bound| !bound.is_empty() && bound.parse::<u8>().is_err()) {
                    return Err("a count must be from 0 to 255".into());
                }
                translated += &format!("{{{count}}}");
                rest = after;
            }
            '{' | '}' | ']' => translated += &quoted(character),
            '[' => translated += &translate_brackets(&mut rest).ok_or("a `[` is not closed")?,
            _ => translated.push(character),
        }
        previous = if repeats { '*' } else { character };
    }
    if matches!(previous, '(' | '|') { Err("it is empty or unfinished".into()) } else { Ok(translated) }
}

/// Takes a bracket expression from `rest`, which starts just after its `[`.
fn translate_brackets(rest: &mut &str) -> Option<String> {
    for (written, word_edge) in [("[:<:]]", r"\b{start}"), ("[:>:]]", r"\b{end}")] {
        if let Some(after) = rest.strip_prefix(written) {
            *rest = after;
            return Some(word_edge.into());
        }
    }
    let mut translated = String::from("[");
    if rest.starts_with('^') {
        translated.extend(take_first(rest));
    }
    loop {
        let enclosed = |mark: char| rest.strip_prefix('[')?.strip_prefix(mark)?.split_once(&format!("{mark}]"));
        if let Some((class, after)) = enclosed(':') {
            translated += &format!("[:{class}:]");
            *rest = after;
        } else if let Some((element, after)) = enclosed('.').or_else(|| enclosed('=')) {
            translated += &quoted(element.parse().ok()?);
            *rest = after;
        } else {
            translated += &quoted(take_first(rest)?);
        }
        if rest.starts_with('-') && !rest.starts_with("-]") {
            translated.extend(take_first(rest));
        }
        if rest.starts_with(']') {
            translated.extend(take_first(rest));
            return Some(translated);
        }
    }
}

fn quoted(character: char) -> String {
    regex_lite::escape(character.encode_utf8(&mut [0; 4]))
}

fn take_first(text: &mut &str) -> Option<char> {
    let first = text.chars().next()?;
    *text = &text[first.len_utf8()..];
    Some(first)
}
