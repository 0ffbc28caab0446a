//! Our own links, each of which holds a whole diagram.

mod address;
pub(crate) mod code;
mod find;

pub(crate) use address::{Address, AddressSource};
pub(crate) use find::{address_of, find};
