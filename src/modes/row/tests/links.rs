//! What the page says of a link's rules, levels and moves.

use crate::{
    i18n,
    modes::testing::message_for_bad_link,
    testing::{GOMOKU, browser::Browser},
};

#[test]
fn exact_caro_is_not_titled_as_caro() {
    let title = |rule| Browser::new().open(&format!("#/row?rule={rule}")).app.mode.title();
    assert_eq!(title("caro"), "Caro");
    assert!(title("caro-exact").contains("exact"), "{}", title("caro-exact"));
}

#[test]
fn the_message_for_a_bad_level_lists_the_levels() {
    let message = message_for_bad_link("#/row?second=wizard");
    assert!(["wizard", "skilled", "expert"].iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_stone_outside_the_openings_zone_is_not_called_taken() {
    let mut clicked = Browser::new().open(&format!("{GOMOKU}&opening=pro&moves=h8i9"));
    clicked.click("j8");
    let linked = Browser::new().open(&format!("{GOMOKU}&opening=pro&moves=h8i9j8"));
    for tab in [clicked, linked] {
        let message = i18n::notices::alert(&tab.alert().unwrap());
        assert!(message.contains("j8 is too near the centre") && !message.contains("already taken"), "{message}");
        assert_eq!(tab.shown(), "h8 i9");
    }
}
