//! `hexboard page`: a page's request from standard input, and its reply.

use super::json::read_json;
use crate::cli::input::streams;
use crate::files::Files;
use crate::page::Request;
use crate::source::Result;

pub(in crate::cli) fn run() -> Result<()> {
    let request: Request = read_json("a plugin")?;
    let reply = request.answer(&Files::on_disk());
    // Only a path that is not Unicode has no JSON.
    let json = serde_json::to_string(&reply)
        .map_err(|error| crate::source::Diagnostic::new("io", error.to_string()))?;
    streams::write_standard_output(format!("{json}\n").as_bytes())
}
