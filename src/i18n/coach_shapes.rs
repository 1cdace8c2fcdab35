//! Messages for threat shapes and forced wins.

use super::arguments::Argument;
use fluent_bundle::FluentValue;
use takeback_coach::{ForcedWin, Shape};

/// `{ shape-name }` makes its name from `$shape` and `$run`.
impl Argument for Shape {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Quiet => "quiet",
            Self::OpenThree => "open-three",
            Self::Four => "four",
            Self::TwoThrees => "two-threes",
            Self::FourThree => "four-three",
            Self::OpenFour => "open-four",
            Self::TwoFours => "two-fours",
            Self::Five => "five",
        })
    }
}

/// What makes a proved win unstoppable. Empty if it is just a line that is completed.
pub fn how_it_wins(win: &ForcedWin) -> String {
    if win.turns_on_a_forbidden_point() {
        return t!("win-by-forbidden-point");
    }
    // After a double threat the winner needs two more moves at most.
    let mut last_attacks = win.attacks[win.attacks.len().saturating_sub(3)..].iter();
    let double = last_attacks.find(|attack| attack.shape.is_double());
    double.map(|attack| t!("win-by-shape", shape = attack.shape, run = win.run)).unwrap_or_default()
}
