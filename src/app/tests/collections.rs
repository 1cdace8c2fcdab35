//! Collections: importing, finding, opening, deleting and backing up.

use crate::{
    app::{
        Action, Dialog, Lane,
        files::{FileAction, Offer},
        library::{LibraryAction, SelectionUse, StopReason},
        move_list::Jump,
    },
    i18n,
    store::{FileHandle, StorageError, tests::memory::Health},
    testing::browser::{Browser, Tab},
    worker::catalog::{CatalogTask, CollectionEdit, GameRef, Search, Selection},
};
use std::rc::Rc;
use takeback_records::{database::Filter, game::StatedResult, read_file};
use takeback_rules::row::{Rule, Side};

const SPRING: &str = "(;SZ[15]RU[Renju]PB[Kuro]PW[Shiro]EV[Spring]DT[2019-05-01]RE[B+R];B[hh];W[hg];B[ig])\
                      (;SZ[15]RU[Renju]PB[Shiro]PW[Kuro]EV[Spring]DT[2020-05-01]RE[0];B[hh];W[ig];B[ii])";

fn with_spring() -> Tab {
    let mut tab = Browser::new().visit();
    tab.import_collection("Spring", SPRING);
    tab
}

fn words(words: &str) -> Filter {
    Filter { words: words.into(), ..Filter::default() }
}

fn many_games(count: usize) -> String {
    (0..count).map(|number| format!("(;SZ[15]RU[0]EV[{number}];B[hh];W[hg])")).collect()
}

fn sizes(tab: &mut Tab) -> Vec<(String, usize)> {
    tab.find(Filter::default()).live_collections().map(|it| (it.name.clone(), it.games)).collect()
}

fn open_first(tab: &mut Tab, wanted: &str) {
    let game = tab.find(words(wanted)).games[0].0;
    tab.send(LibraryAction::Catalog(CatalogTask::Open(game, None)));
}

#[test]
fn several_files_go_into_one_collection_and_what_cannot_be_opened_is_named() {
    let mut tab = Browser::new().visit();
    let files: [(&str, &[u8]); 5] = [
        ("club/spring.sgf", SPRING.as_bytes()),
        ("club/photo.png", b"\x89PNG\r\n\x1a\n\0\0"),
        ("club/moves.txt", b"h8 i9 j10"),
        ("club/again.sgf", SPRING.as_bytes()),
        ("club/field.mbf", &[5, 4, 0, 2, 0, 0, 4, 0]),
    ];
    let files = files.map(|(name, bytes)| FileHandle::of_bytes(name.into(), Rc::new(bytes.into())));
    tab.send(FileAction::OpenSeveral { files: files.into(), language: "en".into() });
    tab.send(FileAction::ImportAll { collection: Some("Club".into()), rule: Some(Rule::Renju) });
    let report = i18n::library::import(tab.app.library.import.as_ref().unwrap());
    assert!(report.starts_with("Games in the files: 4 added, 2 "), "{report}");
    assert!(report.contains("opened: 1. club/photo.png: This is a picture, not a game."), "{report}");
    assert_eq!(tab.find(Filter { rule: Some(Rule::Renju), ..Filter::default() }).total, 3);
    assert_eq!((sizes(&mut tab), tab.find(words("moves")).total), (vec![("Club".into(), 3)], 1));
    assert_eq!(tab.library().iter().map(|listed| listed.name.as_str()).collect::<Vec<_>>(), ["field"]);
}

#[test]
fn a_search_covers_the_collections_and_the_players_own_games() {
    let mut tab = with_spring();
    tab.open_file("(;SZ[15]PB[Kuro]PW[Me]DT[2021]RE[W+];B[hh];W[hg])");
    let own = tab.id();
    assert_eq!((tab.find(words("2019 shiro")).total, tab.find(words("2019 2020")).total), (1, 0));
    let found = tab.find(Filter { player: "kuro".into(), side: Some(Side::First), ..Filter::default() });
    assert_eq!((found.games[0].1.date.as_str(), found.total, &found.own[..]), ("2019-05-01", 1, &[own][..]));
    let found = tab.find(Filter { result: Some(StatedResult::Draw), ..Filter::default() });
    assert_eq!((found.total, found.own.len()), (1, 0));
    tab.follow("#/row?moves=e5");
    assert_eq!(tab.find(Filter { years: "2027".into(), ..Filter::default() }).own, [tab.id()]);
}

