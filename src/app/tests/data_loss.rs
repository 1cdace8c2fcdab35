//! Nothing that the player did not delete is lost.

use crate::{
    app::{
        Action, Destination, Dialog, EffectEvent, HistoryUpdate, Input,
        files::FileAction,
        library::LibraryAction,
        move_list::{Jump, Navigation},
        notices::Alert,
    },
    modes::mines::MinesStatus,
    store::{ImportCounts, Settings},
    testing::{GOMOKU, TIC_TAC_TOE, TWO_MINES, browser::Browser, player::at},
};
use std::rc::Rc;
use takeback_records::Overrides;
use takeback_rules::row::Rule;

const CLUB: &str = "(;GM[4]SZ[15];B[hh](;W[ig])(;W[gi];B[fj]C[the quiet move])(;W[gg]))";

fn as_renju() -> FileAction {
    FileAction::Reread(Overrides { rule: Some(Rule::Renju), ..Overrides::default() })
}

#[test]
fn a_game_won_in_another_tab_stays_won() {
    for hears_first in [false, true] {
        let browser = Browser::new();
        let mut first = browser.open(TWO_MINES);
        first.flag("a4");
        browser.visit().click("c1");
        if hears_first {
            first.catch_up();
        }
        first.open_saved(first.id());
        first.reload();
        assert_eq!(first.mines().status(), MinesStatus::Won);
    }
}

#[test]
fn an_older_backup_does_not_overwrite_a_won_game() {
    let mut tab = Browser::new().open(TWO_MINES);
    let backup = tab.back_up();
    tab.click("c1");
    tab.open_file(&backup);
    assert_eq!(
        tab.app.library.import.as_ref().unwrap().imported,
        ImportCounts { already_here: 1, ..ImportCounts::default() }
    );
    tab.reload();
    assert_eq!(tab.mines().status(), MinesStatus::Won);
    assert_eq!(tab.details(tab.id()), "Ready-made board · won · 2 moves");
}

#[test]
fn two_tabs_that_part_ways_keep_both_lines_in_one_game() {
    let browser = Browser::new();
    let mut first = browser.open(GOMOKU);
    first.click("h8");
    let mut second = browser.visit();
    first.click("i9");
    second.click("g7");
    first.catch_up();
    assert_eq!(first.lines(), ["h8 g7", "h8 i9"]);
    assert_eq!(second.lines(), first.lines());
    assert_eq!((first.shown(), second.shown()), ("h8 i9".into(), "h8 g7".into()));
    assert_eq!(first.details(first.id()), "Two players · unfinished · 2 moves");
}

#[test]
fn a_tab_that_awaits_the_computer_shows_the_reply_that_another_tab_got_first() {
    let browser = Browser::new();
    let mut first = browser.open(&format!("{GOMOKU}&second=easy"));
    first.click("h8");
    let mut second = browser.visit();
    second.act(Input::Click(at("a1")));
    second.save();
    first.catch_up();
    first.act(Jump::End);
    assert!(first.row().thinking_level().is_some());
    second.settle();
    first.catch_up();
    assert_eq!(first.shown().split(' ').count(), 4);
    assert_eq!((first.shown(), first.lines()), (second.shown(), vec![second.shown()]));
}

#[test]
fn a_stale_tab_does_not_bring_back_a_deleted_branch() {
    let browser = Browser::new();
    let mut first = browser.visit();
    first.open_file(CLUB);
    let mut stale = browser.visit();
    first.delete_branch("h8 g7");
    stale.click("a1");
    stale.reload();
    assert_eq!(stale.lines(), ["h8 g9", "h8 i9 a1"]);
}

#[test]
fn a_stale_tab_does_not_revert_settings() {
    let browser = Browser::new();
    let (mut first, mut stale) = (browser.visit(), browser.visit());
    first.send(Action::SetSettings(Settings { move_numbers: true, ..first.app.profile.settings }));
    stale.send(Action::SetSettings(Settings { sound: false, ..stale.app.profile.settings }));
    first.catch_up();
    let both = Settings { move_numbers: true, sound: false, ..Settings::default() };
    assert_eq!((first.app.profile.settings, browser.visit().app.profile.settings), (both, both));
}

