//! A message goes when its cause does.

use super::storage::collection;
use crate::{
    app::{
        Action, EffectEvent, Input, Lane,
        files::FileAction,
        library::LibraryAction,
        notices::{Alert, WorkerFault},
    },
    store::{StorageError, tests::memory::Health},
    testing::{
        GOMOKU,
        browser::Browser,
        player::{at, file},
    },
};

#[test]
fn what_was_said_of_one_file_does_not_stand_beside_the_next_ones_error() {
    for bad in [file("not a game at all"), file("{\"name\": 1}"), FileAction::Refuse(Alert::EmptyFolder)] {
        let mut tab = Browser::new().visit();
        tab.open_file(&collection(2));
        tab.send(FileAction::ChooseGame(0));
        tab.send(FileAction::ImportAll { collection: None, rule: None });
        assert!(tab.app.files.open.is_some() && tab.app.library.import.is_some());
        tab.send(bad);
        assert!(tab.alert().is_some() && tab.app.files.open.is_none() && tab.app.library.import.is_none());
    }
}

#[test]
fn a_language_that_has_loaded_is_not_missing_and_clears_no_other_alert() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.send(EffectEvent::LanguageLoaded { missing: Some("Español".into()) });
    assert_eq!(tab.alert(), Some(Alert::LanguageMissing("Español".into())));
    tab.send(EffectEvent::LanguageLoaded { missing: None });
    assert_eq!(tab.alert(), None);
    tab.send(Action::ShowAlert(Alert::GameNotFound));
    tab.send(EffectEvent::LanguageLoaded { missing: None });
    assert_eq!(tab.alert(), Some(Alert::GameNotFound));
}

#[test]
fn a_worker_that_nothing_waits_for_is_not_said_to_be_slow() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&second=easy"));
    tab.act(Input::Click(at("h8")));
    tab.act(EffectEvent::WorkerFault(Lane::Play, WorkerFault::Slow));
    assert!(tab.app.notices.worker.is_some());
    tab.follow(GOMOKU);
    assert_eq!(tab.app.notices.worker, None);
}

#[test]
fn an_import_is_not_under_way_once_it_is_over() {
    let mut tab = Browser::new().open(GOMOKU);
    let backup = tab.back_up();
    tab.act(file(&backup));
    tab.act(file(&backup));
    assert_eq!(tab.alert(), Some(Alert::ImportUnderWay));
    tab.settle();
    assert_eq!(tab.alert(), None);
}

#[test]
fn storage_is_not_out_of_reach_once_it_has_answered() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    tab.browser.set_health(Health::Lost);
    tab.open_saved(tab.id());
    assert_eq!(tab.alert(), Some(Alert::StorageUnavailable(StorageError::Lost)));
    tab.browser.set_health(Health::Sound);
    tab.send(EffectEvent::Visible(true));
    assert_eq!(tab.alert(), None);
}

#[test]
fn a_branch_that_is_restored_is_not_said_to_be_deleted() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8i9"));
    tab.delete_branch("h8 i9");
    assert!(tab.app.notices.note.is_some());
    tab.send(LibraryAction::Restore(tab.app.last_stored_branch().unwrap()));
    assert_eq!((tab.app.notices.note.clone(), tab.lines()), (None, vec!["h8 i9".into()]));
}
