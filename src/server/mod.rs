//! The HTTP service. It keeps no state, and no request makes it read a file or open a connection.

mod query;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::diagnostic::{Diagnostic, Passage, Result, decode};
use crate::limits::{LIMIT, Limits};
use crate::options::{Options, Spec};
use crate::read::Document;
use crate::render::{Format, Picture};
use crate::scan::Syntax;

pub(crate) fn serve(address: &str, limits: Limits) -> Result<()> {
    let app = Router::new()
        .route("/board.{extension}", get(board).post(board))
        .layer(DefaultBodyLimit::max(limits.max_source))
        .with_state(limits);
    let run = async {
        let listener = tokio::net::TcpListener::bind(address).await?;
        eprintln!("listening on http://{}", listener.local_addr()?);
        axum::serve(listener, app).await
    };
    tokio::runtime::Runtime::new()
        .and_then(|runtime| runtime.block_on(run))
        .map_err(|error| Diagnostic::new("io", format!("cannot serve on {address}: {error}")))
}

async fn board(
    State(limits): State<Limits>,
    Path(extension): Path<String>,
    RawQuery(query): RawQuery,
    body: Bytes,
) -> Response {
    let drawn =
        tokio::task::spawn_blocking(move || draw(limits, &extension, &query.unwrap_or_default(), body));
    let no_sniffing = (header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    match drawn.await {
        Ok(Ok((format, picture))) => {
            ([(header::CONTENT_TYPE, format.media_type()), no_sniffing], picture.data).into_response()
        }
        Ok(Err(problem)) => {
            let status =
                if problem.code() == LIMIT { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::BAD_REQUEST };
            (status, [no_sniffing], problem.report()).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn draw(limits: Limits, extension: &str, query: &str, body: Bytes) -> Result<(Format, Picture<Vec<u8>>)> {
    let format: Format = extension.parse()?;
    let mut options = Options::new().with_limits(limits);
    let mut source = (!body.is_empty()).then(|| decode(body.into()));
    for (name, value) in query::parameters(query) {
        match Spec::named(&name) {
            Some(spec) => options.set(spec, &Passage::new(name, value))?,
            None if name == "source" => _ = source.get_or_insert(value),
            None => {}
        }
    }
    let document = source.map_or_else(Document::without_text, |text| {
        Document::new(&Passage::new("source", text), Syntax::Unknown)
    });
    Ok((format, document.pick(None, "send one diagram")?.read(&options)?.render(format, &Options::new())?))
}
