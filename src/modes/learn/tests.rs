//! Lessons, as a learner goes through them.

use super::{Attempt, LearnAction, LearnMode, LessonMessage, lessons_done, open_lesson, text, view::LessonsSheet};
use crate::{
    app::{
        Action, Dialog, Hold, Input,
        board_view::{Caption, Mark, Piece, SquareContent},
        move_list::Jump,
        notices::{Alert, InputError},
    },
    modes::testing::{address_after, message_for_bad_link},
    testing::{
        browser::{Browser, Tab},
        player::at,
    },
};
use takeback_coach::lessons::{Exercises, Feedback, MinesAim, RowAim, RowExercise, Topic};

fn lesson(tab: &Tab) -> &LearnMode {
    tab.app.mode.downcast_ref().expect("not a lesson")
}

fn done(tab: &mut Tab) -> Vec<Topic> {
    tab.send(Dialog::from(LessonsSheet));
    let done = lessons_done(tab.app.library.achievements.as_ref().unwrap());
    tab.send(Action::SetDialog(None));
    Topic::ALL.iter().copied().filter(|topic| done.contains(topic)).collect()
}

fn follow_the_hint(tab: &mut Tab) {
    tab.send(Action::Hint);
    if lesson(tab).message == Some(LessonMessage::TakeBackFirst) {
        tab.send(Jump::TakeBack);
        tab.send(Action::Hint);
    }
    assert_eq!(tab.marked(Mark::Suggested), "");
    tab.send(Action::Hint);
    let square = tab.marked(Mark::Suggested);
    match &lesson(tab).attempt {
        Attempt::Mines(attempt) if attempt.exercise.aim == MinesAim::Flag => tab.flag(&square),
        _ => tab.click(&square),
    }
}

#[test]
fn the_hints_lead_through_every_lesson_and_each_is_ticked_only_at_its_end() {
    let mut tab = Browser::new().visit();
    for (finished, &topic) in Topic::ALL.iter().enumerate() {
        tab.send(open_lesson(topic));
        for step in 0..lesson(&tab).steps {
            tab.send(LearnAction::NextStep);
            assert_eq!((lesson(&tab).step, lesson(&tab).is_solved()), (step, false), "{topic}");
            assert_eq!(done(&mut tab), Topic::ALL[..finished]);
            follow_the_hint(&mut tab);
            assert!(lesson(&tab).is_solved() && tab.alert().is_none(), "{topic} {step}");
        }
    }
    tab.reload();
    assert_eq!(done(&mut tab), Topic::ALL);
    assert!(tab.library().is_empty());
}

#[test]
fn a_wrong_try_is_answered_and_not_played() {
    let mut tab = Browser::new().open("#/learn?lesson=four&step=2");
    tab.click("b6");
    assert_eq!((tab.square_view("b6").content, &*tab.marked(Mark::WrongTry)), (SquareContent::Empty, "b6"));
    assert_eq!(tab.marked(Mark::Evidence), "g6 g4 g3 g2");
    tab.click("g6");
    assert!(matches!(tab.alert(), Some(Alert::Input(InputError::Row(_)))));
    tab.click("g5");
    assert_eq!((lesson(&tab).is_solved(), &*tab.marked(Mark::WrongTry)), (true, ""));
    tab.click("a1");
    assert_eq!(tab.alert(), Some(InputError::TaskSolved.into()));
    tab.send(Jump::TakeBack);
    assert!(!lesson(&tab).is_solved());
}

#[test]
fn a_reload_keeps_the_place_and_a_link_may_be_loose() {
    let mut tab = Browser::new().open("#/learn");
    tab.click("g5");
    tab.send(LearnAction::NextStep);
    tab.reload();
    assert_eq!(tab.share(), "#/learn?lesson=five&step=2");
    for (step, opened) in [("0", ""), ("999", "&step=2")] {
        tab.follow(&format!("#/learn?lesson=one-two&step={step}"));
        assert_eq!(tab.share(), format!("#/learn?lesson=one-two{opened}"));
    }
    tab.follow("#/learn?lesson=six");
    assert!(matches!(tab.alert(), Some(Alert::Link(_))) && lesson(&tab).topic == Topic::OneTwo);
}

#[test]
fn a_slip_has_to_be_taken_back_and_stays_as_a_branch() {
    let mut tab = Browser::new().open("#/learn?lesson=takeback&step=2");
    tab.click("e6");
    assert_eq!(lesson(&tab).message, Some(LessonMessage::TakeBackFirst));
    tab.send(Jump::TakeBack);
    tab.click("e6");
    assert!(lesson(&tab).is_solved());
    assert_eq!(tab.lines().len(), 2);
}

