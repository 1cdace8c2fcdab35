//! Picking puzzles, and the rating.

use super::{Pick, Progress, PuzzleMode, Score, Standing, find, view::PuzzlesSheet};
use crate::{
    app::{Action, Dialog, Input, Lane, Mode, board_view::Mark, timeline::Jump},
    modes::row::{ReviewAction, RowMode},
    store::tests::memory::Health,
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
    },
};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, Rating, puzzles};

/// The first two of the collection, each a win in two.
const FIRST: &str = "#/puzzle?win=2&moves=f5k4f4j3n4i2g3";
const SECOND: &str = "#/puzzle?win=2&moves=l5e8k4c6c3g6j3i3";

fn puzzle(tab: &Tab) -> &PuzzleMode {
    tab.app.mode.downcast_ref().expect("not a puzzle")
}

fn problem(tab: &Tab) -> Puzzle {
    find(tab.app.library.problems.as_ref().unwrap(), &puzzle(tab).puzzle).unwrap().1.clone()
}

fn standing(tab: &mut Tab) -> Standing {
    tab.send(Dialog::from(PuzzlesSheet));
    let standing = Standing::of(tab.app.library.achievements.as_ref().unwrap());
    tab.send(Action::Show(None));
    standing
}

/// Plays the moves that are hinted in another browser.
fn solve(tab: &mut Tab) {
    while puzzle(tab).progress() != Progress::Solved {
        let mut elsewhere = Browser::new().open(&tab.app.bookmark().link);
        elsewhere.send(Action::Hint);
        tab.click(&elsewhere.marked(Mark::Advised));
    }
}

fn rating_after(attempts: &[(usize, bool)]) -> Rating {
    attempts.iter().fold(Rating::default(), |rating, &(place, solved)| rating.after(puzzles()[place].rating, solved))
}

#[test]
fn only_a_first_attempt_moves_the_rating() {
    let mut tab = Browser::new().open(FIRST);
    solve(&mut tab);
    assert_eq!(standing(&mut tab).rating, rating_after(&[(0, true)]));
    assert!(standing(&mut tab).change_by(&puzzle(&tab).puzzle).is_some_and(|change| change > 0));
    tab.follow(FIRST);
    tab.click("a1");
    tab.reload();
    assert_eq!(standing(&mut tab).rating, rating_after(&[(0, true)]));
}

#[test]
fn a_hint_or_a_wrong_try_counts_as_not_solved_even_after_a_reload() {
    for slip in [Action::Hint, Input::Click(crate::testing::player::at("a1")).into()] {
        let mut tab = Browser::new().open(FIRST);
        tab.send(slip);
        tab.reload();
        assert_eq!(standing(&mut tab).score(&puzzles()[0]), Score::Missed);
        tab.send(Jump::Start);
        solve(&mut tab);
        let standing = standing(&mut tab);
        assert_eq!((standing.rating, standing.score(&puzzles()[0])), (rating_after(&[(0, false)]), Score::Solved));
    }
}

#[test]
fn tabs_that_have_not_heard_of_each_other_count_each_puzzle_once() {
    let browser = Browser::new();
    let mut tabs = [FIRST, SECOND, FIRST].map(|link| browser.open(link));
    solve(&mut tabs[0]);
    tabs[1].click("a1");
    tabs[2].click("a1");
    for tab in &mut tabs {
        tab.catch_up();
        assert_eq!(standing(tab).rating, rating_after(&[(0, true), (1, false)]));
    }
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tabs[0].back_up());
    assert_eq!(standing(&mut elsewhere), standing(&mut tabs[0]));
}

#[test]
fn a_puzzle_from_outside_the_collection_is_not_rated() {
    let mut tab = Browser::new().open("#/puzzle?win=2&moves=h8a1i8a3j8a5");
    solve(&mut tab);
    assert_eq!(standing(&mut tab).rating, Rating::default());
}

#[test]
fn the_next_puzzle_suits_the_rating_keeps_the_theme_and_is_new_even_without_storage() {
    for health in [Health::Sound, Health::Blocked] {
        let browser = Browser::new();
        browser.set_health(health);
        let (mut tab, mut seen) = (browser.visit(), Vec::new());
        tab.send(Pick::Suiting(Some(PuzzleTheme::Attack)));
        for _ in 0..14 {
            let problem = problem(&tab);
            assert!(problem.rating < 1000 && problem.goal != Goal::Hold && !seen.contains(&problem), "{problem}");
            seen.push(problem);
            tab.send(Action::Hint);
            tab.send(Pick::Next);
        }
        assert_eq!(standing(&mut tab).rating.attempts, 14);
    }
}

#[test]
fn a_pick_that_waits_for_the_collection_gives_way_to_a_new_game() {
    let mut tab = Browser::new().visit();
    tab.act(Pick::Daily);
    assert!(tab.app.job(Lane::Reading).is_some());
    tab.follow(GOMOKU);
    assert!(tab.app.mode.downcast_ref::<RowMode>().is_some());
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_all() {
    let daily = |first_link| {
        let mut tab = Browser::new().open(first_link);
        tab.click("a1");
        tab.send(Pick::Daily);
        tab.share()
    };
    assert_eq!(daily(FIRST), daily(GOMOKU));
}

#[test]
fn a_review_leaves_the_players_own_moments_as_puzzles() {
    // White ignores an open three, and Black, the computer, misses the open four.
    let mut tab = Browser::new().open("#/row?size=9x9&first=easy&moves=d5c6e5d4f5a1a9i1c5b5g5");
    tab.send(ReviewAction::Open);
    tab.reload();
    let own = standing(&mut tab).own;
    assert!(own.len() >= 2 && own.iter().all(|puzzle| puzzle.moves.len() % 2 == 1), "{own:?}");

    let place = own.iter().position(|puzzle| puzzle.moves.len() == 5).unwrap();
    tab.send(Pick::Own(place));
    tab.click("a1");
    assert!(matches!(puzzle(&tab).progress(), Progress::Wrong(_)));
    tab.send(Jump::TakeBack);
    solve(&mut tab);
    tab.send(Pick::Next);
    assert!(own.contains(&puzzle(&tab).puzzle) && *puzzle(&tab).puzzle != own[place]);
    assert_eq!(standing(&mut tab).rating, Rating::default());
}
