//! Files and links, through the crate's public functions.

mod books;
mod databases;
mod encodings;
mod files;
mod link_notes;
mod links;
mod real_files;
mod support;
mod zips;
