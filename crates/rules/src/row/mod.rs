//! K in a row: tic-tac-toe, four in a row, gomoku, renju and caro.

mod finish;
mod gravity;
mod lines;
mod moves;
mod opening;
mod position;
mod proof;
mod refusal;
pub mod renju;
mod rules;
mod side;
mod threats;
mod turn;

pub use finish::Finish;
pub use lines::{DIRECTIONS, WinLine, win_lines};
pub use moves::Move;
pub use opening::{NamedOpening, Opening, OpeningRule, RequiredAction, Zone};
pub use position::{NearMiss, Outcome, Position, Setup, Stone};
pub use proof::{ProofFlaw, ProofNode, check_proof};
pub use refusal::Refusal;
pub use renju::Foul;
pub use rules::{Rule, Rules, RulesError};
pub use side::{BySide, Side};
pub use threats::Threat;
