//! Reading and printing what needs no dialect.

use opdef_runtime::text::{MAX_NESTING, MAX_REGION_NESTING};
use opdef_runtime::{Attribute, FloatKind, Ir, PrintOptions, Registry, Type};

fn registry() -> Registry {
    Registry::default().allow_unregistered(true)
}

fn print(ir: &Ir, options: &PrintOptions) -> String {
    ir.root().unwrap().to_text(options)
}

/// The printed ops, without the module around them.
fn reprint(text: &str) -> String {
    let printed = print(&registry().parse("in.mlir", text).unwrap(), &PrintOptions::default());
    let lines = printed.lines().filter(|line| !line.starts_with("\"builtin.module\"") && !line.starts_with("})"));
    lines.map(|line| line.strip_prefix("  ").unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

fn first_error(text: &str) -> String {
    let errors = registry().parse("in.mlir", text).expect_err("the text is refused");
    format!("{}:{}: {}", errors[0].line().unwrap(), errors[0].column().unwrap(), errors[0].message)
}

#[test]
fn attributes_print_in_their_usual_form() {
    for (written, printed) in [
        ("255 : i8", "-1 : i8"),
        ("1 : i1", "true"),
        ("0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : ui128", "340282366920938463463374607431768211455 : ui128"),
        ("[7, 7.0, 7 : i32, 0x7FF0000000000000 : f64]", "[7, 7.000000e+00, 7 : i32, 0x7FF0000000000000 : f64]"),
        ("0.7 : f32", "0.699999988 : f32"),
        ("0.1 : f16", "9.997550e-02 : f16"),
        ("0.1 : f80", "1.000000e-01 : f80"),
        ("0x3FFBCCCCCCCCCCCCCCCD : f80", "1.000000e-01 : f80"),
        ("0.100000000000000005551 : f80", "0.100000000000000005551 : f80"),
        ("-1.e400 : f128", "-1.000000e+400 : f128"),
        ("1.0e99999999999999999999 : f80", "0x7FFF8000000000000000 : f80"),
        ("1.0000000000000000000000000000000002 : f128", "1.00000000000000000000000000000000019 : f128"),
        ("1234567.0 : f32", "0x4996B438 : f32"),
        ("0.000123456789", "1.23456789E-4 : f64"),
        ("1000.0 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        ("1000.0 : f8E4M3FN", "0x7F : f8E4M3FN"),
        (r#""é\n\"" : i1"#, r#""\C3\A9\0A\22" : i1"#),
        (r#"{z, "a b" = @m::@"n o"}"#, r#"{"a b" = @m::@"n o", z}"#),
        ("dense<[[3, 3], [3, 3]]> : tensor<2x2xi3>", "dense<3> : tensor<2x2xi3>"),
        ("dense<[[1, 2], [3, 4]]> : tensor<2x2xi3>", "dense<[[1, 2], [3, -4]]> : tensor<2x2xi3>"),
        ("dense<[127, 128, 007, 0x7]> : tensor<4xi8>", "dense<[127, -128, 7, 7]> : tensor<4xi8>"),
        ("dense<[4294967295, 4294967296]> : tensor<2xi64>", "dense<[4294967295, 4294967296]> : tensor<2xi64>"),
        (r#"dense<"0x0aF9"> : vector<2xi8>"#, "dense<[10, -7]> : vector<2xi8>"),
        (
            r#"["0123456789012345678901", "01234567890123456789012"]"#,
            r#"["0123456789012345678901", "01234567890123456789012"]"#,
        ),
        (r#"dense<"0x05"> : vector<3xi1>"#, "dense<[true, false, true]> : vector<3xi1>"),
        ("dense<(1, 2)> : tensor<4xcomplex<i8>>", "dense<(1,2)> : tensor<4xcomplex<i8>>"),
        ("sparse<[[0, 1]], [5]> : tensor<2x2xi8>", "sparse<[[0, 1]], 5> : tensor<2x2xi8>"),
        ("array<i8: 255, 1>", "array<i8: -1, 1>"),
        ("[distinct[9]<>, distinct[4]<1>, distinct[9]<>]", "[distinct[0]<>, distinct[1]<1 : i64>, distinct[0]<>]"),
        ("sparse<[[]],[7]> : tensor<i8>", "sparse<[[]], 7> : tensor<i8>"),
        ("affine_map<(i,j)[n]->(i+n,j floordiv 2)>", "affine_map<(d0, d1)[s0] -> (d0 + s0, d1 floordiv 2)>"),
        ("memref<2 x ? x f32, affine_map<(i, j) -> (i, j)>, 0>", "memref<2x?xf32>"),
        ("memref<2xf32, strided<[?], offset: 0>, 3>", "memref<2xf32, strided<[?]>, 3>"),
        (r#"loc(fused["a", unknown, "a", "f":1:2 to 1:9])"#, r#"loc(fused["a", "f":1:2 to :9])"#),
        ("[#x<y<1>>, !x<y z>]", "[#x.y<1>, !x<y z>]"),
    ] {
        assert_eq!(registry().parse_attribute(written).unwrap().to_string(), printed, "{written}");
    }
}

#[test]
fn long_constants_print_in_hexadecimal() {
    let values: Vec<_> = (0..101).map(|value| Attribute::integer(Type::I8, value)).collect();
    let dense = Attribute::dense(Type::tensor(&[101], Type::I8), &values).unwrap();
    assert!(dense.to_string().starts_with("dense<\"0x000102"), "{dense}");
    assert_eq!(registry().parse_attribute(&dense.to_string()).unwrap().dense_values().unwrap(), values);
    assert_eq!(Attribute::dense(Type::tensor(&[2], Type::I8), &values), None);
    assert_eq!(Attribute::dense(Type::tensor(&[101], Type::I16), &values), None);
}

#[test]
fn floats_convert_with_ties_to_even() {
    assert_eq!(FloatKind::F16.encode(2049.0), 0x6800);
    assert_eq!(FloatKind::F16.encode(2051.0), 0x6802);
    assert_eq!(FloatKind::F16.encode(65520.0), 0x7c00);
    assert_eq!(FloatKind::F16.to_f64(1), 0.5_f64.powi(24));
    assert_eq!(FloatKind::F80.encode(1.0), 0x3fff_8000_0000_0000_0000);
    assert_eq!(FloatKind::F8E8M0FNU.to_f64(0), 0.5_f64.powi(127));
    assert_eq!(FloatKind::F8E5M2FNUZ.encode(-0.0), 0);
    assert!(FloatKind::F8E5M2FNUZ.to_f64(0x80).is_nan());
}

#[test]
fn values_and_blocks_get_their_usual_names() {
    let text = r#"
        %one, %two:2 = "t.outer"(%two#1) ({
        ^start(%x: i1):
          "t.branch"(%x, %one)[^join, ^join] : (i1, i1) -> ()
        ^dead:
          "t.branch"()[^end] : () -> ()
        ^join(%y: i8):
          "t.stop"(%y) : (i8) -> ()
        ^end:
        }, {}) : (i8) -> (i1, i2, i8)"#;
    let expected = r#"%0:3 = "t.outer"(%0#2) ({
^bb0(%arg0: i1):
  "t.branch"(%arg0, %0#0)[^bb2, ^bb2] : (i1, i1) -> ()
^bb1:  // no predecessors
  "t.branch"()[^bb3] : () -> ()
^bb2(%1: i8):  // 2 preds: ^bb0, ^bb0
  "t.stop"(%1) : (i8) -> ()
^bb3:  // pred: ^bb1
}, {
}) : (i8) -> (i1, i2, i8)"#;
    assert_eq!(reprint(text), expected);
}

#[test]
fn aliases_are_defined_before_their_uses_and_those_of_ops_last() {
    let text = "\"t.a\"() {m = affine_map<(i) -> (0)>} : () -> () loc(#call)\n#call = loc(callsite(\"f\" at \"g\"))";
    let ir = registry().parse("in.mlir", text).unwrap();
    let expected = r#"#map = affine_map<(d0) -> (0)>
"builtin.module"() ({
  "t.a"() {m = #map} : () -> () loc(#loc3)
}) : () -> () loc(#loc)
#loc = loc("in.mlir":0:0)
#loc1 = loc("f")
#loc2 = loc("g")
#loc3 = loc(callsite(#loc1 at #loc2))
"#;
    assert_eq!(print(&ir, &PrintOptions::default().debug_info(true)), expected);
    let local = print(&ir, &PrintOptions::default().local_scope(true));
    assert!(local.contains("{m = affine_map<(d0) -> (0)>}") && !local.contains('#'), "{local}");
}

#[test]
fn a_point_has_one_alias_however_it_is_reached() {
    let text = r#"#loc1 = loc("f":1:2)
        "t.a"() : () -> () loc("f":1:2)
        "t.a"() : () -> () loc(#loc1)
        "t.a"() : () -> () loc(callsite("f":1:2 at "f":0:0))"#;
    let ir = registry().parse("f", text).unwrap();
    let printed = print(&ir, &PrintOptions::default().debug_info(true));
    assert!(printed.ends_with("#loc = loc(\"f\":0:0)\n#loc1 = loc(\"f\":1:2)\n#loc2 = loc(callsite(#loc1 at #loc))\n"));
    let point = registry().parse_attribute(r#"loc("f":1:2)"#).unwrap();
    assert!(ir.root().unwrap().children().take(2).all(|op| op.location() == point));
}

#[test]
fn a_foreign_type_takes_the_form_that_reads_back() {
    for text in ["!t.a-", "!t<a<1>, b<2>>", "!t<a<1> ->>", "!t.a<b<1> -> c>", r#"!t.a<"\">">"#] {
        assert_eq!(registry().parse_type(text).unwrap().to_string(), text);
    }
}

#[test]
fn the_resources_that_are_used_are_printed() {
    let text = r#""t.a"() {v = dense_resource<z> : tensor<1xi8>, w = dense_resource<k> : tensor<1xi8>} : () -> ()
        {-# external_resources: {y: {on: true}, x: {text: "a"}},
            dialect_resources: {builtin: {k: "0x0100000007", unused: "0x0100000007", z: "0x01000000ab"}} #-}"#;
    let printed = print(&registry().parse("in.mlir", text).unwrap(), &PrintOptions::default());
    let expected = r#"{-# dialect_resources: { builtin: { z: "0x01000000AB", k: "0x0100000007" } }, "#.to_owned()
        + r#"external_resources: { y: { on: true }, x: { text: "a" } } #-}"#;
    assert!(printed.split_whitespace().collect::<Vec<_>>().join(" ").ends_with(&expected), "{printed}");
}

#[test]
fn errors_name_their_cause_and_place() {
    for (text, error) in [
        ("\"t.a\"()\n\n\"t.b\"() : () -> ()", "1:8: expected ':' followed by operation type"),
        ("\"t.a\"(%v) : (i1) -> ()", "1:7: use of undeclared SSA value name"),
        ("%v = \"t.a\"() : () -> i1\n%v = \"t.a\"() : () -> i1", "2:1: redefinition of SSA value '%v'"),
        ("%v = \"t.a\"() : () -> i1\n\"t.a\"(%v#1) : (i1) -> ()", "2:7: reference to invalid result number"),
        ("%v = \"t.a\"(%v) : (i8) -> i1", "1:1: definition of SSA value '%v#0' has type 'i1'"),
        ("\"t.a\"() ({ \"t.b\"()[^gone] : () -> () }) : () -> ()", "1:20: reference to an undefined block"),
        ("#a = 128 : si8", "1:6: integer constant out of range for attribute"),
        ("#a = dense<128> : tensor<si8>", "1:12: integer constant out of range for type"),
        ("#a = dense<1.5> : tensor<i8>", "1:12: expected integer elements, but parsed floating-point"),
        ("#a = dense<\"0x0g\"> : tensor<i8>", "1:12: expected string containing hex digits starting with `0x`"),
        ("#a = loc(\"f\":4294967296:1)", "1:14: expected integer line number in FileLineColRange"),
        ("#loc1 = 1 #loc01 = 2 #loc1 = 3", "1:22: redefinition of attribute alias id 'loc1'"),
        ("#a = \"open\n", "1:11: expected '\"' in string literal"),
        ("#a = [1, é]", "1:10: unexpected character"),
        ("#a = {k, k}", "1:10: duplicate key 'k' in dictionary attribute"),
        ("#a = dense<[1]> : tensor<2xi8>", "1:6: inferred shape of elements literal ([1]) does not match type ([2])"),
        (
            "#a = sparse<1, 5> : tensor<2x1xi8>",
            "1:6: sparse index #0 is not contained within the value shape, with index=[1, 1], and type='tensor<2x1xi8>'",
        ),
        ("#a = affine_map<(i) -> (j)>", "1:25: use of undeclared identifier"),
        ("#a = array<i1: 0>", "1:16: expected 'true' or 'false' values for i1 type"),
        ("#a = loc(\"f\":1 to :4)", "1:15: expected ')' in inline location"),
        ("i8", "1:1: expected operation name in quotes"),
        ("{-# dialect_resources: {t: {}} #-}", "1:25: dialect 't' is unknown"),
        (
            "{-# dialect_resources: {builtin: {k: \"0x01\"}} #-}",
            "1:38: expected hex string blob for key 'k' to encode alignment in first 4 bytes",
        ),
        ("{-# external_resources: {t: {k: 7}} #-}", "1:33: expected string value for key 'k'"),
        ("!a = vector<2x0xi8>", "1:6: vector types must have positive constant sizes but got 2, 0"),
        ("!a = !x.y<(>\n", "1:10: unbalanced '(' character in pretty dialect name"),
        ("ML\u{fffd}R\u{1}", "1:1: this is MLIR bytecode, and only MLIR text can be read"),
    ] {
        assert_eq!(first_error(text), error, "{text}");
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let clean = "// déjà\n%v = \"t.a\"() {\n  s = \"é\", d = #x.y<1,\n 2>} : () -> i1 // vu\n";
    for saved in [format!("\u{feff}{clean}"), clean.replace('\n', "\r\n"), clean.trim_end().replace("  ", "\t")] {
        assert_eq!(reprint(&saved), reprint(clean));
    }
    assert_eq!(first_error("\u{feff}#a = [1\r\n\r\n2]"), "1:8: expected ',' or ']'");
}

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

/// Tests run on threads with 2 MiB of stack.
#[test]
fn nesting_works_up_to_the_limit_and_is_refused_past_it() {
    for (before, open, inner, close, after) in [
        ("", "tuple<", "i1", ">", ""),
        ("", "(", "i1", ") -> i1", ""),
        ("", "[", "1", "]", ""),
        ("", "{k = ", "1", "}", ""),
        ("loc(", "\"n\"(", "unknown", ")", ")"),
        ("affine_map<() -> (", "(", "1", ")", ")>"),
    ] {
        let text = |depth| format!("\"t.a\"() {{k = {before}{}{after}}} : () -> ()", nest(open, inner, close, depth));
        let printed = reprint(&text(MAX_NESTING - 5));
        assert_eq!(reprint(&printed), printed);
        assert!(first_error(&text(200_000)).ends_with("can be nested at most 1000 deep"));
    }
    let regions = |depth| nest("\"t.a\"() ({", "", "}) : () -> ()", depth);
    let ir = registry().parse("in.mlir", regions(MAX_REGION_NESTING)).unwrap();
    assert_eq!(ir.root().unwrap().walk().count(), MAX_REGION_NESTING + 1);
    ir.root().unwrap().print(&PrintOptions::default(), &mut std::io::sink()).unwrap();
    assert!(first_error(&regions(200_000)).ends_with("regions can be nested at most 10000 deep"));
}

#[test]
fn aliases_do_not_get_around_the_limits() {
    let chain =
        |count, line: fn(usize) -> String| (1..count).map(line).fold("!t0 = i1\n".to_owned(), |all, line| all + &line);
    let deep = chain(5000, |n| format!("!t{n} = tuple<!t{}>\n", n - 1));
    assert_eq!(first_error(&deep), "1001:1: types, attributes and locations can be nested at most 1000 deep");
    let wide = chain(64, |n| format!("!t{n} = tuple<!t{0}, !t{0}>\n", n - 1));
    assert_eq!(first_error(&wide), "25:1: an alias can expand to at most 16777216 parts");
}
