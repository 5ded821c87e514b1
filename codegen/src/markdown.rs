//! An author's text as Markdown. Emphasis, lists and code keep their meaning; nothing becomes HTML or leaks out.

/// The text with each run of whitespace as one space.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text, to follow other words on a line.
pub fn line(text: &str) -> String {
    escape(&one_line(text))
}

/// The text as a code span.
pub fn code(text: &str) -> String {
    let (fence, padding) = ("`".repeat(longest_run(text) + 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{padding}{}{padding}{fence}", one_line(text))
}

/// The text as a block of plain text.
pub fn fenced(text: &str) -> String {
    let fence = "`".repeat(longest_run(text).max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}

fn longest_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// A description: paragraphs and fenced code, without the indentation that they share.
pub fn blocks(text: &str) -> String {
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(indentation).min().unwrap_or(0);
    let (mut lines, mut open_fence) = (Vec::new(), None);
    for line in text.lines().map(|line| line[indentation(line).min(shared)..].trim_end()) {
        let content = line.trim_start();
        let marks = ['`', '~'].map(|mark| content.len() - content.trim_start_matches(mark).len());
        let (fence, label) = content.split_at(marks[0].max(marks[1]));
        lines.push(match open_fence {
            Some(open) => {
                open_fence = open_fence.filter(|_| !fence.starts_with(open) || !label.is_empty());
                line.to_owned()
            }
            None if fence.len() >= 3 && !label.contains('`') => {
                open_fence = Some(fence);
                format!("{line}{}", if label.is_empty() { "text" } else { "" })
            }
            None => escape(line),
        });
    }
    lines.extend(open_fence.map(str::to_owned));
    lines.join("\n").trim().to_owned()
}

/// Escapes what would open a tag or an entity, and any backtick that opens no code span.
fn escape(line: &str) -> String {
    let (mut escaped, mut rest) = (String::new(), line);
    while let Some(start) = rest.find(['`', '<', '&', '\\']) {
        escaped.push_str(&rest[..start]);
        rest = &rest[start..];
        let ticks = &rest[..rest.len() - rest.trim_start_matches('`').len()];
        let length = match rest[ticks.len()..].find(ticks).filter(|_| !ticks.is_empty()) {
            Some(inner) => inner + 2 * ticks.len(),
            None => {
                escaped.push('\\');
                1
            }
        };
        escaped.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    escaped + rest
}
