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
