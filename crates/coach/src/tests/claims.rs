//! Holds what the sentences claim to the rules, over hundreds of seeded games.

use super::{NAMES, after, engine, oracle::Trial};
use crate::{Assessor, ForcedWin, Hint, HintReason, KeyMoment, Shape, Verdict, check_blunder, hint_within, i18n};
use std::collections::HashSet;
use takeback_engine::{Level, Limits};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rule, Rules},
};

const GAMES: u64 = 300;

fn seeded_game(seed: u64) -> Vec<Position> {
    let all_rules = [
        Rules::GOMOKU,
        Rules::tournament(Rule::Renju),
        Rules::tournament(Rule::Exact),
        Rules::tournament(Rule::Renju),
        Rules::tournament(Rule::Caro),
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

/// How five in a row names a shape.
fn name(shape: Shape) -> &'static str {
    match shape {
        Shape::Quiet => "quiet move",
        Shape::OpenThree => "open three",
        Shape::Four => "four",
        Shape::TwoThrees => "two open threes",
        Shape::FourThree => "a four and an open three",
        Shape::OpenFour => "an open four",
        Shape::TwoFours => "two fours",
        Shape::Five => "five",
    }
}

/// The line wins in time, and each of the winner's moves makes the shape that it is said to.
fn check_win(start: &Position, win: &ForcedWin, line: &[Point], text: &str) {
    let (mut position, mut attacks) = (start.clone(), win.attacks.iter());
    for &point in line {
        let next = position.place(point).unwrap();
        if position.turn() == win.winner {
            let attack = attacks.next().unwrap();
            assert_eq!(
                (attack.point, attack.shape),
                (point, Trial::new(&position, win.winner).shape_at(point)),
                "{text}"
            );
            let other = Trial::new(&position, !win.winner);
            assert!(!attack.is_block || position.size().points().any(|at| other.wins_at(at)), "{text}");
            if let Some(gap) = attack.forbidden_block {
                assert!(Trial::new(&next, win.winner).wins_at(gap) && next.foul(gap).is_some(), "{text}");
            }
        }
        position = next;
    }
    // Only a line with no stated length may stop early.
    assert!(win.moves.is_none() || position.winner() == Some(win.winner), "{text}");
    assert!(win.attacks.len() <= win.length(), "{text}");
}

/// Each length that the text gives is that of one of its wins.
fn check_lengths<'a>(wins: impl Iterator<Item = &'a ForcedWin> + Clone, text: &str) {
    for claimed in text.split("a forced win in ").skip(1) {
        let mut lengths = wins.clone().filter_map(|win| win.moves);
        assert!(lengths.any(|moves| claimed.starts_with(&format!("{moves} moves"))), "{text}");
    }
}

/// Each part of a told line names moves of the winner's, in order, and their shape.
fn check_telling(win: &ForcedWin, text: &str) {
    let Some((_, told)) = text.rsplit_once(" moves: ").filter(|_| win.run == 5 && win.moves > Some(1)) else { return };
    let mut attacks = win.attacks.iter();
    for part in told.split(". ").next().unwrap().split(", then ") {
        let (part, forbidden) = part.split_once("whose only block, ").map_or((part, None), |(a, b)| (a, Some(b)));
        for point in part.split([' ', ',', '.']).filter_map(|word| word.parse::<Point>().ok()) {
            let attack = attacks.next().unwrap();
            let name = if attack.is_block { "block" } else { name(attack.shape) };
            assert!(attack.point == point && part.contains(name), "{text}");
            assert_eq!(
                forbidden.and_then(|rest| rest.split(',').next()?.parse().ok()),
                attack.forbidden_block,
                "{text}"
            );
        }
    }
}

