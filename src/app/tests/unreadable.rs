//! When the database, or an entry of it, cannot be read, backups and lists hold the rest and say what they lack.

use super::storage::collection;
use crate::{
    app::{Action, Dialog, EffectEvent, files::FileAction, library::LibraryAction, notices::Alert},
    i18n,
    store::{Settings, StorageError, tests::memory::Health},
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
    },
};
use takeback_records::game::GameId;

const WHOLE: &str = "takeback-backup.json.gz";
const PARTIAL: &str = "takeback-partial-backup.json.gz";
const OUT_OF_REACH: [(Health, StorageError); 2] =
    [(Health::Lost, StorageError::Lost), (Health::Blocked, StorageError::Blocked)];

/// A tab with "Game 0" to "Game 2" in the store and an empty board, and the id of "Game 1".
fn with_three_games() -> (Tab, GameId) {
    let mut tab = Browser::new().visit();
    tab.open_file(&collection(3));
    tab.send(FileAction::ImportAll { collection: None, rule: None });
    tab.follow(GOMOKU);
    tab.send(Action::SetSettings(Settings { sound: false, ..Settings::default() }));
    let id = tab.library().iter().find(|listed| listed.name == "Game 1").unwrap().id;
    (tab, id)
}

#[derive(Clone, Copy)]
enum Damage {
    Junk,
    ReadFails,
}

fn damage(tab: &Tab, prefix: &str, id: GameId, damage: Damage) {
    let database = &tab.browser.database;
    let is_wanted = |key: &String| key == "profile" || key.contains(&id.to_string());
    let key = database.keys_under(prefix).into_iter().find(is_wanted).unwrap();
    match damage {
        Damage::Junk => drop(database.entries.borrow_mut().insert(key, "{".into())),
        Damage::ReadFails => drop(database.unreadable.borrow_mut().insert(key)),
    }
}

fn report(tab: &Tab) -> String {
    i18n::library::backup(tab.app.library.backup.report().unwrap(), |_| "today".into())
}

fn imported(backup: &str) -> Tab {
    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(backup);
    elsewhere
}

#[test]
fn a_whole_backup_says_how_many_games_it_holds() {
    let (mut tab, _) = with_three_games();
    tab.browser.set_health(Health::RoomFor(0));
    tab.click("a1");
    let (name, _) = tab.export_backup().unwrap();
    assert_eq!((name, &*report(&tab)), (WHOLE, "The backup holds 4 games."));
    assert!(tab.app.profile.settings.last_backup.is_some());
}

#[test]
fn one_bad_entry_costs_a_backup_only_itself_and_is_named_and_can_be_deleted() {
    let missing = "The backup holds 2 games. 1 game could not be read, and is left out: Game 1 (today).";
    let incomplete = "The backup holds 3 games. 1 game may be missing moves that could not be read: Game 1 (today).";
    let settings = "The backup holds 3 games. Parts of your collections, results or settings that could not be read, and are left out: 1.";
    for (prefix, file, games, said, alert) in [
        ("game/", PARTIAL, 2, missing, Some(Alert::GameUnreadable)),
        ("moves/", PARTIAL, 3, incomplete, Some(Alert::GameDamaged)),
        ("list/", WHOLE, 3, "The backup holds 3 games.", None),
        ("profile", WHOLE, 3, settings, None),
    ] {
        for kind in [Damage::Junk, Damage::ReadFails] {
            let (mut tab, id) = with_three_games();
            damage(&tab, prefix, id, kind);
            let (name, text) = tab.export_backup().unwrap();
            assert_eq!((name, imported(&text).library().len(), &*report(&tab)), (file, games, said));
            assert_eq!((tab.library().len(), &*tab.listed(id).name), (3, "Game 1"), "{prefix}");
            tab.open_saved(id);
            assert_eq!(tab.alert(), alert, "{prefix}");

            tab.send(LibraryAction::Delete(vec![id]));
            assert_eq!((tab.library().len(), tab.app.library.save_error()), (2, None), "{prefix}");
            assert_eq!(tab.export_backup().unwrap().0, WHOLE);
            assert!(report(&tab).starts_with("The backup holds 2 games."));
        }
    }
}

#[test]
fn a_game_with_a_damaged_header_stays_listed_when_it_is_renamed() {
    let (mut tab, id) = with_three_games();
    let backup = tab.back_up();
    damage(&tab, "game/", id, Damage::Junk);
    tab.send(LibraryAction::Rename(id, "Mine".into()));
    assert_eq!((tab.library().len(), tab.export_backup().unwrap().0), (3, PARTIAL));
    tab.open_file(&backup);
    assert_eq!((tab.browser.database.keys_under("list/").len(), tab.export_backup().unwrap().0), (3, WHOLE));
}

#[test]
fn moves_that_cannot_be_read_for_a_while_are_not_overwritten() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8");
    let (id, older) = (tab.id(), tab.back_up());
    tab.click("i9");
    tab.follow(GOMOKU);
    let database = tab.browser.database.clone();
    database.unreadable.borrow_mut().extend(database.keys_under("moves/"));
    tab.open_file(&older);
    database.unreadable.take();
    tab.open_saved(id);
    assert_eq!((tab.lines(), tab.alert()), (vec!["h8 i9".into()], None));
}

