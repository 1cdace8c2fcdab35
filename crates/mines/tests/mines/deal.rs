//! Dealing to a difficulty, and on the narrowest boards.

use takeback_mines::{
    Deal, Difficulty, Field, Layout, Move, Position,
    deal::{DealError, deal, deal_quickly},
    pattern::{Pattern, deductions},
};
use takeback_rules::{
    grid::{Point, Size},
    history::Snapshot,
};

/// Plays the board by the easiest deductions, which share no code with the dealer's sweep.
fn needs(layout: &Layout, start: Point) -> Difficulty {
    let mut position = Position::new(layout.field()).play(&Move::Deal(start, layout.clone())).unwrap();
    let mut hardest = Pattern::OneNumber;
    while position.outcome().is_none() {
        let available = deductions(&position.view(), &[]);
        hardest = hardest.max(available.first().expect("it needs a guess").pattern);
        for safe in available.into_iter().flat_map(|deduction| deduction.safe) {
            position = position.play(&Move::Open(safe)).unwrap_or(position);
        }
    }
    match hardest {
        Pattern::OneNumber => Difficulty::Easy,
        Pattern::Chain | Pattern::MineCount => Difficulty::Hard,
        _ => Difficulty::Medium,
    }
}

fn field(width: u8, height: u8, mines: usize) -> Field {
    Field::new(Size::new(width, height), mines, Deal::NoGuess).unwrap()
}

#[test]
fn a_board_needs_just_the_logic_that_was_asked_for() {
    for field in [Field::BEGINNER, Field::INTERMEDIATE, field(10, 10, 30)] {
        for (&difficulty, seed) in Difficulty::ALL.iter().cycle().zip(0..15) {
            let start = field.size().centre();
            let layout = deal(field.with_difficulty(Some(difficulty)), start, seed).unwrap();
            assert_eq!((needs(&layout, start), layout.mines().count()), (difficulty, field.mines()), "{layout}");
        }
    }
}

#[test]
fn a_field_with_no_hard_board_is_refused() {
    let hard = field(4, 4, 1).with_difficulty(Some(Difficulty::Hard));
    assert_eq!(deal(hard, Point::default(), 1), Err(DealError::NotFound(1)));
}

#[test]
fn a_board_two_wide_is_dealt_whenever_its_mines_pair_up() {
    for (width, height) in [(2, 100), (100, 2)] {
        for (mines, square) in [(2, 0), (20, 77), (21, 77), (120, 199), (194, 101)] {
            let field = field(width, height, mines);
            let start = field.size().point(square);
            match deal(field, start, square as u64) {
                Ok(layout) => assert!(needs(&layout, start) <= Difficulty::Hard && layout.mines().count() == mines),
                Err(_) => assert_eq!(mines, 21),
            }
        }
    }
}

#[test]
fn a_difficulty_is_a_fourth_word_of_a_field() {
    let hard = Field::EXPERT.with_difficulty(Some(Difficulty::Hard));
    assert_eq!([Field::EXPERT, hard].map(|field| field.to_string()), ["30x16 99 no-guess", "30x16 99 no-guess hard"]);
    assert_eq!("30x16 99 no-guess hard".parse(), Ok(hard));
    assert_eq!("30x16 99 safe hard".parse(), Ok(Field::EXPERT.dealt_as(Deal::Safe)));
    assert!("30x16 99 no-guess odd".parse::<Field>().is_err());
}

#[test]
fn a_quick_deal_is_the_usual_one_and_gives_up_on_a_hard_field() {
    let start = Point { x: 3, y: 3 };
    for field in [Field::BEGINNER, Field::EXPERT, Field::new(Size::new(30, 16), 130, Deal::NoGuess).unwrap()] {
        for seed in 0..100 {
            assert_eq!(deal_quickly(field, start, seed), Some(deal(field, start, seed).unwrap()));
        }
    }
    for (size, mines) in [(Size::new(30, 16), 400), (Size::new(100, 100), 2000)] {
        assert_eq!(deal_quickly(Field::new(size, mines, Deal::NoGuess).unwrap(), start, 1), None);
    }
}
