//! Which days count, and what is shared of one.

use super::{TodaySheet, days::Days, text};
use crate::{
    app::{Action, Dialog},
    modes::puzzle::{DailyResult, PickPuzzle, tests::solve},
    testing::browser::{Browser, Tab, now, step_date},
};
use std::rc::Rc;
use takeback_coach::puzzles;
use takeback_mines::Field;
use takeback_records::game::{Achievement, Day, Key, MinesStats, PlayedBoard};

const HOUR: u64 = 60 * 60 * 1000;
const DAY_SECONDS: i64 = 24 * 60 * 60;

fn today() -> Day {
    Day::at(now())
}

fn read_days(tab: &mut Tab) -> Days {
    tab.send(Dialog::from(TodaySheet));
    let library = &tab.app.library;
    let days = Days::of(library.achievements.as_ref().unwrap(), library.puzzles.as_ref().unwrap());
    tab.send(Action::SetDialog(None));
    days
}

fn solve_daily(tab: &mut Tab) {
    tab.send(PickPuzzle::Daily);
    solve(tab);
}

/// A day's board, ended so many hours after that day began.
fn board(day: u32, hours: u64, is_cleared: bool) -> (Key, Achievement) {
    let at = Day(day).since_1970() * Day::MILLISECONDS + hours * HOUR;
    let played = PlayedBoard {
        game: Key(day.into()),
        at,
        field: Field::BEGINNER,
        day: Some(Day(day)),
        is_cleared,
        assisted: false,
        milliseconds: 41_250,
        clicks: 20,
        bbbv: 20,
        bbbv_done: 20,
    };
    (played.game, Achievement::MinesStats(MinesStats::Board(played)))
}

fn days_of(achievements: impl IntoIterator<Item = (Key, Achievement)>) -> Days {
    Days::of(&Rc::new(achievements.into_iter().collect()), &puzzles())
}

#[test]
fn puzzles_and_minefields_make_one_streak_which_lasts_until_a_whole_day_is_missed() {
    let puzzle = |day| (Key(1000 + u64::from(day)), Achievement::DailyPuzzle(Day(day)));
    let days = days_of([puzzle(1), board(2, 9, true), puzzle(3), board(3, 9, true), board(4, 9, false), puzzle(5)]);
    assert_eq!([3, 4, 5, 6, 7].map(|today| days.streak(Day(today))), [3, 3, 1, 1, 0]);
    assert_eq!(days.longest_streak(), 3);
}

#[test]
fn a_minefield_counts_on_its_day_and_just_after_midnight_but_no_later() {
    assert_eq!([0, 23, 24, 25].map(|hours| days_of([board(9, hours, true)]).longest_streak()), [1, 1, 1, 0]);
}

#[test]
fn solving_the_puzzle_each_day_makes_a_streak_that_a_backup_keeps() {
    let mut tab = Browser::new().visit();
    solve_daily(&mut tab);
    assert_eq!(read_days(&mut tab).on(today()).puzzle, Some(DailyResult::FirstTry));
    step_date(DAY_SECONDS);
    tab.send(PickPuzzle::Daily);
    tab.send(Action::Hint);
    let days = read_days(&mut tab);
    assert_eq!((days.on(today()).puzzle, days.streak(today())), (Some(DailyResult::Tried), 1));
    solve(&mut tab);
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tab.back_up());
    let days = read_days(&mut elsewhere);
    assert_eq!((days.on(today()).puzzle, days.streak(today())), (Some(DailyResult::Solved), 2));
}

#[test]
fn a_puzzle_that_was_solved_before_its_day_counts_only_when_it_is_solved_again() {
    let mut tab = Browser::new().visit();
    // A defence is judged again after a reload, so it is solved anew with no move made.
    while {
        tab.send(PickPuzzle::Daily);
        !tab.share().contains("goal=hold")
    } {
        step_date(DAY_SECONDS);
    }
    step_date(-30 * DAY_SECONDS);
    solve(&mut tab);
    step_date(30 * DAY_SECONDS);
    tab.reload();
    assert_eq!(read_days(&mut tab), Days::default());
    solve_daily(&mut tab);
    assert_eq!(read_days(&mut tab).on(today()).puzzle, Some(DailyResult::Solved));
}

#[test]
fn the_days_of_the_first_release_count() {
    // Its puzzle of day 360.
    let link = "#/puzzle?rule=renju&goal=hold&moves=e8h9g8j8h8g7i7h7g6f6h6j6e5f5g5i4h5e3f4";
    let attempt = |day: u64, more: &str| {
        let at = (20_453 + day) * Day::MILLISECONDS + HOUR;
        let stored = format!(r#"{{"attempt":{{"at":{at},"rating":1200,{more}}}}}"#);
        (Key::of_text(link).then("attempt"), serde_json::from_str(&stored).unwrap())
    };
    let solved = (Key::of_text(link), Achievement::Solved { puzzle: link.into() });
    assert_eq!(days_of([attempt(360, r#""is_solved":true"#)]).streak(Day(360)), 1);
    assert_eq!(days_of([attempt(360, r#""is_solved":false"#), solved.clone()]).streak(Day(360)), 1);
    assert_eq!(days_of([attempt(360, r#""is_solved":false"#)]).longest_streak(), 0);
    assert_eq!(days_of([attempt(359, r#""is_solved":true"#), solved]).longest_streak(), 0);
    assert_eq!(days_of([attempt(360, r#""is_solved":true,"is_daily":false"#)]).longest_streak(), 0);
}

#[test]
fn the_shared_result_has_a_line_for_each_thing_done() {
    let days = days_of([board(8, 9, true), board(9, 9, true), (Key(0), Achievement::DailyPuzzle(Day(9)))]);
    assert_eq!(
        text::shared_result(Day(9), &days.on(Day(9)), days.streak(Day(9))),
        "Takeback, day 9\n🧩 Puzzle solved\n💣 Beginner · Cleared in 41.25 s\n🔥 2 days in a row"
    );
}

#[test]
fn of_two_devices_first_tries_the_earlier_counts_on_both() {
    let mut tabs = [(9, true), (10, false)].map(|(hours, is_cleared)| {
        let (mut tab, (id, played)) = (Browser::new().visit(), board(9, hours, is_cleared));
        tab.app.library.save_achievement(id, Some(played));
        tab.send(Dialog::Library);
        tab
    });
    let backups = tabs.each_mut().map(|tab| tab.back_up());
    for (tab, backup) in tabs.iter_mut().zip(backups.iter().rev()) {
        tab.open_file(backup);
        assert_eq!(read_days(tab).longest_streak(), 1);
    }
}
