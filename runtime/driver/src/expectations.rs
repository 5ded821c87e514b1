//! `--verify-diagnostics`: comparing diagnostics with comments such as `// expected-error @+1 {{text}}`.

use std::ops::Range;
use std::sync::Arc;

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use opdef_runtime::{Diagnostic, Place, Severity, Source};

const PREFIX: &str = "expected-";

/// Which diagnostics are compared with a text's `expected-*` comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Each comment needs a diagnostic, and each diagnostic a comment.
    All,
    /// Each comment needs a diagnostic, and other diagnostics are dropped.
    OnlyExpected,
}

/// The errors in the comments, then the diagnostics that were not expected, then the expectations that were not met.
pub(crate) fn compare(
    source: &Arc<Source>,
    range: Range<usize>,
    diagnostics: Vec<Diagnostic>,
    comparison: Comparison,
) -> Vec<Diagnostic> {
    let mut tally =
        Tally { source, comparison, expected: Vec::new(), by_line: FxHashMap::default(), errors: Vec::new() };
    tally.read_comments(range);
    diagnostics.into_iter().for_each(|diagnostic| tally.account_for(diagnostic));
    for Expectation { comment, .. } in tally.expected.iter().filter(|expectation| !expectation.is_met) {
        let message = format!("expected {} \"{}\" was not produced", comment.severity, comment.text);
        tally.errors.push(comment.error(source, message));
    }
    tally.errors
}

struct Tally<'a> {
    source: &'a Arc<Source>,
    comparison: Comparison,
    expected: Vec<Expectation<'a>>,
    /// Indices into `expected`. `None` stands for an unknown location.
    by_line: FxHashMap<Option<usize>, Vec<usize>>,
    errors: Vec<Diagnostic>,
}

struct Expectation<'a> {
    comment: Comment<'a>,
    pattern: Option<Regex>,
    is_met: bool,
}

struct Comment<'a> {
    span: Range<usize>,
    severity: Severity,
    is_pattern: bool,
    target: Target,
    text: &'a str,
}

#[derive(Clone, Copy)]
enum Target {
    Offset(isize),
    /// The nearest line before that holds no expectation.
    Above,
    /// The nearest line after that holds no expectation.
    Below,
    Unknown,
}

impl<'a> Comment<'a> {
    /// The expectation that ends a line, which starts at `offset`.
    fn find(line: &'a str, offset: usize) -> Option<Self> {
        let (line, end) = (line.trim_end().strip_suffix("}}")?, offset + line.trim_end().len());
        line.match_indices(PREFIX)
            .find_map(|(start, _)| Self::parse(&line[start + PREFIX.len()..], offset + start..end))
    }

    fn parse(rest: &'a str, span: Range<usize>) -> Option<Self> {
        let severities = [
            ("error", Severity::Error),
            ("warning", Severity::Warning),
            ("note", Severity::Note),
            ("remark", Severity::Remark),
        ];
        let (rest, severity) =
            severities.iter().find_map(|&(word, severity)| Some((rest.strip_prefix(word)?, severity)))?;
        let (rest, is_pattern) = rest.strip_prefix("-re").map_or((rest, false), |rest| (rest, true));
        let (rest, is_in_target) = (rest.trim_start(), |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-'));
        let after = rest.strip_prefix('@').map_or(rest, |target| target.trim_start_matches(is_in_target));
        let text = after.trim_start().strip_prefix("{{")?;
        let target = match &rest[..rest.len() - after.len()] {
            "" => Target::Offset(0),
            "@above" => Target::Above,
            "@below" => Target::Below,
            "@unknown" => Target::Unknown,
            other => Target::Offset(other.strip_prefix('@').filter(|n| n.starts_with(['+', '-']))?.parse().ok()?),
        };
        Some(Self { span, severity, is_pattern, target, text })
    }

    /// The text of an `-re` comment is literal, except between inner `{{` and `}}`.
    fn pattern(&self) -> Result<Regex, String> {
        let (mut pattern, mut rest) = (String::new(), self.text);
        while let Some((literal, opened)) = rest.split_once("{{") {
            let inner;
            (inner, rest) = opened.split_once("}}").ok_or("found start of regex with no end '}}'")?;
            pattern += &format!("{}({inner})", regex_lite::escape(literal));
        }
        Regex::new(&format!("(?s){pattern}{}", regex_lite::escape(rest)))
            .map_err(|error| format!("invalid regex: {error}"))
    }

    fn error(&self, source: &Arc<Source>, message: String) -> Diagnostic {
        Diagnostic::new(Severity::Error, Place::Span(source.clone(), self.span.clone()), message)
    }
}

impl Tally<'_> {
    fn read_comments(&mut self, range: Range<usize>) {
        let source = self.source;
        let first_line = source.line_and_column(range.start).0;
        let (mut offset, mut above, mut waiting) = (range.start, first_line, Vec::new());
        for (number, line) in (first_line..).zip(source.text[range].split('\n')) {
            let comment = Comment::find(line, offset);
            offset += line.len() + 1;
            let Some(comment) = comment else {
                if !waiting.is_empty() {
                    self.by_line.entry(Some(number)).or_default().append(&mut waiting);
                }
                above = number;
                continue;
            };
            match comment.is_pattern.then(|| comment.pattern()).transpose() {
                Err(message) => self.errors.push(comment.error(source, message)),
                Ok(pattern) => {
                    let list = match comment.target {
                        Target::Offset(by) => self.by_line.entry(Some(number.saturating_add_signed(by))).or_default(),
                        Target::Above => self.by_line.entry(Some(above)).or_default(),
                        Target::Unknown => self.by_line.entry(None).or_default(),
                        Target::Below => &mut waiting,
                    };
                    list.push(self.expected.len());
                    self.expected.push(Expectation { comment, pattern, is_met: false });
                }
            }
        }
    }

    fn account_for(&mut self, mut diagnostic: Diagnostic) {
        let notes = std::mem::take(&mut diagnostic.notes);
        let is_here = diagnostic.file().is_none_or(|file| file == self.source.name);
        let candidates = self.by_line.get(&diagnostic.line()).filter(|_| is_here).into_iter().flatten().copied();
        // Of those whose text matches, the best has the right severity and is still waiting.
        let best = candidates.filter(|&index| self.expected[index].matches(&diagnostic.message)).min_by_key(|&index| {
            (self.expected[index].comment.severity != diagnostic.severity, self.expected[index].is_met)
        });
        match best.map(|index| &mut self.expected[index]) {
            Some(expectation) if expectation.comment.severity == diagnostic.severity => expectation.is_met = true,
            _ if self.comparison == Comparison::OnlyExpected => {}
            Some(Expectation { comment, .. }) => {
                let message =
                    format!("'{}' diagnostic emitted when expecting a '{}'", diagnostic.severity, comment.severity);
                self.errors.push(comment.error(self.source, message));
            }
            None => {
                diagnostic.message = format!("unexpected {}: {}", diagnostic.severity, diagnostic.message);
                diagnostic.severity = Severity::Error;
                self.errors.push(diagnostic);
            }
        }
        notes.into_iter().filter(|note| !note.is_context).for_each(|note| self.account_for(note));
    }
}

impl Expectation<'_> {
    fn matches(&self, message: &str) -> bool {
        self.pattern.as_ref().map_or_else(|| message.contains(self.comment.text), |pattern| pattern.is_match(message))
    }
}
