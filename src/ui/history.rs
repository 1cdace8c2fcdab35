//! The list of positions that a click jumps back to.

use super::{
    Dispatch,
    controls::{Icon, button},
    renders,
};
use crate::{
    coach::Verdict,
    scene::{Entry, Fork},
    session::{Action, Travel},
};
use std::rc::Rc;
use yew::prelude::*;

/// Entries are drawn in pages, so that a move in a long game compares few of them one by one.
const PAGE: usize = 24;

#[derive(Properties, PartialEq)]
pub struct EntriesProps {
    pub entries: Rc<[Entry]>,
    pub dispatch: Dispatch,
}

#[component]
pub fn HistoryList(EntriesProps { entries, dispatch }: &EntriesProps) -> Html {
    html! {
        <nav class="history" aria-label="History">
            // The start has a row to itself, so that each side's moves make a column.
            for page in entries.chunks(1).take(1).chain(entries.get(1..).unwrap_or_default().chunks(PAGE)) {
                <Page entries={Rc::from(page)} {dispatch} />
            }
        </nav>
    }
}

#[component]
fn Page(EntriesProps { entries, dispatch }: &EntriesProps) -> Html {
    html! {
        <ol>
            for entry in entries.iter() {
                // Keyed by ply, a button keeps the focus when the line under it is switched.
                <Item key={entry.ply} entry={entry.clone()} {dispatch} />
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct ItemProps {
    entry: Entry,
    dispatch: Dispatch,
}

#[component]
fn Item(ItemProps { entry, dispatch }: &ItemProps) -> Html {
    renders::count_entry();
    let verdict = entry.verdict.map(|verdict| match verdict {
        Verdict::Mistake => "mistake?",
        Verdict::MissedWin => "missed win",
        Verdict::Losing => "losing",
    });
    let jump = button(dispatch, Action::Travel(Travel::To(entry.id)), entry.label())
        .attribute("data-ply", entry.ply.to_string())
        .optional("aria-current", entry.is_shown.then_some("step"))
        .optional("data-verdict", entry.verdict.map(Verdict::keyword))
        .badge(verdict);
    html! {
        <li>
            { jump }
            for fork in &entry.forks {
                { branch(fork, fork.id == entry.id, dispatch) }
            }
        </li>
    }
}

fn branch(&Fork { id, word, point }: &Fork, is_current: bool, dispatch: &Dispatch) -> Html {
    let switch = button(dispatch, Action::Travel(Travel::To(id)), point.to_string())
        .attribute("data-branch", point.to_string())
        .attribute("aria-label", format!("Branch {word} {point}"))
        .pressed(is_current);
    let delete =
        button(dispatch, Action::DeleteBranch(id), format!("Delete the branch from {point}")).only_icon(Icon::Close);
    html! { <span class="fork">{ switch }{ delete }</span> }
}
