//! Two dialects whose definitions hold C++. The second uses the first one's types as a guest.

#![forbid(unsafe_code)]

/// A dialect that imports with no gap.
pub mod clay {
    opdef::include_dialect!("clay");
}

/// A dialect with gaps, some of which an overlay fills.
pub mod kiln {
    opdef::include_dialect!("kiln");

    impl ChamberOpHooks for Dialect {
        fn verify(op: ChamberOp<'_>, findings: &mut opdef::defs::Findings) {
            if op.children().count() > 1 {
                findings.error("a chamber holds at most one op");
            }
        }
    }
}
