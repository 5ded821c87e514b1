//! Ops in generic form, regions and blocks.

use super::aliases::Subject;
use super::attributes::declared_entries;
use super::{CHUNK, Printer};
use crate::defs::{OpFlags, Syntax};
use crate::text::with_stack;
use crate::{Attribute, Block, Op, Region, Value, parallel};

/// Which parts of a region are written.
#[derive(Clone, Copy, Debug)]
pub struct RegionStyle {
    /// The label of the entry block, if it has arguments.
    pub entry_arguments: bool,
    /// The terminator of the entry block.
    pub terminator: bool,
    /// The label of an entry block that is empty.
    pub empty_block: bool,
}

impl RegionStyle {
    /// As a format writes a region.
    pub const USUAL: Self = Self { entry_arguments: true, terminator: true, empty_block: false };
    /// For a region whose arguments the op's syntax has declared.
    pub const BODY: Self = Self { entry_arguments: false, ..Self::USUAL };

    /// The usual style, with the label of an empty block unless reading puts the block back.
    pub(super) fn of(region: Region<'_>) -> Self {
        Self { empty_block: !region.parent().is_some_and(|op| op.has(OpFlags::SINGLE_BLOCK)), ..Self::USUAL }
    }
}

impl Printer<'_> {
    pub(super) fn op(&mut self, op: Op<'_>) {
        if self.options.debug_info && self.is_choosing_aliases() && self.visit_op_location(op) {
            return;
        }
        self.result_names(op.results());
        self.bare_op(op);
        if self.options.debug_info && !self.is_choosing_aliases() {
            if !self.text(" loc(").op_location_alias(op) {
                self.inner_location(op.location());
            }
            self.text(")");
        }
    }

    /// Writes an op without the names of its results and without its location.
    #[inline]
    pub fn bare_op(&mut self, op: Op<'_>) -> &mut Self {
        match &op.def().syntax {
            Syntax::Format(format) if !self.options.generic && super::faithful::is_faithful(op, format) => {
                self.op_name(op).elements(op, format, format.elements)
            }
            Syntax::Custom(_, print) if !self.options.generic => print(self.op_name(op), op),
            _ if self.is_choosing_aliases() => self.visit_generic_op(op),
            _ => self.generic_op(op),
        }
        self
    }

    #[inline]
    pub(super) fn flush_if_full(&mut self) {
        if self.out.len() >= CHUNK {
            self.flush();
        }
    }

    #[inline]
    fn op_name(&mut self, op: Op<'_>) -> &mut Self {
        // This saves most calls to `memcmp`, which is slowest on an empty string.
        if op.name().as_bytes().get(self.default_dialect.len()) != Some(&b'.') || self.default_dialect.is_empty() {
            return self.text(op.name());
        }
        let short = op.name().strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
        self.text(short.filter(|short| !short.contains('.')).unwrap_or(op.name()))
    }

    /// Whether each op is followed by its location, so that a hook must not leave one out.
    pub fn shows_locations(&self) -> bool {
        self.options.debug_info
    }

    /// Takes back the op's name and writes its generic form. A hook calls this before it writes anything, for an op
    /// that its syntax cannot express.
    pub fn generic_instead(&mut self, op: Op<'_>) {
        let name = self.out.iter().rposition(|&byte| byte == b' ' || byte == b'\n').map_or(0, |blank| blank + 1);
        self.out.truncate(name);
        if self.is_choosing_aliases() { self.visit_generic_op(op) } else { self.generic_op(op) }
    }

    /// Writes an op in generic form, without the names of its results.
    pub fn generic_op(&mut self, op: Op<'_>) {
        let is_unregistered = op.has(OpFlags::UNREGISTERED);
        if is_unregistered {
            self.string(op.name())
        } else {
            self.text("\"").text(op.name()).text("\"")
        };
        self.text("(").values(op.operands()).text(")");
        if op.successors().len() > 0 {
            self.text("[").list(op.successors(), Self::successor).text("]");
        }
        match op.properties() {
            [Some(properties)] if is_unregistered => _ = self.text(" <").attribute(*properties).text(">"),
            [] => {}
            _ => self.properties(" ", op, |_| true),
        }
        if op.regions().len() > 0 {
            // The reader does not look at the default dialect of an op in generic form.
            let style = RegionStyle { empty_block: true, ..RegionStyle::USUAL };
            self.text(" (").list(op.regions(), |printer, region| printer.region_in("", region, style)).text(")");
        }
        if !op.discardable_attributes().is_empty() {
            self.text(" ").dictionary(op.discardable_attributes());
        }
        self.text(" : ").function_type(op.operands().types(), op.results().types());
    }

    /// Aliases are numbered in this order, which is not that of the text.
    fn visit_generic_op(&mut self, op: Op<'_>) {
        self.list(op.regions(), Self::region).types(op.operands().types()).types(op.results().types());
        self.attributes(op, &[]);
    }

    pub(super) fn properties(&mut self, prefix: &str, op: Op<'_>, shows: impl Fn(usize) -> bool) {
        let entries = declared_entries(op, shows);
        if !entries.is_empty() {
            self.text(prefix).text("<").dictionary(&entries).text(">");
        }
    }

    /// Writes `{...}`.
    pub fn region(&mut self, region: Region<'_>) -> &mut Self {
        self.region_with(region, RegionStyle::of(region))
    }

    /// The same, with parts left out.
    pub fn region_with(&mut self, region: Region<'_>, style: RegionStyle) -> &mut Self {
        self.region_in(region.parent().map_or("", |op| op.def().default_dialect), region, style)
    }

    fn region_in(&mut self, default_dialect: &'static str, region: Region<'_>, style: RegionStyle) -> &mut Self {
        let outer_dialect = std::mem::replace(&mut self.default_dialect, default_dialect);
        self.text("{");
        with_stack(self.level, || self.blocks(region, style));
        self.default_dialect = outer_dialect;
        self.newline().text("}")
    }

    fn blocks(&mut self, region: Region<'_>, style: RegionStyle) {
        let mut edges = Vec::new();
        for (source, block) in (0..).zip(region.blocks()) {
            edges.extend(block.successors().map(|target| (self.names.block_number(target), source)));
        }
        edges.sort_unstable();
        let mut edges = &edges[..];
        for (number, block) in (0..).zip(region.blocks()) {
            let incoming;
            (incoming, edges) = edges.split_at(edges.iter().take_while(|edge| edge.0 == number).count());
            let is_empty = block.first().is_none();
            if number > 0 || style.empty_block && is_empty || style.entry_arguments && !block.arguments().is_empty() {
                self.block_header(block, number, incoming);
            }
            let hidden = block.last().filter(|last| number == 0 && !style.terminator && last.has(OpFlags::TERMINATOR));
            self.level += 1;
            let ops = block.ops().take_while(|&op| Some(op) != hidden);
            let span =
                block.first().zip(block.last()).map(|(first, last)| last.id().index().abs_diff(first.id().index()));
            if self.is_shareable && span >= Some(parallel::FEWEST_OPS) && parallel::threads() > 1 {
                self.lines_in_batches(ops);
            } else {
                self.lines(ops);
            }
            self.level -= 1;
        }
    }

    fn block_header(&mut self, block: Block<'_>, number: u32, incoming: &[(u32, u32)]) {
        self.newline().successor(block);
        if !block.arguments().is_empty() {
            self.text("(").list(block.arguments().iter(), |printer, value| printer.argument(value, None)).text(")");
        }
        match incoming.len() {
            0 if number == 0 => self.text(":"),
            0 => self.text(":  // no predecessors"),
            1 => self.text(":  // pred: "),
            count => self.text(":  // ").integer(count).text(" preds: "),
        };
        self.list(incoming, |printer, &(_, source)| printer.text("^bb").integer(source));
    }

    /// Writes a block's argument as `%name: type`, then a dictionary unless it is empty, then any location.
    pub fn argument(&mut self, argument: Value<'_>, attributes: Option<Attribute>) -> &mut Self {
        self.value(argument).text(": ").ty(argument.ty()).optional_dictionary(attributes);
        if self.options.debug_info {
            let location = argument.spot();
            if self.is_choosing_aliases() {
                self.alias(Subject::Attribute(location));
            } else if let Some(location) = location.as_location() {
                self.text(" ").inline_location(location);
            }
        }
        self
    }

    /// Writes ` {...}`, unless the dictionary is absent or empty.
    pub fn optional_dictionary(&mut self, dictionary: Option<Attribute>) -> &mut Self {
        match dictionary.and_then(Attribute::as_dictionary) {
            Some(entries @ [_, ..]) => self.text(" ").dictionary(entries),
            _ => self,
        }
    }
}