#[test]
fn a_collections_game_becomes_the_players_own_only_when_it_is_edited() {
    let mut tab = with_spring();
    open_first(&mut tab, "2019");
    tab.send(Jump::Back);
    tab.reload();
    assert_eq!((tab.shown(), tab.nodes().len(), tab.library().len()), ("h8 h9".into(), 4, 0));
    tab.click("a1");
    let edited = tab.id();
    open_first(&mut tab, "2020");
    open_first(&mut tab, "2019");
    assert_eq!((tab.id(), tab.nodes().len(), tab.library().len()), (edited, 5, 1));

    // Deleting the copy leaves the collection's game, and editing that again does not bring the copy back.
    tab.send(LibraryAction::Delete(vec![edited]));
    open_first(&mut tab, "2019");
    tab.reload();
    assert_eq!((tab.nodes().len(), tab.alert()), (4, None));
    tab.click("b2");
    assert_eq!((tab.nodes().len(), tab.library().len(), tab.app.library.trash.deletions().len()), (5, 1, 1));
    let second_copy = tab.id();
    open_first(&mut tab, "2020");
    open_first(&mut tab, "2019");
    assert_eq!((tab.id(), tab.nodes().len()), (second_copy, 5));
}

#[test]
fn a_deleted_collection_can_be_restored_for_thirty_days() {
    let mut tab = with_spring();
    let id = tab.find(Filter::default()).collections[0].id;
    let edit = |tab: &mut Tab, edit| tab.send(LibraryAction::Catalog(CatalogTask::Edit(id, edit)));
    edit(&mut tab, CollectionEdit::Delete);
    assert_eq!(tab.find(Filter::default()).total, 0);
    crate::testing::browser::wait(29 * 24 * 3600);
    edit(&mut tab, CollectionEdit::Restore);
    edit(&mut tab, CollectionEdit::Rename("Kept".into()));
    assert_eq!(sizes(&mut tab.browser.visit()), [("Kept".into(), 2)]);
    edit(&mut tab, CollectionEdit::Delete);
    crate::testing::browser::wait(31 * 24 * 3600);
    assert!(tab.browser.visit().find(Filter::default()).collections.is_empty());
    assert!(tab.browser.database.entries.borrow().keys().all(|key| !key.contains("collection")));
}

#[test]
fn a_backup_carries_collections_and_merges_with_what_is_there() {
    let mut tab = with_spring();
    let backup = tab.back_up();
    let mut other = Browser::new().visit();
    assert_eq!(tab.app.library.backup.report().unwrap().contents.games, 2);
    for added in [2, 0] {
        other.open_file(&backup);
        let import = other.app.library.import.clone().unwrap();
        assert_eq!((import.total, import.imported.added, import.done()), (2, added, 2));
        assert_eq!((sizes(&mut other), other.find(words("2020")).total), (vec![("Spring".into(), 2)], 1));
    }
    let mut other = with_spring();
    other.import_collection("Spring", &many_games(3));
    tab.open_file(&other.back_up());
    assert_eq!((sizes(&mut tab), tab.library().len()), (vec![("Spring".into(), 5)], 0));
}

#[test]
fn a_saved_collection_and_evaluation_open_whole() {
    let mut tab = Browser::new().visit();
    tab.open_file(include_str!("../../../tests/fixtures/backup-collection.json"));
    assert_eq!((sizes(&mut tab), tab.library().len()), (vec![("Spring".into(), 2)], 0));
    open_first(&mut tab, "2019");
    assert_eq!((tab.name(), tab.shown()), ("Kuro – Shiro", "h8 h9 i9".into()));
    tab.act(crate::modes::row::StudyAction::Show(Some(crate::modes::row::StudyTab::Engine)));
    tab.save();
    let evaluation = tab.row().analysis.clone().unwrap().evaluation.unwrap();
    assert_eq!((evaluation.depth, evaluation.chances, evaluation.lines[0].moves.len()), (17, 93, 2));
}

#[test]
fn a_lost_or_damaged_index_is_built_again() {
    let mut tab = with_spring();
    for (key, text) in tab.browser.database.entries.borrow_mut().iter_mut() {
        text.truncate(if key.starts_with("index/") { 9 } else { usize::MAX });
    }
    tab.reload();
    assert_eq!(tab.find(words("kuro")).total, 2);
}

#[test]
fn a_cancelled_import_counts_what_it_added_and_a_second_one_adds_the_rest() {
    let (mut tab, games) = (Browser::new().visit(), many_games(2500));
    tab.open_file(&games);
    assert!(matches!(&tab.app.files.offer, Some(Offer::Games(source)) if source.games.as_ref().unwrap().count == 2500));
    tab.act(FileAction::ImportAll { collection: Some("Many".into()), rule: None });
    tab.save();
    tab.work(Lane::Catalog);
    tab.act(LibraryAction::CancelImport);
    tab.settle();
    let import = tab.app.library.import.clone().unwrap();
    assert_eq!((import.stop_reason, import.total), (Some(StopReason::Cancelled), 2500));
    assert!(import.imported.added < 2500 && sizes(&mut tab) == [("Many".into(), import.imported.added)]);
    tab.import_collection("Many", &games);
    assert_eq!(sizes(&mut tab), [("Many".into(), 2500)]);
}

