//! Enums and bit enums.

use std::fmt;

/// The cases of an enum, and how they are written.
pub struct EnumDef {
    /// The name that diagnostics use, such as `::mlir::demo::Mode`.
    pub qualified_name: &'static str,
    /// Its summary.
    pub summary: &'static str,
    /// Whether parse errors call it by its summary.
    pub errors_use_summary: bool,
    /// Each case's spelling and value, as declared.
    pub cases: &'static [(&'static str, u64)],
    /// Present for a bit enum.
    pub flags: Option<FlagSyntax>,
}

/// How a set of flags is written.
pub struct FlagSyntax {
    /// What stands between two flags, with its spaces.
    pub separator: &'static str,
    /// Whether a case that groups several bits is printed in place of its members.
    pub prefers_groups: bool,
}

impl EnumDef {
    /// The value of a case, or of flags joined by the separator.
    pub fn parse(&self, text: &str) -> Option<u64> {
        let case = |text: &str| self.cases.iter().find(|case| case.0 == text).map(|case| case.1);
        let Some(flags) = &self.flags else { return case(text) };
        let flag = |text: &str| case(text.trim()).filter(|&bits| bits != 0);
        case(text).or_else(|| text.split(flags.separator.trim()).try_fold(0, |bits, text| Some(bits | flag(text)?)))
    }

    /// Whether the value is a case, or a union of flags.
    pub fn is_valid(&self, value: u64) -> bool {
        match self.flags {
            Some(_) => self.cases.iter().fold(value, |rest, case| rest & !case.1) == 0,
            None => self.cases.iter().any(|case| case.1 == value),
        }
    }

    /// Writes the value as [`EnumDef::parse`] reads it.
    pub fn write(&self, value: u64, out: &mut impl fmt::Write) -> fmt::Result {
        let Some(flags) = self.flags.as_ref().filter(|_| value != 0) else {
            return out.write_str(self.cases.iter().find(|case| case.1 == value).map_or("", |case| case.0));
        };
        let groups = self.cases.iter().rev().filter(|case| flags.prefers_groups && case.1.count_ones() > 1);
        let others = self.cases.iter().filter(|case| !flags.prefers_groups || case.1.count_ones() == 1);
        let (mut rest, mut separator) = (value, "");
        for &(text, bits) in groups.chain(others) {
            if bits != 0 && rest & bits == bits {
                out.write_str(std::mem::replace(&mut separator, flags.separator))?;
                out.write_str(text)?;
                rest &= if flags.prefers_groups { !bits } else { u64::MAX };
            }
        }
        Ok(())
    }
}

/// A generated enum or set of flags.
pub trait Enum: Copy {
    /// Its cases.
    fn def() -> &'static EnumDef;

    /// The number behind the value.
    fn bits(self) -> u64;

    /// The value for a number, if there is one.
    fn from_bits(bits: u64) -> Option<Self>;
}
