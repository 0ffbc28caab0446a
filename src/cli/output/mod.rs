//! Everything that writes a file.

mod access;
mod interrupts;
mod ledger;
mod places;
mod plan;
mod writing;

pub(super) use access::Access;
pub(super) use ledger::{FILE_NAME as LEDGER_NAME, Rebuild, checksum_of};
pub(super) use places::{relative_url, resolve};
pub(super) use plan::{Content, Plan, Planned};
pub(super) use writing::Writer;
