//! The text of a random function on small integers.

use fastrand::Rng;

const TYPES: [&str; 4] = ["i1", "i4", "i8", "i32"];
const WRAPPING: [&str; 4] = ["addi", "subi", "muli", "shli"];
const PLAIN: [&str; 9] = ["andi", "ori", "xori", "minsi", "minui", "maxsi", "maxui", "shrsi", "shrui"];
const DIVISIONS: [&str; 7] = ["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"];
const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

/// Mostly near zero or near the ends of a small type.
pub fn number(random: &mut Rng) -> i64 {
    let near = [0, 0, 0, 1, 2, 7, -8, 127, -128, i32::MAX.into(), random.i64(..)];
    random.choice(near).unwrap().wrapping_add(random.choice([0, 0, 0, 1, -1]).unwrap())
}

struct Writer {
    random: Rng,
    text: String,
    /// The values in scope, with the indices of their types.
    values: Vec<(String, usize)>,
    names: usize,
}

pub fn random(seed: u64) -> String {
    let mut writer = Writer { random: Rng::with_seed(seed), text: String::new(), values: Vec::new(), names: 0 };
    let arguments = [0, 0, 1, 1, 2, 2, 3].map(|ty| format!("{}: {}", writer.define(ty), TYPES[ty]));
    writer.ops(30, 0);
    let results: Vec<_> = writer.values.iter().rev().take(8).map(|(name, ty)| (name.as_str(), TYPES[*ty])).collect();
    let (names, types): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let (arguments, names, types) = (arguments.join(", "), names.join(", "), types.join(", "));
    format!("func.func @f{seed}({arguments}) -> ({types}) {{\n{}return {names} : {types}\n}}\n", writer.text)
}

impl Writer {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    fn define(&mut self, ty: usize) -> String {
        let name = self.name();
        self.values.push((name.clone(), ty));
        name
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn constant(&mut self, ty: usize, value: i64) -> String {
        let (name, unused) = (self.name(), 64 - TYPES[ty][1..].parse::<u32>().unwrap());
        self.text += &format!("{name} = arith.constant {} : {}\n", value << unused >> unused, TYPES[ty]);
        name
    }

    /// A constant, or more often a recent value.
    fn operand(&mut self, ty: usize) -> String {
        if self.random.usize(..4) == 0 {
            let value = number(&mut self.random);
            return self.constant(ty, value);
        }
        let recent: Vec<_> = self.values.iter().rev().filter(|value| value.1 == ty).take(3).collect();
        self.random.choice(recent).unwrap().0.clone()
    }

    fn ops(&mut self, count: usize, depth: usize) {
        for _ in 0..count {
            let ty = self.random.choice([0, 1, 1, 2, 2, 3]).unwrap();
            match self.random.usize(..if depth < 2 { 24 } else { 20 }) {
                20 | 21 => self.conditional(ty, depth),
                22 => self.for_loop(ty, depth),
                23 => self.while_loop(ty, depth),
                kind => self.plain_op(kind, ty),
            }
        }
    }

    fn plain_op(&mut self, kind: usize, ty: usize) {
        let (a, b, t) = (self.operand(ty), self.operand(ty), TYPES[ty]);
        let flags = self.pick(&["", "", "", " overflow<nsw>", " overflow<nuw>", " overflow<nsw, nuw>"]);
        let (op, result) = match kind {
            0..=5 => (format!("{} {a}, {b}{flags} : {t}", self.pick(&WRAPPING[..3 + kind / 5])), ty),
            6..=10 => (format!("{} {a}, {b} : {t}", self.pick(&PLAIN[..kind - 1])), ty),
            11 if ty > 0 && self.random.bool() => (format!("{} {a}, {b} : {t}", self.pick(&DIVISIONS)), ty),
            11..=14 => (format!("cmpi {}, {a}, {b} : {t}", self.pick(&PREDICATES)), 0),
            15 | 16 => (format!("select {}, {a}, {b} : {t}", self.operand(0)), ty),
            _ => {
                let to = (ty + self.random.usize(1..4)) % 4;
                let name = if to < ty { "trunci" } else { self.pick(&["extsi", "extui"]) };
                (format!("{name} {a} : {t} to {}", TYPES[to]), to)
            }
        };
        let name = self.define(result);
        self.text += &format!("{name} = arith.{op}\n");
    }

    /// Some ops that see these arguments, and then an end that gets two values of a type.
    fn block(&mut self, arguments: &[String], ty: usize, depth: usize, end: &str) {
        let (outer, count) = (self.values.len(), self.random.usize(..4));
        self.values.extend(arguments.iter().map(|name| (name.clone(), ty)));
        self.ops(count, depth + 1);
        let values = format!("{}, {}", self.operand(ty), self.operand(ty));
        self.text += &end.replace('@', &values);
        self.values.truncate(outer);
    }

    fn conditional(&mut self, ty: usize, depth: usize) {
        let (condition, a, b, t) = (self.operand(0), self.name(), self.name(), TYPES[ty]);
        self.text += &format!("{a}, {b} = scf.if {condition} -> ({t}, {t}) {{\n");
        self.block(&[], ty, depth, &format!("scf.yield @ : {t}, {t}\n}} else {{\n"));
        self.block(&[], ty, depth, &format!("scf.yield @ : {t}, {t}\n}}\n"));
        self.values.extend([(a, ty), (b, ty)]);
    }

    fn for_loop(&mut self, ty: usize, depth: usize) {
        let [lower, upper, step] = [-2..3, -1..5, 1..4].map(|range| {
            let value = self.random.i64(range);
            self.constant(2, value)
        });
        let (first, second, t) = (self.operand(ty), self.operand(ty), TYPES[ty]);
        let ([a, b, x, y], counter) = ([(); 4].map(|()| self.name()), self.define(2));
        self.text += &format!(
            "{a}, {b} = scf.for {counter} = {lower} to {upper} step {step} iter_args({x} = {first}, {y} = {second}) -> ({t}, {t}) : i8 {{\n"
        );
        self.block(&[x, y], ty, depth, &format!("scf.yield @ : {t}, {t}\n}}\n"));
        self.values.pop();
        self.values.extend([(a, ty), (b, ty)]);
    }

    fn while_loop(&mut self, ty: usize, depth: usize) {
        let (start, one, first, second, t) =
            (self.constant(2, 0), self.constant(2, 1), self.operand(ty), self.operand(ty), TYPES[ty]);
        let rounds = self.random.i64(0..4);
        let (rounds, [n, a, b, i, x, y, more, j, p, q, next]) =
            (self.constant(2, rounds), [(); 11].map(|()| self.name()));
        let types = format!("i8, {t}, {t}");
        self.text += &format!(
            "{n}, {a}, {b} = scf.while ({i} = {start}, {x} = {first}, {y} = {second}) : ({types}) -> ({types}) {{\n"
        );
        let test = format!("{more} = arith.cmpi slt, {i}, {rounds} : i8\nscf.condition({more}) {i}, @ : {types}\n");
        self.block(&[x, y], ty, depth, &format!("{test}}} do {{\n^body({j}: i8, {p}: {t}, {q}: {t}):\n"));
        self.block(
            &[p, q],
            ty,
            depth,
            &format!("{next} = arith.addi {j}, {one} : i8\nscf.yield {next}, @ : {types}\n}}\n"),
        );
        self.values.extend([(a, ty), (b, ty)]);
    }
}
