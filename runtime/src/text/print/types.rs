//! Builtin types.

use super::Printer;
use super::attributes::Elision;
use crate::{DYNAMIC, Signedness, Type, TypeKind};

impl Printer<'_> {
    /// Writes a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        match ty {
            _ if ty == Type::I32 => self.text("i32"),
            _ if ty == Type::F32 => self.text("f32"),
            _ if self.type_alias(ty) => self,
            _ => self.remembering(ty.address(), |printer| printer.type_in_full(ty)),
        }
    }

    /// Writes types with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.list(types, Self::ty)
    }

    /// Writes `(inputs) -> results`.
    #[inline]
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type, IntoIter: Clone>,
    ) -> &mut Self {
        self.text("(").types(inputs).text(")").arrow_types(results)
    }

    /// Writes ` -> type` or ` -> (types)`.
    #[inline]
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type, IntoIter: Clone>) -> &mut Self {
        let types = types.into_iter();
        let mut ahead = types.clone();
        match (ahead.next(), ahead.next()) {
            (Some(only), None) if !only.is_function() => self.text(" -> ").ty(only),
            _ => self.text(" -> (").types(types).text(")"),
        }
    }

    /// Writes sizes, each followed by `x`, as in `4x?x`.
    pub fn dimensions(&mut self, sizes: &[i64]) -> &mut Self {
        sizes.iter().fold(self, |printer, &size| printer.size(size).text("x"))
    }

    /// Writes a size, or `?` for [`DYNAMIC`].
    pub fn size(&mut self, size: i64) -> &mut Self {
        if size == DYNAMIC { self.text("?") } else { self.integer(size) }
    }

    fn shape(&mut self, shape: Option<&[i64]>) -> &mut Self {
        if let Some(sizes) = shape { self.dimensions(sizes) } else { self.text("*x") }
    }

    pub(super) fn type_in_full(&mut self, ty: Type) {
        match ty.kind() {
            TypeKind::Integer { width, signedness: Signedness::Signless } => self.text("i").integer(width),
            TypeKind::Integer { width, signedness: Signedness::Signed } => self.text("si").integer(width),
            TypeKind::Integer { width, signedness: Signedness::Unsigned } => self.text("ui").integer(width),
            TypeKind::Index => self.text("index"),
            TypeKind::Float(kind) => self.text(kind.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Complex(element) => self.text("complex<").ty(element).text(">"),
            TypeKind::Tuple(members) => self.text("tuple<").types(members.iter().copied()).text(">"),
            TypeKind::Function { inputs, results } => {
                self.function_type(inputs.iter().copied(), results.iter().copied())
            }
            TypeKind::Vector { shape, scalable, element } => {
                self.text("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    let (open, close) = if is_scalable { ("[", "]x") } else { ("", "x") };
                    self.text(open).integer(size).text(close);
                }
                self.ty(element).text(">")
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.text("tensor<").shape(shape).ty(element);
                encoding.into_iter().fold(self, |printer, encoding| printer.text(", ").attribute(encoding)).text(">")
            }
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.text("memref<").shape(shape).ty(element);
                for attribute in layout.into_iter().chain(memory_space) {
                    self.text(", ").elided(attribute, Elision::Default);
                }
                self.text(">")
            }
            TypeKind::Dialect { def, parameters } => self.dialect_symbol("!", def, parameters),
            TypeKind::Opaque { dialect, data } => self.opaque("!", dialect, data),
        };
    }
}
