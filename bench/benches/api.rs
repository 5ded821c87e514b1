//! The Rust API, on a small and a large module: `cargo bench -p opdef-bench`.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use opdef::{Ir, Position, PrintOptions, Registry, Type, func};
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

criterion_group!(benches, api);
criterion_main!(benches);
