//! Reading an op by its `assemblyFormat`.

use smallvec::SmallVec;

use super::{ParseResult, ParsedGroups, Parser};
use crate::defs::{
    Arity, Clause, Element, Format, Group, Inference, OpDef, Spacing, Split, Storage, TypeClass, TypeSource, ValueDef,
};
use crate::ir::Types;
use crate::{Attribute, Type};

impl Parser<'_> {
    pub(super) fn formatted_op(&mut self, format: &Format, groups: &mut ParsedGroups) -> ParseResult {
        self.elements(format.elements, groups)?;
        if let Some(dictionary) = groups.dictionary {
            self.add_attributes(dictionary, &mut groups.state)?;
        }
        if let Some(properties) = groups.properties {
            self.add_properties(properties, &mut groups.state)?;
        }
        for inference in format.inferred {
            match copied_type(inference, groups) {
                Some(ty) => groups.set_types(inference.target, &[ty]),
                None => self.infer(inference, groups)?,
            }
        }
        if groups.state.def.operands.split == Split::Equal || groups.state.def.results.split == Split::Equal {
            self.check_equal_groups(groups)?;
        }
        self.assemble_values(groups)?;
        if !groups.state.def.regions.is_empty() || !groups.state.def.successors.is_empty() {
            self.assemble_regions(groups);
        }
        Ok(())
    }

    fn elements(&mut self, elements: &[Element], groups: &mut ParsedGroups) -> ParseResult {
        for (position, element) in elements.iter().enumerate() {
            match *element {
                Element::Literal(_, token) => self.expect(token)?,
                Element::Whitespace(_) => {}
                Element::Operand(_, index) => self.operand_group(index, groups)?,
                Element::Attribute { index, qualified, required, .. } => {
                    let rest = &elements[position + 1..];
                    let def = &groups.state.def.attributes[index];
                    let may_be_absent = !required && (def.optional || def.default.is_some());
                    if may_be_absent && !self.at_declared(&def.storage, rest) {
                        continue;
                    }
                    self.colon_follows = matches!(rest.first(), Some(Element::Literal(_, ":")));
                    let result = self.declared_attribute(index, qualified, groups);
                    self.colon_follows = false;
                    result?;
                }
                Element::Flag(index) => groups.set_attribute(index, Attribute::unit()),
                Element::Region(_, index) => self.region_group(index, groups)?,
                Element::Successor(_, index) => self.successor_group(index, groups)?,
                Element::Type { group, qualified, .. } => self.type_group(group, qualified, groups)?,
                Element::FunctionalType(_, inputs, results) => self.functional_type(inputs, results, groups)?,
                Element::AttrDict { keyword, .. } => {
                    let at = self.position;
                    let read = if keyword { self.optional_keyword_dictionary()? } else { self.optional_dictionary()? };
                    if let Some(dictionary) = read {
                        self.check_declared(groups.state.def, dictionary, at)?;
                        groups.dictionary = read;
                    }
                }
                Element::PropDict => groups.properties = self.optional_properties()?,
                Element::Optional { then, otherwise, .. } => {
                    self.optional_group(then, otherwise, &elements[position + 1..], groups)?;
                }
                Element::Clauses(clauses) => self.clauses(clauses, groups)?,
                Element::Custom(_, read, _) => read(self, groups)?,
            }
        }
        Ok(())
    }

    fn optional_group(
        &mut self,
        then: &[Element],
        otherwise: &[Element],
        rest: &[Element],
        groups: &mut ParsedGroups,
    ) -> ParseResult {
        let def = groups.state.def;
        let start = then.iter().position(|element| !matches!(element, Element::Whitespace(_))).unwrap_or(0);
        let is_present = match then[start] {
            Element::Literal(_, token) => self.at(token),
            Element::Operand(_, Some(index)) | Element::Type { group: Group::Operand(index), .. }
                if matches!(def.operands.groups[index].arity, Arity::Nested(_)) =>
            {
                self.at("(")
            }
            Element::Operand(..) => self.at_operand(),
            Element::Attribute { index, qualified, .. } => {
                let is_present = self
                    .at_declared(&def.attributes[index].storage, if otherwise.is_empty() { rest } else { otherwise });
                if is_present {
                    self.elements(
                        &[Element::Attribute { spacing: Spacing::Tight, index, qualified, required: true }],
                        groups,
                    )?;
                    return self.elements(&then[start + 1..], groups);
                }
                false
            }
            Element::Region(..) => self.at("{"),
            Element::Successor(..) => self.at_successor(),
            Element::Type { .. } => self.at_type(),
            Element::FunctionalType(..) => self.at("("),
            Element::Custom(_, read, _) => {
                let before = groups.progress();
                read(self, groups)?;
                return self.elements(if groups.progress() > before { &then[start + 1..] } else { otherwise }, groups);
            }
            _ => true,
        };
        self.elements(if is_present { then } else { otherwise }, groups)
    }

    fn clauses(&mut self, clauses: &[Clause], groups: &mut ParsedGroups) -> ParseResult {
        let keyword =
            |clause: &Clause| if let [Element::Literal(_, token), ..] = clause.elements { *token } else { "" };
        let mut seen = SmallVec::<[usize; 8]>::new();
        while let Some(index) = clauses.iter().position(|clause| self.at(keyword(clause))) {
            if seen.contains(&index) {
                let keyword = keyword(&clauses[index]);
                let message =
                    format!("`{keyword}` clause can appear at most once in the expansion of the oilist directive");
                return Err(self.error(self.name_position(), message));
            }
            seen.push(index);
            self.elements(clauses[index].elements, groups)?;
        }
        Ok(())
    }

    #[inline]
    fn operand_group(&mut self, index: Option<usize>, groups: &mut ParsedGroups) -> ParseResult {
        let at = self.position;
        match (index.map(|index| groups.state.def.operands.groups[index].arity), index) {
            (Some(Arity::Single), _) => {
                groups.operands.set(index, [self.operand()?]);
                return Ok(());
            }
            (Some(Arity::Optional), _) => groups.operands.set(index, self.optional_operand()?),
            (Some(Arity::Nested(_)), Some(index)) => {
                groups.set_nested_operands(index, &self.nested_lists(Self::operands)?)
            }
            _ => {
                let start = groups.operands.start();
                if self.at_operand() {
                    self.each(|parser| parser.operand().map(|operand| groups.operands.push(operand)))?;
                }
                groups.operands.end(index, start);
            }
        }
        groups.operand_positions.set(index, [at]);
        Ok(())
    }

    /// Reads `(a, b), (), (c)`, or nothing.
    fn nested_lists<T>(&mut self, mut list: impl FnMut(&mut Self) -> ParseResult<T>) -> ParseResult<Vec<T>> {
        let mut lists = Vec::new();
        while self.eat("(") {
            lists.push(list(self)?);
            self.expect(")")?;
            if !self.eat(",") {
                break;
            }
        }
        Ok(lists)
    }

    /// Whether an attribute that may be left out comes next, and not the next op or the `rest` of this one.
    fn at_declared(&self, storage: &Storage, rest: &[Element]) -> bool {
        if self.at_stored(storage) {
            return true;
        }
        // An attribute of the wrong kind gets its own error, and an alias is only known once it is read.
        let is_plain = !matches!(storage, Storage::SymbolName | Storage::Enum(..) | Storage::Dialect(_));
        let ends_op = self.at("{") || self.at("loc") || self.at_generic_op();
        is_plain && self.at_attribute() && !ends_op && self.is_surely_not_at(rest)
    }

    /// Whether the token that comes next, which starts an attribute, cannot start these elements.
    fn is_surely_not_at(&self, elements: &[Element]) -> bool {
        for element in elements {
            match *element {
                Element::Literal(_, token) => return !self.at(token),
                Element::Optional { then: &[Element::Literal(_, token), ..], otherwise: [], .. } if !self.at(token) => {
                }
                Element::Operand(..) if !self.at("(") => {}
                Element::Whitespace(_) | Element::AttrDict { .. } | Element::PropDict => {}
                _ => return false,
            }
        }
        // Only a whole format has a dictionary, and nothing follows that.
        elements.iter().any(|element| matches!(element, Element::AttrDict { .. }))
    }

    /// Whether a successor comes next, and not the label of the next block.
    fn at_successor(&self) -> bool {
        let is_label =
            |name: &str| matches!(self.byte(self.position + 1 + name.len()), b':' | b'(') && self.at_line_start();
        self.peek_name(b'^').is_some_and(|name| !is_label(name))
    }

    fn declared_attribute(&mut self, index: usize, qualified: bool, groups: &mut ParsedGroups) -> ParseResult {
        let def = &groups.state.def.attributes[index];
        let value = match def.storage {
            Storage::Enum(cases, _) => self.enum_attribute(def.name, cases, &def.storage)?,
            Storage::SymbolName => self.symbol_name()?,
            _ if qualified => self.qualified(&def.storage)?,
            Storage::DenseArray(_) if def.optional && self.at("array") => self.qualified(&def.storage)?,
            _ => self.stored(&def.storage)?,
        };
        groups.set_attribute(index, value);
        Ok(())
    }

    fn region_group(&mut self, index: Option<usize>, groups: &mut ParsedGroups) -> ParseResult {
        let def = groups.state.def;
        let regions: SmallVec<[_; 4]> = match index.is_none_or(|index| def.regions[index].variadic) {
            true if !self.at("{") => SmallVec::new(),
            true => self.list(|parser| parser.region(&[]))?,
            false => [self.region(&[])?].into_iter().collect(),
        };
        regions.iter().for_each(|&region| self.complete_region(region, def));
        groups.set_regions(index, &regions);
        Ok(())
    }

    fn successor_group(&mut self, index: Option<usize>, groups: &mut ParsedGroups) -> ParseResult {
        if index.is_some_and(|index| !groups.state.def.successors[index].variadic) {
            groups.successors.set(index, [self.successor()?]);
        } else if self.at_successor() {
            groups.set_successors(index, &self.list::<_, SmallVec<[_; 4]>>(Self::successor)?);
        }
        Ok(())
    }

    #[inline]
    fn type_group(&mut self, group: Group, qualified: bool, groups: &mut ParsedGroups) -> ParseResult {
        match groups.state.def.value_def(group).map(|value| (value.arity, value.type_def)) {
            Some((Arity::Single, Some(def))) if !qualified => groups.set_types(group, &[self.stripped_type(def)?]),
            Some((Arity::Single, _)) => {
                let class = groups.state.def.value_def(group).and_then(|value| value.class).filter(|_| !qualified);
                groups.set_types(group, &[self.type_in(class)?]);
            }
            Some((Arity::Optional, _)) => groups.set_types(group, self.optional_type()?.as_slice()),
            Some((Arity::Nested(_), _)) => {
                let types = |parser: &mut Self| if parser.at(")") { Ok(SmallVec::new()) } else { parser.types() };
                groups.set_nested_types(group, &self.nested_lists(types)?);
            }
            // An empty list is printed as nothing.
            _ if !self.at_type() && uses_of(group, groups) == Some(0) => groups.set_types(group, &[]),
            _ => groups.set_types(group, &self.types()?),
        }
        Ok(())
    }

    #[inline]
    fn type_in(&mut self, class: Option<TypeClass>) -> ParseResult<Type> {
        let (at, ty) = (self.position, self.ty()?);
        match class.filter(|class| !class.admits(ty)).map(TypeClass::name) {
            None => Ok(ty),
            Some(Some(name)) => Err(self.wrong_type(at, name, ty)),
            Some(None) => Err(self.error(at, "invalid kind of type specified")),
        }
    }

    fn functional_type(&mut self, inputs: Group, results: Group, groups: &mut ParsedGroups) -> ParseResult {
        let (mut input_types, mut result_types) = (Types::new(), Types::new());
        if self.peek() == b'(' {
            self.function_type_parts(|ty| input_types.push(ty), |ty| result_types.push(ty))?;
        } else {
            let ty = self.function_type()?;
            (input_types, result_types) = (ty.inputs().into(), ty.results().into());
        }
        groups.set_types(inputs, &input_types);
        groups.set_types(results, &result_types);
        Ok(())
    }

    #[inline(never)]
    fn infer(&mut self, inference: &Inference, groups: &mut ParsedGroups) -> ParseResult {
        let def = groups.state.def;
        if let TypeSource::Value(source, Some(_)) = inference.source
            && let Some(ValueDef { name, constraint, .. }) = def.value_def(source)
            && let Some(ty) = types_of(source, groups).iter().find(|&&ty| !constraint.accepts(ty))
        {
            let message = format!("'{name}' must be {}, but got '{ty}'", constraint.description);
            return Err(self.error(self.name_position(), message));
        }
        let (mut types, count) = (Types::new(), uses_of(inference.target, groups));
        let source = |group| types_of(group, groups).iter().copied();
        if !inference.derive(def, source, &groups.state.properties, count, &mut types) {
            let name = def.value_def(inference.target).map_or("", |value| value.name);
            return Err(self.error(self.name_position(), format_args!("cannot infer the type of '{name}'")));
        }
        groups.set_types(inference.target, &types);
        Ok(())
    }

    /// Groups that share their values equally would be regrouped if the text gave them different lengths.
    fn check_equal_groups(&mut self, groups: &ParsedGroups) -> ParseResult {
        let def = groups.state.def;
        let operands = def.operands.unequal_groups("operand", |index| groups.operands(index).len());
        let results = || def.results.unequal_groups("result", |index| groups.types(Group::Result(index)).len());
        let is_apart = groups.result_types.get(None).is_none();
        match operands.or_else(|| results().filter(|_| is_apart)) {
            Some(problem) => Err(self.error(self.name_position(), problem)),
            None => Ok(()),
        }
    }

    /// Resolves the operands, lists the results, and records the sizes of their groups.
    #[inline]
    fn assemble_values(&mut self, groups: &mut ParsedGroups) -> ParseResult {
        let ParsedGroups { state, operands, operand_types, result_types, operand_positions, .. } = groups;
        let def = state.def;
        let (operand_count, result_count) = (def.operands.groups.len(), def.results.groups.len());
        if operands.get(None).is_some() || operand_types.get(None).is_some() {
            let at = operand_positions.get(None).map_or(self.name_position(), |at| at[0]);
            self.resolve_all(
                operands.concatenated(operand_count),
                operand_types.concatenated(operand_count),
                at,
                state,
            )?;
        } else {
            for index in (0..operand_count).map(Some) {
                match (operands.get(index).unwrap_or_default(), operand_types.get(index).unwrap_or_default()) {
                    (&[operand], &[ty]) => state.operands.push(self.resolve(operand, ty)?),
                    (uses, types) => {
                        let at =
                            operand_positions.get(index).map(|at| at[0]).or(uses.first().map(|first| first.position()));
                        self.resolve_all(uses, types, at.unwrap_or(self.name_position()), state)?;
                    }
                }
            }
        }
        for group in def.operands.groups.iter().filter(|_| def.operands.split != Split::Singles) {
            if let Arity::Nested(sizes) = group.arity {
                state.properties[sizes].get_or_insert_with(|| Attribute::dense_array(Type::I32, &[]));
            }
        }
        result_types.each(result_count, |ty| state.result_types.push(ty));
        if let (Split::Segments(index), None) = (def.operands.split, operands.get(None)) {
            state.properties[index] = Some(operands.sizes(operand_count));
        }
        if let (Split::Segments(index), None) = (def.results.split, result_types.get(None)) {
            state.properties[index] = Some(result_types.sizes(result_count));
        }
        if state.result_types.is_empty() && !def.inferred_results.is_empty() {
            state.infer_result_types(&self.ir);
        }
        Ok(())
    }

    #[inline]
    fn assemble_regions(&mut self, groups: &mut ParsedGroups) {
        let ParsedGroups { state, regions, successors, .. } = groups;
        let def: &OpDef = state.def;
        for (index, region) in def.regions.iter().enumerate() {
            if !region.variadic && regions.get(Some(index)).is_none_or(<[_]>::is_empty) && regions.get(None).is_none() {
                regions.set(Some(index), [self.ir.create_region()]);
            }
        }
        regions.each(def.regions.len(), |region| state.regions.push(region));
        successors.each(def.successors.len(), |block| state.successors.push(block));
    }
}

