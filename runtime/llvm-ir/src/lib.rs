//! A light reader for LLVM IR text, which presents each call of a declared intrinsic as an op.
//!
//! The root op holds an op for each function that has such calls, with the function's string attributes. That op holds
//! the calls. Their operands come from stand-ins, so that [`Value::origin`](opdef_runtime::Value::origin) says what the
//! text had there.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod body;
mod call;
mod keywords;
mod module;
mod results;
mod stand_ins;
mod tokens;
mod types;

use opdef_runtime::defs::OpDef;
use opdef_runtime::{Language, Registry};

/// The language of `.ll` files, for [`Registry::with_language`].
pub static LANGUAGE: Language = Language {
    extension: "ll",
    read: |registry, source, range| module::read(registry, source, range).map_err(|error| (*error).into()),
};

/// The intrinsic whose name is the longest dotted prefix of a callee's. What follows is usually its types, and is
/// often wrong.
fn intrinsic(registry: &Registry, callee: &str) -> Option<&'static OpDef> {
    let dialects = registry.dialects().iter().filter(|dialect| !dialect.intrinsic_prefix.is_empty());
    let matches = dialects.filter_map(|dialect| {
        let rest = callee.strip_prefix(dialect.intrinsic_prefix)?.strip_prefix('.')?;
        let mut mnemonics = std::iter::successors(Some(rest), |rest| Some(rest.rsplit_once('.')?.0));
        mnemonics.find_map(|mnemonic| {
            let index = dialect.ops.binary_search_by_key(&mnemonic, |op| &op.name[dialect.name.len() + 1..]).ok()?;
            Some((dialect.intrinsic_prefix.len() + mnemonic.len(), dialect.ops[index]))
        })
    });
    matches.max_by_key(|&(length, _)| length).map(|(_, op)| op)
}
