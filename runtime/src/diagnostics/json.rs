//! Diagnostics for programs to read.

use std::fmt::{self, Display, Write};

use super::Diagnostic;

impl Diagnostic {
    /// One line of JSON, with `severity`, `message`, `file`, `line`, `column`, `help`, `rule` and `notes`.
    pub fn json(&self) -> impl Display {
        fmt::from_fn(|f| self.write_json(f))
    }

    fn write_json(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            r#"{{"severity":"{}","message":{},"file":{},"line":{},"column":{},"help":{},"rule":{},"notes":["#,
            self.severity,
            string(&self.message),
            nullable(self.file().map(string)),
            nullable(self.line()),
            nullable(self.column()),
            nullable(self.help.as_deref().map(string)),
            nullable(self.rule.map(|rule| string(rule.source))),
        )?;
        for (index, note) in self.notes.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            note.write_json(f)?;
        }
        f.write_str("]}")
    }
}

fn nullable(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("null"),
    })
}

fn string(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(f, "\\{character}"),
            '\n' => f.write_str("\\n"),
            ..' ' => write!(f, "\\u{:04x}", u32::from(character)),
            _ => f.write_char(character),
        })?;
        f.write_char('"')
    })
}
