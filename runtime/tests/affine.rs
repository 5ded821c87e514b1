//! Affine expressions, maps and sets, and the strides of memrefs.

use opdef_runtime::{AffineExpr, AffineMap, AffineOperator, DYNAMIC, IntegerSet, Registry, Strides, Type};
use proptest::prelude::*;

fn map(text: &str) -> AffineMap {
    Registry::default().parse_attribute(&format!("affine_map<{text}>")).unwrap().cast().unwrap()
}

fn expr(text: &str) -> AffineExpr {
    map(&format!("(d0, d1, d2)[s0, s1] -> ({text})")).results()[0]
}

fn ty(text: &str) -> Type {
    Registry::default().parse_type(text).unwrap()
}

#[test]
fn reading_applies_the_identities_of_mlir() {
    for (written, printed) in [
        ("2 + d0 + 3", "d0 + 5"),
        ("s1 + s0", "s0 + s1"),
        ("s0 * d1 + d0", "d1 * s0 + d0"),
        ("d0 + 3 + d1", "d0 + d1 + 3"),
        ("d0 * 3 - d0", "d0 * 2"),
        ("d0 * 2 * s0 * 3", "(d0 * s0) * 6"),
        ("d0 + d1 - d0", "d0 + d1 - d0"),
        ("d0 + -3 * (d1 + d2)", "d0 - (d1 + d2) * 3"),
        ("-(d0 floordiv 2)", "-(d0 floordiv 2)"),
        ("(d0 * 4 + d1) floordiv 2", "d0 * 2 + d1 floordiv 2"),
        ("(d0 * 4 + d1) ceildiv 2", "(d0 * 4 + d1) ceildiv 2"),
        ("(d0 * 8 + d1) mod 4", "d1 mod 4"),
        ("d0 mod 8 mod 4", "d0 mod 4"),
        ("d0 - (d0 floordiv s0) * s0", "d0 mod s0"),
        ("d0 + d1 - (d1 floordiv 4) * 4", "d0 + d1 mod 4"),
        ("-7 floordiv 2", "-4"),
        ("-7 ceildiv 2", "-3"),
        ("-7 mod 2", "1"),
        ("7 mod -2", "7 mod -2"),
        ("7 floordiv 0", "7 floordiv 0"),
        ("d0 + 9223372036854775807 + 1", "d0 + 9223372036854775807 + 1"),
        ("d0 - 9223372036854775807 - 1", "d0 + -9223372036854775808"),
    ] {
        assert_eq!(expr(written).to_string(), printed);
        assert_eq!(expr(printed), expr(written));
    }
}

#[test]
fn like_terms_are_collected() {
    for (written, simplified) in [
        ("d0 + d1 - d0", "d1"),
        ("s0 + d1 * 2 + (d0 + 1) * 3", "d0 * 3 + d1 * 2 + s0 + 3"),
        ("(d0 * 2 + d1 * 6) ceildiv 4", "(d0 + d1 * 3) ceildiv 2"),
        ("d0 mod 4 + (d0 floordiv 4) * 4", "d0"),
        ("d0 * s0 + d1 - d0 * s0", "d1"),
    ] {
        assert_eq!(expr(written).simplified().to_string(), simplified);
    }
    assert_eq!(map("(i, j) -> (i + j - i)").simplified(), map("(i, j) -> (j)"));
}

#[test]
fn expressions_answer_questions() {
    assert!(expr("d0 * 4 + 8").is_multiple_of(4) && !expr("d0 * 4 + 6").is_multiple_of(4));
    assert!(expr("d0 mod 4 + s0").is_pure_affine() && !expr("d0 * s0").is_pure_affine());
    assert!(expr("s0 * s1").is_symbolic() && !expr("d2").is_symbolic());
    assert_eq!(expr("s1").as_symbol(), Some(1));
    assert_eq!(AffineExpr::dimension(0).ceil_div(2), expr("d0 ceildiv 2"));
    assert_eq!(expr("d0 floordiv s0").evaluate(&[1], &[0]), None);
    assert_eq!(expr("d0 * 2").evaluate(&[i64::MAX], &[]), None);
}

#[test]
fn maps_are_classified() {
    let swap = map("(i, j) -> (j, i)");
    assert!(swap.is_permutation() && !swap.is_identity() && !swap.is_minor_identity());
    assert!(map("(i, j, k) -> (j, k)").is_minor_identity());
    assert!(map("(i, j, k) -> (k, i)").is_projected_permutation(false));
    assert!(!map("(i, j) -> (i, i)").is_projected_permutation(true));
    assert!(map("(i, j) -> (0, i)").is_projected_permutation(true));
    assert!(!map("(i, j) -> (0, i)").is_projected_permutation(false));
    assert_eq!(swap.positions(), Some(vec![1, 0]));
    assert_eq!(AffineMap::constants(&[4, 8]), map("() -> (4, 8)"));
    assert_eq!(AffineMap::new(0, 0, &[expr("d1 + s0")]), map("(i, j)[n] -> (j + n)"));
}

