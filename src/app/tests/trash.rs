//! Deleted games and branches can be restored for 30 days, or removed for good.

use crate::{
    app::{
        Action, Dialog,
        library::{Deletion, LibraryAction},
        move_list::Navigation,
    },
    i18n,
    store::{StorageError, tests::memory::Health},
    testing::{
        GOMOKU, TWO_MINES,
        browser::{Browser, Tab, wait},
    },
};

const CLUB: &str = "(;GM[4]SZ[15]GN[Club];B[hh](;W[ig]C[kept])(;W[gi]C[odd];B[fj]C[the quiet move])(;W[gg]))";
const ALL_LINES: [&str; 3] = ["h8 g7 f6", "h8 g9", "h8 i9"];
const DAY: u64 = 24 * 60 * 60;

fn with_club() -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file(CLUB);
    tab
}

fn deletions(tab: &mut Tab) -> Vec<Deletion> {
    tab.send(Dialog::Library);
    let deletions = tab.app.library.trash.deletions();
    tab.send(Action::SetDialog(None));
    deletions
}

fn titles(tab: &mut Tab) -> Vec<String> {
    deletions(tab).iter().map(i18n::library::deletion_title).collect()
}

fn restore_latest(tab: &mut Tab) {
    let latest = deletions(tab)[0].id();
    tab.send(LibraryAction::Restore(latest));
}

fn purge_latest(tab: &mut Tab) {
    let latest = deletions(tab)[0].id();
    tab.send(LibraryAction::Purge(vec![latest]));
}

fn can_undo(tab: &Tab) -> bool {
    tab.app.mode.move_list().can_restore_branch || tab.app.last_stored_branch().is_some()
}

fn is_stored(tab: &Tab, text: &str) -> bool {
    tab.browser.database.entries.borrow().values().any(|entry| entry.contains(text))
}

#[test]
fn after_a_reload_undo_delete_brings_back_one_branch_a_press_latest_first() {
    let mut tab = with_club();
    tab.delete_branch("h8 g7");
    tab.delete_branch("h8 g9");
    tab.reload();
    assert_eq!(titles(&mut tab), ["Branch from g9 in Club", "Branch from g7 in Club"]);
    tab.send(Navigation::UndoDelete);
    assert_eq!((tab.lines(), can_undo(&tab)), (vec!["h8 g9".into(), "h8 i9".into()], true));
    tab.send(Navigation::UndoDelete);
    assert_eq!(tab.lines(), ALL_LINES);
    assert_eq!((&*tab.node("h8 g7 f6").comment, can_undo(&tab), titles(&mut tab)), ("the quiet move", false, vec![]));
}

#[test]
fn a_minefields_branch_comes_back_after_a_reload() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.flag("a4");
    tab.delete_branch("deal b3 5x4 88000 flag a4");
    tab.reload();
    assert!(titles(&mut tab)[0].starts_with("Branch from a4 in"));
    tab.send(Navigation::UndoDelete);
    assert_eq!(tab.lines(), ["deal b3 5x4 88000 flag a4"]);
}

#[test]
fn a_branch_is_listed_until_all_of_it_is_back() {
    let mut tab = with_club();
    tab.delete_branch("h8 g7");
    tab.send(Navigation::UndoDelete);
    assert_eq!((titles(&mut tab).len(), can_undo(&tab)), (0, false));

    tab.delete_branch("h8 g7");
    tab.jump(1);
    tab.click("g7 f6");
    tab.reload();
    restore_latest(&mut tab);
    assert_eq!((&*tab.node("h8 g7").comment, &*tab.node("h8 g7 f6").comment), ("odd", "the quiet move"));
    assert_eq!(titles(&mut tab).len(), 0);
}

#[test]
fn a_branch_of_a_game_that_is_not_open_is_restored_and_counted() {
    let mut tab = with_club();
    let (id, whole) = (tab.id(), tab.details(tab.id()));
    tab.delete_branch("h8 g7");
    tab.follow(GOMOKU);
    assert!(!can_undo(&tab));
    restore_latest(&mut tab);
    assert_eq!(tab.details(id), whole);
    tab.open_saved(id);
    assert_eq!(tab.lines(), ALL_LINES);
}

#[test]
fn a_deleted_game_is_restored_after_a_reload_with_its_own_deleted_branches() {
    let mut tab = with_club();
    let id = tab.id();
    tab.delete_branch("h8 g9");
    tab.send(LibraryAction::Delete(vec![id]));
    tab.reload();
    assert_eq!((tab.library().len(), titles(&mut tab)), (0, vec!["Club".into()]));
    assert!(!tab.back_up().contains("quiet"));
    restore_latest(&mut tab);
    assert_eq!(titles(&mut tab), ["Branch from g9 in Club"]);
    tab.open_saved(id);
    assert_eq!((tab.lines().len(), &*tab.node("h8 g7 f6").comment), (2, "the quiet move"));
}

