//! The wording of the lessons: titles, teaching, tasks and feedback.

use super::LessonMessage;
use crate::{app::board_view::Piece, i18n::sentences};
use takeback_coach::{
    Shape,
    lessons::{Feedback, MinesAim, MinesExercise, RowAim, RowExercise, Tip, Topic},
};

pub fn title(topic: Topic) -> String {
    match topic {
        Topic::Fork => t!("lesson-fork"),
        Topic::PerfectPlay => t!("lesson-perfect-play"),
        Topic::FallingDiscs => t!("lesson-falling-discs"),
        Topic::TwoAtOnce => t!("lesson-two-at-once"),
        Topic::UnderAThreat => t!("lesson-under-a-threat"),
        Topic::OddAndEven => t!("lesson-odd-and-even"),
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

pub fn game(topic: Topic) -> String {
    match topic {
        _ if topic.is_tic_tac_toe() => t!("game-tic-tac-toe"),
        _ if topic.is_four_in_a_row() => t!("game-four-in-a-row"),
        _ if topic.is_minesweeper() => t!("game-minesweeper"),
        _ => t!("game-five-in-a-row"),
    }
}

pub fn next_lesson(next: Option<Topic>) -> String {
    next.map_or_else(|| t!("lessons-all-done"), |next| t!("lessons-next", title = title(next)))
}

/// What the lesson teaches, shown beside all its positions.
pub fn teaching(topic: Topic) -> String {
    match topic {
        Topic::Fork => t!("lesson-fork-teaching"),
        Topic::PerfectPlay => t!("lesson-perfect-play-teaching"),
        Topic::FallingDiscs => t!("lesson-falling-discs-teaching"),
        Topic::TwoAtOnce => t!("lesson-two-at-once-teaching"),
        Topic::UnderAThreat => t!("lesson-under-a-threat-teaching"),
        Topic::OddAndEven => t!("lesson-odd-and-even-teaching"),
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

pub fn row_task(exercise: &RowExercise, side: Piece) -> String {
    let task = match exercise.aim {
        _ if exercise.tip == Tip::Fork => t!("exercise-fork"),
        _ if exercise.tip == Tip::TwoWays => t!("exercise-two-at-once"),
        RowAim::OwnRow => t!("exercise-own-row"),
        RowAim::Make(shape) => t!("exercise-make", shape, run = exercise.rules.run()),
        RowAim::WinByFours(count) => t!("exercise-win-by-fours", count),
        RowAim::Defend => t!("exercise-defend"),
        RowAim::FindForbidden => t!("exercise-find-forbidden"),
        RowAim::Trap => t!("exercise-trap"),
    };
    match exercise.to_take_back().first() {
        Some(_) => sentences([t!("exercise-slip"), task]),
        None if matches!(exercise.aim, RowAim::FindForbidden | RowAim::Trap) => task,
        None => sentences([t!("exercise-you-are", side), task]),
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
fn feedback(feedback: &Feedback, tip: Tip, run: usize) -> String {
    let fault = match feedback {
        Feedback::Right => return t!("feedback-right"),
        Feedback::TakeBackFirst => return t!("feedback-take-back"),
        Feedback::OtherKindOfMove(aim) => return how_to(*aim),
        Feedback::NoChord(_) => t!("feedback-no-chord"),
        Feedback::Refused(_) => t!("feedback-refused"),
        Feedback::Makes(_, Shape::Quiet) => t!("feedback-makes-nothing"),
        Feedback::Makes(_, shape) => t!("feedback-makes", shape, run),
        Feedback::Leaves(shape, _) => t!("feedback-leaves", shape, run),
        Feedback::StillLoses(_) => t!("feedback-still-loses"),
        Feedback::NoThreatOnOwnRow(_) => t!("feedback-no-own-row"),
        Feedback::NotForbidden(_) => t!("feedback-not-forbidden"),
        Feedback::NotProvedSafe(_) => t!("feedback-not-proved-safe"),
        Feedback::NotProvedMine(_) => t!("feedback-not-proved-mine"),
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

/// `run` is how many in a row win, which decides what a shape is called.
pub fn message(message: &LessonMessage, tip: Tip, run: usize) -> String {
    match message {
        LessonMessage::Wrong(_, wrong) => feedback(wrong, tip, run),
        LessonMessage::Tip => sentences([tip_text(tip), t!("exercise-again-for-move")]),
        LessonMessage::Answer(square) => sentences([t!("exercise-answer", square), tip_text(tip)]),
        LessonMessage::TakeBackFirst => feedback(&Feedback::TakeBackFirst, tip, run),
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
        Tip::Fork => t!("lesson-fork-tip"),
        Tip::MostLines => t!("lesson-most-lines-tip"),
        Tip::HarmlessBlock => t!("lesson-harmless-block-tip"),
        Tip::FillTheGap => t!("lesson-five-tip"),
        Tip::LongestLine => t!("lesson-four-tip"),
        Tip::OpenThree => t!("lesson-open-three-tip"),
        Tip::OpenFour => t!("lesson-open-four-tip"),
        Tip::Crossing => t!("lesson-four-three-tip"),
        Tip::FourThatBuilds => t!("lesson-win-by-fours-tip"),
        Tip::BlackCrossing => t!("lesson-forbidden-points-tip"),
        Tip::ForbiddenGap => t!("lesson-trap-tip"),
        Tip::ReadySquare => t!("lesson-falling-discs-tip"),
        Tip::TwoWays => t!("lesson-two-at-once-tip"),
        Tip::SquareUnder => t!("lesson-under-a-threat-tip"),
        Tip::OwnRows => t!("lesson-odd-and-even-tip"),
        Tip::CountNeighbours => t!("lesson-counting-tip"),
        Tip::EdgeOne => t!("lesson-one-one-tip"),
        Tip::PastTheOne => t!("lesson-one-two-safe-tip"),
        Tip::PastTheTwo => t!("lesson-one-two-tip"),
        Tip::MinesLeft => t!("lesson-mine-count-tip"),
    }
}
