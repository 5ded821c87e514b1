//! Assembly formats: from their text to checked elements.

mod ambiguity;
mod op;
mod op_coverage;
mod op_shape;
mod parametric;
mod spacing;
mod syntax;

use std::ops::Range;

pub use op::{Leniency, of_op};
pub use parametric::of_parametric;

/// Something wrong with a format.
pub struct Mistake {
    /// The part of its text that is wrong, unless something is missing.
    pub range: Option<Range<usize>>,
    pub message: String,
    pub help: Option<String>,
}

impl Mistake {
    fn new(range: impl Into<Option<Range<usize>>>, message: impl Into<String>) -> Self {
        Self { range: range.into(), message: message.into(), help: None }
    }

    fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    fn with_suggestion<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let help =
            opdef_tablegen::did_you_mean(name, candidates).map(|candidate| format!("did you mean `{candidate}`?"));
        Self { help: help.or(self.help), ..self }
    }
}

/// The `custom` directives that the runtime reads and prints.
pub const INDEX_LIST: &str = "DynamicIndexList";
pub const SELF_REFERRING: &str = "SelfReferring";

/// Whether a format has a `custom` directive that needs hooks.
pub fn has_directives(format: &str) -> bool {
    let needs_hooks = |directive: &str| {
        let rest = directive.strip_prefix(INDEX_LIST).or(directive.strip_prefix(SELF_REFERRING));
        let arguments = rest.and_then(|rest| rest.strip_prefix('>')?.split(')').next());
        arguments.is_none_or(|arguments| arguments.matches('$').count() != 2)
    };
    let outside_literals = format.split('`').step_by(2);
    let after_custom = outside_literals.flat_map(|text| text.split("custom").skip(1));
    after_custom.filter_map(|rest| rest.trim_start().strip_prefix('<')).any(needs_hooks)
}

/// Whether IR text reads this as one bare word.
pub fn is_keyword(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}
