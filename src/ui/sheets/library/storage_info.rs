//! How much is stored and how safely, the backup buttons, a backup's report, and an import's progress.

use crate::{
    app::library::{BackupReport, Import, LibraryAction},
    browser::{
        local_date,
        picked_files::{pick_files, pick_folder},
        storage::usage,
    },
    i18n,
    ui::controls::Button,
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StorageInfoProps {
    /// `None` until the games are counted.
    pub games: Option<usize>,
    pub backup: Option<Rc<BackupReport>>,
    pub last_backup: Option<u64>,
}

#[component]
pub fn StorageInfo(&StorageInfoProps { games, ref backup, last_backup }: &StorageInfoProps) -> Html {
    let measured = use_state(|| None);
    let set_measured = measured.setter();
    use_effect_with(games, |_| spawn_local(async move { set_measured.set(usage().await) }));
    let bytes = measured.map(|(bytes, _)| bytes);
    let is_persistent = measured.is_some_and(|(_, is_persistent)| is_persistent);
    html! {
        <div class="safety">
            if let Some(games @ 1..) = games {
                <p class="small">
                    { i18n::library::storage_info(games, bytes, is_persistent, last_backup.map(local_date)) }
                </p>
            }
            <div aria-live="polite">
                if let Some(report) = backup {
                    <div class="message"><p>{ i18n::library::backup(report, local_date) }</p></div>
                }
            </div>
            <div class="buttons">
                <Button label={t!("backup-export")} action={LibraryAction::BackUp} once=true />
                <Button label={t!("backup-import")} action={Callback::from(|()| pick_files())} />
                <Button label={t!("import-files")} action={Callback::from(|()| pick_files())} />
                <Button label={t!("import-folder")} class="mouse-only" action={Callback::from(|()| pick_folder())} />
            </div>
        </div>
    }
}

/// An import without its games, which would be slow to compare.
#[derive(Clone, PartialEq)]
pub struct ImportStatus {
    text: String,
    /// While the import runs: how much is done, and of how much.
    progress: Option<(usize, usize)>,
}

impl From<&Import> for ImportStatus {
    fn from(import: &Import) -> Self {
        Self { text: i18n::library::import(import), progress: (!import.is_over()).then(|| import.progress()) }
    }
}

#[derive(Properties, PartialEq)]
pub struct ImportProgressProps {
    pub status: ImportStatus,
}

#[component]
pub fn ImportProgress(ImportProgressProps { status }: &ImportProgressProps) -> Html {
    html! {
        <div class="message import">
            <p aria-live="polite">{ &status.text }</p>
            if let Some((done, total)) = status.progress {
                <Button label={t!("import-cancel")} action={LibraryAction::CancelImport} />
                <progress max={total.max(1).to_string()} value={done.to_string()} aria-label={t!("import-progress")} />
            }
        </div>
    }
}
