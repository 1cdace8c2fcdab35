//! The list of moves, as in React's tutorial: a click on one jumps back to that position. Where several moves were
//! tried from a position, each has a button that switches to its branch.

use super::{
    controls::{Button, Icon},
    hooks::{use_dispatch, use_keep_in_view},
    renders,
    square::piece_class,
};
use crate::{
    app::move_list::{Fork, HistoryEntry, Jump, MoveKind, MoveLabel, Navigation, chunk_of},
    browser::{element, elements, focus},
    i18n,
};
use takeback_coach::Verdict;
use takeback_rules::grid::join_squares;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HistoryProps {
    pub entries: Vec<HistoryEntry>,
    pub can_restore_branch: bool,
}

#[component]
pub fn History(HistoryProps { entries, can_restore_branch }: &HistoryProps) -> Html {
    let shown = entries.iter().find(|entry| entry.is_shown).map(|entry| entry.id);
    // A review's marks widen the entries, and so push the shown one along.
    let marked = entries.iter().filter(|entry| entry.verdict.is_some()).count();
    use_keep_in_view("nav.moves", "li:has([aria-current])", (shown, marked));
    use_effect_with(shown, |_| {
        if element("nav.moves:focus-within").is_some() {
            focus("nav.moves [aria-current]");
        }
    });
    let chunks = entries.chunk_by(|one, next| chunk_of(one.ply) == chunk_of(next.ply)).scan(0, |next, entries| {
        let number = chunk_of(entries[0].ply);
        let follows_a_gap = std::mem::replace(next, number + 1) != number;
        Some(html! { <Chunk key={number} entries={entries.to_vec()} {follows_a_gap} /> })
    });
    let is_unplayed = entries.len() == 1;
    html! {
        <div class={classes!("history", is_unplayed.then_some("unplayed"))}>
            <nav class="moves" aria-label={t!("history")} onkeydown={move_focus}>
                { for chunks }
            </nav>
            if is_unplayed {
                <p class="purpose">{ t!("history-purpose") }</p>
            }
            if *can_restore_branch {
                <Button label={t!("history-undo-delete")} action={Navigation::UndoDelete} once=true />
            }
        </div>
    }
}

/// The list is one tab stop. Up and Down go through its buttons, and Left and Right stay the page's Back and Forward.
fn move_focus(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowUp" => -1,
        "ArrowDown" => 1,
        _ => return,
    };
    event.prevent_default();
    let buttons = elements("nav.moves button");
    let focused = buttons.iter().position(|button| button.matches(":focus") == Ok(true));
    if let Some(button) = focused.and_then(|index| buttons.get(index.checked_add_signed(step)?)) {
        button.focus().ok();
    }
}

#[derive(Properties, PartialEq)]
struct ChunkProps {
    entries: Vec<HistoryEntry>,
    follows_a_gap: bool,
}

#[component]
fn Chunk(ChunkProps { entries, follows_a_gap }: &ChunkProps) -> Html {
    html! {
        <ol class={follows_a_gap.then_some("after-gap")}>
            for entry in entries {
                // The key is the ply and not the move, so a button keeps the focus when the branch is switched.
                <MoveItem key={entry.ply} entry={entry.clone()} />
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct MoveItemProps {
    entry: HistoryEntry,
}

#[component]
fn MoveItem(MoveItemProps { entry }: &MoveItemProps) -> Html {
    renders::count_entry();
    let dispatch = use_dispatch();
    html! {
        <li>
            <button
                type="button"
                tabindex={if entry.is_shown { "0" } else { "-1" }}
                data-ply={entry.ply.to_string()}
                data-verdict={entry.verdict.map(Verdict::keyword)}
                aria-current={entry.is_shown.then_some("step")}
                onclick={dispatch.on(Jump::To(entry.id))}
            >
                if let Some(played) = entry.played {
                    if let Some(number) = entry.number {
                        <span class="ply">{ format!("{number}. ") }</span>
                    }
                    <span class={kind_class(played.kind)}>{ i18n::board::move_kind(played.kind) }</span>
                    { played.square.map(|square| format!(" {square}")) }
                } else {
                    { t!("history-start") }
                }
                if let Some(verdict) = entry.verdict {
                    <span class="verdict">{ format!(" {}", i18n::board::verdict(verdict)) }</span>
                }
            </button>
            for fork in &entry.forks {
                <BranchButtons key={fork.id.index()} fork={fork.clone()} is_current={fork.id == entry.id} />
            }
        </li>
    }
}

fn kind_class(kind: MoveKind) -> Classes {
    if let MoveKind::Place(piece) = kind { classes!("piece", piece_class(piece)) } else { classes!("verb") }
}

/// A branch's `data-branch`. Scripts read it, so it is the same in every language.
fn branch_keyword(played: MoveLabel) -> String {
    match (played.square, played.kind) {
        (Some(square), _) => square.to_string(),
        (_, MoveKind::Take(piece)) => format!("takes {}", i18n::board::keyword(piece)),
        (_, MoveKind::PlaceTwo) => "two more".into(),
        (_, MoveKind::Declare(count)) => format!("declares {count}"),
        _ => "pass".into(),
    }
}

#[derive(Properties, PartialEq)]
struct BranchButtonsProps {
    fork: Fork,
    is_current: bool,
}

/// Switches to, or deletes, one of the moves that were tried from the same position.
#[component]
fn BranchButtons(&BranchButtonsProps { ref fork, is_current }: &BranchButtonsProps) -> Html {
    let Fork { id, played, ref continuation } = *fork;
    let dispatch = use_dispatch();
    let name = i18n::board::short_move(played);
    html! {
        <span class="fork">
            <button
                type="button"
                tabindex="-1"
                data-branch={branch_keyword(played)}
                aria-label={t!("history-branch", played = i18n::board::full_move(played))}
                data-continuation={join_squares(continuation)}
                aria-pressed={is_current.to_string()}
                onclick={dispatch.on(Jump::To(id))}
            >
                { &name }
            </button>
            <Button
                label={t!("history-delete-branch", played = name)}
                icon={Icon::Close}
                is_tab_stop=false
                action={Navigation::DeleteBranch(id)}
                once=true
            />
        </span>
    }
}
