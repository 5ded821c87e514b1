use opdef_sampler::DIALECT;

const PROBES: &[&str] = &[
    "i1",
    "i8",
    "si8",
    "ui64",
    "index",
    "f32",
    "f64",
    "complex<f32>",
    "tuple<i1, tuple<i1>>",
    "vector<2xf32>",
    "vector<[4]xf32>",
    "vector<3xi8>",
    "tensor<*xf32>",
    "tensor<2x?xf32>",
    "memref<4xf32>",
];

fn main() -> std::process::ExitCode {
    opdef::snapshot_suite!(opdef::registry().with(&DIALECT), "tests/inputs")
        .rule_coverage(&DIALECT)
        .op_coverage(&DIALECT)
        .constraint_descriptions(&DIALECT)
        .accepted_types(&DIALECT, PROBES)
        .run()
}
