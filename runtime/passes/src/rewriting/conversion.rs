//! Rewriting ops until all are legal.

use opdef_runtime::defs::OpDef;
use opdef_runtime::rewriting::{Registers, Rewrite, Rewriter, TypeConversion};
use opdef_runtime::{
    Attribute, Builder, Change, Diagnostic, Diagnostics, Ir, Listener, Op, OpId, Region, Type, ValueId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::casts::{Casts, TypeRule};
use super::limit::Limit;
use super::patterns::last_first;
use super::{Pattern, Patterns, fold};

type Materializer<'c> = dyn Fn(&mut Builder<'_>, ValueId, Type) -> Option<ValueId> + 'c;

/// A lowering: patterns, which ops may stay, and what becomes of types.
///
/// Where a method takes a name, that is an op's, such as `"func.return"`, or a dialect's. What is said of an op comes
/// before what is said of its dialect.
#[must_use = "a conversion runs with `apply_partial` or `apply_full`"]
pub struct Conversion<'c> {
    patterns: Patterns<'c>,
    legality: FxHashMap<&'c str, Legality<'c>>,
    types: Box<TypeRule<'c>>,
    materializer: Option<Box<Materializer<'c>>>,
}

enum Legality<'c> {
    Legal,
    Illegal,
    LegalIf(Box<dyn Fn(Op<'_>) -> bool + 'c>),
    Retyped,
}

impl<'c> Conversion<'c> {
    /// A conversion that keeps all types, and says nothing of any op yet.
    pub fn new(patterns: Patterns<'c>) -> Self {
        Self { patterns, legality: FxHashMap::default(), types: Box::new(Some), materializer: None }
    }

    fn with(mut self, name: &'c str, legality: Legality<'c>) -> Self {
        self.legality.insert(name, legality);
        self
    }

    /// These ops stay as they are.
    pub fn legal(self, name: &'c str) -> Self {
        self.with(name, Legality::Legal)
    }

    /// These ops must go.
    pub fn illegal(self, name: &'c str) -> Self {
        self.with(name, Legality::Illegal)
    }

    /// These ops stay if they pass a test, and must go otherwise.
    pub fn legal_if(self, name: &'c str, test: impl Fn(Op<'_>) -> bool + 'c) -> Self {
        self.with(name, Legality::LegalIf(Box::new(test)))
    }

    /// These ops stay, with converted types for their operands, their results, the arguments of their blocks and their
    /// function types. That suits functions, calls, returns, branches and loops.
    pub fn retype(self, name: &'c str) -> Self {
        self.with(name, Legality::Retyped)
    }

    /// Says what each type becomes: itself if it stays, or `None` if it cannot be converted. Of a function type that
    /// stays, the inputs and the results are converted.
    pub fn types(self, rule: impl Fn(Type) -> Option<Type> + 'c) -> Self {
        Self { types: Box::new(rule), ..self }
    }

    /// Says how to turn a value into one of a type, where a converted op meets another. Where this gives `None`, an
    /// `unrealized_conversion_cast` stays.
    pub fn casts(self, build: impl Fn(&mut Builder<'_>, ValueId, Type) -> Option<ValueId> + 'c) -> Self {
        Self { materializer: Some(Box::new(build)), ..self }
    }

    /// Converts the ops inside an op, which must be valid. It fails if an illegal op is left, and the IR is then only
    /// partly converted. An op of which nothing is said is converted if a pattern applies.
    pub fn apply_partial(&self, ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
        self.apply(ir, root, false)
    }

    /// The same, but every op that is left must be legal, and so must every cast.
    pub fn apply_full(&self, ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
        self.apply(ir, root, true)
    }

    fn legality_of(&self, def: &OpDef) -> Option<&Legality<'c>> {
        self.legality.get(def.name).or_else(|| self.legality.get(def.dialect()))
    }

    fn apply(&self, ir: &mut Ir, root: OpId, is_full: bool) -> Result<(), Diagnostics> {
        let registry = ir.registry();
        let is_known = |name: &str| registry.dialect(name).is_some() || registry.op(name).is_some();
        let is_misspelled =
            |name: &&&str| !is_known(name) && (!registry.allows_unregistered() || registry.dialect_of(name).is_some());
        if let Some(name) = self.legality.keys().filter(is_misspelled).min() {
            return Err(ir
                .op(root)
                .error(format!("the conversion names '{name}', which is no registered dialect or op"))
                .into());
        }
        // Users come before what they use, so that a pattern of several ops still finds them unconverted.
        let mut ops = last_first(ir.op(root));
        ops.reverse();
        let mut run = Run {
            conversion: self,
            casts: Casts::new(ir, &*self.types),
            limit: Limit::new(None, ops.len()),
            registers: Registers::default(),
            is_full,
        };
        if matches!(self.legality_of(ir.op(root).def()), Some(Legality::Retyped)) && ir.op(root).results().is_empty() {
            retype(&mut Rewriter::new(ir, root, Some(&run.casts)), root);
        }
        ir.listen(Pending { ops, orphans: FxHashSet::default() });
        let outcome = run.convert_all(ir, root);
        ir.stop_listening::<Pending>();
        let casts = run.casts.resolve(ir);
        outcome?;
        casts.into_iter().try_for_each(|cast| self.materialize(ir, cast, is_full))
    }

    fn materialize(&self, ir: &mut Ir, cast: OpId, is_full: bool) -> Result<(), Diagnostics> {
        let (input, output) = (ir.op(cast).operands().ids()[0], ir.result(cast, 0));
        let (from, to) = (ir.value(input).ty(), ir.value(output).ty());
        if let Some(value) =
            self.materializer.as_ref().and_then(|build| build(&mut Builder::before(ir, cast), input, to))
        {
            ir.replace_op(cast, &[value]);
            return Ok(());
        }
        match self.legality.get(super::casts::CAST) {
            Some(Legality::Legal) => return Ok(()),
            None if !is_full => return Ok(()),
            _ => {}
        }
        let error = ir.op(cast).error(format!(
            "failed to legalize unresolved materialization from ('{from}') to ('{to}') that remained live after conversion"
        ));
        let user = ir.value(output).uses().next().map(|used| used.op);
        Err(user
            .into_iter()
            .fold(error, |error, user| error.with_note(user.place(), format!("'{}' still needs it", user.name())))
            .into())
    }
}

