//! The page's state, tried as a player would try the page: in tabs that share a database.

mod costs;
mod faces;

mod keeping;

mod links;

mod migration;
mod model;

mod records;

mod storage;

mod truth;
