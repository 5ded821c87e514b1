//! Building and inspecting LLVM's types from Rust.

use opdef_llvm::{ArrayType, DIALECT, StructType, has_size, is_compatible, pointer};
use opdef_runtime::{Registry, Type};

#[test]
fn a_named_struct_has_its_bodys_members_and_is_the_one_that_is_read() {
    let body = StructType::literal(&[Type::I32, pointer(3)]).unwrap();
    let named = StructType::named("pair", Some(body)).unwrap();
    assert_eq!(named.to_string(), r#"!llvm.struct<"pair", (i32, ptr<3>)>"#);
    assert_eq!((named.member(1), named.member(2), named.member(-1)), (Some(pointer(3)), None, None));
    assert_eq!(*named, Registry::default().with(&DIALECT).parse_type(&named.to_string()).unwrap());
    assert_ne!(named, StructType::named("pair", None).unwrap());
    assert!(has_size(*named) && !has_size(*StructType::named("hidden", None).unwrap()));
}

#[test]
fn compatibility_looks_at_each_shared_type_once() {
    let doubled =
        |leaf| (0..200).fold(leaf, |ty, _| *StructType::literal(&[ty, *ArrayType::new(ty, 2).unwrap()]).unwrap());
    assert!(is_compatible(doubled(Type::F32)));
    assert!(!is_compatible(doubled(Type::INDEX)));
}
