//! The computer's answer to an offer of a draw.

use super::{Assessor, chances_of};
use takeback_engine::{Engine, Limits};
use takeback_rules::row::{Position, Side};

const NODES: u64 = 60_000;
/// Chances up to this, in hundredths, count as even, since the evaluation of a dead position wavers a little.
const EVEN: u8 = 52;

/// Whether the computer, playing `side`, takes a draw: it does if it stands no better than its opponent.
pub fn accepts_draw(engine: &mut Engine, position: &Position, side: Side) -> bool {
    let assessed = Assessor::new(engine, Limits::nodes(NODES)).assess_all(std::slice::from_ref(position), &mut |_| ());
    assessed.iter().all(|assessment| chances_of(side, assessment.chances) <= EVEN)
}
