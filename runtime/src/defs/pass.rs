//! What a pass is. The crate `opdef-passes` runs them.

use std::fmt::Display;
use std::str::FromStr;

use crate::{Diagnostics, Ir, OpId};

/// A transformation of IR. For a `Pass` in a `.td` file, implement this for its generated struct of options.
#[diagnostic::on_unimplemented(
    message = "the pass `{Self}` does not say how it runs",
    note = "write `impl opdef::Pass for {Self}`, or set `run` in its definition"
)]
pub trait Pass: Send + Sync + 'static {
    /// Changes what is inside an op. It must not erase or move that op. [`Ir::warn`] reports what is not a failure.
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics>;
}

/// A pass that has no options.
pub type PassFunction = fn(&mut Ir, OpId) -> Result<(), Diagnostics>;

impl Pass for PassFunction {
    fn run(&self, ir: &mut Ir, op: OpId) -> Result<(), Diagnostics> {
        self(ir, op)
    }
}

/// The struct of a pass's options.
pub trait DeclaredPass: Pass + Default {
    /// The pass's definition.
    const DEF: PassDef;

    /// Sets the option that has this flag from its text. The error says what is wrong with that.
    fn set_option(&mut self, flag: &str, text: &str) -> Result<(), String>;
}

/// How a pass is named and made.
#[derive(Clone, Copy)]
pub struct PassDef {
    /// Its name in a pipeline and, after two dashes, on a command line.
    pub flag: &'static str,
    /// What it does.
    pub summary: &'static str,
    /// The name of the op that it runs on; empty for any.
    pub anchor: &'static str,
    /// Its options.
    pub options: &'static [PassOption],
    maker: Maker,
}

/// The flag and the text of each option that is given.
type Given<'a> = [(&'a str, &'a str)];

#[derive(Clone, Copy)]
enum Maker {
    Function(PassFunction),
    Options(fn(&Given<'_>) -> Result<Box<dyn Pass>, String>),
}

/// An option of a pass.
pub struct PassOption {
    /// What stands before its `=`.
    pub flag: &'static str,
    /// Its Rust type.
    pub type_name: &'static str,
    /// What it means.
    pub summary: &'static str,
}

impl PassDef {
    /// A plain function as a pass, which runs on any op.
    pub const fn function(flag: &'static str, summary: &'static str, run: PassFunction) -> Self {
        Self { flag, summary, anchor: "", options: &[], maker: Maker::Function(run) }
    }

    #[doc(hidden)]
    pub const fn declared<P: DeclaredPass>(
        flag: &'static str,
        summary: &'static str,
        options: &'static [PassOption],
    ) -> Self {
        let make = |given: &Given<'_>| {
            let mut pass = P::default();
            given.iter().try_for_each(|(flag, text)| pass.set_option(flag, text))?;
            Ok(Box::new(pass) as _)
        };
        Self { flag, summary, anchor: "", options, maker: Maker::Options(make) }
    }

    /// The same pass, which runs on each op of this name.
    #[must_use]
    pub const fn on(self, anchor: &'static str) -> Self {
        Self { anchor, ..self }
    }

    /// The pass with these options, each as its flag and its text. The error says which is wrong.
    pub fn create(&self, given: &Given<'_>) -> Result<Box<dyn Pass>, String> {
        let flags: Vec<_> = self.options.iter().map(|option| option.flag).collect();
        if let Some((unknown, _)) = given.iter().find(|(flag, _)| !flags.contains(flag)) {
            let known = if flags.is_empty() { "none".to_owned() } else { flags.join(", ") };
            return Err(format!("the pass '{}' has no option '{unknown}'; it has {known}", self.flag));
        }
        match self.maker {
            Maker::Function(run) => Ok(Box::new(run)),
            Maker::Options(make) => make(given).map_err(|problem| format!("in the pass '{}', {problem}", self.flag)),
        }
    }
}

/// The value of an option. A flag without a value stands for `true`.
#[doc(hidden)]
pub fn parse_option<T: FromStr<Err: Display>>(flag: &str, text: &str) -> Result<T, String> {
    text.parse().map_err(|cause| format!("the option '{flag}' cannot be '{text}': {cause}"))
}

/// The values of a list option, which have commas between them.
#[doc(hidden)]
pub fn parse_options<T: FromStr<Err: Display>>(flag: &str, text: &str) -> Result<Vec<T>, String> {
    text.split_terminator(',').map(|item| parse_option(flag, item.trim())).collect()
}

/// Declares the struct of a pass's options, as a `Pass` in a `.td` file does.
#[doc(hidden)]
#[macro_export]
macro_rules! pass {
    (
        $(#[$doc:meta])* $name:ident $flag:literal on $anchor:literal, $summary:literal;
        $($field:ident $option:literal: $type:ty = $default:expr, $parse:ident $type_name:literal, $words:literal;)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $(#[doc = $words] pub $field: $type,)*
        }

        impl ::core::default::Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::defs::DeclaredPass for $name {
            const DEF: $crate::defs::PassDef = $crate::defs::PassDef::declared::<Self>(
                $flag,
                $summary,
                &[$($crate::defs::PassOption { flag: $option, type_name: $type_name, summary: $words },)*],
            )
            .on($anchor);

            fn set_option(&mut self, _flag: &str, _text: &str) -> ::core::result::Result<(), ::std::string::String> {
                $(if _flag == $option {
                    self.$field = $crate::defs::$parse(_flag, _text)?;
                })*
                ::core::result::Result::Ok(())
            }
        }
    };
}
