//! A hint: one move, and a reason that is true of the position.

use crate::{
    ForcedWin, PROOF_LIMITS, Shape, gravity, is_small,
    shapes::{direction, forbidden_block, fours, made_by, open_threes, stones_of},
};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Limits, Proof, Question};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Setup, Side, Threat, win_lines},
};

/// A hint takes under a second, even in WebAssembly.
const HINT_LIMITS: Limits = Limits::nodes(600_000);

/// Why a move is hinted. Each variant tells what [`Hint::stones`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// The move wins. The stones are the four that it completes.
    Wins,
    /// The move blocks a four, whose stones are given. The other side may have a second way to win.
    BlocksFour { other_gap: Option<Point> },
    /// Renju forbids blocking the four whose stones are given.
    BlockForbidden { gap: Point },
    /// The move makes this shape with the given stones.
    Makes(Shape),
    /// The move is the quiet start of a proved win. The stones are those that it lines up with.
    PreparesWin,
    /// The move stops the open three whose stones are given.
    StopsThree,
    /// The move takes the square where the other side would make this shape with the given stones.
    Prevents(Shape),
    /// The move keeps a draw that is proved by exhaustive search. No stones are given.
    HoldsTheDraw,
    /// The move shares unblocked lines with the given stones, in this many directions for each side.
    LinesUp { own: usize, opposing: usize },
    /// The move only has this many unblocked lines through it. No stones are given.
    HasRoom { lines: usize },
    /// Under gravity, the move makes one threat right above another, with the given stones.
    StacksThreats,
    /// The move and the given stones make a threat on a row that falls to their side as the board fills.
    ThreatOnOwnRow { gap: Point },
    /// The move stays off a square on top of which the given stones would win.
    AvoidsSquareUnder { square: Point },
}

/// A suggested move, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub point: Point,
    /// The side that is to play the move.
    pub side: Side,
    pub reason: HintReason,
    /// The stones that the reason rests on.
    pub stones: Vec<Point>,
    /// A block of squares with the move somewhere in it. From bottom left to top right.
    pub area: Vec<Point>,
    /// The proved win that the move starts, from the move on, or else empty.
    pub line: Vec<Point>,
    /// A proved win: the hinted side's, or the other's whatever is played.
    pub win: Option<ForcedWin>,
    /// How many in a row win, which decides what a shape is called.
    pub run: usize,
}

/// A hint for the side to move, or `None` if the game is over. In a puzzle, `win_within` is the moves that are left.
pub fn hint(engine: &mut Engine, position: &Position, win_within: Option<u8>) -> Option<Hint> {
    hint_within(engine, position, win_within, HINT_LIMITS)
}

/// Like [`hint()`], with limits of the caller's choosing.
pub fn hint_within(engine: &mut Engine, position: &Position, win_within: Option<u8>, limits: Limits) -> Option<Hint> {
    let (point, proof) = best_move(engine, position, win_within, limits)?;
    let (side, after) = (position.turn(), position.place(point).ok()?);
    let (reason, stones) = reason(position, &after, point, proof.as_ref().map(|proof| proof.winner));
    Some(Hint {
        point,
        side,
        reason,
        stones,
        area: area_around(position.size(), point),
        win: proof.as_ref().and_then(|proof| ForcedWin::of(position, proof)),
        line: proof.filter(|proof| proof.winner == Some(side)).map(|proof| proof.line).unwrap_or_default(),
        run: position.rules().run(),
    })
}

/// The move, and the proof of where it leads, if there is one.
fn best_move(
    engine: &mut Engine,
    position: &Position,
    win_within: Option<u8>,
    limits: Limits,
) -> Option<(Point, Option<Proof>)> {
    let (turn, solver) = (position.turn(), engine.solver());
    let proof = solver.solve(position, limits.share(0.4));
    let is_within = |proof: &Proof, most| proof.winner == Some(turn) && proof.moves.is_some_and(|moves| moves <= most);
    let overdue = win_within.filter(|&most| !proof.as_ref().is_some_and(|proof| is_within(proof, most)));
    let proof = overdue.and_then(|moves| solver.forced_win(position, turn, moves, PROOF_LIMITS)).or(proof);
    if let Some(&first) = proof.as_ref().filter(|proof| proof.winner == Some(turn)).and_then(|proof| proof.line.first())
    {
        return Some((first, proof));
    }
    let search_moves = if is_small(position) { solver.best_moves(position, limits.share(0.3)) } else { Vec::new() };
    // A proof of the position says nothing of a move that was not drawn from it.
    let proof = proof.filter(|proof| !search_moves.is_empty() || proof.winner == Some(!turn));
    let limits = if search_moves.is_empty() {
        limits.share(0.6)
    } else {
        Limits { nodes: limits.nodes.min(20_000), ..limits.share(0.2) }
    };
    let answer = engine.search(position, &Question { search_moves, ..Question::best_move(limits) }, &mut |_| ());
    Some((answer.best_move()?, proof))
}

