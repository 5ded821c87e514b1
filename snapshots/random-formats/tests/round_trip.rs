//! Each format that was not refused reads back whatever valid value it prints.

use fastrand::Rng;
use opdef::defs::{Arity, OpDef, OpFlags, ParameterDef, ParametricDef, Split, Storage, ValueDefs};
use opdef::{Attribute, Registry, Type};
use opdef_random_formats::{DEFINITIONS, DIALECT};

const TRIES: usize = 30;
const TYPES: [&str; 6] = ["i32", "i32", "f32", "tensor<2xi8>", "(i1) -> i1", "!random.plain"];
const ATTRIBUTES: [&str; 18] = [
    "unit",
    "true",
    "0",
    "-7 : i8",
    "1.5 : f16",
    r#""""#,
    r#""a""#,
    r#""a>b" : i32"#,
    "@a",
    "@a::@b",
    "i32",
    "[]",
    "[1, [2]]",
    "{}",
    "{a = 1}",
    "dense<1> : tensor<2xi8>",
    "#random<color red>",
    "#random.typed : i8",
];

struct Values {
    rng: Rng,
    registry: Registry,
}

impl Values {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn ty(&mut self, def: Option<&'static ParametricDef>) -> Option<Type> {
        let Some(def) = def else {
            let text = self.pick(&TYPES);
            return self.registry.parse_type(text).ok();
        };
        def.make_type(&self.parameters(def)?).ok()
    }

    fn parameters(&mut self, def: &ParametricDef) -> Option<Vec<Option<Attribute>>> {
        let value = |parameter: &ParameterDef| match parameter.storage {
            _ if parameter.optional && self.rng.bool() => Some(None),
            Storage::Array(item) if parameter.bare => {
                let items: Option<Vec<_>> = (0..self.rng.usize(..3)).map(|_| self.attribute(item)).collect();
                Some(Some(Attribute::array(&items?)))
            }
            storage => self.attribute(&storage).map(Some),
        };
        def.parameters.iter().map(value).collect()
    }

    fn attribute(&mut self, storage: &Storage) -> Option<Attribute> {
        match *storage {
            Storage::Dialect(def) => def.make_attribute(&self.parameters(def)?).ok(),
            Storage::DialectType(def) => self.ty(Some(def)).map(Attribute::from),
            Storage::Type => self.ty(None).map(Attribute::from),
            Storage::DenseArray(element) => Some(Attribute::dense_array(element, &[1, -2][..self.rng.usize(..3)])),
            Storage::Bool => Some(Attribute::bool(self.rng.bool())),
            Storage::Integer(Some(_)) => Some(storage.integer(self.pick(&[0, 1, -1, 25]))),
            Storage::Float(Some(ty)) => Some(Attribute::float(**ty, self.pick(&[1.0, -0.25, f64::INFINITY]))),
            Storage::Enum(def, _) => {
                let valid: Vec<_> = (0..32).filter(|&value| def.is_valid(value)).collect();
                Some(storage.integer(self.pick(&valid).into()))
            }
            _ => {
                let all = ATTRIBUTES.iter().map(|text| self.registry.parse_attribute(text).unwrap());
                let admitted: Vec<_> = all.filter(|&attribute| storage.admits(attribute)).collect();
                Some(self.pick(&admitted))
            }
        }
    }

    /// The types of the operands or the results. Their sizes go to `properties`.
    fn types(&mut self, op: &OpDef, defs: &ValueDefs, properties: &mut Vec<String>) -> Option<Vec<Type>> {
        let mut set_sizes = |index: usize, sizes: &[i64]| {
            properties.push(format!("{} = {}", op.attributes[index].name, Attribute::dense_array(Type::I32, sizes)));
        };
        let mut types = Vec::new();
        let mut sizes = Vec::new();
        for group in defs.groups {
            let size = match group.arity {
                Arity::Single => 1,
                Arity::Optional => self.rng.i64(0..2),
                Arity::Variadic => self.rng.i64(0..3),
                Arity::Nested(attribute) => {
                    let lists: Vec<_> = (0..self.rng.usize(..3)).map(|_| self.rng.i64(0..3)).collect();
                    set_sizes(attribute, &lists);
                    lists.iter().sum()
                }
            };
            sizes.push(size);
            for _ in 0..size {
                // Relations hold more often if most types are the same.
                let ty = if group.type_def.is_none() && self.rng.bool() { Type::I32 } else { self.ty(group.type_def)? };
                types.push(if group.constraint.accepts(ty) { ty } else { Type::I32 });
            }
        }
        if let Split::Segments(attribute) = defs.split {
            set_sizes(attribute, &sizes);
        }
        Some(types)
    }