#[test]
fn a_profile_that_cannot_be_read_for_a_while_is_not_overwritten() {
    let (mut tab, id) = with_three_games();
    damage(&tab, "profile", id, Damage::ReadFails);
    tab.reload();
    tab.send(Action::SetSettings(Settings { move_numbers: true, ..tab.app.profile.settings }));
    tab.reload();
    assert!(tab.app.profile.settings.move_numbers);
    tab.browser.database.unreadable.take();
    tab.reload();
    tab.send(Action::SetSettings(Settings { fair_start: true, ..tab.app.profile.settings }));
    tab.reload();
    let Settings { sound, move_numbers, fair_start, .. } = tab.app.profile.settings;
    assert_eq!((sound, move_numbers, fair_start), (false, true, true));
    assert_eq!(tab.browser.database.keys_under("profile"), ["profile"]);
}

#[test]
fn a_damaged_profile_is_set_aside() {
    let (mut tab, id) = with_three_games();
    damage(&tab, "profile", id, Damage::Junk);
    tab.send(Action::SetSettings(Settings { move_numbers: true, ..tab.app.profile.settings }));
    let key = tab.browser.database.keys_under("damaged/profile/").pop().unwrap();
    assert_eq!(tab.browser.database.entries.borrow()[&key], "{");
}

#[test]
fn without_the_database_a_backup_has_a_game_that_left_the_board_with_unsaved_moves() {
    for (health, _) in OUT_OF_REACH {
        let (mut tab, id) = with_three_games();
        tab.open_saved(id);
        tab.browser.set_health(health);
        tab.click("a1");
        tab.follow(GOMOKU);
        let mut elsewhere = imported(&tab.back_up());
        elsewhere.open_saved(id);
        assert_eq!((elsewhere.name(), elsewhere.lines()), ("Game 1", vec!["h8 i9 a1".into()]));
    }
}

#[test]
fn a_lost_connection_is_opened_again() {
    let (mut tab, _) = with_three_games();
    tab.browser.set_health(Health::Disconnected);
    tab.click("a1");
    assert_eq!(tab.app.library.save_error(), None);
    tab.browser.set_health(Health::Disconnected);
    assert_eq!(tab.library().len(), 4);
    tab.browser.set_health(Health::Disconnected);
    assert_eq!((tab.export_backup().unwrap().0, &*report(&tab)), (WHOLE, "The backup holds 4 games."));
}

#[test]
fn with_nothing_readable_there_is_no_file() {
    for (health, _) in OUT_OF_REACH {
        let (mut tab, _) = with_three_games();
        tab.browser.set_health(health);
        assert_eq!((tab.export_backup(), tab.app.profile.settings.last_backup), (None, None));
        assert!(report(&tab).starts_with("No backup was made. Your saved games could not be read"));
    }
}

#[test]
fn without_the_database_a_backup_has_the_game_on_the_board_and_does_not_pass_for_whole() {
    for (health, _) in OUT_OF_REACH {
        let (mut tab, id) = with_three_games();
        tab.open_saved(id);
        tab.jump(2);
        tab.browser.set_health(health);
        tab.click("a1");
        let (name, text) = tab.export_backup().unwrap();
        assert_eq!((name, tab.app.profile.settings.last_backup), (PARTIAL, None));
        let report = report(&tab);
        assert!(report.starts_with("This is not a full backup") && report.contains("only 1 game"), "{report}");
        let mut elsewhere = imported(&text);
        elsewhere.open_saved(id);
        assert_eq!((elsewhere.name(), elsewhere.lines()), ("Game 1", vec!["h8 i9 a1".into()]));
    }
}

#[test]
fn my_games_says_that_it_could_not_be_read_until_it_has_been() {
    let recoveries: [fn(&mut Tab); 4] = [
        |tab| tab.send(Action::Retry),
        |tab| tab.send(EffectEvent::Visible(true)),
        |tab| tab.send(Dialog::Library),
        |tab| tab.send(Action::SetSettings(Settings::default())),
    ];
    let seen = |tab: &Tab| (tab.app.library.game_list.as_ref().unwrap().games.len(), tab.app.read_error());
    for (health, error) in OUT_OF_REACH {
        for recover in recoveries {
            let (mut tab, _) = with_three_games();
            tab.browser.set_health(health);
            tab.send(Dialog::Library);
            assert_eq!(seen(&tab), (0, Some(error)));
            tab.send(Action::Retry);
            assert_eq!(seen(&tab), (0, Some(error)));
            tab.browser.set_health(Health::Sound);
            recover(&mut tab);
            assert_eq!(seen(&tab), (3, None));
        }
    }
}

#[test]
fn a_lost_connection_is_not_called_damage_and_the_advice_is_to_reload() {
    let lost = i18n::notices::not_saved(StorageError::Lost);
    assert!(lost.ends_with("storage was lost. Reload the page."), "{lost}");
    for error in [StorageError::Lost, StorageError::Damaged] {
        for text in [i18n::notices::not_saved(error), i18n::notices::not_read(error)] {
            assert!(text.contains("Reload the page") && !text.contains("clear"), "{text}");
        }
    }
}
