//! Running the steps of a declared pattern.

use opdef_runtime::defs::Arity;
use opdef_runtime::rewriting::{Bound, Construction, PatternDef, Registers, ResultTypes, Rewriter, Step, ValueList};
use opdef_runtime::{Attribute, Diagnostic, Ir, Location, Op, OpBuilder, OpId, Type};
use smallvec::SmallVec;

/// A chain of rewrites would otherwise gather the locations of all its ops, at a cost that grows with their square.
const MOST_FUSED_LOCATIONS: usize = 16;

/// Why a pattern has not applied.
pub enum Failure {
    Declined,
    /// The pattern is at fault.
    Broken(Box<Diagnostic>),
}

#[inline]
fn bound(op: Op<'_>) -> Bound {
    Bound::Op(op.id(), ValueList::from_slice(op.results().ids()))
}

/// Empties the registers, but for the root.
#[inline]
pub fn start(registers: &mut Registers, root: Op<'_>) {
    registers.0.clear();
    registers.0.push(bound(root));
}

/// Runs any step but `Build`.
#[inline]
pub fn look(step: &Step, rewriter: &mut Rewriter<'_>, registers: &mut Registers) -> Option<()> {
    let ir: &Ir = rewriter;
    let op = |register| Some(ir.op(registers.op(register)?));
    let added = match *step {
        Step::Operand(holder, index) => Bound::Values(ValueList::from_slice(op(holder)?.operand_group(index).ids())),
        Step::Result(holder, index) => Bound::Values(ValueList::from_slice(op(holder)?.result_group(index).ids())),
        Step::Attribute(holder, index) => {
            let op = op(holder)?;
            Bound::Attribute(op.properties()[index].or_else(|| Some(**op.def().attributes[index].default?)))
        }
        Step::Element(list, index) => Bound::Values(ValueList::from_slice(registers.ids(list).get(index..=index)?)),
        Step::DefinedBy(value, def) => {
            bound(ir.value(*registers.ids(value).first()?).defining_op().filter(|op| op.def() == def)?)
        }
        Step::Constant(value) => Bound::Attribute(Some(**value)),
        Step::Length(list, length) => return (registers.ids(list).len() == length).then_some(()),
        Step::Same(a, b) => {
            let attributes = |register| registers.attribute::<Attribute>(register);
            return (registers.ids(a) == registers.ids(b) && attributes(a) == attributes(b)).then_some(());
        }
        Step::TypesMeet(values, constraint) => {
            return registers.values(ir, values).types().all(|ty| constraint.accepts(ty)).then_some(());
        }
        Step::AttributeMeets(value, constraint) => {
            return constraint.accepts(registers.attribute(value)?).then_some(());
        }
        Step::Equals(value, wanted) => return (registers.attribute::<Attribute>(value)? == **wanted).then_some(()),
        Step::Call(_, call) => return call(rewriter, registers),
        Step::Build(_) => return None,
    };
    registers.0.push(added);
    Some(())
}

/// Runs steps, and tells the rewriter which one fails.
pub fn run(steps: &[Step], rewriter: &mut Rewriter<'_>, registers: &mut Registers) -> Result<(), Failure> {
    for step in steps {
        if look(step, rewriter, registers).is_none() {
            rewriter.decline::<()>(std::fmt::from_fn(|f| f.write_str(&complaint(step))));
            return Err(Failure::Declined);
        }
    }
    Ok(())
}

fn complaint(step: &Step) -> String {
    match step {
        Step::DefinedBy(_, def) => format!("an operand does not come from '{}'", def.name),
        Step::Length(_, length) => format!("a list of operands does not have {length} values"),
        Step::Same(..) => "two parts of the same name differ".to_owned(),
        Step::TypesMeet(_, constraint) => format!("a value is not {}", constraint.description),
        Step::AttributeMeets(_, constraint) => format!("an attribute is not {}", constraint.description),
        Step::Equals(_, wanted) => format!("an attribute is not {}", ***wanted),
        Step::Call(words, _) => format!("{words} does not hold"),
        _ => "a value is missing".to_owned(),
    }
}

