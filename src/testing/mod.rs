//! Tabs that share a database, for trying the page's state as a player would try the page.

pub mod browser;
pub mod player;

pub const GOMOKU: &str = "#/row?size=15x15&look=stones";
pub const TIC_TAC_TOE: &str = "#/row?size=3x3&run=3";
/// Mines at a4 and e4. Opening c1 clears it.
pub const TWO_MINES: &str = "#/mines?size=5x4&layout=88000&start=b3";
