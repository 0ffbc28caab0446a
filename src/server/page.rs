//! What the service adds to a diagram's web page: a policy, its links, and the script for other sites.

use std::sync::LazyLock;

use axum::http::{HeaderValue, header};
use axum::response::IntoResponse;
use base64::Engine;
use headers::Host;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sha2::{Digest, Sha256};

use super::state::Site;
use crate::diagram::Diagram;
use crate::output::Format;
use crate::output::page::PageLinks;
use crate::output::steps::SCRIPT;

/// The page may run our script and no other, and load nothing.
pub(super) static POLICY: LazyLock<HeaderValue> = LazyLock::new(|| {
    let hash = base64::engine::general_purpose::STANDARD.encode(Sha256::digest(SCRIPT));
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{hash}'; style-src 'unsafe-inline'; \
         base-uri 'none'; form-action 'none'"
    );
    policy.parse().expect("base64 is valid in a header")
});

/// `editor` is the way from the page to the editor, and `host` is the request's.
pub(super) fn links(
    diagram: &Diagram,
    editor: Option<&str>,
    site: &Site,
    host: Option<&Host>,
) -> PageLinks {
    let editor_link = |editor| {
        let source = diagram.self_contained_source();
        let fragment = utf8_percent_encode(&source, NON_ALPHANUMERIC);
        format!("{editor}#{fragment}")
    };
    let as_asked = host.map(|host| format!("http://{host}/{}", site.prefix));
    let base = site.base.clone().or(as_asked);
    PageLinks {
        editor: editor.filter(|_| site.has_editor).map(editor_link),
        preview: base.map(|base| diagram.link(&base, Format::Png)),
    }
}

pub(super) async fn script() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, "public, max-age=3600"),
    ];
    (headers, SCRIPT)
}
