//! Quantized types that are built in Rust.

use opdef_quant::{CalibratedType, Storage, UniformType, expressed_type};
use opdef_runtime::{Diagnostics, Registry, Type};

fn read(text: &str) -> Type {
    Registry::default().with(&opdef_quant::DIALECT).parse_type(text).unwrap()
}

#[test]
fn each_form_equals_its_text() {
    let narrow = Storage { min: -127, ..Storage::signed(8) };
    let whole = *UniformType::per_tensor(narrow, Type::F32, 0.5, 3).unwrap();
    assert_eq!(whole, read("!quant.uniform<i8<-127:127>:f32, 0.5:3>"));
    assert_eq!((Storage::of(whole), expressed_type(whole)), (Some(narrow), Some(Type::F32)));

    let pairs = [(0.1, 200), (2.0, 0)];
    let rows = UniformType::per_axis(Storage::unsigned(8), Type::F16, 1, &pairs).unwrap();
    assert_eq!(*rows, read("!quant.uniform<u8:f16:1, {0.1:200, 2.0}>"));

    let blocks = UniformType::per_block(Storage::unsigned(8), Type::F16, &[(0, 4)], &[2, 1], &pairs).unwrap();
    assert_eq!(*blocks, read("!quant.uniform<u8:f16:{0:4}, {{0.1:200}, {2.0}}>"));
    assert_eq!(*blocks, read(&blocks.to_string()));
    assert_eq!(blocks.zero_points().to_vec(), [200, 0]);
}

#[test]
fn what_no_text_could_hold_is_refused() {
    let refuses = |made: Result<UniformType, Diagnostics>, words: &str| {
        let error = made.unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    };
    let bytes = Storage::signed(8);
    let one_scale = || UniformType::build(true, 8, -128, 127, Type::F16, &[0.1], &[0]);
    refuses(UniformType::per_tensor(bytes, Type::I32, 1.0, 0), "expressed type must be floating point");
    refuses(UniformType::per_tensor(bytes, Type::F16, 1.0e9, 0), "out of expressed type range");
    refuses(UniformType::per_axis(bytes, Type::F32, 0, &[]), "illegal number of scales");
    refuses(UniformType::per_block(bytes, Type::F32, &[], &[2], &[(1.0, 0)]), "illegal number of scales");
    refuses(one_scale().axis(0).block_grid(&[1]).create(), "expected either an axis, or a grid");
    refuses(one_scale().block_grid(&[1]).create(), "scale 0.1 is not a value of 'f16'");
    assert!(CalibratedType::new(Type::I8, 0.0, 1.0).unwrap_err().to_string().contains("must be floating point"));
}
