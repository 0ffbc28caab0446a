//! How a page with a stepper gets the script: in the way that it gets its pictures.

use std::collections::BTreeMap;

use super::figure::{Images, Pictures, name_by_content};
use crate::output::steps::{SCRIPT, script_element};

/// A `<script>` element. Where the script is a file, that is added to `files`.
pub(super) fn element(pictures: &Pictures, files: &mut BTreeMap<String, Vec<u8>>) -> String {
    let address = match &pictures.images {
        None | Some(Images::Inline | Images::Data { .. }) => return script_element(),
        Some(Images::Files { url, .. }) => {
            let name = name_by_content(SCRIPT.as_bytes(), "js");
            files.insert(name.clone(), SCRIPT.as_bytes().into());
            format!("{url}{name}")
        }
        Some(Images::Links { base, .. }) => format!("{}/steps.js", base.trim_end_matches('/')),
    };
    let address = html_escape::encode_double_quoted_attribute(&address);
    format!("<script src=\"{address}\"></script>")
}

/// The function by which a figure in MDX starts its steps, each time that React puts it on the page.
pub(super) const JSX_STARTER: &str = "startBuiltHexboardSteps";

/// MDX that defines [`JSX_STARTER`] to run `script`, a `<script>` element. React would only put the element in place.
pub(super) fn jsx_starter(script: &str) -> String {
    let text = serde_json::Value::from(script);
    let element = format!("document.createRange().createContextualFragment({text})");
    format!("export const {JSX_STARTER} = node => {{ node?.append({element}); }};")
}
