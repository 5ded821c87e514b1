//! Named structs, which can contain themselves.

use opdef_runtime::Registry;
use opdef_spirv::{DIALECT, SpirvType};

#[test]
fn a_link_leads_back_to_the_same_type() {
    let text = "!spirv.struct<node, (f32, !spirv.ptr<!spirv.struct<node>, Generic>)>";
    let node = Registry::default().with(&DIALECT).parse_type(text).unwrap();
    assert_eq!(node.member(1).and_then(SpirvType::pointee), Some(node));
    assert_eq!(node.to_string(), text);
}

#[test]
fn aliases_cannot_hide_their_size_behind_a_link() {
    let mut text = "!s0 = !spirv.struct<s0, (f32)>\n".to_owned();
    for level in 1..60 {
        let (below, own) = (format!("!spirv.ptr<!s{}, Generic>", level - 1), format!("!spirv.struct<s{level}>"));
        text += &format!("!s{level} = !spirv.struct<s{level}, ({below}, {below}, !spirv.ptr<{own}, Generic>)>\n");
    }
    let refusal = Registry::default().with(&DIALECT).parse("doubling.mlir", text).err().unwrap().to_string();
    assert!(refusal.contains("an alias can expand to at most"), "{refusal}");
}

#[test]
fn one_name_with_one_body_is_one_type_in_every_text() {
    let read = |text: &str| Registry::default().with(&DIALECT).parse_type(text).unwrap();
    let link = |name: &str, to: &str| format!("!spirv.struct<{name}, (!spirv.ptr<{to}, Generic>)>");
    let even = read(&link("even", &link("odd", "!spirv.struct<even>")));
    let odd = read(&link("odd", &link("even", "!spirv.struct<odd>")));
    assert_eq!(even.member(0).and_then(SpirvType::pointee), Some(odd));

    let leaf = "!spirv.struct<leaf, (f32)>";
    assert_eq!(read(&link("odd", leaf)).member(0).and_then(SpirvType::pointee), Some(read(leaf)));
    assert_ne!(read(&link("odd", leaf)), odd);
}
