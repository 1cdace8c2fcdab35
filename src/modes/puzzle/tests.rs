//! Picking puzzles, and the rating.

use super::{
    PickPuzzle, PuzzleAction, PuzzleMode, PuzzleStats, PuzzleStatus, SolveState, Stake, find, link_of, text,
    view::PuzzlesSheet,
};
use crate::{
    app::{Action, Dialog, Input, Lane, board_view::Mark, move_list::Jump},
    modes::row::{ReviewAction, RowMode},
    store::tests::memory::Health,
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
        player::at,
    },
};
use takeback_coach::{Goal, Puzzle, PuzzleTheme, Rating, puzzles};
use takeback_records::link::Link;
use takeback_rules::row::{Rule, Rules, Side};

/// The first two of the collection, each a win in two.
const FIRST: &str = "#/puzzle?win=2&moves=f5k4f4j3n4i2g3";
const SECOND: &str = "#/puzzle?win=2&moves=l5e8k4c6c3g6j3i3";

fn mode(tab: &Tab) -> &PuzzleMode {
    tab.app.mode.downcast_ref().expect("not a puzzle")
}

fn shown_puzzle(tab: &Tab) -> Puzzle {
    find(tab.app.library.puzzles.as_ref().unwrap(), &mode(tab).link).unwrap().1.clone()
}

pub(super) fn read_stats(tab: &mut Tab) -> PuzzleStats {
    tab.send(Dialog::from(PuzzlesSheet));
    let stats = PuzzleStats::of(tab.app.library.achievements.as_ref().unwrap());
    tab.send(Action::SetDialog(None));
    stats
}

/// The move that is hinted in another browser, once the hint has told all.
pub(super) fn hinted_move(link: &str) -> String {
    let mut elsewhere = Browser::new().open(link);
    elsewhere.ask_for_the_move();
    elsewhere.marked(Mark::Suggested)
}

pub fn solve(tab: &mut Tab) {
    while mode(tab).status() != PuzzleStatus::Solved {
        tab.click(&hinted_move(&tab.app.bookmark().link));
    }
}

fn rating_after(attempts: &[(usize, bool)]) -> Rating {
    attempts.iter().fold(Rating::default(), |rating, &(index, solved)| rating.after(puzzles()[index].rating, solved))
}

#[test]
fn only_a_first_attempt_moves_the_rating() {
    let mut tab = Browser::new().open(FIRST);
    solve(&mut tab);
    assert_eq!(read_stats(&mut tab).rating, rating_after(&[(0, true)]));
    assert!(read_stats(&mut tab).rating_change(&mode(&tab).link).is_some_and(|change| change > 0));
    tab.follow(FIRST);
    tab.click("a1");
    tab.reload();
    assert_eq!(read_stats(&mut tab).rating, rating_after(&[(0, true)]));
}

#[test]
fn a_hint_or_a_wrong_try_counts_as_not_solved_even_after_a_reload() {
    for slip in [Action::Hint, Input::Click(at("a1")).into()] {
        let mut tab = Browser::new().open(FIRST);
        tab.send(slip);
        tab.reload();
        assert_eq!(read_stats(&mut tab).solve_state(&puzzles()[0]), SolveState::Missed);
        tab.send(Jump::Start);
        solve(&mut tab);
        let stats = read_stats(&mut tab);
        assert_eq!((stats.rating, stats.solve_state(&puzzles()[0])), (rating_after(&[(0, false)]), SolveState::Solved));
    }
}

#[test]
fn what_is_at_stake_is_told_before_a_miss_and_what_it_cost_after() {
    let stake = |tab: &mut Tab| {
        let stats = read_stats(tab);
        mode(tab).stake(&puzzles(), &stats)
    };
    for slip in [Action::Hint, Input::Click(at("a1")).into()] {
        let mut tab = Browser::new().open(FIRST);
        assert_eq!(stake(&mut tab), Some(Stake::Open));
        tab.send(slip);
        assert_eq!(stake(&mut tab), Some(Stake::Settled(-75)));
        for unrated in [FIRST, "#/puzzle?win=2&moves=h8a1i8a3j8a5"] {
            tab.follow(unrated);
            assert_eq!(stake(&mut tab), None);
        }
    }
}

#[test]
fn every_rule_but_plain_five_in_a_row_is_told() {
    for rule in Rule::WITHOUT_GRAVITY {
        let told = text::rules(Rules::tournament(rule));
        assert_eq!(told.is_some(), rule != Rule::Freestyle);
        assert!(told.is_none_or(|told| told.contains(&crate::i18n::game::rule_name(rule))), "{rule}");
    }
    assert!(text::rules(Rules::TIC_TAC_TOE).is_some_and(|told| told.contains("three in a row")));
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
        assert_eq!(read_stats(tab).rating, rating_after(&[(0, true), (1, false)]));
    }
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tabs[0].back_up());
    assert_eq!(read_stats(&mut elsewhere), read_stats(&mut tabs[0]));
}

#[test]
fn a_puzzle_from_outside_the_collection_is_not_rated() {
    let mut tab = Browser::new().open("#/puzzle?win=2&moves=h8a1i8a3j8a5");
    solve(&mut tab);
    assert_eq!(read_stats(&mut tab).rating, Rating::default());
}

