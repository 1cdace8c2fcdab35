//! Odds, hints and deals, held to brute force and to the truth.

use fastrand::Rng;
use proptest::prelude::*;
use takeback_mines::{
    Deal, Field, Layout, Move, Outcome, Position, SquareState, View,
    deal::{DealError, deal},
    guess::best_square,
    hint::{Conclusion, Technique, explain, explain_loss},
    odds::{Odds, OddsError},
};
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
};
use test_support::*;

/// Some safe squares of a random board, opened without flooding.
fn random_view(size: Size, density: f32, openness: f32, rng: &mut Rng) -> (Layout, View) {
    // A board with no mine, or nothing else, is drawn again.
    let layout = std::iter::repeat_with(|| Layout::new(size, |_| rng.f32() < density)).find_map(Result::ok).unwrap();
    let symbols: Vec<u8> = size
        .points()
        .map(|point| if !layout.is_mine(point) && rng.f32() < openness { b'0' + layout.number(point) } else { b'?' })
        .collect();
    let rows: Vec<&str> = symbols.chunks(size.width.into()).map(|row| str::from_utf8(row).unwrap()).collect();
    let view = View::from_rows(layout.mines().count(), &rows).unwrap();
    (layout, view)
}

/// For each square, in how many of the fitting layouts it is a mine, and how many there are.
fn brute_force(view: &View, mines: usize) -> (Vec<u32>, u32) {
    let (size, bit) = (view.size(), |point| 1_u32 << view.size().index(point));
    let covered: u32 = size.points().filter(|&point| view.number(point).is_none()).map(bit).sum();
    let numbers: Vec<(u32, u32)> = size
        .points()
        .filter_map(|point| Some((size.neighbours(point).map(bit).sum(), view.number(point)?.into())))
        .collect();
    let subsets = std::iter::successors(Some(covered), |&subset| subset.checked_sub(1).map(|less| less & covered));
    let fitting: Vec<u32> = subsets
        .filter(|laid| {
            laid.count_ones() as usize == mines
                && numbers.iter().all(|(around, number)| (laid & around).count_ones() == *number)
        })
        .collect();
    ((0..size.area()).map(|square| fitting.iter().map(|laid| laid >> square & 1).sum()).collect(), fitting.len() as u32)
}

fn small_size() -> impl Strategy<Value = Size> {
    prop::sample::select(vec![Size::new(5, 4), Size::new(4, 4), Size::new(10, 2), Size::new(3, 7), Size::new(2, 2)])
}

/// Plays by hints alone, checks each, and returns the hardest technique of each. It stops at the first guess.
fn follow_hints(layout: &Layout, start: Point) -> (Position, Vec<Technique>) {
    let (mut position, mut techniques) =
        (Position::new(layout.field()).play(&Move::Deal(start, layout.clone())).unwrap(), Vec::new());
    while position.outcome().is_none() {
        let hint = explain(&position.view(), &[]);
        assert!(
            hint.mines().iter().all(|&mine| layout.is_mine(mine))
                && hint.safe().iter().all(|&safe| !layout.is_mine(safe)),
            "{hint:?}"
        );
        assert!(hint.numbers().iter().all(|&number| matches!(position.state_at(number), SquareState::Number(_))));
        techniques.extend(hint.steps.iter().map(|step| step.technique).max());
        if hint.safe().is_empty() {
            break;
        }
        position =
            hint.safe().iter().fold(position, |position, &safe| position.play(&Move::Open(safe)).unwrap_or(position));
    }
    (position, techniques)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn odds_hints_and_verdicts_equal_brute_force(size in small_size(), density in 0.1..0.6_f32, openness in 0.1..0.7_f32, seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (layout, view) = random_view(size, density, openness, rng);
        let ((as_mine, layouts), odds) = (brute_force(&view, layout.mines().count()), Odds::of(&view).unwrap());
        prop_assert!((odds.log_layouts - f64::from(layouts).ln()).abs() < 1e-9);
        let covered: Vec<Point> = size.points().filter(|&point| view.number(point).is_none()).collect();
        let truth = |point| f64::from(as_mine[size.index(point)]) / f64::from(layouts);
        for &point in &covered {
            let (chance, allowed) = (odds.chance(&view, point).unwrap(), if truth(point).fract() == 0.0 { 0.0 } else { 1e-12 });
            prop_assert!((chance - truth(point)).abs() <= allowed, "{point}: {chance} for {}", truth(point));
        }

        let (any_is_safe, flags): (_, Vec<Point>) = (covered.iter().any(|&point| truth(point) == 0.0), covered.iter().copied().filter(|_| rng.u8(..6) == 0).collect());
        let best = best_square(&view, &odds);
        prop_assert!(best.map_or(covered.iter().all(|&point| truth(point) == 1.0), |best| truth(best) < 1.0 && (truth(best) == 0.0) == any_is_safe));
        let hint = explain(&view, &flags);
        prop_assert!(hint.safe().iter().all(|&safe| truth(safe) == 0.0) && hint.mines().iter().all(|&mine| truth(mine) == 1.0), "{hint:?}");
        prop_assert_eq!(!hint.safe().is_empty(), any_is_safe);
        prop_assert_eq!(hint.conclusion == Conclusion::WrongFlag, flags.iter().any(|&flag| truth(flag) == 0.0));

        let hit = rng.choice(layout.mines().collect::<Vec<_>>()).unwrap();
        let verdict = explain_loss(&view, &[], hit, &layout).conclusion;
        let much_safer = |point| truth(hit) - truth(point) > 0.1 - 1e-9;
        prop_assert!(match verdict {
            _ if truth(hit) == 1.0 => verdict == Conclusion::ProvableMine { hit },
            Conclusion::NeedlessGuess { safe } => truth(safe) == 0.0,
            Conclusion::RiskyGuess { safer, .. } => !any_is_safe && much_safer(safer),
            Conclusion::BadLuck { .. } => !any_is_safe && (best == Some(hit) || covered.iter().all(|&point| truth(hit) - truth(point) < 0.1 + 1e-9)),
            _ => false,
        }, "{verdict:?}");
    }

    #[test]
    fn a_view_is_impossible_exactly_when_no_layout_fits(size in small_size(), mines in 0..12_usize, seed: u64) {
        let (_, view) = random_view(size, 0.3, 0.5, &mut Rng::with_seed(seed));
        let mut json = serde_json::to_value(&view).unwrap();
        json["mines"] = mines.into();
        let view: View = serde_json::from_value(json).unwrap();
        prop_assert_eq!(Odds::of(&view).err(), (brute_force(&view, mines).1 == 0).then_some(OddsError::Impossible));
    }

    #[test]
    fn a_deal_keeps_its_promise(width in 4..14_u8, height in 2..14_u8, share in 0.0..0.3_f64, kind in prop::sample::select(Deal::ALL), seed: u64) {
        let size = Size::new(width, height);
        let field = Field::new(size, 1 + (share * Field::max_mines(size, kind) as f64) as usize, kind).unwrap();
        let start = size.point(seed as usize % size.area());
        let dealt = deal(field, start, seed);
        // A board two high may have no layout without a guess.
        prop_assume!(dealt.is_ok() || height > 2);
        let layout = dealt.unwrap();
        prop_assert_eq!(deal(field, start, seed), Ok(layout.clone()));
        prop_assert!(layout.mines().count() == field.mines() && !layout.is_mine(start) && (kind == Deal::Safe || layout.number(start) == 0));
        prop_assert!(kind != Deal::NoGuess || follow_hints(&layout, start).0.outcome() == Some(Outcome::Won));
    }
}

