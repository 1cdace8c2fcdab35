//! Files and links, through the crate's public functions.

mod books;
mod files;
mod links;
mod real_files;
mod support;