#[test]
fn the_next_puzzle_suits_the_rating_keeps_the_theme_and_is_new_even_without_storage() {
    for health in [Health::Sound, Health::Blocked] {
        let browser = Browser::new();
        browser.set_health(health);
        let (mut tab, mut seen) = (browser.visit(), Vec::new());
        tab.send(PickPuzzle::ByRating(Some(PuzzleTheme::Attack)));
        for _ in 0..14 {
            let puzzle = shown_puzzle(&tab);
            assert!(puzzle.rating < 1000 && puzzle.goal != Goal::Hold && !seen.contains(&puzzle), "{puzzle}");
            seen.push(puzzle);
            tab.send(Action::Hint);
            tab.send(PickPuzzle::Next);
        }
        assert_eq!(read_stats(&mut tab).rating.attempts, 14);
    }
}

#[test]
fn a_chosen_rating_and_theme_hold_for_the_next_puzzle() {
    let mut tab = Browser::new().visit();
    tab.send(PickPuzzle::AtRating(1600, Some(PuzzleTheme::Defence)));
    tab.send(PickPuzzle::Next);
    let puzzle = shown_puzzle(&tab);
    assert!(puzzle.goal == Goal::Hold && puzzle.rating.abs_diff(1600) < 100, "{puzzle}");
    tab.send(PickPuzzle::ByRating(None));
    tab.send(PickPuzzle::Next);
    assert!(shown_puzzle(&tab).rating < 900);
}

fn crop(tab: &Tab) -> String {
    let crop = tab.app.board().crop;
    format!("{} {}", crop.low, crop.high)
}

#[test]
fn the_crop_stays_through_a_solution_and_widens_only_for_play_outside_it() {
    let mut tab = Browser::new().open(FIRST);
    assert_eq!(crop(&tab), "d1 o12");
    solve(&mut tab);
    assert_eq!(crop(&tab), "d1 o12");
    tab.follow(FIRST);
    tab.send(Input::Typed("a1".into()));
    assert_eq!(crop(&tab), "a1 o12");
    tab.send(Jump::TakeBack);
    assert_eq!(crop(&tab), "d1 o12");
    tab.send(PuzzleAction::ShowWholeBoard(true));
    assert_eq!(crop(&tab), "a1 o15");
}

#[test]
fn the_only_square_that_wins_is_never_cropped_away() {
    let tab = Browser::new().open("#/puzzle?win=4&moves=g8e8h8h9&tried=i8g9j8f8");
    assert_eq!(crop(&tab), "c4 l13");
    let with_known_margin = PuzzleMode { margin: Some(2), ..mode(&tab).clone() }.crop();
    assert_eq!((with_known_margin.low, with_known_margin.high), (at("c5"), at("k12")));
}

#[test]
fn a_long_solution_gets_its_wider_margin_from_the_collection() {
    let wide = puzzles().into_iter().find(|puzzle| puzzle.margin == 3).unwrap();
    assert_eq!(Browser::new().open(&Link::Puzzle(link_of(&wide)).to_string()).app.board().crop, wide.crop());
}

#[test]
fn a_pick_that_waits_for_the_collection_gives_way_to_a_new_game() {
    let mut tab = Browser::new().visit();
    tab.act(PickPuzzle::Daily);
    assert!(tab.app.job(Lane::Reading).is_some());
    tab.follow(GOMOKU);
    assert!(tab.app.mode.downcast_ref::<RowMode>().is_some());
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_all() {
    let daily = |first_link| {
        let mut tab = Browser::new().open(first_link);
        tab.click("a1");
        tab.send(PickPuzzle::Daily);
        tab.share()
    };
    assert_eq!(daily(FIRST), daily(GOMOKU));
}

#[test]
fn a_review_leaves_the_players_own_moments_as_puzzles() {
    // X ignores an open three, and O, the computer, misses the open four.
    let mut tab = Browser::new().open("#/row?size=9x9&second=easy&moves=d4d5e3e5c2f5a1a9i1c5b5g5");
    tab.send(ReviewAction::Open);
    tab.reload();
    let own = read_stats(&mut tab).own;
    assert!(own.len() >= 2 && own.iter().all(|puzzle| puzzle.setup.turn == Side::First), "{own:?}");

    let index = own.iter().position(|puzzle| puzzle.setup.stones.concat().len() == 6).unwrap();
    tab.send(PickPuzzle::Own);
    assert_eq!(*mode(&tab).link, own[0]);
    tab.follow(&Link::Puzzle(own[index].clone()).to_string());
    tab.click("a1");
    assert!(matches!(mode(&tab).status(), PuzzleStatus::Wrong(_)));
    tab.send(Jump::TakeBack);
    solve(&mut tab);
    tab.send(PickPuzzle::Next);
    assert!(own.contains(&mode(&tab).link) && *mode(&tab).link != own[index]);
    assert_eq!(read_stats(&mut tab).rating, Rating::default());
}

#[test]
fn every_puzzle_comes_back_from_its_link() {
    for puzzle in puzzles() {
        let link = Link::Puzzle(link_of(&puzzle));
        assert_eq!(link.to_string().parse(), Ok(link));
    }
}