#[test]
fn a_purged_game_leaves_only_the_time_of_its_deletion() {
    let mut tab = with_club();
    let id = tab.id();
    tab.delete_branch("h8 g9");
    tab.send(LibraryAction::Delete(vec![id]));
    purge_latest(&mut tab);
    tab.send(LibraryAction::UndoDelete);
    assert_eq!((tab.library().len(), titles(&mut tab).len()), (0, 0));
    let keys = tab.browser.database.keys_under("").into_iter().filter(|key| key != "profile");
    assert_eq!((keys.collect::<Vec<_>>(), is_stored(&tab, "Club")), (vec![format!("game/{id}")], false));
}

#[test]
fn a_purged_branch_is_gone_from_the_database_and_from_every_tab() {
    let mut tab = with_club();
    tab.delete_branch("h8 g9");
    tab.delete_branch("h8 g7");
    purge_latest(&mut tab.browser.visit());
    tab.catch_up();
    assert_eq!(["quiet", "odd", "f6", "kept"].map(|text| is_stored(&tab, text)), [false, false, false, true]);
    tab.send(Navigation::UndoDelete);
    assert_eq!((tab.lines(), can_undo(&tab)), (vec!["h8 g9".into(), "h8 i9".into()], false));
}

#[test]
fn deletions_are_kept_for_30_days_and_then_purged_by_any_visit() {
    let mut tab = with_club();
    tab.delete_branch("h8 g7");
    wait(2 * DAY);
    tab.follow(TWO_MINES);
    tab.send(LibraryAction::Delete(vec![tab.id()]));
    for (days, left) in [(27, [true, true]), (2, [false, true]), (2, [false, false])] {
        wait(days * DAY);
        let mut visit = tab.browser.open(GOMOKU);
        assert_eq!(["quiet", "deal b3"].map(|text| is_stored(&tab, text)), left);
        assert_eq!(titles(&mut visit).len(), left.iter().filter(|&&is_left| is_left).count());
    }
    assert!(is_stored(&tab, "kept"));
}

#[test]
fn in_full_storage_a_purge_makes_room_and_a_deletion_destroys_nothing() {
    let mut tab = Browser::new().visit();
    tab.open_file(&format!("(;GM[4]SZ[15];B[hh]C[{}])", "long ".repeat(2000)));
    let large = tab.id();
    tab.follow(GOMOKU);
    tab.browser.set_health(Health::RoomFor(5000));
    tab.click("a1");
    tab.send(LibraryAction::Delete(vec![large]));
    assert_eq!((tab.app.library.save_error(), is_stored(&tab, "long")), (Some(StorageError::Full), true));
    assert!(i18n::notices::not_saved(StorageError::Full).contains("Recently deleted"));
    purge_latest(&mut tab);
    assert_eq!((tab.app.library.save_error(), tab.browser.visit().library().len()), (None, 1));
}

#[test]
fn a_purge_that_waited_in_a_journal_is_done_once() {
    let mut tab = with_club();
    tab.browser.set_health(Health::RoomFor(0));
    tab.delete_branch("h8 g7");
    purge_latest(&mut tab);
    tab.leave();
    tab.browser.set_health(Health::Sound);
    let mut later = tab.browser.visit();
    assert_eq!((is_stored(&later, "quiet"), titles(&mut later).len()), (false, 0));
    assert_eq!(later.browser.local_storage.borrow().keys().collect::<Vec<_>>(), ["takeback:place"]);
}

#[test]
fn a_deleted_games_file_or_link_brings_it_back_whole() {
    for is_link in [false, true] {
        let mut tab = with_club();
        tab.click("a1");
        let link = tab.share();
        tab.send(LibraryAction::Delete(vec![tab.id()]));
        tab.open_file(if is_link { &link } else { CLUB });
        assert_eq!(tab.lines(), ["h8 g7 f6", "h8 g9", "h8 i9 a1"]);
        assert_eq!((tab.library().len(), titles(&mut tab).len()), (1, 0));
    }
}

#[test]
fn a_backup_restores_a_branch_that_was_deleted_after_it_was_made() {
    for is_purged in [false, true] {
        let mut tab = with_club();
        let (backup, whole) = (tab.back_up(), tab.details(tab.id()));
        tab.delete_branch("h8 g7");
        let later_backup = tab.back_up();
        if is_purged {
            purge_latest(&mut tab);
        }
        tab.open_file(&later_backup);
        assert_eq!(tab.lines().len(), 2);
        tab.open_file(&backup);
        assert_eq!(tab.app.library.import.as_ref().unwrap().imported.updated, 1);
        assert_eq!(tab.lines(), ALL_LINES);
        assert_eq!((&*tab.node("h8 g7 f6").comment, tab.details(tab.id())), ("the quiet move", whole));
        assert_eq!(titles(&mut tab).len(), 0);
    }
}
