//! A puzzle run: its clock, its score and what it leaves behind.

use super::{NoHints, Phase, Run, RunAction, RunMode};
use crate::{
    app::{Action, EffectEvent, Mode, board_view::Mark, move_list::Jump, notices::Alert},
    modes::puzzle::{
        PuzzleStats, PuzzleStatus,
        tests::{hinted_move, read_stats},
    },
    testing::browser::{Browser, Tab, instant, step_date, wait},
};
use std::rc::Rc;
use takeback_records::game::Achievement;

fn start(browser: &Rc<Browser>) -> Tab {
    let mut tab = browser.open("#/puzzle-run");
    tab.send(RunAction::Start);
    tab
}

fn run(tab: &Tab) -> &Run {
    tab.app.mode.downcast_ref::<RunMode>().and_then(|mode| mode.run.as_ref()).expect("no run")
}

/// To the nearest ten, since each step of a test takes a little time.
fn seconds_left(tab: &Tab) -> u32 {
    (run(tab).clock.left(instant()) + 5000) / 10_000 * 10
}

fn pass_time(tab: &mut Tab, seconds: u64) {
    wait(seconds);
    tab.send(EffectEvent::Tick);
}

fn right_move(tab: &Tab) -> String {
    hinted_move(&run(tab).puzzle.link_to_resume().to_string())
}

fn solve(tab: &mut Tab, count: u16) {
    let target = run(tab).score + count;
    while run(tab).score < target {
        // The clock is shared with the tab that gives the hint.
        tab.send(EffectEvent::Visible(false));
        pass_time(tab, 1);
        let square = right_move(tab);
        tab.send(EffectEvent::Visible(true));
        tab.click(&square);
    }
    pass_time(tab, 1);
}

#[test]
fn a_run_gets_harder_repeats_nothing_and_leaves_only_its_score() {
    let mut tab = start(&Browser::new());
    solve(&mut tab, 8);
    let seen = &run(&tab).seen;
    assert!(seen[0].rating < 750 && seen[8].rating > 1000, "{seen:?}");
    assert!(seen.iter().enumerate().all(|(index, puzzle)| !seen[..index].contains(puzzle)));
    tab.click("a1");
    let mut expected = PuzzleStats::default();
    expected.best_run = 8;
    assert_eq!(read_stats(&mut tab), expected);
    let achievements = tab.app.library.achievements.as_ref().unwrap();
    assert!(achievements.values().all(|achievement| matches!(achievement, Achievement::PuzzleRun(_))));
}

#[test]
fn a_miss_and_a_skip_each_cost_ten_seconds_and_bring_another_puzzle() {
    let mut tab = start(&Browser::seeded(1));
    tab.click("a1");
    assert_eq!(tab.marked(Mark::WrongTry), "a1");
    pass_time(&mut tab, 1);
    tab.act(RunAction::Skip);
    tab.act(RunAction::Skip);
    pass_time(&mut tab, 1);
    assert_eq!((seconds_left(&tab), run(&tab).seen.len(), run(&tab).score), (160, 3, 0));
}

#[test]
fn hint_and_undo_give_no_help() {
    let mut tab = start(&Browser::new());
    tab.send(Action::Hint);
    assert_eq!((tab.alert(), tab.marked(Mark::Suggested)), (Some(Alert::Mode(Rc::new(NoHints))), String::new()));
    tab.click(&right_move(&tab));
    let board = tab.app.board();
    tab.send(Jump::TakeBack);
    assert_eq!(tab.app.board(), board);
}

#[test]
fn the_clock_waits_for_start_for_a_hidden_page_and_for_home_and_ignores_the_date() {
    let mut tab = Browser::new().open("#/puzzle-run");
    pass_time(&mut tab, 500);
    tab.send(RunAction::Start);
    pass_time(&mut tab, 30);
    tab.act(EffectEvent::Visible(false));
    wait(500);
    tab.act(EffectEvent::Visible(true));
    tab.act(Action::ShowHome(true));
    wait(500);
    tab.act(Action::ShowHome(false));
    step_date(5000);
    pass_time(&mut tab, 30);
    assert_eq!(seconds_left(&tab), 120);
}

#[test]
fn a_winning_move_after_the_three_minutes_does_not_count() {
    let mut tab = start(&Browser::new());
    tab.click(&right_move(&tab));
    let last = right_move(&tab);
    wait(180);
    tab.click(&last);
    assert_eq!((run(&tab).puzzle.status(), run(&tab).phase, run(&tab).score), (PuzzleStatus::Solved, Phase::Over, 0));
}

#[test]
fn the_best_score_outlasts_a_reload_a_worse_run_in_another_tab_and_a_backup() {
    let browser = Browser::new();
    let (mut better, mut worse) = (start(&browser), start(&browser));
    solve(&mut better, 2);
    better.reload();
    assert!(better.app.mode.downcast_ref::<RunMode>().is_some_and(|mode| mode.run.is_none()));
    solve(&mut worse, 1);
    worse.catch_up();
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&worse.back_up());
    assert_eq!([&mut better, &mut worse, &mut elsewhere].map(|tab| read_stats(tab).best_run), [2; 3]);
    better.send(RunAction::Start);
    solve(&mut better, 1);
    assert!(!run(&better).is_a_record());
}
