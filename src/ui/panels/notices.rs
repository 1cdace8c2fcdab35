//! Errors and notes, with whatever can be done about them. They push nothing aside and cover no control.

use super::file_notice::FileNotice;
use crate::{
    app::{
        Action, App,
        notices::{Alert, Note, WorkerFault, WorkerNotice},
    },
    i18n,
    store::StorageError,
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
    },
};
use yew::prelude::*;

/// Every current error: the alert, a failed worker, and failing storage.
pub fn errors(app: &App) -> Html {
    let worker = app.notices.worker.filter(|notice| notice.fault != WorkerFault::Slow);
    let save_error = app.library.save_error();
    // Beside the board there is room for one message about storage.
    let read_error = app.read_error().filter(|_| app.dialog.is_some() || save_error.is_none());
    html! { <AlertBox alert={app.notices.alert.clone()} {worker} {save_error} {read_error} /> }
}

pub fn notices(app: &App) -> Html {
    // Whatever covers the board shows the errors itself.
    let is_covered = app.is_covered();
    let slow = app.notices.worker.filter(|notice| notice.fault == WorkerFault::Slow);
    html! {
        <>
            if !is_covered {
                { errors(app) }
            }
            <Notes note={app.notices.note.clone()} {slow} />
            if let Some(file) = &app.files.open {
                <FileNotice file={file.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AlertBoxProps {
    alert: Option<Alert>,
    worker: Option<WorkerNotice>,
    save_error: Option<StorageError>,
    read_error: Option<StorageError>,
}

#[component]
fn AlertBox(AlertBoxProps { alert, worker, save_error, read_error }: &AlertBoxProps) -> Html {
    let node_ref = use_scroll_into_view((alert.clone(), *worker, *save_error, *read_error));
    html! {
        <div role="alert" ref={node_ref}>
            if let Some(alert) = alert {
                <div class="message">
                    <p>{ i18n::notices::alert(alert) }</p>
                    <Button label={t!("dismiss")} icon={Icon::Close} action={Action::DismissAlert} once=true />
                </div>
            }
            if let Some(notice) = *worker {
                <div class="message">
                    <p>{ i18n::notices::worker_notice(notice) }</p>
                    <Button label={t!("retry")} action={Action::Retry} />
                </div>
            }
            if let Some(error) = *save_error {
                <div class="message"><p>{ i18n::notices::not_saved(error) }</p></div>
            }
            if let Some(error) = *read_error {
                <div class="message">
                    <p>{ i18n::notices::not_read(error) }</p>
                    <Button label={t!("retry")} action={Action::Retry} />
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NotesProps {
    note: Option<Note>,
    slow: Option<WorkerNotice>,
}

#[component]
fn Notes(&NotesProps { ref note, slow }: &NotesProps) -> Html {
    let node_ref = use_scroll_into_view((note.clone(), slow));
    html! {
        <div class="notes" aria-live="polite" ref={node_ref}>
            if let Some(note) = note {
                <div class="message">
                    <p>{ i18n::notices::note(note) }</p>
                    <Button label={t!("dismiss-note")} icon={Icon::Close} action={Action::DismissNote} once=true />
                </div>
            }
            if let Some(notice) = slow {
                <div class="message"><p>{ i18n::notices::worker_notice(notice) }</p></div>
            }
        </div>
    }
}