#[test]
fn a_stale_tab_does_not_revert_a_name() {
    let browser = Browser::new();
    let mut stale = browser.open(GOMOKU);
    stale.click("h8");
    browser.visit().rename("Club night");
    stale.click("i9");
    stale.reload();
    assert_eq!(stale.name(), "Club night");
}

#[test]
fn undoing_a_deletion_brings_back_its_comments_after_its_first_move_is_played_again() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab.delete_branch("h8 g7");
    tab.jump(1);
    tab.click("g7");
    tab.send(Navigation::UndoDelete);
    assert_eq!(tab.node("h8 g7 f6").comment, "the quiet move");
    tab.reload();
    assert_eq!(tab.node("h8 g7 f6").comment, "the quiet move");
}

#[test]
fn deletions_are_undone_latest_first_whatever_was_said_in_between() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab.delete_branch("h8 g7");
    tab.delete_branch("h8 g9");
    tab.share();
    tab.click("h8");
    tab.send(Navigation::UndoDelete);
    assert_eq!(tab.lines(), ["h8 g9", "h8 i9"]);
    tab.send(Navigation::UndoDelete);
    assert!(!tab.app.mode.move_list().can_restore_branch);
    tab.reload();
    assert_eq!(tab.lines(), ["h8 g7 f6", "h8 g9", "h8 i9"]);
}

#[test]
fn a_deletion_can_still_be_undone_after_a_link_or_the_library_reopens_the_game() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab.delete_branch("h8 g7");
    tab.follow(&format!("{}a1", tab.app.mode.link()));
    tab.delete_branch("h8 g9");
    tab.open_saved(tab.id());
    tab.send(Navigation::UndoDelete);
    tab.send(Navigation::UndoDelete);
    tab.reload();
    assert_eq!(tab.lines(), ["h8 g7 f6", "h8 g9", "h8 i9 a1"]);
    assert_eq!(tab.node("h8 g7 f6").comment, "the quiet move");
}

#[test]
fn a_newer_backups_name_is_taken_and_an_older_ones_is_not() {
    let (mut home, mut away) = (Browser::new().open(GOMOKU), Browser::new().visit());
    home.click("h8");
    home.rename("First");
    let older = home.back_up();
    home.rename("Second");
    for (backup, name) in [(older.clone(), "First"), (home.back_up(), "Second"), (older, "Second")] {
        away.open_file(&backup);
        assert_eq!(away.listed(home.id()).name, name);
    }
}

#[test]
fn a_backup_brings_back_a_deleted_game_and_deletes_nothing() {
    let (mut home, mut away) = (Browser::new().visit(), Browser::new().visit());
    home.open_file(CLUB);
    let (id, whole) = (home.id(), home.back_up());
    away.open_file(&whole);
    home.delete_branch("h8 g7");
    away.open_file(&home.back_up());
    home.send(LibraryAction::Delete(vec![id]));
    away.open_file(&home.back_up());
    home.open_file(&whole);
    for mut tab in [home, away] {
        tab.open_saved(id);
        assert_eq!(tab.lines(), ["h8 g7 f6", "h8 g9", "h8 i9"]);
    }
}

#[test]
fn changing_a_files_assumed_rule_keeps_its_name_and_leaves_one_game() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab.rename("Club night");
    tab.send(as_renju());
    assert_eq!((tab.name(), tab.row().game.state.options.rules.rule()), ("Club night", Rule::Renju));

    tab.follow(GOMOKU);
    assert_eq!(tab.library().len(), 1);
    tab.open_file(CLUB);
    tab.send(as_renju());
    tab.reload();
    assert_eq!((tab.library().len(), tab.name()), (1, "Club night"));
}

#[test]
fn changing_a_files_assumed_rule_keeps_what_another_tab_played_in_it() {
    let browser = Browser::new();
    let mut first = browser.visit();
    first.open_file(CLUB);
    let id = first.id();
    browser.visit().click("a1");
    first.send(as_renju());
    first.open_saved(id);
    assert_eq!(first.lines(), ["h8 g7 f6", "h8 g9", "h8 i9 a1"]);
}

