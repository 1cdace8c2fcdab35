//! The page's state, tried as a player would try the page: in tabs that share a database.

mod backups;
mod board_view;
mod collections;
mod consistency;
mod costs;
mod data_loss;
mod links;
mod migration;
mod model;
mod notices;
mod records;
mod storage;
mod trash;
mod unreadable;
