//! With storage full, blocked or damaged, the game goes on and the page says so.

use crate::{
    app::{
        Action, Dialog, EffectEvent, Lane,
        files::FileAction,
        library::{LibraryAction, StopReason},
        notices::Alert,
    },
    i18n,
    store::{ImportCounts, Settings, StorageError, tests::memory::Health},
    testing::{
        GOMOKU, TWO_MINES,
        browser::{Browser, Tab},
        player::file,
    },
};

const FAILURES: [(Health, StorageError); 2] =
    [(Health::RoomFor(0), StorageError::Full), (Health::Blocked, StorageError::Blocked)];

pub fn collection(games: usize) -> String {
    (0..games).map(|number| format!("(;GM[4]SZ[15]GN[Game {number}];B[hh];W[ig])")).collect()
}

fn import_report(tab: &Tab) -> String {
    i18n::library::import(tab.app.library.import.as_ref().unwrap())
}

#[test]
fn refused_games_can_be_listed_opened_and_backed_up_and_are_saved_later() {
    for (health, error) in FAILURES {
        let mut tab = Browser::new().open(GOMOKU);
        tab.browser.set_health(health);
        tab.click("h8 i9");
        let id = tab.id();
        assert_eq!((tab.app.library.save_error(), tab.app.library.has_unsavable_moves()), (Some(error), true));
        tab.follow(TWO_MINES);
        tab.open_saved(id);
        assert_eq!((tab.shown(), tab.library().len()), ("h8 i9".into(), 2));
        let mut elsewhere = Browser::new().visit();
        elsewhere.open_file(&tab.back_up());
        assert_eq!(elsewhere.library().len(), 2);

        tab.browser.set_health(Health::Sound);
        tab.send(Action::Retry);
        assert_eq!((tab.app.library.save_error(), tab.browser.visit().library().len()), (None, 2));
    }
}

#[test]
fn moves_outlast_several_reloads_while_storage_refuses() {
    for (health, _) in FAILURES {
        let browser = Browser::new();
        browser.set_health(health);
        let mut tab = browser.open(TWO_MINES);
        for square in ["a4", "b4", "c4", "d4", "e4"] {
            tab.flag(square);
            tab.reload();
        }
        browser.set_health(Health::Sound);
        tab.reload();
        assert_eq!(tab.shown(), "deal b3 5x4 88000 flag a4 flag b4 flag c4 flag d4 flag e4");
    }
}

#[test]
fn with_no_room_even_for_a_journal_a_reload_keeps_the_shown_line() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8");
    tab.browser.set_health(Health::RoomFor(0));
    tab.browser.is_local_storage_full.set(true);
    tab.click("i9 j10");
    tab.reload();
    assert_eq!(tab.shown(), "h8 i9 j10");
}

#[test]
fn a_reload_while_storage_is_out_of_reach_spoils_nothing_in_it() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]PB[Kuro]PW[Shiro]RE[W+Resign];B[hh]C[centre](;W[ig])(;W[gi]))");
    tab.rename("Club night");
    let result = tab.result();
    tab.browser.set_health(Health::Blocked);
    tab.reload();
    tab.click("a1");
    tab.browser.set_health(Health::Sound);
    tab.send(Action::Retry);
    assert_eq!(tab.lines(), ["h8 g7", "h8 i9 a1"]);
    tab.reload();
    assert_eq!((tab.name(), &*tab.row().game.state.player_names.first, tab.result()), ("Club night", "Kuro", result));
}

#[test]
fn storage_that_is_out_of_reach_neither_resets_the_settings_nor_has_deleted_a_game() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(Action::SetSettings(Settings { sound: false, ..Settings::default() }));
    tab.browser.set_health(Health::Blocked);
    tab.send(EffectEvent::Visible(true));
    assert!(!tab.app.profile.settings.sound);
    tab.open_saved(tab.id());
    assert_eq!(tab.alert(), Some(Alert::StorageUnavailable(StorageError::Blocked)));
}

#[test]
fn a_deletion_that_had_to_wait_can_be_undone() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.browser.set_health(Health::Blocked);
    tab.send(LibraryAction::Delete(vec![tab.id()]));
    tab.browser.set_health(Health::Sound);
    tab.send(Action::Retry);
    assert_eq!(tab.library().len(), 0);
    tab.send(LibraryAction::UndoDelete);
    assert_eq!(tab.library().len(), 1);
}