#[test]
fn a_file_opened_again_is_the_same_game_with_what_was_added() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab.click("a1");
    tab.rename("Club night");
    tab.delete_branch("h8 g7");
    tab.open_file(CLUB);
    tab.reload();
    assert_eq!(tab.lines(), ["h8 g7 f6", "h8 g9", "h8 i9 a1"]);
    assert_eq!((tab.library().len(), tab.name()), (1, "Club night"));
    assert_eq!(tab.listed(tab.id()).summary.moves(), 3);
}

#[test]
fn going_back_to_a_deleted_game_does_not_revive_it() {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    let entry = Rc::new(tab.app.bookmark());
    tab.send(LibraryAction::Delete(vec![tab.id()]));
    tab.send(Action::Open(Destination::Bookmark(entry), HistoryUpdate::Keep));
    assert_eq!(tab.alert(), Some(Alert::GameNotFound));
    assert_eq!(tab.library().len(), 0);
}

#[test]
fn deleted_games_come_back_whole_latest_first() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("c1");
    let won = tab.id();
    tab.open_file(CLUB);
    tab.rename("Club night");
    let club = tab.id();
    tab.send(LibraryAction::Delete(vec![won]));
    tab.send(LibraryAction::Delete(vec![club]));
    tab.send(LibraryAction::UndoDelete);
    assert_eq!(tab.library().len(), 1);
    tab.open_saved(club);
    assert_eq!((tab.name(), &*tab.node("h8 g7 f6").comment), ("Club night", "the quiet move"));
    tab.send(LibraryAction::UndoDelete);
    assert_eq!(tab.details(won), "Ready-made board · won · 2 moves");
}

#[test]
fn playing_on_in_a_game_that_another_tab_deleted_keeps_it_and_looking_does_not() {
    for hears_first in [false, true] {
        let browser = Browser::new();
        let mut first = browser.visit();
        first.open_file(CLUB);
        browser.visit().send(LibraryAction::Delete(vec![first.id()]));
        if hears_first {
            first.catch_up();
        }
        first.jump(1);
        assert_eq!(first.library().len(), 0);
        first.click("a1");
        first.reload();
        assert_eq!(first.lines(), ["h8 a1", "h8 g7 f6", "h8 g9", "h8 i9"]);
    }
}

#[test]
fn a_reload_keeps_a_move_however_far_its_saving_had_got() {
    for steps in 0..4 {
        let mut tab = Browser::new().open(TWO_MINES);
        tab.act(Input::RightClick(at("a4")));
        for step in 0..steps {
            if step == 0 { tab.act(EffectEvent::Save) } else { assert!(tab.step_store()) }
        }
        tab.reload();
        assert_eq!(tab.shown(), "deal b3 5x4 88000 flag a4");
        assert_eq!(tab.browser.local_storage.borrow().keys().collect::<Vec<_>>(), ["takeback:place"]);
    }
}

#[test]
fn a_game_with_no_moves_survives_a_reload_but_is_not_listed() {
    let mut tab = Browser::new().open(TIC_TAC_TOE);
    let options = tab.row().game.state.options;
    tab.reload();
    assert_eq!((tab.row().game.state.options, tab.library().len()), (options, 0));
}

#[test]
fn an_open_library_follows_another_tabs() {
    let browser = Browser::new();
    let (mut watching, mut busy) = (browser.visit(), browser.open(GOMOKU));
    watching.send(Dialog::Library);
    let mut names = || {
        watching.catch_up();
        watching.app.library.game_list.as_ref().unwrap().games.iter().map(|game| game.name.clone()).collect::<Vec<_>>()
    };
    busy.click("h8");
    busy.rename("Club night");
    assert_eq!(names(), ["Club night"]);
    busy.send(LibraryAction::Delete(vec![busy.id()]));
    assert_eq!(names(), [""; 0]);
}

#[test]
fn renaming_a_ticked_game_does_not_hinder_its_deletion() {
    let mut tab = Browser::new().open(TWO_MINES);
    let ticked = vec![tab.id()];
    tab.rename("Other");
    tab.send(LibraryAction::Delete(ticked));
    assert_eq!((tab.alert(), tab.library().len()), (None, 0));
}