#[test]
fn an_import_into_a_full_database_says_so() {
    let mut tab = with_spring();
    tab.browser.set_health(Health::RoomFor(tab.browser.database.bytes()));
    tab.import_collection("More", &many_games(2));
    let import = tab.app.library.import.clone().unwrap();
    assert_eq!((import.stop_reason, import.imported.added), (Some(StopReason::Storage(StorageError::Full)), 0));
    assert_eq!(sizes(&mut tab), [("Spring".into(), 2)]);
}

#[test]
fn a_selection_is_exported_as_one_file_or_reviewed() {
    let mut tab = with_spring();
    tab.follow("#/row?size=15x15&moves=h8h9i8a3j8a5k8a7l8");
    let own = vec![GameRef::Own(tab.id())];
    tab.send(Dialog::Library);
    let left_out = vec![tab.app.library.catalog.listed().games[0].0];
    let search = Search { limit: tab.app.library.catalog.listed().total, ..tab.app.library.catalog.search.clone() };
    let selection = Selection { games: own.clone(), search: Some(search), left_out };
    tab.send(LibraryAction::UseSelection(SelectionUse::Export, selection));
    let exported = tab.app.library.exported.clone().unwrap();
    let moves: Vec<_> = read_file(&exported.sgf).unwrap().iter().map(|game| game.preview().moves).collect();
    assert_eq!((exported.count, exported.lacks_some, moves), (2, false, vec![9, 3]));

    tab.send(LibraryAction::UseSelection(
        SelectionUse::Review,
        Selection { games: own.clone(), ..Selection::default() },
    ));
    let review = tab.app.library.review.clone().unwrap();
    let turning_point = review.reviewed[0].turning_point.clone().unwrap();
    assert!(review.is_over() && turning_point.is_proved && turning_point.side == Side::Second);
    tab.send(LibraryAction::Catalog(CatalogTask::Open(own[0], Some(turning_point.before))));
    assert_eq!((tab.shown().split(' ').count(), tab.app.dialog.clone()), (turning_point.number - 1, None));
}

#[test]
fn a_guessed_encoding_follows_the_language_and_can_be_changed_without_leaving_a_second_copy() {
    let bytes = Rc::new(b"(;SZ[15]PB[\xca\xa4\xc0\xfb]PW[Bo];B[hh];W[hg])".to_vec());
    let mut tab = Browser::new().visit();
    tab.send(FileAction::Open { name: "game.sgf".into(), bytes, language: "zh".into() });
    assert_eq!(tab.name(), "胜利 – Bo");
    let previews = tab.app.files.open.as_ref().unwrap().source.encodings.clone();
    assert!(previews.iter().any(|preview| preview.encoding == "windows-1251" && preview.text == "К¤Аы"));
    tab.send(FileAction::SetEncoding(Some("windows-1251".into())));
    assert_eq!((tab.name().to_owned(), tab.library().len()), ("К¤Аы – Bo".into(), 1));
    tab.send(FileAction::SetEncoding(None));
    assert_eq!((tab.name().to_owned(), tab.library().len()), ("胜利 – Bo".into(), 1));
}

#[test]
fn the_catalogs_worker_is_not_started_until_it_is_needed() {
    let mut tab = Browser::new().open("#/row?moves=e5");
    tab.act(Dialog::Library);
    tab.save();
    assert_eq!(tab.app.job(Lane::Catalog), None);
    tab.import_collection("Spring", SPRING);
    tab.send(Action::SetDialog(None));
    tab.reload();
    tab.browser.database.traffic.take();
    tab.click("a1");
    assert!(tab.browser.database.traffic.borrow().keys_read.iter().all(|key| !key.contains("collection")));
}

#[test]
fn an_import_says_how_many_games_a_warning_is_about() {
    let mut tab = Browser::new().visit();
    tab.import_collection("Mixed", "(;SZ[15]RU[4];B[hh])(;SZ[15];B[aa])(;SZ[15];B[bb])");
    let report = i18n::library::import(tab.app.library.import.as_ref().unwrap());
    assert!(report.contains("For 2 of the games: The file gives no rule"), "{report}");
}