/// The type of one value, in the usual case that it is simply fixed or another's.
#[inline]
fn copied_type(inference: &Inference, groups: &ParsedGroups) -> Option<Type> {
    groups.state.def.value_def(inference.target).filter(|target| target.arity == Arity::Single)?;
    match inference.source {
        TypeSource::Fixed(ty) => Some(**ty),
        TypeSource::Value(source, None) => groups.types(source).first().copied(),
        _ => None,
    }
}

/// How many operands have been read for a group, unless it is of results.
#[inline]
fn uses_of(group: Group, groups: &ParsedGroups) -> Option<usize> {
    match group {
        Group::Operand(index) if groups.operands.get(None).is_some() => {
            let (def, total) = (&groups.state.def.operands, groups.operands(None).len());
            Some(def.range(total, index, &groups.state.properties).len())
        }
        Group::Operand(index) => Some(groups.operands(index).len()),
        Group::Operands => Some(groups.operands.total(groups.state.def.operands.groups.len())),
        Group::Result(_) | Group::Results => None,
    }
}

/// The types of a group, which may have been read together with all the others.
#[inline]
fn types_of(group: Group, groups: &ParsedGroups) -> &[Type] {
    let (def, own) = (groups.state.def, groups.types(group));
    let (side, index, all) = match group {
        Group::Operand(index) if own.is_empty() => (&def.operands, index, groups.types(Group::Operands)),
        Group::Result(index) if own.is_empty() => (&def.results, index, groups.types(Group::Results)),
        _ => return own,
    };
    all.get(side.range(all.len(), index, &groups.state.properties)).unwrap_or_default()
}