#[test]
fn maps_are_composed_and_inverted() {
    let outer = map("(i, j)[n] -> (i * n + j)");
    assert_eq!(outer.compose(map("(k)[m] -> (k + m, 2)")), Some(map("(k)[n, m] -> ((k + m) * n + 2)")));
    assert_eq!(outer.compose(AffineMap::identity(3)), None);
    assert_eq!(outer.evaluate(&[2, 3, 10]), Some(vec![23]));
    assert_eq!(outer.evaluate(&[2, 3]), None);
    let rotation = map("(i, j, k) -> (j, k, i)");
    assert_eq!(rotation.inverse_permutation().and_then(|it| it.compose(rotation)), Some(AffineMap::identity(3)));
    assert_eq!(map("(i, j) -> (j)").inverse_permutation(), None);
    assert_eq!(map("(i, j, k) -> (k, i + 1)").without_unused_dimensions(), map("(i, k) -> (k, i + 1)"));
}

#[test]
fn a_set_compares_with_zero() {
    let set = Registry::default().parse_attribute("affine_set<(i)[n] : (i <= n, i mod 2 == 1)>").unwrap();
    assert_eq!(set.to_string(), "affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 mod 2 - 1 == 0)>");
    let set: IntegerSet = set.cast().unwrap();
    assert_eq!([[3, 3], [2, 3], [5, 3]].map(|point| set.contains(&point)), [Some(true), Some(false), Some(false)]);
    assert_eq!(IntegerSet::new(1, 0, &[]).to_string(), "affine_set<(d0) : (0 == 0)>");
}

#[test]
fn layouts_give_strides() {
    let strides = |layout: &str| ty(&format!("memref<4x?x8xf32{layout}>")).strides().map(|it| (it.strides, it.offset));
    let of_map = |result: &str| strides(&format!(", affine_map<(i, j, k)[n] -> ({result})>"));
    assert_eq!(strides(""), Some((vec![DYNAMIC, 8, 1], 0)));
    assert_eq!(strides(", strided<[1, ?, 3], offset: 4>"), Some((vec![1, DYNAMIC, 3], 4)));
    assert_eq!(of_map("(i * n + j) * 8 + 5 + j"), Some((vec![DYNAMIC, 9, 0], 5)));
    assert_eq!(of_map("i * (n floordiv 2) + k + n"), Some((vec![DYNAMIC, 0, 1], DYNAMIC)));
    assert_eq!(of_map("i mod 2 + (i floordiv 2) * 2"), Some((vec![1, 0, 0], 0)));
    assert_eq!(of_map("i floordiv 2"), None);
    assert_eq!(of_map("j, i"), None);

    let layout = Strides { strides: vec![DYNAMIC, 1], offset: DYNAMIC }.to_layout();
    let memref = Type::memref_with(&[2, 3], Type::F32, Some(layout), None);
    assert_eq!(memref, ty("memref<2x3xf32, strided<[?, 1], offset: ?>>"));
    assert_eq!(memref.layout_map(), Some(map("(i, j)[offset, n] -> (i * n + offset + j)")));
}

#[test]
fn a_long_sum_needs_no_deep_stack() {
    let text = "d0 + d1 + ".repeat(50_000) + "1";
    assert_eq!(expr(&text).to_string(), text);
    assert_eq!(expr(&text).evaluate(&[1, 2], &[]), Some(150_001));
    assert_eq!(expr(&text).simplified(), expr("d0 * 50000 + d1 * 50000 + 1"));
}

const DIMENSIONS: [i64; 2] = [-7, 12];

/// An expression, and its value at [`DIMENSIONS`] as worked out with no simplifying.
fn evaluated() -> impl Strategy<Value = (AffineExpr, i64)> {
    use AffineOperator::*;
    let leaf = prop_oneof![
        (-8..9_i64).prop_map(|value| (value.into(), value)),
        (0..2_usize).prop_map(|position| (AffineExpr::dimension(position), DIMENSIONS[position])),
    ];
    leaf.prop_recursive(5, 32, 2, |inner| {
        let scaling = prop::sample::select(vec![Mul, FloorDiv, CeilDiv, Mod]);
        prop_oneof![
            (inner.clone(), inner.clone()).prop_map(|(lhs, rhs)| (lhs.0 - rhs.0, lhs.1 - rhs.1)),
            (scaling, inner, 1..9_i64).prop_map(|(operator, (expr, value), number)| {
                (AffineExpr::binary(operator, expr, number.into()), operator.evaluate(value, number).unwrap())
            }),
        ]
    })
}

proptest! {
    #[test]
    fn simplifying_and_printing_keep_the_value((built, value) in evaluated()) {
        for form in [built, built.simplified(), expr(&built.to_string())] {
            prop_assert_eq!(form.evaluate(&DIMENSIONS, &[]), Some(value));
        }
    }
}