/// The ops to visit, and those that have lost a user.
struct Pending {
    ops: Vec<OpId>,
    orphans: FxHashSet<OpId>,
}

impl Listener for Pending {
    fn notice(&mut self, ir: &Ir, change: Change) {
        match change {
            Change::Inserted(op) => self.ops.extend(ir.op(op).walk().map(Op::id)),
            Change::BlockInserted(block) => self.ops.extend(ir.block(block).ops().flat_map(Op::walk).map(Op::id)),
            Change::UseRemoved(value) => self.orphans.extend(ir.value(value).defining_op().map(Op::id)),
            _ => {}
        }
    }
}

struct Run<'r, 'c> {
    conversion: &'r Conversion<'c>,
    casts: Casts<'r>,
    limit: Limit,
    registers: Registers,
    is_full: bool,
}

impl Run<'_, '_> {
    fn convert_all(&mut self, ir: &mut Ir, root: OpId) -> Result<(), Diagnostics> {
        while let Some(op) = ir.listener::<Pending>().and_then(|pending| pending.ops.pop()) {
            while !ir.is_erased(op) && ir.op(op).block().is_some() && self.is_legal(ir.op(op)) != Some(true) {
                let is_orphan = ir.listener::<Pending>().is_some_and(|pending| pending.orphans.contains(&op));
                if is_orphan && ir.op(op).is_dead() && ir.erase(op).is_ok() {
                    break;
                }
                let Some(rewrite) = self.convert(ir, op)? else { break };
                if !self.limit.allows_more_after(rewrite) {
                    return Err(self.limit.error(ir.op(root)));
                }
            }
        }
        // Only now is it sure, since converting one op can remove another, or make it illegal again.
        let must_go = |op: &Op<'_>| self.is_legal(*op).map_or(self.is_full, |is_legal| !is_legal);
        let left_over = ir.op(root).walk().skip(1).find(must_go).map(Op::id);
        match left_over {
            Some(left_over) => Err(self.explain(ir, left_over)?.into()),
            None => Ok(()),
        }
    }

    /// `None` if nothing is said of the op.
    fn is_legal(&self, op: Op<'_>) -> Option<bool> {
        if self.casts.is_cast(op) {
            return Some(true);
        }
        Some(match self.conversion.legality_of(op.def())? {
            Legality::Legal => true,
            Legality::Illegal => false,
            Legality::LegalIf(test) => test(op),
            Legality::Retyped => types_of(op).all(|ty| self.casts.convert(ty) == Some(ty)),
        })
    }

