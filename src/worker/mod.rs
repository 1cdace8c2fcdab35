//! What the page asks of a worker, and how a worker answers. Only its entry point knows of the browser.

mod animation;
mod batch_review;
pub mod catalog;
mod files;
mod jobs;
mod runner;
#[cfg(any(feature = "worker", test))]
mod team;
#[cfg(feature = "worker")]
mod thread;

pub use animation::Animation;
pub use batch_review::{ReviewedGame, TurningPoint};
pub use files::Reading;
pub use jobs::{
    FileContents, GamesOnOffer, Job, JobError, PROTOCOL, PositionData, Report, Task, bench_message, decode, encode,
};
pub use runner::Runner;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use thread::start;
