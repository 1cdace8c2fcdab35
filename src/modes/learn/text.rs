//! The wording of the lessons: titles, teaching, tasks and feedback.

use super::LessonMessage;
use crate::{app::stones::STONES, i18n::sentences};
use takeback_coach::{
    Shape,
    lessons::{Feedback, MinesAim, MinesExercise, RowAim, RowExercise, Tip, Topic},
};
use takeback_rules::grid::join_squares;

const RUN: usize = 5;

pub fn title(topic: Topic) -> String {
    match topic {
        Topic::Five => t!("lesson-five"),
        Topic::Four => t!("lesson-four"),
        Topic::OpenThree => t!("lesson-open-three"),
        Topic::Takeback => t!("lesson-takeback"),
        Topic::FourThree => t!("lesson-four-three"),
        Topic::WinByFours => t!("lesson-win-by-fours"),
        Topic::Defending => t!("lesson-defending"),
        Topic::ForbiddenPoints => t!("lesson-forbidden-points"),
        Topic::Counting => t!("lesson-counting"),
        Topic::FlagsAndChords => t!("lesson-flags-and-chords"),
        Topic::OneOne => t!("lesson-one-one"),
        Topic::OneTwo => t!("lesson-one-two"),
        Topic::OneTwoOne => t!("lesson-one-two-one"),
        Topic::MineCount => t!("lesson-mine-count"),
    }
}

/// What the lesson teaches, shown beside all its positions.
pub fn teaching(topic: Topic) -> String {
    match topic {
        Topic::Five => t!("lesson-five-teaching"),
        Topic::Four => t!("lesson-four-teaching"),
        Topic::OpenThree => t!("lesson-open-three-teaching"),
        Topic::Takeback => t!("lesson-takeback-teaching"),
        Topic::FourThree => t!("lesson-four-three-teaching"),
        Topic::WinByFours => t!("lesson-win-by-fours-teaching"),
        Topic::Defending => t!("lesson-defending-teaching"),
        Topic::ForbiddenPoints => t!("lesson-forbidden-points-teaching"),
        Topic::Counting => t!("lesson-counting-teaching"),
        Topic::FlagsAndChords => t!("lesson-flags-and-chords-teaching"),
        Topic::OneOne => t!("lesson-one-one-teaching"),
        Topic::OneTwo => t!("lesson-one-two-teaching"),
        Topic::OneTwoOne => t!("lesson-one-two-one-teaching"),
        Topic::MineCount => t!("lesson-mine-count-teaching"),
    }
}

pub fn row_task(exercise: &RowExercise) -> String {
    let task = match exercise.aim {
        RowAim::Make(shape) => t!("exercise-make", shape, run = RUN),
        RowAim::WinByFours(count) => t!("exercise-win-by-fours", count),
        RowAim::Defend => t!("exercise-defend"),
        RowAim::FindForbidden => t!("exercise-find-forbidden"),
        RowAim::Trap => t!("exercise-trap"),
    };
    match exercise.to_take_back().first() {
        Some(slip) => sentences([t!("exercise-slip", square = slip), task]),
        None if matches!(exercise.aim, RowAim::FindForbidden | RowAim::Trap) => task,
        None => sentences([t!("exercise-you-are", side = STONES[exercise.task().turn()]), task]),
    }
}

pub fn mines_task(exercise: &MinesExercise, topic: Topic) -> String {
    let task = match exercise.aim {
        MinesAim::Open => t!("exercise-open"),
        MinesAim::Flag => t!("exercise-flag"),
        MinesAim::Chord => t!("exercise-chord"),
    };
    let mines_left = t!("exercise-mines-left", count = exercise.start.mines_left());
    if topic == Topic::MineCount { sentences([mines_left, task]) } else { task }
}

/// The feedback on a try. For a wrong try it says what is wrong, and where to look.
pub fn feedback(feedback: &Feedback, tip: Tip) -> String {
    let fault = match feedback {
        Feedback::Right => return t!("feedback-right"),
        Feedback::TakeBackFirst => return t!("feedback-take-back"),
        Feedback::OtherKindOfMove(aim) => return how_to(*aim),
        Feedback::NoChord(square) => t!("feedback-no-chord", square),
        Feedback::Refused(square) => t!("feedback-refused", square),
        Feedback::Makes(square, Shape::Quiet) => t!("feedback-makes-nothing", square),
        Feedback::Makes(square, shape) => t!("feedback-makes", square, shape, run = RUN),
        Feedback::Leaves(shape, stones) => t!("feedback-leaves", shape, run = RUN, stones = join_squares(stones)),
        Feedback::StillLoses(square) => t!("feedback-still-loses", square),
        Feedback::NotForbidden(square) => t!("feedback-not-forbidden", square),
        Feedback::NotProvedSafe(square) => t!("feedback-not-proved-safe", square),
        Feedback::NotProvedMine(square) => t!("feedback-not-proved-mine", square),
    };
    sentences([fault, tip_text(tip)])
}

fn how_to(aim: MinesAim) -> String {
    match aim {
        MinesAim::Open => t!("feedback-how-to-open"),
        MinesAim::Flag => t!("feedback-how-to-flag"),
        MinesAim::Chord => t!("feedback-how-to-chord"),
    }
}

pub fn message(message: &LessonMessage, tip: Tip) -> String {
    match message {
        LessonMessage::Wrong(_, wrong) => feedback(wrong, tip),
        LessonMessage::Answer(square) => sentences([t!("exercise-answer", square), tip_text(tip)]),
        LessonMessage::TakeBackFirst => feedback(&Feedback::TakeBackFirst, tip),
    }
}

pub fn heading(topic: Topic, step: usize, steps: usize) -> String {
    t!("lesson-heading", title = title(topic), number = step + 1, count = steps)
}

/// `is_last` is whether this was the lesson's last exercise.
pub fn solved(is_last: bool) -> String {
    if is_last { t!("feedback-complete") } else { t!("feedback-right") }
}

fn tip_text(tip: Tip) -> String {
    match tip {
        Tip::FillTheGap => t!("lesson-five-tip"),
        Tip::LongestLine => t!("lesson-four-tip"),
        Tip::OpenThree => t!("lesson-open-three-tip"),
        Tip::OpenFour => t!("lesson-open-four-tip"),
        Tip::Crossing => t!("lesson-four-three-tip"),
        Tip::FourThatBuilds => t!("lesson-win-by-fours-tip"),
        Tip::BlackCrossing => t!("lesson-forbidden-points-tip"),
        Tip::ForbiddenGap => t!("lesson-trap-tip"),
        Tip::CountNeighbours => t!("lesson-counting-tip"),
        Tip::EdgeOne => t!("lesson-one-one-tip"),
        Tip::PastTheOne => t!("lesson-one-two-safe-tip"),
        Tip::PastTheTwo => t!("lesson-one-two-tip"),
        Tip::MinesLeft => t!("lesson-mine-count-tip"),
    }
}
