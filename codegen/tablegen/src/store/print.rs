//! Types, values and records as TableGen text.

use std::fmt::{self, Write};

use super::{Kind, Op, RecordId, Store, Type, TypeKind, ValueId};

/// How many bytes of a value a message quotes.
const BRIEF: usize = 100;

impl Store {
    /// A value exactly as `llvm-tblgen` prints it.
    pub fn print(&self, value: ValueId) -> String {
        self.printed(false, |printer| printer.value(value))
    }

    /// A def exactly as `llvm-tblgen` prints it, or enough of it to be over `limit` bytes.
    pub fn print_def(&self, def: RecordId, limit: usize) -> String {
        self.printed(false, |printer| printer.def(def, limit))
    }

    /// A value for a message: short, and in the author's words.
    pub fn describe(&self, value: ValueId) -> String {
        self.printed(true, |printer| printer.value(value))
    }

    pub fn describe_record(&self, record: RecordId) -> String {
        match self[record].anonymous {
            Some(_) => self.printed(true, |printer| printer.record_name(record)),
            None => self.name_of(record).into(),
        }
    }

    pub fn describe_type(&self, ty: Type) -> String {
        self.printed(true, |printer| printer.ty(ty))
    }

    fn printed(&self, is_brief: bool, print: impl FnOnce(&mut Printer) -> fmt::Result) -> String {
        let mut printer = Printer { store: self, text: String::new(), is_brief };
        if print(&mut printer).is_err() {
            printer.text.push_str("...");
        }
        printer.text
    }
}

struct Printer<'s> {
    store: &'s Store,
    text: String,
    is_brief: bool,
}

