//! The crate through its public interface. One test program links faster than several.

mod history;
mod row;
