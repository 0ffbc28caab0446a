//! What other programs call: mdBook, Pandoc, and the plugins in `integrations/`.

pub(super) mod figure;
mod json;
pub(super) mod mdbook;
mod origins;
pub(super) mod page;
pub(super) mod pandoc;

use std::collections::BTreeMap;
use std::path::Path;

use super::input::settings::Settings;
use super::output::{Plan, Planned};
use crate::files::Files;
use crate::source::Result;

/// Writes the pictures of a page whose place only the calling program knows.
fn write_pictures(
    pictures: BTreeMap<String, Vec<u8>>,
    settings: &Settings,
    files: &Files,
) -> Result<()> {
    let (output, folder) = settings.picture_place(Path::new("."));
    let mut plan = Plan::default();
    for (name, data) in pictures {
        let mut picture = Planned::picture(data);
        picture.sources.push("-".into());
        plan.add(&output, &folder.join(name), picture);
    }
    plan.carry_out(files, None, false)
}