/// Fails when a brief text is full, which also ends the recursion.
impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if !self.is_brief {
            return self.text.write_str(text);
        }
        let fits = &text[..text.floor_char_boundary(BRIEF.saturating_sub(self.text.len()))];
        self.text.push_str(&fits.replace('\n', " "));
        if fits.len() == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Printer<'_> {
    fn ty(&mut self, ty: Type) -> fmt::Result {
        match self.store.type_kind(ty) {
            TypeKind::None => self.write_str("?"),
            TypeKind::Bit => self.write_str("bit"),
            TypeKind::Int => self.write_str("int"),
            TypeKind::String => self.write_str("string"),
            TypeKind::Dag => self.write_str("dag"),
            TypeKind::Bits(width) => write!(self, "bits<{width}>"),
            TypeKind::List(element) => self.write_str("list").and_then(|()| self.type_argument(*element)),
            TypeKind::Record(classes) => {
                let mut names: Vec<_> = classes.iter().map(|&class| self.store.name_of(class)).collect();
                names.sort_unstable();
                match names[..] {
                    [] if self.is_brief => self.write_str("record"),
                    [name] => self.write_str(name),
                    _ => write!(self, "{{{}}}", names.join(", ")),
                }
            }
        }
    }

    fn type_argument(&mut self, ty: Type) -> fmt::Result {
        self.write_str("<")?;
        self.ty(ty)?;
        self.write_str(">")
    }

    fn row(&mut self, open: &str, values: &[ValueId], close: &str) -> fmt::Result {
        self.write_str(open)?;
        for (index, &value) in values.iter().enumerate() {
            self.write_str(if index > 0 { ", " } else { "" })?;
            self.value(value)?;
        }
        self.write_str(close)
    }

    fn value(&mut self, value: ValueId) -> fmt::Result {
        let store = self.store;
        let children = store.children(value);
        match store[value].kind {
            Kind::Unset => self.write_str("?"),
            Kind::Bit(bit) => self.write_str(if bit { "1" } else { "0" }),
            Kind::Int(int) => write!(self, "{int}"),
            Kind::String { text, is_code: false } => write!(self, "\"{}\"", &store.symbols[text]),
            Kind::String { text, is_code: true } => write!(self, "[{{{}}}]", &store.symbols[text]),
            Kind::Def(def) => self.record_name(def),
            Kind::Bits => self.row("{ ", &children.iter().rev().copied().collect::<Vec<_>>(), " }"),
            Kind::List => self.row("[", children, "]"),
            Kind::Dag => self.dag(children),
            Kind::Variable(name) if self.is_brief => {
                self.write_str(store.symbols[name].rsplit(':').next().unwrap_or(""))
            }
            Kind::Variable(name) => self.write_str(&store.symbols[name]),
            Kind::BitOf(index) => self.row("", children, &format!("{{{index}}}")),
            Kind::Field(name, _) => self.row("", children, &format!(".{}", &store.symbols[name])),
            Kind::Instance(class, _) => self.instance(class, children),
            Kind::NamedArgument(_) => self.value(children[0]),
            Kind::Op(op, _) => self.operation(op, store[value].ty, children),
        }
    }

    fn record_name(&mut self, id: RecordId) -> fmt::Result {
        let record = &self.store[id];
        match (record.anonymous, record.body.parents.first()) {
            (Some(arguments), Some(parent)) if self.is_brief => {
                self.write_str(self.store.name_of(parent.class))?;
                match self.store.as_list(arguments) {
                    Some(arguments) => self.row("<", arguments, ">"),
                    None => self.write_str("<...>"),
                }
            }
            (Some(_), None) if self.is_brief => self.write_str("def"),
            _ => self.write_str(self.store.name_of(id)),
        }
    }

    fn dag(&mut self, pairs: &[ValueId]) -> fmt::Result {
        for (index, pair) in pairs.chunks(2).enumerate() {
            self.write_str(["(", " ", ", "][index.min(2)])?;
            self.value(pair[0])?;
            if let Some(name) = self.store.as_str(pair[1]) {
                write!(self, ":${name}")?;
            }
        }
        self.write_str(")")
    }

    fn instance(&mut self, class: RecordId, arguments: &[ValueId]) -> fmt::Result {
        let store = self.store;
        write!(self, "{}<", store.name_of(class))?;
        for (position, &argument) in arguments.iter().enumerate() {
            self.write_str(if position > 0 { ", " } else { "" })?;
            match store[argument].kind {
                _ if self.is_brief => {}
                Kind::NamedArgument(index) => {
                    write!(self, "\"{}\": ", &store.symbols[store.template(class).parameters[index as usize].variable])?
                }
                _ => write!(self, "{position}: ")?,
            }
            self.value(argument)?;
        }
        self.write_str(">")
    }

    fn operation(&mut self, op: Op, ty: Type, operands: &[ValueId]) -> fmt::Result {
        match op {
            Op::Element | Op::Slice => {
                return self.value(operands[0]).and_then(|()| self.row("[", &operands[1..], "]"));
            }
            Op::Through => return self.value(operands[0]).and_then(|()| self.row("...", &operands[1..], "")),
            _ => self.write_str(op.name())?,
        }
        match op {
            Op::Cast | Op::GetDagArg => self.type_argument(ty)?,
            Op::IsOfType(ty) | Op::ExistsOfType(ty) => self.type_argument(ty)?,
            Op::Instances => self.type_argument(self.store.element_type(ty).unwrap_or(ty))?,
            Op::Cond => {
                for (index, case) in operands.chunks(2).enumerate() {
                    self.row(if index > 0 { ", " } else { "(" }, &case[..1], ": ")?;
                    self.value(case[1])?;
                }
                return self.write_str(")");
            }
            _ => {}
        }
        self.row("(", operands, ")")
    }

    fn def(&mut self, def: RecordId, limit: usize) -> fmt::Result {
        let store = self.store;
        write!(self, "{} {{", store.name_of(def))?;
        for (index, class) in store.ancestors(def).enumerate() {
            write!(self, "{} {}", if index == 0 { "\t//" } else { "" }, store.name_of(class))?;
        }
        self.write_str("\n")?;
        for keyword in ["field ", ""] {
            let fields =
                store[def].body.fields().filter(|(_, field, _)| field.may_stay_unresolved != keyword.is_empty());
            for (name, field, slot) in fields {
                if self.text.len() > limit {
                    return Err(fmt::Error);
                }
                write!(self, "  {keyword}")?;
                match store[slot.value].kind {
                    Kind::String { is_code: true, .. } => self.write_str("code")?,
                    _ => self.ty(field.ty)?,
                }
                self.row(&format!(" {} = ", &store.symbols[name]), &[slot.value], ";\n")?;
            }
        }
        self.write_str("}\n")
    }
}
