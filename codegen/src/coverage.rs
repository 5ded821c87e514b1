//! What an imported dialect leaves unchecked: the report, and the error that stops a build.

use opdef_tablegen::Diagnostic;

use crate::model::{About, Gap, Model, Subject};

fn listed(gaps: &[Gap]) -> String {
    gaps.iter().map(Gap::to_string).collect::<Vec<_>>().join("; ")
}

/// One line for each op: its name, its state and what is missing, with tabs between them.
pub fn report(model: &Model) -> String {
    let line = |op: &crate::model::Op| {
        let state = match &op.about.gaps[..] {
            [] => "complete",
            gaps if gaps.iter().any(|gap| matches!(gap, Gap::Untranslated(_))) => "untranslated",
            _ => "declared",
        };
        format!("{}\t{state}\t{}\n", op.name, listed(&op.about.gaps))
    };
    model.ops.iter().map(line).collect()
}

/// The error for a dialect that has gaps.
pub fn refusal(model: &Model) -> Option<Diagnostic> {
    let dialect = &model.dialect;
    let parametrics = model.parametrics.iter().map(|it| {
        (format!("{}{}.{}", if it.subject == Subject::Type { '!' } else { '#' }, it.dialect, it.mnemonic), &it.about)
    });
    let all = [(dialect.name.clone(), &dialect.about)].into_iter().chain(parametrics);
    let all = all.chain(model.ops.iter().map(|op| (op.name.clone(), &op.about)));
    let lines: String = all
        .filter(|(_, about)| !about.gaps.is_empty())
        .map(|(name, about)| format!("\n  {name}: {}", listed(&about.gaps)))
        .collect();
    let help = "fill these gaps in an overlay, or accept them with `--allow-unchecked` or `Config::allow_unchecked`";
    let error = Diagnostic::error(
        dialect.about.span,
        format!("the dialect '{}' has C++ that cannot be imported", dialect.name),
    );
    (!lines.is_empty()).then(|| error.with_help(format!("{help}:{lines}")))
}

/// A sentence for a definition's documentation, if it has gaps.
pub fn caveat(about: &About) -> String {
    if about.gaps.is_empty() {
        String::new()
    } else {
        format!("**Not checked:** {}.", crate::markdown::line(&listed(&about.gaps)))
    }
}
