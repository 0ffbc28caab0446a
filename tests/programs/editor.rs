use crate::support::{Folder, Service, project};
use crate::tools;

/// It leaves screenshots in `target/tmp`.
#[test]
fn the_editor_works_in_chromium_under_a_prefix() {
    let (folder, service) = (Folder::new(), Service::start(&["--prefix", "/tools/hex"]));
    assert_eq!(service.get("/tools/hex").header("location"), "hex/");
    let chromium = folder
        .run("sh", &["-c", "command -v chromium"])
        .succeeds()
        .stdout;
    let page = format!("http://{}/tools/hex/", service.address);
    let mut node = folder.command("node");
    node.current_dir(tools("node"))
        .arg(project("tests/programs/editor.mjs"));
    let output = node
        .args([&page, chromium.trim(), env!("CARGO_TARGET_TMPDIR")])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
