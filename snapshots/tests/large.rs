//! IR that is large enough for several threads gives what its parts would give alone.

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