#[test]
fn the_forbidden_point_is_hidden_until_it_is_found() {
    let mut tab = Browser::new().open("#/learn?lesson=forbidden-points");
    tab.click("i8");
    assert_eq!(tab.marked(Mark::Forbidden), "");
    tab.click("h8");
    assert_eq!((tab.square_view("h8").content, &*tab.marked(Mark::Forbidden)), (SquareContent::Empty, "h8"));
}

#[test]
fn no_mine_goes_off_and_no_lucky_guess_counts() {
    let mut tab = Browser::new().open("#/learn?lesson=one-one");
    let before = tab.app.board().squares.into_iter().map(|square| square.content).collect::<Vec<_>>();
    // A mine, and a square that happens to be safe.
    for square in ["a3", "b3"] {
        tab.send(Input::Press(Some(at(square))));
        tab.click(square);
        assert_eq!(lesson(&tab).message, Some(LessonMessage::Wrong(at(square), Feedback::NotProvedSafe(at(square)))));
        assert!(tab.app.board().squares.iter().map(|square| square.content).eq(before.iter().copied()));
        assert_eq!(tab.marked(Mark::Pressed), "");
    }
    tab.click("a2");
    assert_eq!(lesson(&tab).message, Some(LessonMessage::Wrong(at("a2"), Feedback::NoChord(at("a2")))));
}

#[test]
fn a_flag_can_be_set_in_every_way_that_a_game_takes() {
    let ways: [&[Action]; 3] = [
        &[Input::Typed("flag c3".into()).into()],
        &[LearnAction::ToggleFlagMode.into(), Input::Tap(at("c3")).into()],
        &[Input::Hold(at("c3"), Hold::Begun).into(), Input::Hold(at("c3"), Hold::Released).into()],
    ];
    for way in ways {
        let mut tab = Browser::new().open("#/learn?lesson=counting");
        way.iter().for_each(|action| tab.send(action.clone()));
        assert_eq!(
            (tab.square_view("c3").content, lesson(&tab).is_solved(), tab.alert()),
            (SquareContent::Flag, true, None)
        );
        tab.send(Input::Hold(at("d3"), Hold::Begun));
        assert_eq!(tab.square_view("d3").content, SquareContent::Covered);
    }
}

#[test]
fn a_link_writes_itself_back_or_names_its_bad_value() {
    assert_eq!(address_after("#/learn"), "#/learn?lesson=five");
    assert_eq!(address_after("#/learn?step=2&lesson=four"), "#/learn?lesson=four&step=2");
    for (query, bad) in [("lesson=six", "six"), ("step=last", "last")] {
        assert!(message_for_bad_link(&format!("#/learn?{query}")).contains(bad), "{query}");
    }
}

fn row_exercises() -> impl Iterator<Item = (Topic, RowExercise)> {
    Topic::ALL.iter().flat_map(|&topic| {
        let exercises = if let Exercises::Row(exercises) = topic.exercises() { exercises } else { Vec::new() };
        exercises.into_iter().map(move |exercise| (topic, exercise))
    })
}

#[test]
fn only_the_takeback_lesson_asks_for_a_takeback() {
    for (topic, exercise) in row_exercises() {
        assert_eq!(
            text::row_task(&exercise, Piece::Black).contains("Take it back"),
            topic == Topic::Takeback,
            "{topic}"
        );
    }
}

#[test]
fn the_feedback_on_a_wrong_try_says_what_it_leaves_and_where_to_look() {
    let (_, exercise) =
        row_exercises().find(|(topic, exercise)| *topic == Topic::Four && exercise.aim == RowAim::Defend).unwrap();
    assert_eq!(
        text::message(&LessonMessage::Wrong(at("b6"), exercise.judge(&exercise.task(), at("b6"))), exercise.tip, 5),
        "Your opponent still has a four. Look along each side's longest line."
    );
}

#[test]
fn a_try_that_loses_slowly_shows_the_line_and_a_click_on_that_is_a_new_try() {
    let mut tab = Browser::new().open("#/learn?lesson=perfect-play&step=3");
    tab.click("a3");
    assert_eq!(
        ["a3", "c1"].map(|square| tab.square_view(square).caption),
        [Caption::Preview(1, Piece::O), Caption::Preview(2, Piece::X)]
    );
    tab.click("b1");
    assert_eq!((lesson(&tab).is_solved(), tab.square_view("c1").caption), (true, Caption::None));
}
