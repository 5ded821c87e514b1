//! Types as written.

use crate::eval::Evaluator;
use crate::eval::errors::Eval;
use crate::store::Type;
use crate::syntax::ast::{self, TypeKind};
use crate::{Diagnostic, Span, limits};

impl Evaluator {
    pub(in crate::eval) fn lower_type(&mut self, written: &ast::Type) -> Eval<Type> {
        match &written.kind {
            TypeKind::Named("bit") => Ok(Type::BIT),
            TypeKind::Named("int") => Ok(Type::INT),
            TypeKind::Named("string" | "code") => Ok(Type::STRING),
            TypeKind::Named("dag") => Ok(Type::DAG),
            TypeKind::Named(text) => self.named_type(text, written.span),
            TypeKind::Bits(width) => self.check_width(*width, written.span).map(|width| self.store.bits_type(width)),
            TypeKind::List(element) => self.lower_type(element).map(|element| self.store.list_type(element)),
        }
    }

    fn named_type(&mut self, text: &str, span: Span) -> Eval<Type> {
        let name = self.symbol(text);
        if let Some(&alias) = self.type_aliases.get(&name) {
            return Ok(alias);
        }
        if let Some(&class) = self.store.classes.get(&name) {
            return Ok(self.store.record_type(smallvec::smallvec![class]));
        }
        self.unknown(text, |this| {
            let error = Diagnostic::error(span, format!("unknown class or type `{text}`"));
            if this.store.defs.contains_key(&name) {
                return error.with_help(format!("`{text}` is a def, not a class"));
            }
            let named =
                this.store.classes.keys().chain(this.type_aliases.keys()).map(|&name| &this.store.symbols[name]);
            error.with_suggestion(text, named.chain(["bit", "int", "string", "code", "dag", "let"]))
        })
    }

    /// Names let types grow deeper than any one piece of text shows.
    pub(in crate::eval) fn check_type_depth(&mut self, ty: Type, span: Span) -> Eval<()> {
        if std::iter::successors(Some(ty), |&ty| self.store.element_type(ty)).nth(limits::NESTING + 1).is_some() {
            return self.halt(span, format!("this type is nested more than {} levels deep", limits::NESTING));
        }
        Ok(())
    }
}