fn check_hint(position: &Position, hint: &Hint) {
    let (text, next) = (i18n::coach::hint(hint, NAMES), after(position, &[hint.point]));
    let (own, other) = (Trial::new(position, hint.side), Trial::new(position, !hint.side));
    let all_are = |side| !hint.stones.is_empty() && hint.stones.iter().all(|&at| position.side_at(at) == Some(side));
    let is_named = |shape| hint.run != 5 || text.contains(name(shape));
    let is_true = match hint.reason {
        HintReason::Wins => next.winner() == Some(hint.side) && own.holds(&hint.stones, true),
        HintReason::BlocksFour { other_gap } => {
            let still = Trial::new(&next, !hint.side);
            other.holds(&hint.stones, true)
                && other_gap.map_or(!position.size().points().any(|at| still.wins_at(at)), |gap| still.wins_at(gap))
        }
        HintReason::BlockForbidden { gap } => other.wins_at(gap) && position.foul(gap).is_some(),
        HintReason::Makes(shape) => {
            own.shape_at(hint.point) == shape
                && is_named(shape)
                && Trial::new(&next, hint.side).holds(&hint.stones, false)
        }
        HintReason::PreparesWin => own.shape_at(hint.point) == Shape::Quiet && !hint.line.is_empty(),
        HintReason::StopsThree => other.holds(&hint.stones, false),
        HintReason::Prevents(shape) => other.shape_at(hint.point) == shape && is_named(shape) && all_are(!hint.side),
        HintReason::HoldsTheDraw => engine().solver().game_value(&next, Limits::NONE) == Some(None),
        HintReason::LinesUp { own: lines, opposing } => {
            (lines, opposing) == (own.lines_with_allies(hint.point), other.lines_with_allies(hint.point))
                && hint.stones.iter().all(|&at| position.stone(at).is_some())
        }
        HintReason::HasRoom { .. } => own.lines_with_allies(hint.point) == 0,
    };
    assert!(
        is_true && text.starts_with(&format!("Play {}. ", hint.point)),
        "{text} {hint:?} {:?}",
        position.to_setup()
    );
    if let Some(win) = hint.win.as_ref().filter(|win| win.winner == hint.side && !hint.line.is_empty()) {
        check_win(position, win, &hint.line, &text);
    }
    check_lengths(hint.win.iter(), &text);
    if let Some(win) = &hint.win {
        check_telling(win, &text);
    }
    let idea = i18n::coach::nudge_idea(hint, NAMES);
    assert!(!idea.contains(&hint.point.to_string()) && i18n::coach::nudge_area(hint, NAMES).starts_with(&idea));
    assert!(hint.area.contains(&hint.point) && hint.area.iter().all(|&at| position.size().contains(at)));
}

fn check_moment(positions: &[Position], moment: &KeyMoment) {
    let (before, next) = (&positions[moment.ply - 1], &positions[moment.ply]);
    let text = i18n::review::answer(moment, NAMES);
    assert_eq!((next.last_move(), before.turn()), (Some(moment.played), moment.side));
    assert!(moment.better[0] != moment.played && after(before, &moment.better[..1]).winner() != Some(!moment.side));
    assert_eq!(text.contains("losing move"), moment.verdict == Verdict::Losing, "{text}");
    if let Some(win) = &moment.missed {
        check_win(before, win, &moment.better, &text);
    }
    if let Some(win) = &moment.allowed {
        check_win(next, win, &moment.refutation, &text);
    }
    check_lengths(moment.missed.iter().chain(&moment.allowed), &text);
    if let Some(win) = moment.missed.as_ref().or(moment.allowed.as_ref()) {
        check_telling(win, &text);
    }
    assert_eq!(i18n::review::task(moment, NAMES).contains("missed"), moment.win_to_find().is_some());
    if let Some((shape, stones)) = &moment.ignored {
        let stands = |position| Trial::new(position, !moment.side).holds(stones, *shape == Shape::Four);
        assert!(stands(before) && stands(next), "{text}");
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
            let Some(danger) = check_blunder(&mut engine, next) else { continue };
            let text = i18n::coach::check_blunder(&check_blunder, NAMES);
            check_win(next, &danger.win, &danger.line, &text);
            check_lengths([&danger.win].into_iter(), &text);
            check_telling(&danger.win, &text);
            assert!(danger.win.length() <= 2);
            assert_eq!(engine.solver().forced_win(before, next.turn(), 2, Limits::NONE), None, "{text}");
            warnings += 1;
        }
    }
    assert!(warnings > 150, "only {warnings} warnings");
}
