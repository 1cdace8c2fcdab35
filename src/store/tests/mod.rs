//! The store by itself. `app::tests` tries it under the page's state.

pub mod memory;
mod merging;
mod version1;
