//! The service under a Kroki client.

use crate::support::{Folder, Service, svg};
use crate::tools;

#[test]
fn remark_kroki_gets_a_diagram() {
    let script = r#"
        import { remark } from 'remark';
        import { remarkKroki } from 'remark-kroki';
        const options = { server: process.argv[1], alias: ['hexboard'] };
        console.log(String(await remark().use(remarkKroki, options).process('```hexboard\nsize=3 contents="R b2"\n```\n')));
    "#;
    let (folder, service) = (Folder::new(), Service::start(&[]));
    let mut node = folder.command("node");
    let output = node
        .current_dir(tools("node"))
        .args([
            "--input-type=module",
            "-e",
            script,
            &format!("http://{}", service.address),
        ])
        .output()
        .unwrap();
    let markdown = String::from_utf8(output.stdout).unwrap();
    let encoded = markdown
        .split("data:image/svg+xml;base64,")
        .nth(1)
        .unwrap_or_else(|| panic!("{markdown}{}", String::from_utf8_lossy(&output.stderr)));
    let decoded = folder.pipe(
        "base64",
        &["-d"],
        encoded.split([')', ' ']).next().unwrap().as_bytes(),
    );
    assert_eq!(decoded.stdout, svg("size=3 contents='R b2'"));
}
