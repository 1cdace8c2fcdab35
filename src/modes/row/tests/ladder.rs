//! Stars, and what the result says against the computer.

use crate::{
    app::{Action, NewGame},
    modes::row::{ClubAction, text},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
    },
};
use takeback_engine::Level;
use takeback_records::game::{Achievement, Stars};
use takeback_rules::row::Rules;

const NONE: [bool; 3] = [false; 3];

/// The stars on the computer's card.
fn stars(tab: &Tab) -> [bool; 3] {
    tab.row().stars(&tab.app.library).unwrap().each()
}

fn result(tab: &Tab) -> [String; 2] {
    let ending = tab.row().ending().unwrap();
    [text::game::ending(&ending), text::game::ending_details(&ending)]
}

fn win(tab: &mut Tab) {
    tab.exchange("a1", "b1");
    tab.exchange("a2", "b2");
    tab.click("a3");
}

#[test]
fn a_win_earns_stars_against_that_level_in_that_game_and_offers_the_next_rung() {
    let browser = Browser::new();
    let mut tab = browser.open(&format!("{TIC_TAC_TOE}&second=easy"));
    assert_eq!(stars(&tab), NONE);
    win(&mut tab);
    assert_eq!(result(&tab), ["You won!", "You beat Easy with no help."]);
    assert_eq!(stars(&tab), [true, true, false]);

    let (level, options) = tab.row().ending().unwrap().next_rung.unwrap();
    tab.send(NewGame::Row(options));
    assert_eq!((level, tab.row().players().two.level(), stars(&tab)), (Level::Medium, Some(Level::Medium), NONE));
    assert_eq!(stars(&browser.open(&format!("{GOMOKU}&second=easy"))), NONE);
    assert_eq!(stars(&browser.open(&format!("{TIC_TAC_TOE}&first=easy"))), [true, true, false]);
}

#[test]
fn each_star_may_come_from_another_win() {
    let browser = Browser::new();
    let mut tab = browser.open(&format!("{TIC_TAC_TOE}&first=easy&moves=c3"));
    tab.act(Action::Hint);
    tab.exchange("a1", "b1");
    tab.exchange("a2", "c2");
    tab.click("a3");
    assert_eq!(stars(&tab), [true, false, true]);

    let mut tab = browser.open(&format!("{TIC_TAC_TOE}&second=easy"));
    win(&mut tab);
    assert_eq!((tab.row().ending().unwrap().stars.count(), stars(&tab)), (2, [true; 3]));
}

#[test]
fn a_win_in_which_the_computer_made_no_move_earns_nothing() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=easy&moves=a1b1a2b2"));
    tab.click("a3");
    assert_eq!(result(&tab), ["You won!", "Easy made no move, so this does not count."]);
    let ending = tab.row().ending().unwrap();
    assert_eq!((ending.stars.each(), stars(&tab), ending.next_rung), (NONE, NONE, None));
}

#[test]
fn a_loss_by_resignation_says_both() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&second=easy"));
    tab.exchange("h8", "i9");
    tab.send(ClubAction::Resign);
    assert_eq!(result(&tab), ["You lost", "White wins by resignation"]);
    assert_eq!(stars(&tab), NONE);
}

#[test]
fn a_draw_earns_stars_only_where_nobody_can_win() {
    for (level, earned) in [("master", [true, true, false]), ("medium", NONE)] {
        let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second={level}"));
        for (own, reply) in [("b2", "a1"), ("c3", "a3"), ("a2", "c2"), ("b1", "b3")] {
            tab.exchange(own, reply);
        }
        tab.click("c1");
        assert_eq!((&*result(&tab)[0], stars(&tab)), ("Draw", earned), "{level}");
    }
}

#[test]
fn a_win_saved_without_its_game_keeps_its_stars_apart_from_every_game() {
    let saved = r#"{"versus": {"level": "hard", "finish": "win", "helped": false}}"#;
    let older: [Achievement; 1] = [serde_json::from_str(saved).unwrap()];
    assert_eq!(Stars::against(Level::Hard, None, &older).each(), [true, true, false]);
    assert_eq!(Stars::against(Level::Hard, Some(Rules::GOMOKU), &older).each(), NONE);
}

#[test]
fn a_head_start_counts_as_help_and_a_set_up_position_earns_nothing() {
    for (start, earned) in [("moves=a1c1", [true, false, false]), ("black=a1&white=c1", NONE)] {
        let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=easy&{start}"));
        tab.exchange("a2", "b2");
        tab.click("a3");
        assert_eq!((result(&tab)[0].as_str(), stars(&tab)), ("You won!", earned), "{start}");
    }
}
