//! `render` on a terminal, which util-linux's `script` provides.

use crate::support::{Folder, assert_holds};

fn shown(variables: &str, flags: &str) -> String {
    let command = format!(
        "env -u NO_COLOR -u CLICOLOR TERM=xterm {variables} hexboard render --size 2 --contents 'R a1 B b2' {flags}"
    );
    let run = Folder::new().run("script", &["-qec", &command, "/dev/null"]);
    run.succeeds().stdout
}

#[test]
fn a_terminal_gets_text_in_colour_unless_told_otherwise() {
    assert_holds(&shown("", ""), &["\x1b[91mX\x1b[0m", "\x1b[94mO\x1b[0m"]);
    assert_holds(&shown("", "--colors blue-red"), &["\x1b[94mX"]);
    assert_holds(&shown("NO_COLOR=1", ""), &[" 1 X . 1\r\n"]);
    assert_holds(&shown("", "--format svg"), &["<svg"]);
    assert_holds(&shown("", "| cat"), &["<svg"]);
}
