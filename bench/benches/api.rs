//! The Rust API, on a small and a large module: `cargo bench -p opdef-bench`.

use std::hint::black_box;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use opdef::interfaces::DynCallableOpInterface;
use opdef::{Attribute, Builder, Ir, Mapping, Op, OpId, Position, PrintOptions, Registry, Type, func};
use opdef_spirv::FAddOp;

fn build(registry: &Registry, ops: usize) -> Ir {
    let (mut ir, top) = Ir::module(registry);
    let function =
        func::FuncOp::build("sum", Type::function(&[Type::F32], &[Type::F32])).insert(&mut ir, Position::End(top));
    let body = ir.append_new_block(ir.region_of(function, 0), &[Type::F32]);
    let sum = (0..ops).fold(ir.argument(body, 0), |sum, _| {
        let add = FAddOp::build(sum, sum).insert(&mut ir, Position::End(body));
        ir.result(add, 0)
    });
    func::ReturnOp::build(&[sum]).insert(&mut ir, Position::End(body));
    ir
}

/// Prints the peak memory of a million pairs of creating and erasing. It runs first, while that peak is still its own.
fn reuse(_: &mut Criterion) {
    let mut ir = build(&opdef::registry().with(&opdef_spirv::DIALECT), 5);
    (0..200_000).for_each(|_| EDITS[0].1(&mut ir));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("peak memory after a million ops are created and erased: {}", peak.trim());
}

fn api(criterion: &mut Criterion) {
    let registry = opdef::registry().with(&opdef_spirv::DIALECT);
    let mut group = criterion.benchmark_group("api");
    for ops in [100, 100_000] {
        let text = (opdef_bench::SHAPES[0].text)(ops);
        let read = || registry.parse("input.mlir", text.as_str()).unwrap();
        let (ir, id) = (read(), |name| BenchmarkId::new(name, ops));
        let print = || ir.root().unwrap().print(&PrintOptions::default(), &mut std::io::sink()).unwrap();
        build(&registry, ops).verify().unwrap();
        group.throughput(Throughput::Elements(ops as u64));
        group.bench_function(id("read"), |bencher| bencher.iter(read));
        group.bench_function(id("verify"), |bencher| bencher.iter(|| ir.verify().unwrap()));
        group.bench_function(id("print"), |bencher| bencher.iter(print));
        group.bench_function(id("build"), |bencher| bencher.iter(|| build(&registry, ops)));
    }
}

fn function(ir: &Ir) -> Op<'_> {
    ir.root().and_then(|module| module.children().next()).unwrap()
}

fn sums(ir: &Ir) -> Vec<OpId> {
    function(ir).children().filter(|op| op.is::<FAddOp>()).map(Op::id).collect()
}

type Edit = fn(&mut Ir);

/// What a compiler does to a function of N ops. Each row does N steps, so its rate should not fall as N grows.
const EDITS: [(&str, Edit); 12] = [
    ("create and erase", |ir| {
        for op in sums(ir) {
            let input = ir.op(op).operands().ids()[0];
            let sum = Builder::before(ir, op).add(FAddOp::build(input, input));
            ir.erase(sum).unwrap();
        }
    }),
    ("erase", |ir| {
        let exit = function(ir).children().last().unwrap().id();
        sums(ir).into_iter().chain([exit]).rev().for_each(|op| ir.erase(op).unwrap());
    }),
    ("replace", |ir| {
        for op in sums(ir) {
            let input = ir.op(op).operands().ids()[0];
            let sum = Builder::before(ir, op).add(FAddOp::build(input, input));
            ir.replace_op_with(op, sum);
        }
    }),
    ("clone", |ir| _ = ir.clone_op(function(ir).id(), &mut Mapping::default())),
    ("walk", |ir| _ = black_box(function(ir).walk().count())),
    ("cast", |ir| _ = black_box(function(ir).walk().filter_map(Op::cast::<FAddOp>).count())),
    ("cast to an interface", |ir| {
        _ = black_box(function(ir).walk().filter_map(Op::interface::<DynCallableOpInterface>).count())
    }),
    ("call an interface", |ir| {
        let function = function(ir);
        let callable = |_| black_box(function).interface::<DynCallableOpInterface>()?.callable_region();
        black_box(function.children().filter_map(callable).count());
    }),
    ("add, rename and erase symbols", |ir| {
        let (caller, ty) = (function(ir).id(), Type::function(&[], &[]));
        let mut added = Vec::new();
        for op in sums(ir) {
            let callee = func::FuncOp::build("helper", ty).create(ir);
            let name = ir.insert_symbol(callee, Position::After(caller));
            func::CallOp::build(&[], name, &[]).insert(ir, Position::Before(op));
            added.push(callee);
        }
        for (number, &callee) in added.iter().enumerate() {
            ir.rename_symbol(callee, &format!("renamed{number}")).unwrap();
        }
        for number in 0..added.len() {
            let callee = ir.op(caller).lookup_symbol(format!("renamed{number}").as_str()).unwrap();
            ir.erase(callee.id()).unwrap();
        }
    }),
    ("edit and display", |ir| {
        for op in sums(ir) {
            ir.set_attribute(op, "seen", Attribute::unit());
            black_box(ir.op(op).to_string());
        }
    }),
    ("add arguments in turn", |ir| {
        let blocks: Vec<_> = (0..100).map(|_| ir.create_block()).collect();
        blocks.iter().cycle().take(sums(ir).len()).for_each(|&block| _ = ir.add_argument(block, Type::F32));
    }),
    ("add attributes to one op", |ir| {
        let op = function(ir).id();
        (0..sums(ir).len()).for_each(|number| ir.set_attribute(op, &format!("note{number}"), Attribute::unit()));
    }),
];

fn edits(criterion: &mut Criterion) {
    let registry = opdef::registry().with(&opdef_spirv::DIALECT);
    let mut group = criterion.benchmark_group("edits");
    group.sample_size(10);
    for (name, edit) in EDITS {
        for ops in [10_000, 100_000] {
            let ir = build(&registry, ops);
            group.throughput(Throughput::Elements(ops as u64));
            group.bench_function(BenchmarkId::new(name, ops), |bencher| {
                bencher.iter_batched_ref(|| ir.clone(), edit, BatchSize::PerIteration);
            });
        }
    }
}

criterion_group!(benches, reuse, api, edits);
criterion_main!(benches);
