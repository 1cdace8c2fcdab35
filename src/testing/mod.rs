//! Tabs that share a database, for trying the page's state as a player would try the page.

pub mod browser;
pub mod player;

pub const GOMOKU: &str = "#/row?size=15x15&look=stones";
pub const TIC_TAC_TOE: &str = "#/row?size=3x3&run=3";
/// Mines at a4 and e4. Opening c1 clears it.
pub const TWO_MINES: &str = "#/mines?size=5x4&layout=88000&start=b3";

/// How many seeds a randomised test tries. `TAKEBACK_SEEDS` asks for more.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("TAKEBACK_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}
