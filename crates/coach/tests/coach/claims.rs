//! Holds what hints, reviews and warnings claim to the rules, over hundreds of seeded games.

use crate::{engine, oracle::Oracle, play_line};
use std::collections::HashSet;
use takeback_coach::{
    Assessor, ForcedWin, Hint, HintReason, KeyMoment, Shape, Verdict, chances_of, check_blunder, hint_within,
};
use takeback_engine::{Level, Limits};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rule, Rules},
};

const GAMES: u64 = 340;

fn seeded_game(seed: u64) -> Vec<Position> {
    let all_rules = [
        Rules::GOMOKU,
        Rules::tournament(Rule::Renju),
        Rules::tournament(Rule::Exact),
        Rules::tournament(Rule::Renju),
        Rules::tournament(Rule::Caro),
        Rules::tournament(Rule::CaroExact),
        Rules::FIVE_IN_A_ROW,
        Rules::new(Size::new(7, 6), 4, Rule::Freestyle).unwrap(),
        Rules::TIC_TAC_TOE,
    ];
    let (mut engine, mut rng) = (engine(), fastrand::Rng::with_seed(seed));
    let mut positions = vec![Position::new(all_rules[seed as usize % all_rules.len()])];
    while let Some(position) = positions.last().filter(|_| positions.len() < 50)
        && let Some(level) = rng.choice([Level::Easy, Level::Medium, Level::Medium, Level::Skilled])
        && let Some(point) = engine.choose_point(position, level, Limits::NONE, rng.u64(..), &mut |_| ())
    {
        positions.push(position.place(point).unwrap());
    }
    positions
}

/// The line wins in time, and each of the winner's moves makes the shape that it is said to.
fn check_win(start: &Position, win: &ForcedWin, line: &[Point]) {
    let context = format!("{win:?} from {:?}", start.to_setup());
    let (mut position, mut attacks) = (start.clone(), win.attacks.iter());
    for &point in line {
        let next = position.place(point).unwrap();
        if position.turn() == win.winner {
            let attack = attacks.next().unwrap();
            assert_eq!(
                (attack.point, attack.shape),
                (point, Oracle::new(&position, win.winner).shape_at(point)),
                "{context}"
            );
            let other = Oracle::new(&position, !win.winner);
            assert!(!attack.is_block || position.size().points().any(|at| other.wins_at(at)), "{context}");
            if let Some(gap) = attack.forbidden_block {
                assert!(Oracle::new(&next, win.winner).wins_at(gap) && next.foul(gap).is_some(), "{context}");
            }
        }
        position = next;
    }
    // Only a line with no stated length may stop early.
    assert!(win.moves.is_none() || position.winner() == Some(win.winner), "{context}");
    assert!(win.attacks.len() <= win.length(), "{context}");
}

fn check_hint(position: &Position, hint: &Hint) {
    let next = play_line(position, &[hint.point]);
    let (own, other) = (Oracle::new(position, hint.side), Oracle::new(position, !hint.side));
    let all_are = |side| !hint.stones.is_empty() && hint.stones.iter().all(|&at| position.side_at(at) == Some(side));
    let is_true = match hint.reason {
        HintReason::StacksThreats | HintReason::ThreatOnOwnRow { .. } | HintReason::AvoidsSquareUnder { .. } => false,
        HintReason::Wins => next.winner() == Some(hint.side) && own.holds(&hint.stones, true),
        HintReason::BlocksFour { other_gap } => {
            let still = Oracle::new(&next, !hint.side);
            other.holds(&hint.stones, true)
                && other_gap.map_or(!position.size().points().any(|at| still.wins_at(at)), |gap| still.wins_at(gap))
        }
        HintReason::BlockForbidden { gap } => other.wins_at(gap) && position.foul(gap).is_some(),
        HintReason::Makes(shape) => {
            own.shape_at(hint.point) == shape && Oracle::new(&next, hint.side).holds(&hint.stones, false)
        }
        HintReason::PreparesWin => own.shape_at(hint.point) == Shape::Quiet && !hint.line.is_empty(),
        HintReason::StopsThree => other.holds(&hint.stones, false),
        HintReason::Prevents(shape) => other.shape_at(hint.point) == shape && all_are(!hint.side),
        HintReason::HoldsTheDraw => engine().solver().game_value(&next, Limits::NONE) == Some(None),
        HintReason::LinesUp { own: lines, opposing } => {
            (lines, opposing) == (own.lines_with_allies(hint.point), other.lines_with_allies(hint.point))
                && hint.stones.iter().all(|&at| position.stone(at).is_some())
        }
        HintReason::HasRoom { lines } => own.lines_with_allies(hint.point) == 0 && lines == own.ways_to_win(hint.point),
    };
    assert!(is_true, "{hint:?} {:?}", position.to_setup());
    if let Some(win) = hint.win.as_ref().filter(|win| win.winner == hint.side && !hint.line.is_empty()) {
        check_win(position, win, &hint.line);
    }
    assert!(hint.area.contains(&hint.point) && hint.area.iter().all(|&at| position.size().contains(at)));
}