#[test]
fn dense_and_large_boards_are_cleared_by_hints_of_every_kind() {
    let mut techniques = std::collections::BTreeSet::new();
    for (width, height, mines, seeds) in
        [(30, 16, 99, 25), (30, 16, 170, 3), (9, 9, 35, 10), (9, 9, 72, 1), (60, 40, 500, 1)]
    {
        for seed in 0..seeds {
            let layout =
                deal(Field::new(Size::new(width, height), mines, Deal::NoGuess).unwrap(), at("e5"), seed).unwrap();
            let (end, used) = follow_hints(&layout, at("e5"));
            assert_eq!((end.outcome(), layout.mines().count()), (Some(Outcome::Won), mines));
            techniques.extend(used);
        }
    }
    assert!(techniques.into_iter().eq([
        Technique::OneNumber,
        Technique::TwoNumbers,
        Technique::Chain,
        Technique::MineCount
    ]));
}

#[test]
fn dealing_by_rejection_favours_no_board() {
    let (field, mut counts) =
        (Field::new(Size::new(4, 4), 2, Deal::NoGuess).unwrap(), std::collections::HashMap::new());
    (0..20_000).for_each(|seed| *counts.entry(deal(field, at("a1"), seed).unwrap().to_hex()).or_insert(0.0) += 1.0);
    let all = (0..16).flat_map(|one| {
        (0..one).map(move |other| {
            Layout::new(field.size(), |point| [one, other].contains(&field.size().index(point))).unwrap()
        })
    });
    let solvable = all
        .filter(|layout| {
            !layout.is_mine(at("a1"))
                && layout.number(at("a1")) == 0
                && follow_hints(layout, at("a1")).0.outcome().is_some()
        })
        .count();
    assert_eq!(counts.len(), solvable);
    let expected = 20_000.0 / solvable as f64;
    assert!(counts.values().all(|count: &f64| (count - expected).abs() < 4.5 * expected.sqrt()));
}

#[test]
fn a_board_that_cannot_be_dealt_is_refused() {
    // Two rows mirror each other, so a lone mine can always be in either.
    assert_eq!(deal(Field::new(Size::new(6, 2), 1, Deal::NoGuess).unwrap(), at("a1"), 1), Err(DealError::NotFound(1)));
}

#[test]
fn a_position_too_tangled_says_so() {
    let (_, view) = random_view(Size::new(100, 100), 0.4, 0.45, &mut Rng::with_seed(1));
    assert_eq!(Odds::of(&view).err(), Some(OddsError::TooTangled));
}

#[test]
fn the_endgame_prefers_the_guess_that_wins_most_to_an_equally_safe_one() {
    // Opening an end tells where the mine is. Opening the middle leaves a toss.
    let view = View::from_rows(1, &["???"]).unwrap();
    assert_ne!(best_square(&view, &Odds::of(&view).unwrap()), Some(at("b1")));
}
