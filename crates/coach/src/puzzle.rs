//! How hard a puzzle is, and how long the solver looks at an answer.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_engine::Limits;
use takeback_rules::keywords;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

keywords!(Grade, "grade");

/// Counted in nodes, so that a move is judged alike on any device.
pub const PROOF_LIMITS: Limits = Limits::nodes(1_500_000);

/// A defence holds if the solver finds no win against it within this.
pub(super) const HOLD_LIMITS: Limits = Limits::nodes(150_000);
