//! What ops are made from: the valid snapshot inputs, and the types and attributes in them.

use std::collections::HashSet;
use std::path::Path;

use opdef::defs::{OpDef, OpFlags};
use opdef::testing::Input;
use opdef::{Attribute, Ir, Op, OpId, Registry, Type, driver};

/// Values at the edges, and a place for an op that no input uses.
const EXTREMES: &str = r#"
func.func @host() {
  "any.op"() {edges = [
    i0, i1, si8, ui64, i128, i16777215, index, none, f80, f128, tf32, f4E2M1FN, complex<f32>, tuple<>, () -> (),
    vector<f32>, vector<1xi1>, vector<2x2xi32>, vector<[4]xf16>, vector<4xindex>, vector<4294967296xi8>,
    vector<9223372036854775807xi32>, vector<9223372036854775807x4xf32>, tensor<*xf32>, tensor<?xi32>, tensor<0xi32>,
    memref<4xf32>, !any.type, !llvm.void, !llvm.struct<()>, !llvm.struct<"hidden", opaque>, !llvm.array<0 x i8>,
    !llvm.array<4294967295 x array<4294967295 x array<4294967295 x i64>>>, !spirv.struct<()>,
    !spirv.array<4294967295 x !spirv.array<4294967295 x !spirv.array<4294967295 x f32>>>,
    0 : i32, -1 : i32, 2147483647 : i32, -2147483648 : i32, 0 : i64, -1 : i64, 9223372036854775807 : i64,
    -9223372036854775808 : i64, -1 : i8, -1 : i16, 4294967295 : ui32, 1 : index, 0 : i0, false, true,
    340282366920938463463374607431768211456 : i256, 0x7FC00000 : f32, -0.0 : f64, unit, "", "two words\0A", "\FF",
    @host, @nowhere, @host::@inner, @"two words", [], [[]], [-1 : i32], [0 : i32, 2147483647 : i32], [{}],
    [@host], {}, array<i32>, array<i32: -1>, array<i32: 0, 2147483647>, array<i64>, array<i64: -1>,
    array<i64: 9223372036854775807>, dense<> : tensor<0xi32>, dense<1> : vector<4294967296xi8>, dense<-1> : vector<2xi32>,
    dense<1> : tensor<i32>, dense<"text"> : tensor<2x!any.type>, sparse<> : tensor<2xi32>,
    dense_resource<blob> : tensor<2xi32>, affine_map<(d0) -> (d0)>, loc(unknown), distinct[0]<>, #any.attribute
  ]} : () -> ()
  return
}"#;

pub struct Corpus {
    pub registry: Registry,
    pub types: Vec<Type>,
    pub attributes: Vec<Attribute>,
    cases: Vec<Ir>,
}

/// Valid IR, and an op in it to replace.
pub type Example = (Ir, OpId);

impl Corpus {
    pub fn load() -> Self {
        let registry = opdef_opt::registry().allow_unregistered(true);
        let mut cases = vec![registry.parse("extremes.mlir", EXTREMES).unwrap()];
        for input in Input::find(&Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs")).unwrap() {
            let (source, registry, options) = input.load(&registry).unwrap();
            let registry = registry.allow_unregistered(true);
            let valid = driver::cases(&registry, &options, source).filter_map(|case| case.ir);
            cases.extend(valid.filter(|ir| ir.root().is_some_and(|root| !root.has(opdef::defs::OpFlags::EXCERPT))));
        }
        let mut pending: Vec<_> = cases.iter().flat_map(ops).flat_map(contents).collect();
        let (mut attributes, mut seen) = (Vec::new(), HashSet::new());
        while let Some(attribute) = pending.pop() {
            if seen.insert(attribute) {
                attributes.push(attribute);
                pending.extend(attribute.as_array().unwrap_or_default());
            }
        }
        let types = attributes.iter().filter_map(|attribute| attribute.as_type()).collect();
        Self { registry, types, attributes, cases }
    }

    /// The uses of an op, or else a place for it.
    pub fn examples_of(&self, def: &'static OpDef) -> Vec<Example> {
        let all = |name| self.cases.iter().flat_map(ops).filter(move |op| op.name() == name && op.parent().is_some());
        let mut uses: Vec<_> = all(def.name).take(8).collect();
        uses.extend(all("any.op").next().filter(|_| uses.is_empty()));
        uses.into_iter().map(|op| (pruned(op), op.id())).collect()
    }
}

fn ops(ir: &Ir) -> impl Iterator<Item = Op<'_>> {
    ir.root().unwrap().walk()
}

fn contents(op: Op<'_>) -> impl Iterator<Item = Attribute> {
    let types = op.operands().types().chain(op.results().types()).map(Attribute::from);
    let discardable = op.discardable_attributes().iter().map(|entry| entry.1);
    types.chain(op.properties().iter().flatten().copied()).chain(discardable)
}

/// The IR around an op without the plain ops that it has no need of, which would only slow each try down.
fn pruned(kept: Op<'_>) -> Ir {
    let is_plain = |op: &Op<'_>| op.regions().len() == 0 && !op.has(OpFlags::TERMINATOR.with(OpFlags::SYMBOL));
    let mut ir = kept.ir().clone();
    for op in ops(kept.ir()).filter(|op| *op != kept && is_plain(op)).collect::<Vec<_>>().into_iter().rev() {
        // One whose results are used stays.
        _ = ir.erase(op.id());
    }
    if ir.verify().is_ok() { ir } else { kept.ir().clone() }
}
