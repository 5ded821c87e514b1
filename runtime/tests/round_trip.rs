//! Printing and reading back is the identity, and no text makes the reader panic.

use opdef_runtime::{
    Attribute, AttributeKind, BigInt, DYNAMIC, FloatKind, Location, PrintOptions, Registry, Type, TypeKind,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FLOATS: &str = "f4E2M1FN f6E2M3FN f6E3M2FN f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 \
                      f8E8M0FNU bf16 f16 tf32 f32 f64 f80 f128";

fn registry() -> Registry {
    Registry::default().allow_unregistered(true)
}

fn number_type() -> impl Strategy<Value = Type> + Clone {
    let floats: Vec<_> = FLOATS.split(' ').map(|name| Type::float(FloatKind::from_name(name).unwrap())).collect();
    let integers = (select(&[1, 3, 8, 17, 64, 127, 128, 200][..]), 0..3_usize)
        .prop_map(|(width, sign)| [Type::signless, Type::signed, Type::unsigned][sign](width));
    prop_oneof![select(floats), integers, Just(Type::INDEX)]
}

fn any_type() -> impl Strategy<Value = Type> {
    let shaped = (vec(prop_oneof![0..9_i64, Just(DYNAMIC)], 0..3), number_type());
    let leaf = prop_oneof![number_type(), shaped.prop_map(|(shape, element)| Type::tensor(&shape, element))];
    leaf.prop_recursive(3, 24, 20, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..20).prop_map(|members| Type::new(TypeKind::Tuple(&members))),
            (vec(inner.clone(), 0..3), vec(inner, 0..3))
                .prop_map(|(inputs, results)| Type::function(&inputs, &results)),
        ]
    })
}

fn number(ty: Type, bits: u128) -> Attribute {
    match ty.float_kind() {
        Some(kind) => Attribute::new(AttributeKind::Float { ty, bits: bits >> (128 - kind.width()) }),
        None => Attribute::wide_integer(ty, &(BigInt::from(bits) * bits)),
    }
}

fn location() -> impl Strategy<Value = Attribute> {
    let file = ("[a-c \"é]{0,3}", (0..3_u32, 0..3_u32), (0..3_u32, 0..3_u32))
        .prop_map(|(file, start, end)| Location::File { file: &file, start, end }.into());
    prop_oneof![Just(Attribute::from(Location::Unknown)), file].prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|child| Location::Name { name: "n", child }.into()),
            (inner.clone(), inner.clone()).prop_map(|(callee, caller)| Location::CallSite { callee, caller }.into()),
            vec(inner, 0..3).prop_map(|parts| Location::fuse(&parts, None)),
        ]
    })
}

fn attribute() -> impl Strategy<Value = Attribute> {
    let dense = (number_type(), vec(any::<u128>(), 0..70)).prop_map(|(element, bits)| {
        let values: Vec<_> = bits.iter().flat_map(|&bits| [number(element, bits), number(element, !bits)]).collect();
        Attribute::dense(Type::tensor(&[bits.len() as i64, 2], element), &values).unwrap()
    });
    let leaf = prop_oneof![
        (number_type(), any::<u128>()).prop_map(|(ty, bits)| number(ty, bits)),
        (any::<f64>(), select(&[Type::F16, Type::F32, Type::F64][..]))
            .prop_map(|(value, ty)| Attribute::float(ty, value)),
        vec(any::<u8>(), 0..6).prop_map(|bytes| Attribute::new(AttributeKind::String { bytes: &bytes, ty: None })),
        ".{0,4}".prop_map(|name| Attribute::symbol(&name)),
        vec(any::<i64>(), 0..4).prop_map(|values| Attribute::dense_array(Type::F64, &values)),
        any_type().prop_map(Attribute::from),
        location(),
        dense,
    ];
    leaf.prop_recursive(3, 12, 4, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(|items| Attribute::array(&items)),
            vec((".{1,3}", inner), 0..4)
                .prop_map(|entries| Attribute::dictionary(entries.iter().map(|(name, value)| (name.as_str(), *value)))),
        ]
    })
}

/// Ops that each stand in a region of the one before, and use any of the results around them.
fn module() -> impl Strategy<Value = String> {
    vec((any_type(), attribute(), location(), any::<Index>()), 1..5).prop_map(|ops| {
        ops.iter().enumerate().rev().fold(String::new(), |inner, (depth, (ty, attribute, location, used))| {
            let used = used.index(depth + 1);
            format!(
                "%r{depth}:2 = \"t.op\"(%r{used}#1) ({{ ^top(%a{depth}: {ty} {location}): \"t.go\"()[^next] : () -> ()\n\
                 ^next: {inner} }}) {{k = {attribute}}} : ({}) -> (i1, {ty}) {location}",
                ops[used].0
            )
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn attributes_read_back(attribute in attribute()) {
        prop_assert_eq!(registry().parse_attribute(&attribute.to_string()).unwrap(), attribute);
    }

    #[test]
    fn modules_read_back(text in module(), local_scope in any::<bool>()) {
        let print = |text: String, local_scope| {
            let options = PrintOptions::default().generic(true).debug_info(true).local_scope(local_scope);
            registry().parse("in.mlir", text).unwrap().root().unwrap().to_text(&options)
        };
        let whole = print(text, true);
        prop_assert_eq!(print(print(whole.clone(), local_scope), true), whole);
    }

    #[test]
    fn damaged_text_gets_a_located_error(text in module(), edits in vec((any::<Index>(), 0..9_usize, "[ -~é\n]{0,2}"), 1..3)) {
        let mut text = text;
        for (at, length, insert) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + length), &insert);
        }
        if let Err(errors) = registry().parse("in.mlir", text) {
            prop_assert!(errors[0].is_error() && errors[0].line().is_some(), "{errors}");
        }
    }
}