/// Builds the results of a pattern that has matched, and replaces the root.
pub fn rewrite(pattern: &PatternDef, rewriter: &mut Rewriter<'_>, registers: &mut Registers) -> Result<(), Failure> {
    let root = registers.op(0).ok_or(Failure::Declined)?;
    let matched: SmallVec<[_; 4]> = (0..registers.0.len()).filter(|&it| registers.op(it).is_some()).collect();
    let mut has_default_location = matched.len() == 1;
    let broken = |op: Op<'_>, what: String| Failure::Broken(op.error(format!("{} {what}", pattern.rewrite())).into());
    for step in pattern.rewriting {
        let Step::Build(construction) = step else {
            run(std::slice::from_ref(step), rewriter, registers)?;
            continue;
        };
        let is_default = construction.locations.is_empty() && construction.location_name.is_empty();
        if !(is_default && has_default_location) {
            let sources = if construction.locations.is_empty() { &matched } else { construction.locations };
            use_locations(rewriter, registers, sources, construction.location_name);
        }
        has_default_location = is_default;
        let op = build(construction, root, rewriter, registers).ok_or(Failure::Declined)?;
        let op = rewriter.op(op);
        if let Some(problem) = op.inference_problem().filter(|_| op.results().is_empty()).or_else(|| malformation(op)) {
            return Err(broken(rewriter.op(root), format!("builds an invalid '{}': {problem}", op.name())));
        }
        registers.0.push(bound(op));
    }
    let Some(replacements) = pattern.replacements else { return Ok(()) };
    let own = ValueList::from_slice(rewriter.op(root).results().ids());
    let values: ValueList = replacements.iter().flat_map(|&register| registers.ids(register)).copied().collect();
    if values.len() != own.len() {
        return Err(broken(rewriter.op(root), format!("gives {} values for {} results", values.len(), own.len())));
    }
    // Only in a graph can an op use its own result.
    if values.iter().any(|value| own.contains(value)) {
        return Err(Failure::Declined);
    }
    rewriter.replace(root, &values).ok_or(Failure::Declined)
}

fn malformation(op: Op<'_>) -> Option<String> {
    (!op.is_well_formed()).then(|| op.verify().err()?.0.pop().map(|error| error.message))?
}

fn use_locations(rewriter: &mut Rewriter<'_>, registers: &Registers, sources: &[usize], name: &str) {
    let location = |&register: &usize| match registers.op(register) {
        Some(op) => Some(rewriter.op(op).location()),
        None => Some(registers.values(rewriter, register).first()?.location()),
    };
    let parts: SmallVec<[_; 4]> = sources.iter().filter_map(location).collect();
    let size = |part: &Attribute| match part.as_location() {
        Some(Location::Fused { parts, .. }) => parts.len(),
        _ => 1,
    };
    let kept = if parts.iter().map(size).sum::<usize>() > MOST_FUSED_LOCATIONS { &parts[..1] } else { &parts };
    rewriter.use_location(Location::fuse(kept, (!name.is_empty()).then(|| Attribute::string(name))));
}

fn build(plan: &Construction, root: OpId, rewriter: &mut Rewriter<'_>, registers: &Registers) -> Option<OpId> {
    let mut op = OpBuilder::new(plan.def);
    for (index, sources) in plan.operands.iter().enumerate() {
        let values = sources.iter().flat_map(|&register| registers.ids(register));
        op = op.operands(index, &values.map(|&value| rewriter.adapt(value)).collect::<Option<ValueList>>()?);
    }
    for &(index, register) in plan.attributes {
        if let Some(value) = registers.attribute::<Attribute>(register) {
            op = op.attribute(index, value);
        }
    }
    let mut types = SmallVec::<[Type; 2]>::new();
    match plan.types {
        ResultTypes::Inferred => return Some(rewriter.add(op)),
        ResultTypes::Root(start) => {
            let groups = plan.def.results.groups;
            let is_fixed = groups.iter().all(|group| group.arity == Arity::Single);
            let count = if is_fixed { groups.len() } else { usize::MAX };
            types.extend(rewriter.op(root).results().types().skip(start).take(count));
            types = types.into_iter().map(|ty| rewriter.converted(ty)).collect::<Option<_>>()?;
        }
        ResultTypes::Of(sources) => {
            for &register in sources {
                if let Bound::Types(given) = &registers.0[register] {
                    types.extend_from_slice(given);
                }
                for &value in registers.ids(register) {
                    types.push(rewriter.converted(rewriter.value(value).ty())?);
                }
            }
        }
    }
    // The first list among the results gets the types that the single ones leave.
    let groups = plan.def.results.groups;
    let mut spare = types.len().saturating_sub(groups.iter().filter(|group| group.arity == Arity::Single).count());
    let mut rest = &types[..];
    for (index, group) in groups.iter().enumerate() {
        let count = if group.arity == Arity::Single { 1 } else { std::mem::take(&mut spare) };
        let (own, others) = rest.split_at(count.min(rest.len()));
        (op, rest) = (op.results(index, own), others);
    }
    Some(rewriter.add(op))
}
