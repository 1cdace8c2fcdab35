//! What matters only where discs fall: threats that wait for a column to fill, and the squares under them.

use crate::{HintReason, shapes::stones_of};
use takeback_rules::{
    grid::Point,
    row::{Position, Side, Threat},
};

/// The lines that `side` would complete with one disc, whether or not a disc can get there yet. Stones have none, so
/// nothing in this file applies to them.
fn threats(position: &Position, side: Side) -> Vec<Threat> {
    if !position.has_gravity() {
        return Vec::new();
    }
    position.threats_at_any_height().into_iter().filter(|threat| threat.side == side && threat.is_four).collect()
}

/// The mover's threats on squares where it had none, or that the move has brought within reach.
fn new_threats(before: &Position, after: &Position) -> Vec<Threat> {
    let (were, mut are) = (threats(before, before.turn()), threats(after, before.turn()));
    are.retain(|threat| {
        were.iter().all(|was| was.gap != threat.gap)
            || after.is_supported(threat.gap) != before.is_supported(threat.gap)
    });
    are
}

/// The move makes a threat right above or below another, so that blocking one opens the other.
pub(crate) fn stacked_threats(before: &Position, after: &Position) -> Option<(HintReason, Vec<Point>)> {
    let (all, new) = (threats(after, before.turn()), new_threats(before, after));
    let mut pairs = new.iter().flat_map(|one| all.iter().map(move |other| [one.clone(), other.clone()]));
    let pair = pairs.find(|[one, other]| one.gap.x == other.gap.x && one.gap.y.abs_diff(other.gap.y) == 1)?;
    Some((HintReason::StacksThreats, stones_of(&pair)))
}

/// The move makes a threat that has to wait, on a row that falls to its side.
pub(crate) fn threat_on_own_row(before: &Position, after: &Position) -> Option<(HintReason, Vec<Point>)> {
    // With an odd height, the rows change hands as columns fill.
    let applies = before.size().height.is_multiple_of(2);
    let waits = |threat: &Threat| !after.is_supported(threat.gap) && before.owner_of_row(threat.gap.y) == threat.side;
    let threat = new_threats(before, after).into_iter().find(waits).filter(|_| applies)?;
    Some((HintReason::ThreatOnOwnRow { gap: threat.gap }, threat.stones))
}

/// The move keeps out of a column where the other side would win on top of it.
pub(crate) fn avoided_square(before: &Position, point: Point) -> Option<(HintReason, Vec<Point>)> {
    let under = |threat: &Threat| before.landing(threat.gap.x).filter(|landing| landing.y + 1 == threat.gap.y);
    let theirs = threats(before, !before.turn());
    let avoids = theirs.iter().all(|threat| under(threat) != Some(point));
    let (square, threat) = theirs.into_iter().find_map(|threat| Some((under(&threat)?, threat))).filter(|_| avoids)?;
    Some((HintReason::AvoidsSquareUnder { square }, threat.stones))
}
