//! Four in a row with the rest of the page: input, links, files, saving and the editor.

use crate::{
    app::{
        Input,
        board_view::{Piece, SquareContent},
    },
    i18n,
    modes::testing::message_for_bad_link,
    testing::browser::{Browser, Tab},
};
use takeback_engine::Level;
use takeback_records::game::{Achievement, Stars};
use takeback_rules::row::{Finish, Refusal, Rules, Side};

const GRAVITY: &str = "#/row?rule=gravity";

fn piece_on(tab: &Tab, square: &str) -> Option<Piece> {
    if let SquareContent::Piece(piece) = tab.square_view(square).content { Some(piece) } else { None }
}

#[test]
fn a_column_takes_a_disc_by_any_of_its_squares_its_letter_or_its_number() {
    let mut tab = Browser::new().open(GRAVITY);
    tab.click("d6 d1");
    for text in ["D", "４", "d1", " 4 "] {
        tab.send(Input::Typed(text.into()));
    }
    assert_eq!((piece_on(&tab, "d5"), piece_on(&tab, "d6")), (Some(Piece::Red), Some(Piece::Yellow)));
    tab.click("d3");
    assert_eq!(tab.alert(), Some(Refusal::ColumnFull.into()));
    for text in ["8", "0", "h", "pass"] {
        tab.send(Input::Typed(text.into()));
        assert!(tab.alert().is_some() && tab.row().game.history.move_count() == 6, "{text}");
    }
}

#[test]
fn a_game_with_a_branch_comes_back_from_the_store_its_link_and_its_sgf() {
    let mut tab = Browser::new().open(GRAVITY);
    tab.click("d6 d6 e6");
    tab.jump(1);
    tab.click("a6");
    let (lines, sgf, link) = (tab.lines(), tab.sgf(), tab.share());
    tab.reload();
    let mut from_file = Browser::new().visit();
    from_file.open_file(&sgf);
    for copy in [&tab, &from_file, &Browser::new().open(&link)] {
        assert_eq!((copy.row().game.rules(), copy.lines()), (Rules::FOUR_IN_A_ROW, lines.clone()));
        assert_eq!(piece_on(copy, "d1"), Some(Piece::Red));
    }
}

#[test]
fn a_file_that_names_only_the_rule_is_on_7x6_and_stops_at_a_disc_in_the_air() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]RU[Gravity];B[df];W[de];B[ca];W[af])");
    assert_eq!((tab.row().game.rules(), tab.row().game.history.move_count()), (Rules::FOUR_IN_A_ROW, 2));
}

#[test]
fn a_link_with_a_disc_in_the_air_or_an_opening_rule_says_so() {
    let alert = Browser::new().open(&format!("{GRAVITY}&moves=d1d3")).alert().unwrap();
    assert!(i18n::notices::alert(&alert).contains("d3, which has nothing under it"));
    assert!(message_for_bad_link(&format!("{GRAVITY}&size=15x15&opening=pro")).contains("gravity"));
}

#[test]
fn the_editor_leaves_no_disc_in_the_air() {
    let mut tab = Browser::new().open("#/setup?rule=gravity&black=d3&white=d5");
    assert!(tab.alert().is_some());
    assert_eq!(["d1", "d2", "d3"].map(|at| piece_on(&tab, at)), [Some(Piece::Red), Some(Piece::Yellow), None]);
    tab.click("a6 d1");
    assert_eq!(["a1", "d1", "d2"].map(|at| piece_on(&tab, at)), [Some(Piece::Red), Some(Piece::Red), None]);
}

#[test]
fn all_three_stars_can_be_won_against_the_perfect_master() {
    let stars = |level| {
        let (rules, side) = (Some(Rules::FOUR_IN_A_ROW), Some(Side::First));
        Stars::of(&Achievement::Versus { level, finish: Finish::Win, helped: false, rules, side }).count()
    };
    assert_eq!([Level::Veteran, Level::Master].map(stars), [2, 3]);
}
