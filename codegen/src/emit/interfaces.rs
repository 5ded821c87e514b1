//! Interfaces. Each is a trait, a struct of function pointers that any implementation fills in, and a handle that pairs
//! an op, a type or an attribute with such a struct.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::code::Scope;
use super::signatures::Signature;
use super::{Emitter, docs, paths};
use crate::model::{Attachment, Implementation, Interface, InterfaceId, MethodSource, Subject, Target};
use crate::{markdown, names};

/// `<'a>` for an interface of ops, whose handles borrow the IR.
fn generics(interface: &Interface) -> Option<TokenStream> {
    interface.subject.is_none().then(|| quote!(<'a>))
}

fn subject_type(interface: &Interface) -> TokenStream {
    match interface.subject {
        None => quote!(rt::Op<'a>),
        Some(Subject::Type) => quote!(rt::Type),
        Some(Subject::Attribute) => quote!(rt::Attribute),
    }
}

/// What implements an interface.
pub struct Implementor<'s> {
    /// Its type, without any lifetime.
    pub path: TokenStream,
    pub name: &'s str,
    pub scope: Scope<'s>,
}

impl<'m> Emitter<'m, '_> {
    /// Writes an interface's items, and gives what makes the public ones so.
    pub(super) fn interface(&mut self, id: InterfaceId) -> TokenStream {
        let interface = &self.model[id];
        if interface.home.is_some() {
            return TokenStream::new();
        }
        self.within = &interface.about;
        let signatures = self.signatures(interface);
        let items =
            [self.interface_trait(id, &signatures), self.function_table(id, &signatures), self.handle(id, &signatures)];
        items.into_iter().for_each(|item| self.tables.extend(item));
        let attachments: Vec<_> = interface.attachments.iter().map(|it| self.attachment(it)).collect();

        let (def, name, about) = (paths::interface_def(self.model, id), &interface.name, &interface.about);
        let (summary, source) = (&about.summary, &about.source);
        let methods = interface.methods.iter().map(crate::reference::signature);
        self.tables.extend(quote! {
            pub static #def: d::InterfaceDef = d::InterfaceDef {
                name: #name,
                summary: #summary,
                source: #source,
                methods: &[#(#methods),*],
                attachments: &[#(#attachments),*],
                attached_ops: ::std::sync::OnceLock::new(),
            };
        });
        let (name, handle) = (paths::ident(name), paths::handle_name(interface));
        quote!(#[doc(inline)] pub use self::opdef_definitions::{#name, #handle};)
    }

    fn signatures(&mut self, interface: &Interface) -> Vec<Signature> {
        interface.methods.iter().map(|method| self.signature(method, interface.subject)).collect()
    }

    fn interface_trait(&mut self, id: InterfaceId, signatures: &[Signature]) -> TokenStream {
        let (model, interface) = (self.model, &self.model[id]);
        let (name, generics, subject) = (paths::ident(&interface.name), generics(interface), subject_type(interface));
        let bases = interface.bases.iter().map(|&base| paths::interface_trait(model, base));
        let methods = interface.methods.iter().zip(signatures).map(|(method, signature)| {
            let doc = markdown::line(&method.summary);
            let default = method.default.as_ref().map_or(quote!(;), |code| {
                let body = self.in_method(method, Scope::default(), generics.is_some(), |this, scope| {
                    this.statements(code, scope)
                });
                quote!({ #body })
            });
            quote!(#[doc = #doc] #signature #default)
        });
        let methods: Vec<_> = methods.collect();
        let handle = paths::handle_name(interface);
        let doc =
            docs("An interface:", &interface.about, &format!("[`{handle}`] stands for anything that implements it."));
        let message = format!("`{{Self}}` declares `{name}`, and does not implement it");
        let lifetime = generics.as_ref().map_or("", |_| "<'a>");
        let note = format!(
            "write `impl{lifetime} {name}{lifetime} for ...`, or give each method as a `Method` in `Implements`"
        );
        quote! {
            #doc
            #[diagnostic::on_unimplemented(message = #message, note = #note)]
            pub trait #name #generics: Copy + ::core::ops::Deref<Target = #subject> #(+ #bases #generics)* { #(#methods)* }
        }
    }

    fn function_table(&mut self, id: InterfaceId, signatures: &[Signature]) -> TokenStream {
        let interface = &self.model[id];
        let (name, table) = (paths::ident(&interface.name), paths::function_table(self.model, id));
        let (subject, binder) = (subject_type(interface), generics(interface).map(|generics| quote!(for #generics)));
        let fields = signatures
            .iter()
            .map(|Signature { name, types, returns, .. }| quote!(#name: #binder fn(#subject, #(#types),*) #returns));
        let (bounds, implementor, wrap) = match interface.subject {
            None => {
                (quote!(K: rt::OpKind, for<'a> K::View<'a>: #name<'a>), quote!(K::View<'_>), quote!(rt::OpView::wrap))
            }
            Some(_) => (quote!(K: #name + rt::support::__Wrap<#subject>), quote!(K), quote!(rt::support::__Wrap::wrap)),
        };
        let functions = signatures.iter().map(|Signature { name: method, receiver, arguments, .. }| {
            let receiver = receiver.as_ref().map(|_| quote!(#wrap(_subject),));
            quote!(#method: |_subject, #(#arguments),*| <#implementor as #name>::#method(#receiver #(#arguments),*))
        });
        quote! {
            pub struct #table { #(#fields),* }

            impl #table {
                pub const fn of<K>() -> Self where #bounds { Self { #(#functions),* } }
            }
        }
    }

    fn handle(&mut self, id: InterfaceId, signatures: &[Signature]) -> TokenStream {
        let (model, interface) = (self.model, &self.model[id]);
        let (name, handle, generics) =
            (paths::ident(&interface.name), paths::handle_name(interface), generics(interface));
        let (subject, table, def) =
            (subject_type(interface), paths::function_table(model, id), paths::interface_def(model, id));
        let doc = format!("Anything that implements [`{name}`]. Get one with `interface::<{handle}>()`.");
        // Through a handle, even a static method needs to know whose it is.
        let inherent = interface.methods.iter().zip(signatures).map(|(method, signature)| {
            let Signature { name, arguments, types, returns, .. } = signature;
            let doc = markdown::line(&method.summary);
            quote!(#[doc = #doc] #[inline] pub fn #name(self, #(#arguments: #types),*) #returns { (self.1.#name)(self.0, #(#arguments),*) })
        });
        let all = || interface.bases.iter().copied().chain([id]);
        let has_statics = all().any(|id| model[id].methods.iter().any(|method| method.is_static));
        let forwarding = all().filter(|_| !has_statics).map(|other| {
            let (name, other_handle) = (paths::interface_trait(model, other), paths::handle(model, other));
            let cast = quote!(self.0.interface::<#other_handle>().expect("whatever has an interface has its bases"));
            let receiver = if other == id { quote!(self) } else { cast };
            let methods = self.signatures(&model[other]).into_iter().map(|signature| {
                let Signature { name, arguments, .. } = &signature;
                quote!(#[inline] #signature { #other_handle::#name(#receiver, #(#arguments),*) })
            });
            quote!(impl #generics #name #generics for #handle #generics { #(#methods)* })
        });
        let forwarding: TokenStream = forwarding.collect();
        quote! {
            rt::interface_handle! { #[doc = #doc] #handle #generics (#subject, #table) = #def }

            impl #generics #handle #generics { #(#inherent)* }

            #forwarding
        }
    }

    /// The entries of a definition's `interfaces`.
    pub(super) fn implementations(
        &mut self,
        all: &[Implementation],
        implementor: &Implementor<'_>,
    ) -> Vec<TokenStream> {
        let entry = |implementation: &Implementation| {
            let interface = paths::interface_def(self.model, implementation.interface);
            let methods = self.implementation(implementation, implementor);
            quote!(d::Implementation { interface: &#interface, methods: #methods })
        };
        all.iter().map(entry).collect()
    }

    /// Writes the `impl`, unless the author is to write all of it, and gives a reference to its functions.
    fn implementation(&mut self, implementation: &Implementation, implementor: &Implementor<'_>) -> TokenStream {
        let (model, id) = (self.model, implementation.interface);
        let (interface, path) = (&model[id], &implementor.path);
        let (name, generics) = (paths::interface_trait(model, id), generics(interface));
        let has = |test: fn(&MethodSource) -> bool| implementation.methods.iter().any(test);
        if has(|source| matches!(source, MethodSource::Snippet(_) | MethodSource::Condition(_)))
            || !has(|source| matches!(source, MethodSource::Rust))
        {
            let hooks = format_ident!("{}{}Hooks", implementor.name, interface.name);
            let (mut methods, mut left) = (Vec::new(), Vec::new());
            for (method, source) in interface.methods.iter().zip(&implementation.methods) {
                let signature = self.signature(method, interface.subject);
                let body = match source {
                    MethodSource::Default => continue,
                    MethodSource::Snippet(code) => {
                        self.in_method(method, implementor.scope, generics.is_some(), |this, scope| {
                            this.statements(code, scope)
                        })
                    }
                    MethodSource::Condition(code) => {
                        self.in_method(method, implementor.scope, generics.is_some(), |this, scope| {
                            let holds = this.condition(code, scope).holds();
                            quote!(#holds.into())
                        })
                    }
                    MethodSource::Rust => {
                        let (doc, Signature { name, receiver, arguments, .. }) =
                            (markdown::line(&method.summary), &signature);
                        left.push(quote!(#[doc = #doc] #signature;));
                        quote!(<Self as #hooks>::#name(#receiver #(#arguments),*))
                    }
                };
                methods.push(quote!(#signature { #body }));
            }
            self.tables.extend(quote!(impl #generics #name #generics for #path #generics { #(#methods)* }));
            if !left.is_empty() {
                let doc = format!(
                    "The methods of `{}` that `{}` leaves to Rust. Implement it for that.",
                    interface.name, implementor.name
                );
                self.export(&hooks, quote!(#[doc = #doc] pub trait #hooks #generics { #(#left)* }));
            }
        }
        let (table, lifetime) = (paths::function_table(model, id), generics.map(|_| quote!(<'static>)));
        // rustc then names the definition, if the `impl` is missing.
        let place = crate::model::Code { span: self.within.span, ..Default::default() };
        let functions = self.marked(quote!(#table::of::<#path #lifetime>()), &place);
        quote!(&#functions)
    }

    /// Writes an item among the tables, where it sees the author's names, and makes it public.
    pub(super) fn export(&mut self, name: &Ident, item: TokenStream) {
        self.tables.extend(item);
        self.exports.push(name.clone());
    }

    fn attachment(&mut self, attachment: &'m Attachment) -> TokenStream {
        let (model, interface) = (self.model, &self.model[attachment.implementation.interface]);
        self.within = &attachment.about;
        let (attached, path, name, scope) = match attachment.target {
            Target::Op(index) => {
                let crate::model::NamedOp { op, home } = &model.named_ops[index];
                let def = paths::op_def_in(home, op);
                (quote!(Op(&#def)), paths::op_view_in(home, op), op.view.clone(), Scope::of_op(op))
            }
            Target::Constraint(id) => {
                let name = format!("{}For{}", interface.name, names::type_name(&model[id].key));
                let (wrapper, constraint, subject) =
                    (paths::ident(&name), paths::constraint(model, id), subject_type(interface));
                let doc =
                    format!("Implements [`{}`] for: {}", interface.name, markdown::line(&model[id].about.summary));
                let items = quote! {
                    rt::wrapper! { #[doc = #doc] #wrapper(#subject) }

                    impl rt::support::__Wrap<#subject> for #wrapper {
                        fn wrap(subject: #subject) -> Self { Self(subject) }
                    }
                };
                self.export(&wrapper, items);
                let kind = if interface.subject == Some(Subject::Type) { quote!(Types) } else { quote!(Attributes) };
                (quote!(#kind(&#constraint)), quote!(#wrapper), name, Scope::default())
            }
        };
        let methods = self.implementation(&attachment.implementation, &Implementor { path, name: &name, scope });
        quote!((d::Attached::#attached, #methods))
    }

    /// A constant for each of the dialect's own traits.
    pub(super) fn traits(&self) -> TokenStream {
        let constants =
            self.model.traits.iter().filter(|(name, _)| names::identifier(name) == **name).map(|(name, summary)| {
                let (constant, doc) = (paths::ident(name), format!("The trait `{name}`. {}", markdown::line(summary)));
                let doc = doc.trim_end();
                quote!(#[doc = #doc] pub const #constant: rt::Trait = rt::Trait::named(#name);)
            });
        quote! {
            /// The traits that are defined here, for `has_trait`.
            pub mod traits {
                use super::rt;

                #(#constants)*
            }
        }
    }
}
