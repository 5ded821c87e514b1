//! MLIR's syntax for pipelines: `builtin.module(func.func(cse,canonicalize{max-iterations=2}))`.

use opdef_runtime::Registry;

use crate::Pipeline;

/// How deeply pipelines may nest.
const MAX_NESTING: usize = 100;

impl Pipeline {
    /// Reads a pipeline of the [available](crate::available) passes. The error says what is wrong with it.
    pub fn parse(text: &str, registry: &Registry) -> Result<Self, String> {
        match split(text, |c| c == ',')?[..] {
            [only] if let Some((anchor, inner)) = nested(only) => Self::parse_steps(anchor, inner, registry, 0),
            _ => Err(format!("a pipeline starts with the op that it runs on, as in 'builtin.module({})'", text.trim())),
        }
    }

    fn parse_steps(anchor: &str, text: &str, registry: &Registry, depth: usize) -> Result<Self, String> {
        if depth == MAX_NESTING {
            return Err(format!("pipelines can be nested at most {MAX_NESTING} deep"));
        }
        if anchor != "any" && registry.op(anchor).is_none() && !registry.allows_unregistered() {
            let names = registry.ops().map(|op| op.name);
            return Err(format!("no op is called '{anchor}'{}", nearest(anchor, names)));
        }
        let mut pipeline = Self { anchor: if anchor == "any" { "" } else { anchor }.to_owned(), steps: Vec::new() };
        for step in split(text, |c| c == ',')? {
            if let Some((anchor, inner)) = nested(step) {
                let inner = Self::parse_steps(anchor, inner, registry, depth + 1)?;
                pipeline = pipeline.nest(&inner.anchor.clone(), inner);
                continue;
            }
            let (flag, options) = step.strip_suffix('}').and_then(|step| step.split_once('{')).unwrap_or((step, ""));
            let flag = flag.trim();
            let Some(pass) = crate::available(registry).find(|pass| pass.flag == flag) else {
                let flags = crate::available(registry).map(|pass| pass.flag);
                return Err(format!("'{flag}' does not refer to a registered pass{}", nearest(flag, flags)));
            };
            pipeline = pipeline.then_named(pass, options)?;
        }
        Ok(pipeline)
    }
}

fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    let nearest = known.map(|name| (strsim::osa_distance(word, name), name)).min();
    nearest
        .filter(|&(distance, _)| distance <= word.len() / 3)
        .map(|it| format!("; did you mean '{}'?", it.1))
        .unwrap_or_default()
}

/// The two parts of `anchor(steps)`.
fn nested(step: &str) -> Option<(&str, &str)> {
    let (anchor, inner) = step.strip_suffix(')')?.split_once('(')?;
    (!anchor.contains('{')).then(|| (anchor.trim(), inner))
}

/// The parts that are not blank, between the separators that stand outside all brackets and quotes.
fn split(text: &str, is_separator: fn(char) -> bool) -> Result<Vec<&str>, String> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let mut closers = Vec::new();
    for (at, c) in text.char_indices() {
        match (c, closers.last()) {
            (_, Some(&closer)) if c == closer => _ = closers.pop(),
            (_, Some('"' | '\'')) => {}
            ('(', _) => closers.push(')'),
            ('{', _) => closers.push('}'),
            ('"' | '\'', _) => closers.push(c),
            (')' | '}', _) => return Err(format!("'{c}' closes nothing in '{text}'")),
            (_, None) if is_separator(c) => parts.push(&text[std::mem::replace(&mut start, at + c.len_utf8())..at]),
            _ => {}
        }
    }
    if let Some(closer) = closers.last() {
        return Err(format!("a '{closer}' is missing in '{text}'"));
    }
    parts.push(&text[start..]);
    Ok(parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).collect())
}

/// The flags and values in `limit=2 name="a b" verbose`. A flag alone is `true`.
pub(crate) fn options(text: &str) -> Result<Vec<(&str, &str)>, String> {
    fn bare(value: &str) -> &str {
        let inside = |&(open, close): &(char, char)| value.strip_prefix(open)?.strip_suffix(close);
        [('"', '"'), ('\'', '\''), ('{', '}')].iter().find_map(inside).unwrap_or(value)
    }
    let options = split(text, char::is_whitespace)?.into_iter();
    Ok(options
        .map(|option| option.split_once('=').map_or((option, "true"), |(flag, value)| (flag, bare(value))))
        .collect())
}
