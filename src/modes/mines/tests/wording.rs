//! The sentences of hints and of verdicts on a loss say what the solver proved.

use crate::{modes::mines::text::proof, testing::player::at};
use takeback_mines::{
    Deal, Field, Layout, Move, Position,
    deal::deal,
    hint::{Explanation, explain, explain_loss},
};
use takeback_rules::{grid::Size, history::Snapshot};

/// The verdict on a fatal click, after opening one square and setting these flags.
fn verdict(layout: &Layout, opened: &str, flags: &[&str], clicked: &str) -> Explanation {
    let mut position = Position::new(layout.field()).play(&Move::Deal(at(opened), layout.clone())).unwrap();
    for flag in flags {
        position = position.play(&Move::Flag(at(flag))).unwrap();
    }
    explain_loss(&position.view(), &position.flags(), at(clicked), layout)
}

fn layout_of(size: Size, mines: &str) -> Layout {
    Layout::new(size, |point| mines.split(' ').any(|mine| at(mine) == point)).unwrap()
}

#[test]
fn each_step_of_a_proof_names_every_square_that_it_proves() {
    for seed in 0..5 {
        let layout = deal(Field::new(Size::new(9, 9), 20, Deal::NoGuess).unwrap(), at("e5"), seed).unwrap();
        let mut position = Position::new(layout.field()).play(&Move::Deal(at("e5"), layout.clone())).unwrap();
        while position.outcome().is_none() {
            let hint = explain(&position.view(), &[]);
            for step in &hint.steps {
                let text = proof::step(step);
                assert!(step.safe.iter().chain(&step.mines).all(|square| text.contains(&square.to_string())), "{text}");
            }
            position = position.play(&Move::Open(hint.safe()[0])).unwrap();
        }
    }
}

#[test]
fn a_chord_onto_a_provable_mine_was_avoidable() {
    let (size, bits) = (Size::new(6, 6), 0x2_0310_0a05_u64);
    let layout = Layout::new(size, |point| bits >> (35 - size.index(point)) & 1 == 1).unwrap();
    assert_eq!(proof::loss(Some(&verdict(&layout, "a6", &["d3", "b2"], "c3"))), "You hit a mine: avoidable");
}

#[test]
fn a_loss_by_a_wrong_flag_names_the_flag_even_if_it_was_a_guess() {
    let heading = proof::heading(&verdict(&layout_of(Size::new(2, 3), "a3"), "a1", &["b3"], "a2"));
    assert!(heading.ends_with("Your flag at b3 is wrong."), "{heading}");
}

#[test]
fn a_long_shot_is_not_bad_luck_when_a_safer_guess_was_on_offer() {
    // b2 shows 7.
    let layout = layout_of(Size::new(8, 3), "a1 a2 a3 b1 b3 c1 c2 h1");
    let [rash, unlucky] = ["a1", "h1"].map(|clicked| verdict(&layout, "b2", &[], clicked));
    assert_eq!(
        [&rash, &unlucky].map(Some).map(proof::loss),
        ["You hit a mine: a risky guess", "You hit a mine: bad luck"]
    );
    assert!(proof::explanation(&rash).contains("88% at a1, and only 7% at "), "{}", proof::explanation(&rash));
}
