//! Carries a page's request to the library, for remark and typst.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::PathBuf;

use hexboard::Files;
use hexboard::page::{Reply, Request};
use serde::Serialize;

use crate::files::{HostFiles, Lacking};

/// The reply, or what the host has to supply before it calls again.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Looks(BTreeSet<PathBuf>),
    Reads(BTreeMap<PathBuf, u64>),
    Reply(Reply),
}

pub fn answer(request: &Request, files: &HostFiles) -> Answer {
    let reply = request.answer(&Files::of(files.clone()));
    let Lacking { looks, reads } = mem::take(&mut *files.lacking());
    // The looks decide which files may be read, so no read is passed on while one of them is unanswered.
    if !looks.is_empty() {
        Answer::Looks(looks)
    } else if !reads.is_empty() {
        Answer::Reads(reads)
    } else {
        Answer::Reply(reply)
    }
}
