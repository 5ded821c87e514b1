//! What `arith` and `scf` mean on integers of up to 64 bits. It shares no code with the folds.

use std::collections::HashMap;

use opdef::{Op, Region, Type, ValueId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    width: u32,
    /// Its value as signed; `None` for poison.
    value: Option<i128>,
}

fn wrapped(value: i128, width: u32) -> i128 {
    value << (128 - width) >> (128 - width)
}

fn unsigned(value: i128, width: u32) -> i128 {
    value.rem_euclid(1 << width)
}

impl Number {
    pub fn new(ty: Type, value: i64) -> Self {
        Self::of(ty, Some(value.into()))
    }

    fn of(ty: Type, value: Option<i128>) -> Self {
        let width = ty.integer_width().unwrap();
        Self { width, value: value.map(|value| wrapped(value, width)) }
    }

    pub fn is_poison(self) -> bool {
        self.value.is_none()
    }
}

/// A function's results, unless its behaviour is undefined.
pub fn run(function: Op<'_>, arguments: &[Number]) -> Option<Vec<Number>> {
    Machine::default().region(function.region(0), arguments)
}

#[derive(Default)]
struct Machine(HashMap<ValueId, Number>);

impl Machine {
    /// The operands of the terminator.
    fn region(&mut self, region: Region<'_>, arguments: &[Number]) -> Option<Vec<Number>> {
        self.0.extend(region.arguments().ids().iter().copied().zip(arguments.iter().copied()));
        for op in region.entry().iter().flat_map(|block| block.ops()) {
            let operands: Vec<_> = op.operands().ids().iter().map(|id| self.0[id]).collect();
            if op.next().is_none() {
                return Some(operands);
            }
            let results = self.op(op, operands)?;
            self.0.extend(op.results().ids().iter().copied().zip(results));
        }
        Some(Vec::new())
    }

    fn op(&mut self, op: Op<'_>, mut operands: Vec<Number>) -> Option<Vec<Number>> {
        match op.name() {
            "scf.if" => self.region(op.region(usize::from(operands[0].value? == 0)), &[]),
            "scf.for" => {
                let (mut carried, step) = (operands.split_off(3), operands[2].value? as usize);
                for counter in (operands[0].value?..operands[1].value?).step_by(step) {
                    carried.insert(0, Number { value: Some(counter), ..operands[0] });
                    carried = self.region(op.region(0), &carried)?;
                }
                Some(carried)
            }
            "scf.while" => loop {
                let mut passed = self.region(op.region(0), &operands)?;
                if passed.remove(0).value? == 0 {
                    break Some(passed);
                }
                operands = self.region(op.region(1), &passed)?;
            },
            _ => Some(vec![Number::of(op.single_result(0).ty(), arithmetic(op, &operands)?)]),
        }
    }
}

/// The outer `None` is undefined behaviour, and the inner is poison.
fn arithmetic(op: Op<'_>, operands: &[Number]) -> Option<Option<i128>> {
    let name = op.def().mnemonic();
    Some(match (name, operands) {
        ("poison", _) => None,
        ("constant", _) => op.attribute("value")?.as_int(),
        ("select", [condition, a, b]) => condition.value.and_then(|holds| if holds != 0 { a.value } else { b.value }),
        ("extsi" | "trunci", [a]) => a.value,
        ("extui", [a]) => a.value.map(|value| unsigned(value, a.width)),
        (_, [a, b]) if name.contains("div") || name.contains("rem") => {
            let overflows =
                name.ends_with("si") && b.value? == -1 && a.value.is_none_or(|it| it == -1 << (a.width - 1));
            (b.value? != 0 && !overflows).then_some(())?;
            a.value.and_then(|value| binary(op, value, b.value?, a.width))
        }
        (_, [a, b]) => a.value.and_then(|value| binary(op, value, b.value?, a.width)),
        _ => panic!("the interpreter does not know '{}'", op.name()),
    })
}

fn binary(op: Op<'_>, a: i128, b: i128, width: u32) -> Option<i128> {
    let (name, u, v) = (op.def().mnemonic(), unsigned(a, width), unsigned(b, width));
    let flags = op.attribute("overflowFlags").map(|flags| flags.to_string()).unwrap_or_default();
    let checked = |as_signed: i128, as_unsigned: i128| {
        let breaks_nsw = flags.contains("nsw") && wrapped(as_signed, width) != as_signed;
        let breaks_nuw = flags.contains("nuw") && unsigned(as_unsigned, width) != as_unsigned;
        (!breaks_nsw && !breaks_nuw).then_some(as_signed)
    };
    let floor = |a: i128, b: i128| if b < 0 { (-a).div_euclid(-b) } else { a.div_euclid(b) };
    Some(match name {
        "addi" => checked(a + b, u + v)?,
        "subi" => checked(a - b, u - v)?,
        "muli" => checked(a * b, u * v)?,
        "shli" | "shrsi" | "shrui" if v >= width.into() => return None,
        "shli" => checked(a << v, u << v)?,
        "shrsi" => a >> v,
        "shrui" => u >> v,
        "andi" => a & b,
        "ori" => a | b,
        "xori" => a ^ b,
        "minsi" => a.min(b),
        "maxsi" => a.max(b),
        "minui" => u.min(v),
        "maxui" => u.max(v),
        "divsi" => a / b,
        "divui" => u / v,
        "remsi" => a % b,
        "remui" => u % v,
        "floordivsi" => floor(a, b),
        "ceildivsi" => -floor(-a, b),
        "ceildivui" => (u + v - 1) / v,
        "cmpi" => {
            let predicate = op.attribute("predicate")?.as_int()? as usize;
            [a == b, a != b, a < b, a <= b, a > b, a >= b, u < v, u <= v, u > v, u >= v][predicate].into()
        }
        _ => panic!("the interpreter does not know '{}'", op.name()),
    })
}
