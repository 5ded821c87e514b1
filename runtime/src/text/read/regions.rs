//! Regions, blocks and their arguments.

use smallvec::SmallVec;

use super::locations::{Located, Trailing};
use super::names::Named;
use super::{OperandUse, ParseResult, Parser};
use crate::defs::{OpDef, OpFlags};
use crate::text::{MAX_REGION_NESTING, with_stack};
use crate::{Attribute, BlockId, OpState, Position, RegionId, Type, ValueId};

/// An argument of a region's entry block that an op's own syntax declares.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its name. Without one, the entry block declares the arguments itself.
    pub name: Option<OperandUse>,
    /// Its type.
    pub ty: Type,
    /// The dictionary that follows its type.
    pub attributes: Option<Attribute>,
    pub(super) location: Option<Trailing>,
    /// Where the name of its op stands, if it has that op's location.
    pub(super) op_position: Option<usize>,
}

impl Argument {
    /// An argument whose name and type were read apart.
    pub fn new(name: OperandUse, ty: Type) -> Self {
        Self { name: Some(name), ty, attributes: None, location: None, op_position: None }
    }
}

impl Parser<'_> {
    /// Reads `%name: type`, then a dictionary if `with_attributes`, then any location.
    pub fn argument(&mut self, with_attributes: bool) -> ParseResult<Argument> {
        let name = self.argument_name()?;
        self.expect(":")?;
        Ok(Argument { name: Some(name), ..self.unnamed_argument(with_attributes)? })
    }

    /// The same, without `%name:`.
    pub fn unnamed_argument(&mut self, with_attributes: bool) -> ParseResult<Argument> {
        let ty = self.ty()?;
        let attributes = if with_attributes { self.optional_dictionary()? } else { None };
        Ok(Argument { name: None, ty, attributes, location: self.trailing_location()?, op_position: None })
    }

    /// Reads `%name`, for an argument whose type is `index` until the caller sets another. Unless a location follows,
    /// it has that of its op.
    pub fn untyped_argument(&mut self) -> ParseResult<Argument> {
        let name = self.argument_name()?;
        let location = self.trailing_location()?;
        let op_position = location.is_none().then(|| self.name_position());
        Ok(Argument { location, op_position, ..Argument::new(name, Type::INDEX) })
    }

    fn argument_name(&mut self) -> ParseResult<OperandUse> {
        let name = self.optional_value_name().ok_or_else(|| self.missing("expected SSA operand"))?;
        if self.peek() == b'#' { Err(self.fail_here("result number not allowed in argument list")) } else { Ok(name) }
    }

    /// Reads `{...}`. Named `arguments` become those of its entry block. The caller adds it to the op.
    pub fn region(&mut self, arguments: &[Argument]) -> ParseResult<RegionId> {
        if self.region_nesting == MAX_REGION_NESTING {
            return Err(self.fail_here(format_args!("regions can be nested at most {MAX_REGION_NESTING} deep")));
        }
        self.require("{", "expected '{' to begin a region")?;
        let region = self.ir.create_region();
        if !arguments.is_empty() || !self.at("}") {
            let op = self.custom_op.take();
            self.region_nesting += 1;
            let result = with_stack(self.region_nesting, || self.scoped(|parser| parser.blocks(region, arguments)));
            self.region_nesting -= 1;
            self.custom_op = op;
            result?;
        }
        self.pass("}");
        Ok(region)
    }

    /// Reads the region that comes next.
    pub fn optional_region(&mut self, arguments: &[Argument]) -> ParseResult<Option<RegionId>> {
        self.at("{").then(|| self.region(arguments)).transpose()
    }

    fn blocks(&mut self, region: RegionId, arguments: &[Argument]) -> ParseResult {
        let mut block = self.ir.create_block();
        for (name, argument) in arguments.iter().filter_map(|argument| Some((argument.name?, argument))) {
            if self.peek() == b'^' {
                return Err(self.fail_here("invalid block name in region with named arguments"));
            }
            if let Some(earlier) = self.earlier_mention(name) {
                let message = format!("region entry argument '%{}' is already in use", self.name_at(name.position()));
                return Err(self.fail_with_note(name.position(), message, earlier, "previously referenced here"));
            }
            self.add_argument(block, name, argument)?;
        }
        if self.peek() == b'^' {
            self.block_header(Some(block))?;
        }
        loop {
            self.ir.append_block(region, block);
            while !matches!(self.peek(), b'^' | b'}') {
                self.op(block)?;
                self.long_run_of_ops(block);
            }
            let is_entry = self.ir.region(region).blocks().len() == 1;
            if is_entry && (1..self.ir.block(block).arguments().len()).contains(&arguments.len()) {
                return Err(self.fail_here("entry block arguments were already defined"));
            }
            if self.at("}") {
                return Ok(());
            }
            block = self.block_header(None)?;
        }
    }

    fn block_header(&mut self, entry: Option<BlockId>) -> ParseResult<BlockId> {
        let block = self.block_label(entry)?;
        if self.at("(") {
            self.list_within::<(), ()>("(", ")", |parser| {
                let name = parser.argument_name()?;
                parser.require(":", "expected ':' and type for SSA operand")?;
                let argument = parser.unnamed_argument(false)?;
                parser.add_argument(block, name, &argument)
            })?;
        }
        self.require(":", "expected ':' after block name").map(|()| block)
    }

    fn add_argument(&mut self, block: BlockId, name: OperandUse, argument: &Argument) -> ParseResult {
        let value = self.ir.add_argument(block, argument.ty);
        self.ir.set_argument_offset(value.key, argument.op_position.unwrap_or(name.position()) as u32);
        self.arguments_to_locate.extend(argument.op_position.map(|position| (position, value)));
        if let Some(location) = argument.location {
            self.locate(Located::Argument(value.key), location);
        }
        self.define_values(name, Named { first: value.key, start: 0, count: 1 })
    }

    /// Reads `^name` or `^name(%a, %b : types)`.
    pub fn successor_with_operands(&mut self) -> ParseResult<(BlockId, SmallVec<[ValueId; 4]>)> {
        let (block, mut values) = (self.successor()?, SmallVec::new());
        if self.eat("(") {
            let operands = self.operands()?;
            if !operands.is_empty() {
                self.require(":", "expected ':' in operand list")?;
                let types = self.types()?;
                if types.len() != operands.len() {
                    return Err(self.fail_here(format_args!("expected {} types to match operand list", operands.len())));
                }
                for (operand, ty) in operands.into_iter().zip(types) {
                    values.push(self.resolve(operand, ty)?);
                }
            }
            self.expect(")")?;
        }
        Ok((block, values))
    }

    /// Gives a region of an op what its traits let the text leave out: its one block, and an implicit terminator.
    pub fn complete_region(&mut self, region: RegionId, def: &OpDef) {
        let terminator = def.implicit_terminator();
        if self.ir.region(region).is_empty() && (terminator.is_some() || def.flags.has(OpFlags::SINGLE_BLOCK)) {
            let block = self.ir.create_block();
            self.ir.append_block(region, block);
        }
        if let Some((name, block)) = terminator.zip(self.ir.region(region).blocks().last())
            && !block.last().is_some_and(|last| last.has(OpFlags::TERMINATOR))
        {
            let (block, def) = (block.id(), self.ir.registry().op(name).unwrap_or_else(|| OpDef::unregistered(name)));
            let mut state = OpState::new(def).written_at(self.name_position() as u32);
            for _ in def.regions.iter().filter(|region| !region.variadic) {
                let inner = self.ir.create_region();
                if def.flags.has(OpFlags::SINGLE_BLOCK) {
                    self.ir.append_new_block(inner, &[]);
                }
                state.regions.push(inner);
            }
            let op = self.ir.create_op(&state);
            self.ir.insert(op, Position::End(block));
        }
    }
}