/// The most pressing thing that is true of the move, and the other stones that it rests on. `proved` is the winner, or
/// a draw, where the move is proved to lead there.
pub(crate) fn reason(
    before: &Position,
    after: &Position,
    point: Point,
    proved: Option<Option<Side>>,
) -> (HintReason, Vec<Point>) {
    let turn = before.turn();
    let with_gap = |mut fours: Vec<Threat>, gap| {
        fours.retain(|four| four.gap == gap);
        stones_of(&fours)
    };
    let stopped = |threats: fn(&Position, Side) -> Vec<Threat>| {
        let (mut were, are) = (threats(before, !turn), threats(after, !turn));
        were.retain(|was| (was.is_four && was.gap == point) || are.iter().all(|still| still.stones != was.stones));
        // A full board ends every threat, whatever the move.
        were.retain(|was| !after.is_over() || was.gap == point);
        (!were.is_empty()).then(|| stones_of(&were))
    };
    let (shape, shape_stones) = made_by(after, point);
    let is_winning = proved == Some(Some(turn));
    let (reason, mut stones) = if shape == Shape::Five {
        (HintReason::Wins, with_gap(fours(before, turn), point))
    } else if let Some(stones) = stopped(fours) {
        (HintReason::BlocksFour { other_gap: fours(after, !turn).pop().map(|four| four.gap) }, stones)
    } else if let Some(gap) = forbidden_block(before) {
        (HintReason::BlockForbidden { gap }, with_gap(fours(before, !turn), gap))
    } else if let Some(stacked) = gravity::stacked_threats(before, after).filter(|_| !shape.is_double()) {
        stacked
    } else if shape.is_double() || (is_winning && shape != Shape::Quiet) {
        (HintReason::Makes(shape), shape_stones)
    } else if let Some(waiting) = gravity::threat_on_own_row(before, after) {
        waiting
    } else if is_winning {
        gravity::avoided_square(before, point)
            .unwrap_or_else(|| (HintReason::PreparesWin, allies_in_line(before, point, turn).1))
    } else if let Some(stones) = stopped(open_threes) {
        (HintReason::StopsThree, stones)
    } else if let Some(avoided) = gravity::avoided_square(before, point) {
        avoided
    } else if proved == Some(None) {
        (HintReason::HoldsTheDraw, Vec::new())
    } else {
        match made_by_other_side(before, point) {
            Some((theirs, stones)) if theirs > shape => (HintReason::Prevents(theirs), stones),
            _ if shape != Shape::Quiet => (HintReason::Makes(shape), shape_stones),
            _ => quiet_reason(before, point),
        }
    };
    stones.retain(|&stone| stone != point);
    (reason, stones)
}

fn made_by_other_side(position: &Position, point: Point) -> Option<(Shape, Vec<Point>)> {
    let passed = Position::set_up(position.rules(), &Setup { turn: !position.turn(), ..position.to_setup() }).ok()?;
    Some(made_by(&passed.place(point).ok()?, point))
}

fn quiet_reason(position: &Position, point: Point) -> (HintReason, Vec<Point>) {
    let (own, own_stones) = allies_in_line(position, point, position.turn());
    let (opposing, opposing_stones) = allies_in_line(position, point, !position.turn());
    if own + opposing == 0 {
        (HintReason::HasRoom { lines: unblocked_lines(position, point, position.turn()).len() }, Vec::new())
    } else {
        (HintReason::LinesUp { own, opposing }, [own_stones, opposing_stones].concat())
    }
}

/// The win lines through `point` that would win if `side` filled them.
fn unblocked_lines(position: &Position, point: Point, side: Side) -> Vec<Vec<Point>> {
    let size = position.size();
    win_lines(size.width, size.height, position.rules().run() as u8)
        .into_iter()
        .map(|line| line.points().collect::<Vec<_>>())
        .filter(|line| line.contains(&point) && can_win_with(position, line, side))
        .collect()
}

/// A line needs no opposing stone in it, and under some rules the stones just past its ends spoil it too.
fn can_win_with(position: &Position, line: &[Point], side: Side) -> bool {
    let ([first, second, ..], [.., last_but_one, last]) = (line, line) else { return false };
    let past = |end: &Point, inner: &Point| {
        let (dx, dy) = (i32::from(end.x) - i32::from(inner.x), i32::from(end.y) - i32::from(inner.y));
        position.side_at(position.size().step(*end, dx, dy)?)
    };
    let (rule, ends) = (position.rules().rule(), [past(first, second), past(last, last_but_one)]);
    line.iter().all(|&at| position.side_at(at) != Some(!side))
        && (rule.overline_wins(side) || !ends.contains(&Some(side)))
        && !(rule.is_caro() && ends == [Some(!side); 2])
}

/// In how many directions `side` has stones on an unblocked line through `point`, and those stones.
fn allies_in_line(position: &Position, point: Point, side: Side) -> (usize, Vec<Point>) {
    let mut stones = unblocked_lines(position, point, side).concat();
    stones.retain(|&at| position.stone(at).is_some());
    stones.sort_unstable_by_key(|&stone| (direction(point, stone), stone));
    stones.dedup();
    (stones.chunk_by(|&a, &b| direction(point, a) == direction(point, b)).count(), stones)
}

/// The board is cut into fixed blocks, since one centred on the move would give it away.
fn area_around(size: Size, point: Point) -> Vec<Point> {
    let span = |at: u8, length: u8| {
        let block = (length / 3).clamp(2, 5);
        let start = (at / block * block).min(length - block);
        start..start + block
    };
    span(point.y, size.height).flat_map(|y| span(point.x, size.width).map(move |x| Point { x, y })).collect()
}
