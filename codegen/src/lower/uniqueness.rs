//! No two definitions may share a name, in IR or in Rust.

use std::collections::hash_map::Entry;

use opdef_tablegen::Diagnostic;
use rustc_hash::FxHashMap;

use crate::errors::Errors;
use crate::model::{About, Model, Subject};

/// What every dialect's code declares.
pub const GENERATED: [&str; 1] = ["Dialect"];

pub fn check(model: &Model, errors: &mut Errors<'_>) {
    let parametrics = || model.parametrics.iter().filter(|it| it.home.is_none());
    let ops = model.ops.iter().map(|op| (format!("the op '{}'", op.name), &op.about));
    let mnemonics = parametrics().filter(|it| !it.mnemonic.is_empty()).map(|it| {
        let noun = if it.subject == Subject::Type { "type '!" } else { "attribute '#" };
        (format!("the {noun}{}.{}'", it.dialect, it.mnemonic), &it.about)
    });
    let rust = |name: &str, about| (format!("the Rust item `{name}`"), about);
    let enums = || model.enums.iter().filter(|it| it.home.is_none());
    let views =
        model.ops.iter().flat_map(|op| [rust(&op.view, &op.about), rust(&format!("{}Builder", op.view), &op.about)]);
    let views = views
        .chain(parametrics().map(|it| rust(&it.view, &it.about)))
        .chain(enums().map(|it| rust(&it.name, &it.about)));
    let interfaces = model.interfaces.iter().filter(|it| it.home.is_none());
    let views = views
        .chain(interfaces.flat_map(|it| [rust(&it.name, &it.about), rust(&format!("Dyn{}", it.name), &it.about)]))
        .chain(
            model
                .passes
                .iter()
                .flat_map(|it| [rust(&it.name, &it.about), (format!("the pass '{}'", it.flag), &it.about)]),
        );
    let constraints = model.constraints.iter().filter(|it| it.is_public);
    let constraints = constraints.map(|it| rust(&format!("constraints::{}", it.key), &it.about));

    let mut firsts = FxHashMap::<_, &About>::default();
    let mut refused = Vec::new();
    for (what, about) in ops.chain(mnemonics).chain(views).chain(constraints) {
        match firsts.entry(what) {
            Entry::Vacant(entry) => _ = entry.insert(about),
            Entry::Occupied(first) if !refused.contains(&std::ptr::from_ref(about)) => {
                refused.push(about);
                let message = format!("`{}` and `{}` both define {}", first.get().record, about.record, first.key());
                errors.push(
                    Diagnostic::error(about.span, message).with_note(first.get().span, "the first is here"),
                    about,
                );
            }
            Entry::Occupied(_) => {}
        }
    }
    for taken in enums().filter(|it| GENERATED.contains(&it.name.as_str())) {
        let message =
            format!("an enum cannot be called `{}`, since the generated code has an item of that name", taken.name);
        errors.push(Diagnostic::error(taken.about.span, message), &taken.about);
    }
}
