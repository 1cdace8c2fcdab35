//! Errors and notes, with whatever can be done about them. They push nothing aside and cover no control.

use super::file_notice::FileNotice;
use crate::{
    app::{
        Action, App, Dialog,
        notices::{Alert, Note, WorkerFault, WorkerTrouble},
    },
    i18n,
    store::StorageError,
    ui::{
        controls::{Button, Icon},
        hooks::use_reveal,
    },
};
use yew::prelude::*;

/// All that is wrong just now.
pub fn faults(app: &App) -> Html {
    let workers = app.notices.workers.filter(|trouble| trouble.fault != WorkerFault::Slow);
    html! { <AlertBox alert={app.notices.alert.clone()} {workers} storage={app.library.fault()} /> }
}

pub fn notices(app: &App) -> Html {
    // A sheet covers the page, and shows the faults itself.
    let is_covered = app.dialog.as_ref().is_some_and(|dialog| !matches!(dialog, Dialog::Menu | Dialog::More));
    let slow = app.notices.workers.filter(|trouble| trouble.fault == WorkerFault::Slow);
    html! {
        <>
            if !is_covered { { faults(app) } }
            <Notes note={app.notices.note.clone()} {slow} />
            if let Some(file) = &app.files.open {
                <FileNotice file={file.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct AlertBoxProps {
    alert: Option<Alert>,
    workers: Option<WorkerTrouble>,
    storage: Option<StorageError>,
}

#[component]
pub fn AlertBox(AlertBoxProps { alert, workers, storage }: &AlertBoxProps) -> Html {
    let revealed = use_reveal((alert.clone(), *workers, *storage));
    html! {
        <div role="alert" ref={revealed}>
            if let Some(alert) = alert {
                <div class="message">
                    <p>{ i18n::notices::alert(alert) }</p>
                    <Button label={t!("dismiss")} icon={Icon::Close} action={Action::Dismiss} once=true />
                </div>
            }
            if let Some(trouble) = *workers {
                <div class="message"><p>{ i18n::notices::worker_trouble(trouble) }</p><Button label={t!("retry")} action={Action::Retry} /></div>
            }
            if let Some(fault) = *storage {
                <div class="message"><p>{ i18n::notices::not_saved(fault) }</p></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NotesProps {
    note: Option<Note>,
    slow: Option<WorkerTrouble>,
}

#[component]
fn Notes(&NotesProps { ref note, slow }: &NotesProps) -> Html {
    let revealed = use_reveal((note.clone(), slow));
    html! {
        <div class="notes" aria-live="polite" ref={revealed}>
            if let Some(note) = note {
                <div class="message">
                    <p>{ i18n::notices::note(note) }</p>
                    <Button label={t!("dismiss-note")} icon={Icon::Close} action={Action::DismissNote} once=true />
                </div>
            }
            if let Some(trouble) = slow {
                <div class="message"><p>{ i18n::notices::worker_trouble(trouble) }</p></div>
            }
        </div>
    }
}
