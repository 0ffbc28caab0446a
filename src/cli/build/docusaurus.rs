//! What `build` does for a page that goes into a Docusaurus site.

/// MDX for the end of a page, which names its figures' anchors. Docusaurus calls a link to any that it was not told of broken.
pub(super) fn anchor_list(ids: &[String]) -> String {
    let ids = serde_json::Value::from(ids);
    format!(
        "\n\nimport useHexboardLinks from '@docusaurus/useBrokenLinks';\n\
         export const HexboardAnchors = () => {{ {ids}.forEach(useHexboardLinks().collectAnchor); return null; }};\n\n\
         <HexboardAnchors />\n"
    )
}
