//! The HTTP service, as a client meets it.

mod caching;
mod errors;
mod kroki;
mod links;
mod operating;
mod routes;
mod samples;
