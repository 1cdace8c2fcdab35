//! What the page asks of a worker, and how a worker answers. None of it knows of the browser.

mod messages;
mod server;

pub use messages::{FileOutcome, PROTOCOL, Reply, Request, Sketch, decode, encode};
pub use server::Server;
