//! The code in `docs/tutorial.md` is this crate's.

use std::fs;
use std::path::Path;

#[test]
fn each_block_of_the_tutorial_is_in_a_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries =
        [".", "src", "tests", "tests/inputs"].into_iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let files: Vec<_> = entries.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()).collect();
    let page = fs::read_to_string(root.join("../../docs/tutorial.md")).unwrap();
    let blocks = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    let blocks: Vec<_> = blocks.filter(|&(language, _)| language != "sh").collect();
    assert!(blocks.len() > 10);
    for (_, code) in blocks {
        assert!(files.iter().any(|file| file.contains(code)), "no file has:\n{code}");
    }
}