    /// A function that holds the op in generic form, and then one of the things that can follow an op.
    fn function(&mut self, def: &OpDef) -> Option<String> {
        let mut properties = Vec::new();
        let operands = self.types(def, &def.operands, &mut properties)?;
        let results = self.types(def, &def.results, &mut properties)?;
        for attribute in def.attributes.iter().filter(|attribute| attribute.name.starts_with('a')) {
            if !attribute.optional && attribute.default.is_none() || self.rng.bool() {
                properties.push(format!("{} = {}", attribute.name, self.attribute(&attribute.storage)?));
            }
        }
        let mut count = |is_variadic| if is_variadic { self.rng.usize(..3) } else { 1 };
        let successors = def.successors.first().map_or(0, |it| count(it.variadic));
        let regions = def.regions.first().map_or(0, |it| count(it.variadic));
        let regions: Vec<_> =
            (0..regions).map(|_| self.pick(&["{}", "{^a:}", "{^a(%z: i1):}", r#"{"t.a"() : () -> ()}"#])).collect();
        let bracketed = |open: &str, items: &[&str], close: &str| match items {
            [] => String::new(),
            _ => format!("{open}{}{close}", items.join(", ")),
        };
        let properties: Vec<_> = properties.iter().map(String::as_str).collect();
        let uses: Vec<_> = (0..operands.len()).map(|index| format!("%a{index}")).collect();
        let arguments: Vec<_> = uses.iter().zip(&operands).map(|(name, ty)| format!("{name}: {ty}")).collect();
        let next = match def.flags.has(OpFlags::TERMINATOR) {
            true => self.pick(&["^next:", "^other(%n: i1): return ^next:"]),
            false => self.pick(&["", r#"%n = "t.a"() : () -> i1"#, r#""t.a"() : () -> ()"#]),
        };
        Some(format!(
            "func.func @f({}) {{\n\"{}\"({}){} {} {} : {}\n{next} return\n}}",
            arguments.join(", "),
            def.name,
            uses.join(", "),
            bracketed("[", &vec!["^next"; successors], "]"),
            bracketed("<{", &properties, "}>"),
            bracketed("(", &regions, ")"),
            Type::function(&operands, &results),
        ))
    }
}

/// Tries each definition several times. `attempt` gives `None` where it made no valid value.
fn check<D>(defs: &[D], source: impl Fn(&D) -> &str, attempt: impl Fn(&mut Values, &D) -> Option<Result<(), String>>) {
    let mut values =
        Values { rng: Rng::with_seed(1), registry: opdef::registry().with(&DIALECT).allow_unregistered(true) };
    let mut valid = 0;
    let mut failures = Vec::new();
    for def in defs {
        let outcomes: Vec<_> = (0..TRIES).filter_map(|_| attempt(&mut values, def)).collect();
        valid += outcomes.len();
        if let Some(problem) = outcomes.into_iter().filter_map(Result::err).min_by_key(String::len) {
            let line: usize = source(def).rsplit(':').next().unwrap().parse().unwrap();
            failures.push(format!("{}\n{problem}", DEFINITIONS.lines().nth(line - 1).unwrap()));
        }
    }
    assert!(failures.is_empty(), "{} of {} formats fail:\n\n{}", failures.len(), defs.len(), failures.join("\n\n"));
    assert!(defs.len() >= 50 && valid >= defs.len() * TRIES / 2, "too few are tried: {valid} values of {}", defs.len());
}

fn reads_back(values: &Values, attribute: Attribute) -> Result<(), String> {
    match values.registry.parse_attribute(&attribute.to_string()) {
        Ok(read) if read == attribute => Ok(()),
        Ok(read) => Err(format!("{attribute} reads back as another value, {read}")),
        Err(errors) => Err(format!("{attribute} does not read back: {}", errors[0].message)),
    }
}

#[test]
fn types() {
    check(
        DIALECT.types,
        |def| def.source,
        |values, def| {
            let ty = values.ty(Some(def))?;
            Some(reads_back(values, ty.into()))
        },
    );
}

#[test]
fn attributes() {
    check(
        DIALECT.attributes,
        |def| def.source,
        |values, def| {
            let attribute = values.attribute(&Storage::Dialect(def))?;
            Some(reads_back(values, attribute))
        },
    );
}

#[test]
fn ops() {
    check(
        DIALECT.ops,
        |def| def.source,
        |values, def| {
            let text = values.function(def)?;
            let ir = values.registry.parse("random.mlir", text.as_str()).ok()?;
            ir.verify().ok()?;
            Some(opdef::testing::check_round_trips(&ir, &Default::default()))
        },
    );
}
