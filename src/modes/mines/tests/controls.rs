//! Minesweeper's options for fingers and the mouse, and its difficulties.

use crate::{
    app::{
        Action, Hold, Input,
        board_view::{Mark, SquareContent},
    },
    modes::mines::{MinesAction, ReplayAction},
    store::{MinesControls, Settings},
    testing::{
        TWO_MINES,
        browser::{Browser, Tab},
        player::at,
    },
};
use takeback_mines::Difficulty;

fn playing(link: &str, choose: fn(&mut MinesControls)) -> Tab {
    let mut tab = Browser::new().open(link);
    let mut controls = MinesControls::default();
    choose(&mut controls);
    tab.send(Action::SetSettings(Settings { controls, ..tab.app.profile.settings }));
    tab
}

fn hold(tab: &mut Tab, square: &str) {
    tab.send(Input::Hold(at(square), Hold::Begun));
    tab.send(Input::Hold(at(square), Hold::Released));
}

#[test]
fn swapping_tap_and_hold_leaves_the_mouse_alone() {
    let mut tab = playing(TWO_MINES, |controls| controls.swaps_tap_and_hold = true);
    tab.reload();
    tab.send(Input::Tap(at("a4")));
    assert_eq!(tab.square_view("a4").content, SquareContent::Flag);
    hold(&mut tab, "b4");
    tab.click("d4");
    assert_eq!(["b4", "d4"].map(|square| tab.square_view(square).content), [SquareContent::Number(1); 2]);
    tab.send(MinesAction::ToggleFlagMode);
    hold(&mut tab, "e4");
    assert_eq!(tab.square_view("e4").content, SquareContent::Flag);
}

#[test]
fn without_chording_on_a_click_the_middle_button_still_chords() {
    let mut tab = playing(TWO_MINES, |controls| controls.click_chords = false);
    tab.flag("a4");
    let clicks = tab.mines().game.state.clicks;
    tab.click("b3");
    assert_eq!(
        (tab.square_view("b4").content, tab.mines().game.state.clicks),
        (SquareContent::Covered, clicks + 1),
        "it is a wasted click"
    );
    tab.send(Input::Chord(at("b3")));
    assert_eq!(tab.square_view("b4").content, SquareContent::Number(1));
}

#[test]
fn without_flags_no_gesture_sets_one_but_a_lesson_still_does() {
    let mut tab = playing(TWO_MINES, |controls| controls.no_flags = true);
    tab.flag("a4");
    hold(&mut tab, "e4");
    assert_eq!(["a4", "e4"].map(|square| tab.square_view(square).content), [SquareContent::Covered; 2]);
    tab.follow("#/learn?lesson=counting");
    tab.flag("c3");
    assert_eq!(tab.square_view("c3").content, SquareContent::Flag);
}

#[test]
fn a_question_mark_follows_a_flag_and_outlasts_a_reload() {
    let mut tab = playing(TWO_MINES, |controls| controls.question_marks = true);
    tab.flag("a4 a4 b4 b4");
    tab.reload();
    assert_eq!((tab.marked(Mark::Question), tab.mines().game.position().mines_left()), ("a4 b4".into(), 2));
    tab.flag("a4");
    tab.click("b4");
    assert_eq!((tab.marked(Mark::Question), tab.square_view("a4").content), (String::new(), SquareContent::Covered));
}

#[test]
fn a_long_press_shows_its_marking_and_a_pan_then_leaves_everything_as_it_was() {
    let mut tab = playing(TWO_MINES, |controls| controls.question_marks = true);
    tab.flag("a4 b4 b4");
    for action in [Action::Hint, ReplayAction::Review.into()] {
        tab.send(action);
        let snapshot = |tab: &Tab| {
            let state = &tab.mines().game.state;
            (tab.app.board().squares, tab.lines(), tab.mines().status(), state.clicks, state.questions.clone())
        };
        let before = snapshot(&tab);
        for square in ["a4", "b4", "c4"] {
            let view = tab.square_view(square);
            tab.send(Input::Hold(at(square), Hold::Begun));
            assert_ne!(tab.square_view(square), view);
            tab.send(Input::Hold(at(square), Hold::Abandoned));
            assert_eq!(snapshot(&tab), before, "{square}");
        }
    }
    ["a4", "b4", "c4"].into_iter().for_each(|square| hold(&mut tab, square));
    assert_eq!((tab.marked(Mark::Question), tab.square_view("c4").content), ("a4".into(), SquareContent::Flag));
}

#[test]
fn a_long_press_that_becomes_a_pan_is_no_answer_in_a_lesson() {
    let mut tab = Browser::new().open("#/learn?lesson=counting");
    tab.send(Input::Hold(at("c3"), Hold::Begun));
    tab.send(Input::Hold(at("c3"), Hold::Abandoned));
    assert_eq!(tab.square_view("c3").content, SquareContent::Covered);
}

#[test]
fn a_difficulty_stays_in_the_address_and_in_the_next_game() {
    let link = "#/mines?size=9x9&mines=10&deal=no-guess&difficulty=hard";
    let mut tab = Browser::new().open(link);
    tab.click("e5");
    tab.reload();
    assert_eq!(tab.app.mode.address().to_string(), link);
    tab.send(Action::PlayAgain);
    assert_eq!(tab.mines().game.state.field.difficulty(), Some(Difficulty::Hard));
}
