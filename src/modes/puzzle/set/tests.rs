//! Making a puzzle, gathering a set, solving it, and printing it.

use super::{NextPuzzle, OwnSetAction, SetMode};
use crate::{
    app::{Action, Mode, move_list::Jump},
    i18n,
    modes::{
        puzzle::{PuzzleMode, PuzzleStatus, tests::read_stats, worksheet},
        setup::SetupAction,
        testing::message_for_bad_link,
    },
    testing::browser::{Browser, Tab},
    worker::{Report, Runner},
};
use takeback_coach::{PuzzleTheme, Rating, puzzles};
use takeback_engine::system_clock;
use takeback_records::link::{Link, PuzzleLink, PuzzleSet};
use takeback_rules::row::Side;

/// The first is of the collection. The others are won by f8 or j8, and by e5.
const LINKS: [&str; 3] =
    ["#/puzzle?win=2&moves=f5k4f4j3n4i2g3", "#/puzzle?win=2&black=g8h8i8", "#/puzzle?size=9x9&win=1&black=a5b5c5d5"];

fn puzzle(link: &str) -> PuzzleLink {
    if let Ok(Link::Puzzle(puzzle)) = link.parse() { puzzle } else { panic!("{link}") }
}

fn set() -> PuzzleSet {
    PuzzleSet { title: "Monday".into(), puzzles: LINKS.map(puzzle).into() }
}

fn mode(tab: &Tab) -> &SetMode {
    tab.app.mode.downcast_ref().expect("not a set")
}

#[test]
fn the_editor_makes_a_puzzle_of_the_shortest_win() {
    let mut tab = Browser::new().open("#/setup?size=15x15&look=stones&black=g8h8i9i10&white=a1");
    tab.send(SetupAction::MakePuzzle);
    assert_eq!(tab.share(), "#/puzzle?win=3&black=i10i9g8h8&white=a1");
    let mut pupil = Browser::new().open(&tab.share());
    crate::modes::puzzle::tests::solve(&mut pupil);
    assert_eq!(pupil.app.mode.downcast_ref::<PuzzleMode>().unwrap().status(), PuzzleStatus::Solved);
}

#[test]
fn a_position_with_no_win_stays_in_the_editor() {
    let mut tab = Browser::new().open("#/setup?size=15x15&look=stones&black=g8h8i8");
    tab.send(SetupAction::SetTurn(Side::Second));
    tab.send(SetupAction::MakePuzzle);
    assert!(i18n::notices::alert(&tab.alert().unwrap()).contains("no forced win for White"));
    // An answer about a position that has changed since is dropped.
    tab.send(SetupAction::SetTurn(Side::First));
    tab.act(SetupAction::MakePuzzle);
    tab.click("h8");
    assert_eq!((tab.share().starts_with("#/setup"), tab.alert()), (true, None));
}

#[test]
fn only_a_first_try_scores_and_a_reload_forgets_nothing() {
    let mut tab = Browser::new().open(&set().to_fragment().to_string());
    tab.send(NextPuzzle);
    tab.click("a1");
    tab.send(Jump::TakeBack);
    tab.reload();
    tab.click("j8");
    tab.reload();
    assert_eq!((mode(&tab).results.len(), mode(&tab).decided(), mode(&tab).puzzle.tried().len()), (1, Some(false), 2));
    tab.send(NextPuzzle);
    tab.click("e5");
    tab.reload();
    tab.send(NextPuzzle);
    tab.reload();
    assert_eq!((&mode(&tab).results[..], mode(&tab).is_over()), (&[false, false, true][..], true));
    assert_eq!((mode(&tab).link(), read_stats(&mut tab).rating), (set().to_fragment(), Rating::default()));
    tab.send(Action::PlayAgain);
    assert!(mode(&tab).results.is_empty());
    assert!(message_for_bad_link("#/puzzle-set?set=abc").contains("damaged or cut short"));
}

#[test]
fn two_tabs_gather_one_set_which_a_backup_keeps() {
    let browser = Browser::new();
    let (mut one, mut two) = (browser.visit(), browser.visit());
    let only = |link| [puzzle(link)].into();
    one.send(OwnSetAction::Add(only("#/puzzle?win=1&black=a1b1c1d1")));
    one.send(OwnSetAction::Add(only(LINKS[0])));
    two.send(OwnSetAction::Add(only(LINKS[1])));
    two.send(OwnSetAction::SetTitle("Monday".into()));
    one.send(OwnSetAction::Add(only(LINKS[2])));
    one.send(OwnSetAction::Remove(only("#/puzzle?win=1&black=a1b1c1d1")));
    one.send(OwnSetAction::Remove(only(LINKS[0])));
    one.send(OwnSetAction::Restore(only(LINKS[0])));
    one.catch_up();
    assert_eq!(one.app.profile.puzzle_set.to_set(), set());
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&one.back_up());
    assert_eq!(elsewhere.app.profile.puzzle_set.to_set(), set());

    one.send(OwnSetAction::Add(worksheet::pick(&puzzles(), None, 2000, PuzzleSet::MAX_PUZZLES, 1).puzzles.into()));
    assert!(one.alert().is_some() && one.app.profile.puzzle_set.to_set() == set());
}

#[test]
fn a_worksheet_has_different_puzzles_of_its_theme_with_room_for_their_answers() {
    let all = puzzles();
    for theme in [PuzzleTheme::Defence, PuzzleTheme::ForbiddenPoint, PuzzleTheme::QuietMove] {
        let set = worksheet::pick(&all, Some(theme), 1200, 6, 3);
        let mut found: Vec<_> =
            set.puzzles.iter().map(|link| crate::modes::puzzle::find(&all, link).unwrap()).collect();
        assert!(found.iter().all(|(_, puzzle)| puzzle.is_of(Some(theme))));
        found.sort_by_key(|&(index, _)| index);
        found.dedup();
        assert_eq!(found.len(), 6);

        let mut prepared = Vec::new();
        let job = worksheet::job(&set, |puzzle| Link::Puzzle(puzzle.clone()).to_string());
        Runner::new(system_clock).run(&job, &mut |report| {
            if let Report::Worksheet(tasks) = report {
                prepared = tasks;
            }
        });
        let printout = worksheet::printout(&set, prepared.clone());
        assert_eq!((printout.figures.len(), printout.answers.len()), (6, 6));
        for ((figure, answer), (solution, _)) in printout.figures.iter().zip(&printout.answers).zip(prepared) {
            let line = solution.unwrap().line;
            assert!(line.iter().all(|&point| figure.board.crop.contains(point)) && figure.qr_code.is_some());
            assert!(answer.starts_with(&line[0].to_string()), "{answer}");
        }
    }
}
