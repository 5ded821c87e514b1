//! The Rust types of enums. An enum can be called `Option` or `Result`, so every path here is in full.

#[doc(hidden)]
#[macro_export]
macro_rules! enumeration {
    ($(#[$doc:meta])* $name:ident = $def:path; $($case:ident = $value:literal: $case_doc:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u64)]
        pub enum $name {
            $(#[doc = $case_doc] $case = $value,)*
        }

        $crate::enum_traits! {
            $name = $def,
            |value| value as u64,
            |bits| ::core::option::Option::Some(match bits {
                $($value => Self::$case,)*
                _ => return ::core::option::Option::None,
            })
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident = $def:path; $($case:ident = $value:literal: $case_doc:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(u64);

        $crate::support::__bitflags! {
            impl $name: u64 {
                $(#[doc = $case_doc] const $case = $value;)*
            }
        }

        $crate::enum_traits! { $name = $def, |value| value.0, |bits| $name::from_bits(bits) }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! enum_traits {
    ($name:ident = $def:path, |$value:ident| $to_bits:expr, |$bits:ident| $from_bits:expr) => {
        impl $crate::defs::Enum for $name {
            #[inline]
            fn def() -> &'static $crate::defs::EnumDef {
                &$def
            }

            #[inline]
            fn bits(self) -> u64 {
                let $value = self;
                $to_bits
            }

            #[inline]
            fn from_bits($bits: u64) -> ::core::option::Option<Self> {
                $from_bits
            }
        }

        impl $crate::FromAttribute for $name {
            #[inline]
            fn from_attribute(attribute: $crate::Attribute) -> ::core::option::Option<Self> {
                $crate::defs::Enum::from_bits($crate::defs::enum_bits(attribute, &$def)?)
            }
        }

        impl $crate::IntoAttribute for $name {
            #[inline]
            fn into_attribute(self, storage: &$crate::defs::Storage) -> $crate::Attribute {
                storage.integer($crate::defs::Enum::bits(self).into())
            }
        }

        /// As IR text spells it.
        impl ::core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $def.write($crate::defs::Enum::bits(*self), f)
            }
        }
    };
}