#[test]
fn a_deletion_that_is_undone_while_storage_is_out_of_reach_takes_nothing() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("a1");
    tab.jump(0);
    tab.click("h8");
    let id = tab.id();
    tab.browser.set_health(Health::Blocked);
    tab.reload();
    tab.send(LibraryAction::Delete(vec![id]));
    tab.send(LibraryAction::UndoDelete);
    tab.browser.set_health(Health::Sound);
    tab.reload();
    tab.open_saved(id);
    assert_eq!(tab.lines(), ["a1", "h8"]);
}

#[test]
fn the_game_on_the_board_is_saved_again_after_the_sites_data_is_cleared() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8 i9");
    tab.rename("Club night");
    tab.browser.database.entries.take();
    tab.click("j10");
    tab.follow(TWO_MINES);
    let listed = tab.library().pop().unwrap();
    tab.open_saved(listed.id);
    assert_eq!((tab.name(), tab.shown()), ("Club night", "h8 i9 j10".into()));
}

#[test]
fn a_damaged_entry_costs_no_other_game_and_its_own_can_be_deleted() {
    let filled = || {
        let mut tab = Browser::new().open(GOMOKU);
        tab.click("h8 i9");
        let damaged = tab.id();
        tab.follow(TWO_MINES);
        tab.send(Action::SetSettings(Settings { sound: false, ..Settings::default() }));
        (tab, damaged)
    };
    for (prefix, alert) in [
        ("game/", Some(Alert::GameUnreadable)),
        ("moves/", Some(Alert::GameDamaged)),
        ("list/", None),
        ("line/", None),
        ("profile", None),
    ] {
        for junk in ["", "{\"game\":", "7"] {
            let (mut tab, damaged) = filled();
            let keys = tab.browser.database.keys_under(prefix);
            let key = keys.into_iter().rfind(|key| key == "profile" || key.contains(&damaged.to_string())).unwrap();
            tab.browser.database.entries.borrow_mut().insert(key, junk.into());
            tab.reload();
            assert_eq!((tab.mines().game.history.move_count(), tab.library().len()), (1, 2), "{prefix}");
            tab.open_saved(damaged);
            assert_eq!(tab.alert(), alert, "{prefix}");
            tab.send(LibraryAction::Delete(vec![damaged]));
            assert_eq!(tab.library().len(), 1, "{prefix}");
        }
    }
}

#[test]
fn a_file_of_many_games_goes_in_once() {
    let mut tab = Browser::new().visit();
    for imported in [
        ImportCounts { added: 120, ..ImportCounts::default() },
        ImportCounts { already_here: 120, ..ImportCounts::default() },
    ] {
        tab.open_file(&collection(120));
        assert_eq!(tab.app.dialog, Some(Dialog::ChooseGame));
        tab.send(FileAction::ImportAll { collection: None, rule: None });
        assert_eq!(tab.app.library.import.as_ref().unwrap().imported, imported);
    }
    tab.send(FileAction::ChooseGame(7));
    assert_eq!((tab.library().len(), tab.name()), (120, "Game 7"));
}

#[test]
fn an_import_that_stops_says_how_many_games_it_left_out() {
    for stop in [StopReason::Cancelled, StopReason::Storage(StorageError::Full)] {
        let mut tab = Browser::new().visit();
        tab.send(file(&collection(250)));
        tab.act(FileAction::ImportAll { collection: None, rule: None });
        while tab.app.library.import.as_ref().unwrap().done() == 0 {
            assert!(tab.step_store() || tab.work(Lane::Catalog));
        }
        assert_eq!(import_report(&tab), "Importing: 100 of 250 games…");
        match stop {
            StopReason::Cancelled => tab.act(LibraryAction::CancelImport),
            StopReason::Storage(_) => tab.browser.set_health(Health::RoomFor(tab.browser.database.bytes())),
        }
        tab.settle();
        assert_eq!(tab.app.library.import.as_ref().unwrap().stop_reason, Some(stop));
        let report = import_report(&tab);
        let left_out = 250 - tab.library().len();
        assert!(left_out > 0 && report.contains(&format!("{left_out} games left out")), "{report}");
    }
}

#[test]
fn persistence_is_worth_asking_for_after_a_few_moves() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8");
    assert!(!tab.app.library.is_worth_persisting);
    tab.click("a1 a2 a3 a4");
    assert!(tab.app.library.is_worth_persisting);
}
