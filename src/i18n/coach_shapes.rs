//! Messages for threat shapes and forced wins.

use super::{and_list, arguments::Argument};
use fluent_bundle::FluentValue;
use takeback_coach::{AttackMove, ForcedWin, Shape};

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

/// "a four at h8, which must be blocked, then two open threes at once with j9": the winner's moves up to the one
/// that cannot be answered. `None` if there is no line.
pub fn forced_line(win: &ForcedWin) -> Option<String> {
    // What follows a four-three is plain, unless it turns on a forbidden point.
    let by_forbidden = win.attacks.iter().position(|attack| attack.forbidden_block.is_some());
    let by_double = (win.attacks.iter().enumerate())
        .position(|(at, attack)| attack.shape.is_double() && win.attacks.len() - at <= 3);
    let last = by_forbidden.or(by_double).or(win.attacks.len().checked_sub(1))?;
    let are_alike = |a: &AttackMove, b: &AttackMove| {
        (a.shape, a.is_block) == (b.shape, b.is_block) && b.forbidden_block.is_none() && !a.shape.is_double()
    };
    let stretches = win.attacks[..=last].chunk_by(are_alike).map(|attacks| stretch(attacks, win.run));
    stretches.reduce(|earlier, later| t!("line-then", earlier, later))
}

/// Describes successive moves of one shape.
fn stretch(attacks: &[AttackMove], run: usize) -> String {
    let (first, points) = (&attacks[0], attacks.iter().map(|attack| attack.point).collect::<Vec<_>>());
    let (squares, shape) = (and_list(&points), first.shape);
    match (shape, first.forbidden_block, attacks.len()) {
        (_, Some(gap), _) => t!("line-forbidden-block", shape, run, squares, gap),
        (.., count) if first.is_block => t!("line-blocks", count, squares),
        (Shape::Four, _, 1) => t!("line-four", run, square = squares),
        (Shape::Four, ..) if run == 5 => t!("line-fours", squares),
        (Shape::OpenThree, _, 2..) if run == 5 => t!("line-open-threes", squares),
        (Shape::Quiet, _, 2..) => t!("line-quiet-moves", squares),
        _ if shape.is_double() => t!("line-double", shape, run, squares),
        _ => t!("line-shape", shape, run, squares),
    }
}
