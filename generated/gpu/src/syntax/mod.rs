//! What no format can say.

mod attributes;
mod directives;
mod kernels;

use opdef_runtime::defs::Enum;

fn case_spelled<E: Enum>(word: &str) -> Option<E> {
    E::from_bits(E::def().parse(word)?)
}
