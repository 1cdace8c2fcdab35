//! Setting up a position, and the game that starts from it.

use super::{SetupAction, SetupError, SetupMode, SetupSwitch};
use crate::{
    app::{board_view::Piece, move_list::Jump, notices::Alert},
    i18n,
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
        player::at,
    },
};
use takeback_rules::row::{Setup, Side};

fn start(tab: &Tab) -> Setup {
    Setup::clone(&tab.row().game.state.setup)
}

#[test]
fn stones_are_placed_replaced_removed_and_taken_back() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8i9"));
    let source = tab.id();
    tab.send(SetupSwitch::Begin);
    tab.click("a1 b1 b1 i9");
    tab.send(SetupAction::SelectSide(Some(Side::Second)));
    tab.click("c1");
    tab.send(SetupAction::SelectSide(None));
    tab.click("h8 d1");
    tab.send(SetupAction::SetTurn(Side::Second));
    tab.send(SetupAction::Clear);
    tab.send(Jump::TakeBack);
    tab.reload();
    assert_eq!(tab.share(), "#/setup?size=15x15&run=5&look=stones&black=i9a1&white=c1&turn=white");
    tab.open_saved(source);
    assert_eq!((tab.lines(), tab.library().len()), (vec!["h8 i9".into()], 1));
}

#[test]
fn the_game_survives_a_link_a_save_and_sgf() {
    let mut tab = Browser::new().open("#/setup?rule=renju&black=a1,h8,h9&white=c3&turn=white");
    tab.send(SetupSwitch::Play);
    tab.click("d4 e5");
    let expected = Setup { stones: [vec![at("h9"), at("h8"), at("a1")], vec![at("c3")]], turn: Side::Second };
    assert!(tab.sgf().contains("AB[hg][hh][ao]AW[cm]PL[W]"), "{}", tab.sgf());
    let link = tab.share();
    let mut read = Browser::new().visit();
    read.open_file(&tab.sgf());
    tab.reload();
    let mut friend = Browser::new().open(&link);
    for copy in [&tab, &friend, &read] {
        assert_eq!((start(copy), copy.shown()), (expected.clone(), "d4 e5".into()));
    }
    friend.click("f6");
    tab.follow(&friend.share());
    assert_eq!((tab.shown(), tab.library().len()), ("d4 e5 f6".into(), 1));

    tab.follow(&link.replace("white=c3", "white=c4"));
    assert_eq!((start(&tab).stones[1].clone(), tab.library().len()), (vec![at("c4")], 2));
}

#[test]
fn an_older_link_with_the_stones_as_moves_still_lands_in_its_game() {
    let mut tab = Browser::new().open("#/row?size=15x15&black=h8&white=i9&moves=a1");
    tab.follow(&format!("#/row?size=15x15&game={}&moves=h8i9a1b2", tab.id()));
    assert_eq!((tab.lines(), tab.library().len()), (vec!["a1 b2".into()], 1));
}

#[test]
fn the_analysis_is_of_the_side_that_was_chosen() {
    let mut tab = Browser::new().open("#/setup?size=3x3&black=a1a2&white=c1c2&turn=white");
    tab.send(SetupSwitch::Analyse);
    assert!(tab.row().analysis.is_some());
    tab.click("c3");
    assert_eq!(tab.row().game.position().winner(), Some(Side::Second));
}

#[test]
fn no_game_starts_from_an_impossible_position() {
    let cases = [
        ("size=3x3&white=a1b2c3", SetupError::AlreadyWon(Piece::O)),
        ("size=3x3&black=a1a2a3&white=c1c2c3", SetupError::BothHaveWon),
        ("size=3x3&black=a3c3a2b1c1&white=b3b2c2a1", SetupError::NoRoom),
        ("rule=renju&black=a1b1c1d1e1f1", SetupError::Overline(at("a1"))),
        ("rule=renju&white=a1b1c1d1e1f1", SetupError::AlreadyWon(Piece::White)),
    ];
    for (query, error) in cases {
        let mut tab = Browser::new().open(&format!("#/setup?{query}"));
        tab.send(SetupSwitch::Play);
        assert_eq!(tab.alert(), Some(Alert::from(error)), "{query}");
        assert!(tab.app.mode.downcast_ref::<SetupMode>().is_some());
    }
    let mut blocked = Browser::new().open("#/setup?rule=caro&black=a1g1&white=b1c1d1e1f1");
    blocked.send(SetupSwitch::Play);
    assert_eq!((blocked.alert(), blocked.row().game.position().is_over()), (None, false));
}

#[test]
fn a_link_with_impossible_stones_names_the_square() {
    for route in ["row", "setup"] {
        let twice = Browser::new().open(&format!("#/{route}?black=a1b2&white=b2"));
        assert_eq!(twice.alert(), Some(Alert::from(SetupError::TwoStonesOn(at("b2")))));
        assert!(twice.app.mode.downcast_ref::<SetupMode>().is_some());
        let outside = Browser::new().open(&format!("#/{route}?black=k1"));
        assert!(i18n::notices::alert(&outside.alert().unwrap()).contains("k1 is outside"));
    }
}