fn check_moment(positions: &[Position], moment: &KeyMoment) {
    let (before, next) = (&positions[moment.ply - 1], &positions[moment.ply]);
    assert_eq!((next.last_move(), before.turn()), (Some(moment.played), moment.side));
    assert!(moment.better[0] != moment.played && play_line(before, &moment.better[..1]).winner() != Some(!moment.side));
    if let Some(win) = &moment.missed {
        check_win(before, win, &moment.better);
    }
    if let Some(win) = &moment.allowed {
        check_win(next, win, &moment.refutation);
    }
    if let Some((shape, stones)) = &moment.ignored {
        let stands = |position| Oracle::new(position, !moment.side).holds(stones, *shape == Shape::Four);
        assert!(stands(before) && stands(next), "{moment:?}");
    }
}

#[test]
fn every_hint_is_true_of_its_position() {
    let (mut engine, mut kinds) = (engine(), HashSet::new());
    for seed in 0..GAMES {
        for position in seeded_game(seed).iter().rev().skip(1 + seed as usize % 3).step_by(3) {
            let hint = hint_within(&mut engine, position, None, Limits::nodes(2000)).unwrap();
            check_hint(position, &hint);
            kinds.insert(std::mem::discriminant(&hint.reason));
        }
    }
    assert!(kinds.len() >= 8, "only {} kinds of reason came up", kinds.len());
}

#[test]
fn every_moment_of_a_review_is_true_of_its_game() {
    let (mut engine, mut moments) = (engine(), 0);
    for positions in (0..GAMES).map(seeded_game) {
        let all = Assessor::new(&mut engine, Limits::nodes(1000)).find_moments(&positions, 0, &mut |_| ());
        all.moments.iter().for_each(|moment| check_moment(&positions, moment));
        for moment in &all.moments {
            let [before, after] = [moment.ply - 1, moment.ply].map(|ply| chances_of(moment.side, all.chances[ply]));
            assert_eq!(moment.was_hopeless, before <= 5, "{moment:?} {:?}", all.chances);
            // These two are the figures that a mistake is told with.
            let is_as_charted = (moment.chances_before, moment.chances_after) == (before, after);
            assert!(moment.verdict != Verdict::Mistake || is_as_charted, "{moment:?} {:?}", all.chances);
        }
        moments += all.moments.len();
    }
    assert!(moments > 500, "only {moments} moments");
}

#[test]
fn a_warning_comes_just_before_a_move_that_loses_in_two_when_another_did_not() {
    let (mut engine, mut warnings) = (engine(), 0);
    for positions in (0..GAMES).map(seeded_game) {
        for pair in positions.windows(2) {
            let (before, next) = (&pair[0], &pair[1]);
            let Some(blunder) = check_blunder(&mut engine, next) else { continue };
            check_win(next, &blunder.win, &blunder.line);
            assert!(blunder.win.length() <= 2);
            assert_eq!(engine.solver().forced_win(before, next.turn(), 2, Limits::NONE), None, "{blunder:?}");
            warnings += 1;
        }
    }
    assert!(warnings > 150, "only {warnings} warnings");
}
