//! IR that is large enough for several threads gives what one thread would give.

use opdef::{Ir, PrintOptions};

const FUNCTIONS: usize = 30_000;

fn parse(function: impl Fn(usize) -> String) -> Ir {
    opdef_opt::registry().parse("in.mlir", (0..FUNCTIONS).map(function).collect::<String>()).unwrap()
}

#[test]
fn errors_come_in_order() {
    let is_wrong = |number: &usize| number % 7 == 3;
    let ir = parse(|number| {
        let ty = if is_wrong(&number) { "i32" } else { "f32" };
        format!("func.func @f{number}(%a: {ty}) {{ %0 = spirv.FNegate %a : {ty} return }}\n")
    });
    let errors = ir.verify().unwrap_err();
    assert!(errors.iter().map(|error| error.line().unwrap() - 1).eq((0..FUNCTIONS).filter(is_wrong)));
}

#[test]
fn text_comes_in_order_with_its_aliases() {
    let map = |number: usize| format!("affine_map<(d0) -> (d0 + {})>", number + 1);
    let alias = |number: usize| if number == 0 { "#map".to_owned() } else { format!("#map{number}") };
    let function = |number: usize, attributes: String| {
        format!(
            "  func.func @f{number}(%arg0: f32) attributes {{{attributes}}} {{\n    \
             %0 = spirv.FNegate %arg0 : f32\n    return\n  }}\n"
        )
    };
    // Distinct attributes are numbered through the whole text.
    let mark = |number: usize| match number.checked_sub(FUNCTIONS / 2) {
        Some(count) => format!(", t.mark = distinct[{count}]<>"),
        None => String::new(),
    };
    let ir = parse(|number| function(number, format!("t.map = {}{}", map(number), mark(number))));
    let aliases = (0..FUNCTIONS).map(|number| format!("{} = {}\n", alias(number), map(number)));
    let functions = (0..FUNCTIONS).map(|number| function(number, format!("t.map = {}{}", alias(number), mark(number))));
    let expected = format!("{}module {{\n{}}}\n", aliases.collect::<String>(), functions.collect::<String>());
    assert!(ir.root().unwrap().to_text(&PrintOptions::default()) == expected);
}

/// Checks that functions read the same whether or not their layout lets the text be cut, and gives the outcome.
fn read_either_way(before: &str, after: &str, last_words: impl Fn(usize) -> &'static str) -> String {
    let function = |number: usize| {
        format!(
            "func.func @f{number}(%a: !float loc(#late), %c: i1) {{\n  cf.br ^first\n^second(%b: f32):\n  \
             %sum = spirv.FAdd %b, %early {{t.number = {number}}} : f32 loc(#late)\n  return\n^first:\n  \
             %early = spirv.FNegate %a : f32 loc(\"shader\":{number}:1)\n  \
             cf.cond_br %c, ^second(%early : f32), ^first\n}}\n{}\n",
            last_words(number)
        )
    };
    let functions: String = (0..6000).map(function).collect();
    let text = format!("!float = f32\n{before}\n{functions}{after}\n#late = loc(\"late\")\n");
    let [cut, whole] = [text.replace('\n', "\n "), text.replace('\n', "\n\r")].map(|text| {
        let ir = opdef_opt::registry().allow_unregistered(true).parse("in.mlir", text);
        let options = PrintOptions::default().debug_info(true);
        let printed = ir.and_then(|ir| ir.verify().map(|_| ir.root().unwrap().to_text(&options)));
        printed.unwrap_or_else(|errors| errors.to_string())
    });
    // An excerpt shows a carriage return as a replacement character.
    assert!(cut == whole.replace("| \u{fffd}", "|  "));
    cut
}

#[test]
fn pieces_read_as_the_whole_does() {
    assert!(read_either_way("", "", |_| "").contains("@f5999("));
    assert!(read_either_way("module {", "}", |_| "").contains("@f5999("));
    let next_module = |number| if number == 3000 { "} module {" } else { "" };
    assert_eq!(read_either_way("module {", "}", next_module).matches("module {").count(), 3);
}

#[test]
fn pieces_that_depend_on_each_other_are_read_in_turn() {
    let twice = |first, second| {
        read_either_way("", "", move |number| match number {
            2500 => first,
            5000 => second,
            _ => "",
        })
    };
    let (definition, user) = (r#"%v = "t.a"() : () -> i1"#, r#""t.b"(%v) : (i1) -> ()"#);
    assert!(twice(definition, user).contains(r#""t.b"(%0)"#));
    assert!(twice(user, definition).contains(r#""t.b"(%0)"#));
    assert!(twice("", user).contains("use of undeclared SSA value name"));
    assert!(twice("", "func.func @(").contains("error: @ identifier expected"));
    assert!(twice("!bit = i1", "func.func private @g(!bit)").contains("@g(i1)"));
    let marked = r#""t.a"() {mark = distinct[7]<>} : () -> ()"#;
    assert_eq!(twice(marked, marked).matches("distinct[0]<>").count(), 2);
    let (one, other) = (
        r#""t.a"() {ty = !llvm.struct<"s", (i1)>} : () -> ()"#,
        r#""t.a"() {ty = !llvm.struct<"s", (i8)>} : () -> ()"#,
    );
    assert!(twice(one, other).contains("error: identified type already used with a different body"));
}
