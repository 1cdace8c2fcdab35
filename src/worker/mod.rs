//! What the page asks of a worker, and how a worker answers. Only its entry point knows of the browser.

mod books;
mod files;
mod jobs;
mod runner;
#[cfg(any(feature = "worker", test))]
mod team;
#[cfg(feature = "worker")]
mod thread;

pub use books::BookJob;
pub use books::BookReport;
pub use jobs::Diagram;
pub use jobs::FileContents;
pub use jobs::Job;
pub use jobs::JobFault;
pub use jobs::PROTOCOL;
pub use jobs::Report;
pub use jobs::bench_message;
pub use jobs::decode;
pub use jobs::encode;
pub use runner::Runner;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use thread::start;
