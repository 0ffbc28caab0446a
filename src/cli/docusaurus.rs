//! What `build` does for a page that goes into a Docusaurus site.

use std::path::Path;

const CONFIG_EXTENSIONS: [&str; 4] = ["js", "ts", "mjs", "cjs"];

/// Whether `folder` lies in such a site, which reads all its Markdown as MDX.
pub(super) fn is_in_a_site(folder: &Path) -> bool {
    let is_top = |top: &Path| {
        let config = |extension: &&str| top.join(format!("docusaurus.config.{extension}"));
        CONFIG_EXTENSIONS
            .iter()
            .map(config)
            .any(|file| file.is_file())
    };
    let folder = std::path::absolute(folder).unwrap_or_default();
    folder.ancestors().any(is_top)
}

/// MDX for the end of a page, which names its figures' anchors. Docusaurus calls a link to any that it was not told of broken.
pub(super) fn anchor_list(ids: &[String]) -> String {
    let ids = serde_json::Value::from(ids);
    format!(
        "\n\nimport useHexboardLinks from '@docusaurus/useBrokenLinks';\n\
         export const HexboardAnchors = () => {{ {ids}.forEach(useHexboardLinks().collectAnchor); return null; }};\n\n\
         <HexboardAnchors />\n"
    )
}
