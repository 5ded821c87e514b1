//! The parts of views and builders that are the same for every definition.

/// Declares a newtype that shows, and dereferences to, what it wraps.
#[doc(hidden)]
#[macro_export]
macro_rules! wrapper {
    ($(#[$doc:meta])* $name:ident $(<$life:lifetime>)? ($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name $(<$life>)? ($inner);

        impl $(<$life>)? ::core::ops::Deref for $name $(<$life>)? {
            type Target = $inner;

            #[inline]
            fn deref(&self) -> &$inner {
                &self.0
            }
        }

        impl $(<$life>)? ::core::fmt::Debug for $name $(<$life>)? {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.0, f)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! op_view {
    ($(#[$doc:meta])* $name:ident = $def:path) => {
        $crate::wrapper! { $(#[$doc])* $name<'a>($crate::Op<'a>) }

        impl<'a> $crate::OpView<'a> for $name<'a> {
            #[inline]
            fn def() -> &'static $crate::defs::OpDef {
                &$def
            }

            #[inline]
            fn wrap(op: $crate::Op<'a>) -> Self {
                Self(op)
            }
        }

        impl $crate::OpKind for $name<'static> {
            type View<'a> = $name<'a>;
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! op_builder {
    ($name:ident, $view:ident) => {
        /// An op whose required parts are given. The methods set the others.
        #[must_use = "the op exists only after `create` or `insert`"]
        pub struct $name($crate::OpBuilder);

        $crate::builder_methods! { <> $name, $view<'static> }
    };
}

/// What every wrapper of an `OpBuilder` has.
#[doc(hidden)]
#[macro_export]
macro_rules! builder_methods {
    (<$($generic:ident)?> $builder:ty, $view:ty) => {
        impl<$($generic)?> $builder {
            /// Sets an attribute that the definition does not declare.
            #[inline]
            pub fn discardable(mut self, name: &str, value: $crate::Attribute) -> Self {
                self.0 = self.0.discardable(name, value);
                self
            }

            /// Creates the op, in no block yet.
            #[inline]
            #[track_caller]
            pub fn create(self, ir: &mut $crate::Ir) -> $crate::OpId {
                self.0.create(ir)
            }

            /// Creates the op at a position.
            #[inline]
            #[track_caller]
            pub fn insert(self, ir: &mut $crate::Ir, position: $crate::Position) -> $crate::OpId {
                self.0.insert(ir, position)
            }
        }

        impl<$($generic)?> $crate::Build for $builder {
            type Kind = $view;

            #[inline]
            #[track_caller]
            fn create_in(self, ir: &mut $crate::Ir) -> $crate::OpId {
                self.0.create(ir)
            }
        }
    };
}

/// The builder of a type or an attribute that has optional parameters.
#[doc(hidden)]
#[macro_export]
macro_rules! parametric_builder {
    ($name:ident, $view:ident = $def:path, $make:ident) => {
        /// Its required parameters are given. The methods set the others.
        #[must_use = "nothing is made until `create`"]
        pub struct $name(::std::vec::Vec<::core::option::Option<$crate::Attribute>>);

        impl $name {
            /// The one with these parameters and the other defaults, if they satisfy its constraints and rules.
            #[inline]
            pub fn create(self) -> ::core::result::Result<$view, $crate::Diagnostics> {
                $def.$make(&self.0).map($view)
            }
        }
    };
}

/// What the views of types and of attributes share. `$from` finds the wrapped value in an attribute.
#[doc(hidden)]
#[macro_export]
macro_rules! parametric_view {
    ($(#[$doc:meta])* $name:ident($inner:ident): $view:ident = $def:path, $from:expr) => {
        $crate::wrapper! { $(#[$doc])* #[derive(PartialEq, Eq, Hash)] $name($crate::$inner) }

        impl $crate::$view for $name {
            #[inline]
            fn def() -> &'static $crate::defs::ParametricDef {
                &$def
            }

            #[inline]
            fn wrap(value: $crate::$inner) -> Self {
                Self(value)
            }
        }

        impl ::core::convert::From<$name> for $crate::$inner {
            #[inline]
            fn from(view: $name) -> Self {
                view.0
            }
        }

        impl ::core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&self.0, f)
            }
        }

        impl $crate::FromAttribute for $name {
            #[inline]
            fn from_attribute(attribute: $crate::Attribute) -> ::core::option::Option<Self> {
                $from(attribute).filter(|value| value.is::<Self>()).map(Self)
            }
        }

        impl $crate::IntoAttribute for $name {
            #[inline]
            fn into_attribute(self, _: &$crate::defs::Storage) -> $crate::Attribute {
                self.0.into()
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! type_view {
    ($(#[$doc:meta])* $name:ident = $def:path) => {
        $crate::parametric_view! { $(#[$doc])* $name(Type): TypeView = $def, $crate::Attribute::as_type }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! attribute_view {
    ($(#[$doc:meta])* $name:ident = $def:path) => {
        $crate::parametric_view! { $(#[$doc])* $name(Attribute): AttributeView = $def, ::core::option::Option::Some }
    };
}

/// The handle of an interface, whose methods the generated code adds.
#[doc(hidden)]
#[macro_export]
macro_rules! interface_handle {
    ($(#[$doc:meta])* $name:ident $(<$life:lifetime>)? ($subject:ty, $methods:ty) = $def:path) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name $(<$life>)? ($subject, &'static $methods);

        impl $(<$life>)? ::core::ops::Deref for $name $(<$life>)? {
            type Target = $subject;

            #[inline]
            fn deref(&self) -> &$subject {
                &self.0
            }
        }

        impl $(<$life>)? $crate::defs::Interface<$subject> for $name $(<$life>)? {
            #[inline]
            fn def() -> &'static $crate::defs::InterfaceDef {
                &$def
            }

            #[inline]
            fn wrap(subject: $subject, methods: $crate::defs::Methods) -> ::core::option::Option<Self> {
                methods.downcast_ref().map(|methods| Self(subject, methods))
            }
        }
    };
}

/// A view of a type or an attribute, or what stands in for one where an interface is attached.
#[doc(hidden)]
pub trait Wrap<Subject> {
    fn wrap(subject: Subject) -> Self;
}

impl<V: crate::TypeView> Wrap<crate::Type> for V {
    #[inline]
    fn wrap(ty: crate::Type) -> Self {
        crate::TypeView::wrap(ty)
    }
}

impl<V: crate::AttributeView> Wrap<crate::Attribute> for V {
    #[inline]
    fn wrap(attribute: crate::Attribute) -> Self {
        crate::AttributeView::wrap(attribute)
    }
}
