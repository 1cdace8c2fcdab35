//! Hints and the verdicts on losses: each proof must suffice by itself.

use crate::layout;
use std::collections::{BTreeMap, BTreeSet};
use takeback_mines::{
    Deal, Field, Layout, Move, Position, View,
    deal::deal,
    hint::{Conclusion, Explanation, MineChance, Technique, explain, explain_loss},
};
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
};
use test_support::{at, squares};

const MINES: usize = 20;

/// Whether the mines can lie as `laid` says, with the `open` squares decided somehow, and satisfy `numbers`.
fn can_fit(view: &View, numbers: &[Point], laid: &mut BTreeMap<Point, bool>, open: &[Point], count: bool) -> bool {
    let covered = |point: &Point| view.number(*point).is_none();
    let allows = |squares: Vec<Point>, mines: usize| {
        let with = |state| squares.iter().filter(|square| laid.get(square) == state).count();
        (with(Some(&true))..=with(Some(&true)) + with(None)).contains(&mines)
    };
    let fits = |&number: &Point| {
        allows(view.size().neighbours(number).filter(covered).collect(), view.number(number).unwrap().into())
    };
    if !numbers.iter().all(fits) || (count && !allows(view.size().points().filter(covered).collect(), MINES)) {
        return false;
    }
    let Some((&square, rest)) = open.split_first() else { return true };
    let fitted = [false, true].into_iter().any(|mine| {
        laid.insert(square, mine);
        can_fit(view, numbers, laid, rest, count)
    });
    laid.remove(&square);
    fitted
}

/// A reader who knows only the steps so far must find each step's squares forced by its own numbers.
fn assert_steps_suffice(view: &View, explanation: &Explanation) {
    let mut known = BTreeMap::new();
    for step in &explanation.steps {
        let settled_squares =
            step.safe.iter().map(|&safe| (safe, false)).chain(step.mines.iter().map(|&mine| (mine, true)));
        for (square, mine) in settled_squares.clone() {
            let mut supposed = known.clone();
            supposed.insert(square, !mine);
            let near: BTreeSet<Point> =
                step.numbers.iter().flat_map(|&number| view.size().neighbours(number)).collect();
            let open: Vec<Point> =
                near.into_iter().filter(|near| view.number(*near).is_none() && !supposed.contains_key(near)).collect();
            let is_counted = step.technique == Technique::MineCount;
            assert!(!can_fit(view, &step.numbers, &mut supposed, &open, is_counted), "{step:?}");
        }
        if step.technique == Technique::MineCount {
            assert_eq!(step.mines_left, MINES - known.values().filter(|&&mine| mine).count());
        }
        known.extend(settled_squares);
    }
}

#[test]
fn the_steps_of_a_proof_suffice_by_themselves() {
    let (mut longest, mut kinds) = (0, BTreeSet::new());
    for seed in 0..150 {
        let layout = deal(Field::new(Size::new(9, 9), MINES, Deal::NoGuess).unwrap(), at("e5"), seed).unwrap();
        let mut position = Position::new(layout.field()).play(&Move::Deal(at("e5"), layout.clone())).unwrap();
        while position.outcome().is_none() {
            let view = position.view();
            let hit = layout.mines().nth(position.safe_left() % MINES).unwrap();
            let (hint, verdict) = (explain(&view, &[]), explain_loss(&view, &[], hit, &layout));
            for explanation in [&hint, &verdict] {
                assert_steps_suffice(&view, explanation);
                assert!(explanation.mines().into_iter().all(|mine| layout.is_mine(mine)));
                longest = longest.max(explanation.steps.len());
                kinds.extend(explanation.steps.iter().map(|step| step.technique));
            }
            position = position.play(&Move::Open(hint.safe()[0])).unwrap();
        }
    }
    assert!(longest > 5 && kinds.len() == 4);
}

/// The verdict on a chord, after these flags.
fn fatal_chord(layout: &Layout, opened: &[&str], flags: &[&str], chord: &str) -> Explanation {
    let mut position = Position::new(layout.field()).play(&Move::Deal(at(opened[0]), layout.clone())).unwrap();
    let opens = opened[1..].iter().map(|square| Move::Open(at(square)));
    for played in opens.chain(flags.iter().map(|flag| Move::Flag(at(flag)))) {
        position = position.play(&played).unwrap();
    }
    assert!(position.play(&Move::Chord(at(chord))).unwrap().outcome().is_some());
    explain_loss(&position.view(), &position.flags(), at(chord), layout)
}

#[test]
fn a_chord_is_judged_by_every_mine_that_it_sets_off() {
    let (size, bits) = (Size::new(6, 6), 0x2_0310_0a05_u64);
    let layout = Layout::new(size, |point| bits >> (35 - size.index(point)) & 1 == 1).unwrap();
    let verdict = fatal_chord(&layout, &["a6"], &["d3", "b2"], "c3");
    assert_eq!(verdict.conclusion, Conclusion::ProvableMine { hit: at("c2") });
    assert!(!verdict.wrong_flags.is_empty() && verdict.wrong_flags.iter().all(|&flag| !layout.is_mine(flag)));
}

#[test]
fn a_loss_by_a_wrong_flag_names_it_even_if_it_was_a_toss() {
    let layout = Layout::new(Size::new(2, 3), |point| point == at("a3")).unwrap();
    let verdict = fatal_chord(&layout, &["a1"], &["b3"], "a2");
    assert_eq!(verdict.conclusion, Conclusion::BadLuck { hit: at("a3"), chance: MineChance(50) });
    assert_eq!(verdict.wrong_flags, [at("b3")]);
}

#[test]
fn a_long_shot_is_not_bad_luck_when_a_safer_guess_was_on_offer() {
    let view = View::from_rows(8, &["????????", "?7??????", "????????"]).unwrap();
    let layout = layout(&["***....*", "*.*.....", "**......"]);
    let [rash, unlucky] = ["a1", "h3"].map(|hit| explain_loss(&view, &[], at(hit), &layout).conclusion);
    let Conclusion::RiskyGuess { hit, chance, safer_chance, .. } = rash else { panic!("{rash:?}") };
    assert_eq!((hit, chance, safer_chance), (at("a1"), MineChance(88), MineChance(7)));
    assert_eq!(unlucky, Conclusion::BadLuck { hit: at("h3"), chance: MineChance(7) });
}

#[test]
fn a_hint_takes_the_simplest_way() {
    let hint = |mines, rows: &[&str], flags| explain(&View::from_rows(mines, rows).unwrap(), &squares(flags));
    let steps = |hint: Explanation| -> Vec<_> {
        hint.steps.into_iter().map(|step| (step.technique, [step.numbers, step.mines, step.safe])).collect()
    };
    let step = |technique, numbers_mines_and_safe: [&str; 3]| (technique, numbers_mines_and_safe.map(squares));
    assert_eq!(
        steps(hint(1, &["1?1?"], "")),
        [step(Technique::OneNumber, ["a1", "b1", ""]), step(Technique::OneNumber, ["c1", "", "d1"])]
    );
    assert_eq!(steps(hint(2, &["????", "1111"], "")), [step(Technique::TwoNumbers, ["a1b1", "", "c2"])]);
    let flagged = hint(2, &["????", "1111"], "b2");
    assert_eq!((flagged.conclusion, flagged.wrong_flags), (Conclusion::WrongFlag, squares("b2")));
    for flags in ["", "a2"] {
        assert!(matches!(hint(1, &["??", "11"], flags).conclusion, Conclusion::Guess { chance: MineChance(50), .. }));
    }
}
