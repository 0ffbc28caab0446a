//! How a page with a stepper gets the script: in the way that it gets its pictures.

use super::figure::{FigureMaker, Images, name_by_content};
use crate::output::steps::{SCRIPT, script_element};
use crate::source::Result;

impl FigureMaker<'_> {
    /// A `<script>` element. Fails only where its file cannot be stored.
    pub fn script(&self) -> Result<String> {
        let address = match &self.images {
            Images::Inline | Images::Data { .. } => return Ok(script_element()),
            Images::Files { url, .. } => {
                let name = name_by_content(SCRIPT.as_bytes(), "js");
                (self.store)(&name, SCRIPT.as_bytes())?;
                format!("{url}{name}")
            }
            Images::Links { base, .. } => format!("{}/steps.js", base.trim_end_matches('/')),
        };
        let address = html_escape::encode_double_quoted_attribute(&address);
        Ok(format!("<script src=\"{address}\"></script>"))
    }
}

/// The function by which a figure in MDX starts its steps, each time that React puts it on the page.
pub(super) const JSX_STARTER: &str = "startBuiltHexboardSteps";

/// MDX that defines [`JSX_STARTER`] to run `script`, a `<script>` element. React would only put the element in place.
pub(super) fn jsx_starter(script: &str) -> String {
    let text = serde_json::Value::from(script);
    let element = format!("document.createRange().createContextualFragment({text})");
    format!("export const {JSX_STARTER} = node => {{ node?.append({element}); }};")
}