    fn convert(&mut self, ir: &mut Ir, op: OpId) -> Result<Option<Rewrite>, Diagnostics> {
        for pattern in self.conversion.patterns.matches(ir, op, &mut self.registers) {
            if self.dead_end(pattern).is_none()
                && pattern.apply(ir, op, Some(&self.casts), &mut self.registers)?.is_ok()
            {
                return Ok(Some(pattern.name()));
            }
        }
        Ok(match self.conversion.legality_of(ir.op(op).def()) {
            Some(Legality::Retyped) => retype(&mut Rewriter::new(ir, op, Some(&self.casts)), op)
                .map(|()| Rewrite { name: "retype", source: "" }),
            None if !self.is_full => None,
            _ => fold(ir, op),
        })
    }

    /// An op that a pattern would build, though it may not stay and nothing converts it.
    fn dead_end(&self, pattern: &Pattern<'_>) -> Option<&'static OpDef> {
        let must_go = |def| self.conversion.legality_of(def).map_or(self.is_full, |it| matches!(it, Legality::Illegal));
        pattern.built_ops().find(|&def| must_go(def) && !self.conversion.patterns.has_any_for(def))
    }

    fn explain(&mut self, ir: &mut Ir, id: OpId) -> Result<Diagnostic, Diagnostics> {
        let op = ir.op(id);
        let (def, place) = (op.def(), op.place());
        let legality = self.conversion.legality_of(def);
        let marked = if legality.is_some() { " that was explicitly marked illegal" } else { "" };
        let mut error = op.error(format!("failed to legalize operation '{}'{marked}", def.name));
        if let Some(Legality::Retyped) = legality {
            let stuck = types_of(op).find(|&ty| self.casts.convert(ty).is_none());
            error.help = stuck.map(|ty| format!("the type '{ty}' cannot be converted"));
        } else if !self.conversion.patterns.has_any_for(def) {
            error.help = Some(format!("no pattern has '{}' as its root", def.name));
        }
        for pattern in self.conversion.patterns.all_for(def) {
            let reason = match self.dead_end(pattern) {
                Some(built) => format!("it builds '{}', which is not legal and which no pattern converts", built.name),
                None => match pattern.apply(ir, id, Some(&self.casts), &mut self.registers)? {
                    Ok(()) => {
                        return Ok(error.with_help(format!("{} applies only once the others are done", pattern.name())));
                    }
                    Err(reason) => reason.unwrap_or_else(|| "it gave no reason".to_owned()),
                },
            };
            error = error.with_note(place.clone(), format!("{} declined: {reason}", pattern.name()));
        }
        Ok(error)
    }
}

/// The attributes of an op that hold a function type, with their names.
fn signatures(op: Op<'_>) -> impl Iterator<Item = (&'static str, Type)> {
    let named = op.def().attributes.iter().zip(op.properties());
    named.filter_map(|(def, value)| Some((def.name, (*value)?.cast::<Type>().filter(|ty| ty.is_function())?)))
}

fn types_of(op: Op<'_>) -> impl Iterator<Item = Type> {
    let arguments = op.regions().flat_map(Region::blocks).flat_map(|block| block.arguments().types());
    op.operands().types().chain(op.results().types()).chain(arguments).chain(signatures(op).map(|it| it.1))
}

fn retype(rewriter: &mut Rewriter<'_>, op: OpId) -> Option<()> {
    let types: Vec<_> = types_of(rewriter.op(op)).collect();
    types.into_iter().try_for_each(|ty| rewriter.converted(ty).map(drop))?;
    for (index, operand) in rewriter.op(op).operands().ids().to_vec().into_iter().enumerate() {
        let adapted = rewriter.adapt(operand)?;
        rewriter.set_operand(op, index, adapted);
    }
    for (name, ty) in signatures(rewriter.op(op)).collect::<Vec<_>>() {
        let ty = rewriter.converted(ty)?;
        rewriter.set_attribute(op, name, Attribute::from(ty));
    }
    let regions: Vec<_> = rewriter.op(op).regions().map(Region::id).collect();
    regions.into_iter().try_for_each(|region| rewriter.convert_arguments(region))?;
    rewriter.op(op).results().ids().to_vec().into_iter().try_for_each(|result| rewriter.convert_value(result))
}
