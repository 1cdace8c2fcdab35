//! Study: the panels that are docked beside the board, one tab at a time.

mod comment;
pub mod details;
mod markup;
mod orientation;
mod tree;

pub(super) use comment::comment;

use super::{RowSheet, analysis, book, preparation};
use crate::ui::hooks::use_scroll_into_view;
use crate::{
    app::{Dialog, ShareTab, SharedState},
    modes::{
        row::{CommentAction, RowMode, StudyAction, StudyTab, text},
        setup::SetupSwitch,
    },
    ui::controls::{Button, Icon, button_actions},
};
use markup::MarkupToolbar;
use orientation::OrientationButtons;
use strum::VariantArray;
use tree::Tree;
use yew::prelude::*;

button_actions!(CommentAction, StudyAction);

pub(super) fn dock(mode: &RowMode, page: SharedState) -> Option<Html> {
    let open = mode.study.tab?;
    let panel = match open {
        StudyTab::Engine => html! { <>{ analysis::panel(mode) }{ preparation::panel(mode) }</> },
        StudyTab::Explorer => book::explorer(mode, page),
        StudyTab::Notes => notes(mode),
        StudyTab::Tree => tree(mode),
    };
    Some(html! {
        <>
            <Tabs {open} />
            <Panel {open}>{ panel }</Panel>
        </>
    })
}

#[derive(Properties, PartialEq)]
struct PanelProps {
    open: StudyTab,
    children: Html,
}

/// On a phone a card may fill the space under the tabs, so the panel that a tab opens is scrolled to.
#[component]
fn Panel(&PanelProps { open, ref children }: &PanelProps) -> Html {
    let first = use_memo((), |()| open);
    let revealed = use_scroll_into_view(open);
    let node_ref = if open == *first { NodeRef::default() } else { revealed };
    html! { <section class="study-panel" aria-label={text::study::tab(open)} ref={node_ref}>{ children.clone() }</section> }
}

#[derive(Properties, PartialEq)]
struct TabsProps {
    open: StudyTab,
}

#[component]
fn Tabs(&TabsProps { open }: &TabsProps) -> Html {
    html! {
        <div class="study-tabs" role="group" aria-label={t!("study-open")}>
            for &tab in StudyTab::VARIANTS {
                <Button label={text::study::tab(tab)} action={StudyAction::Show(Some(tab))} pressed={tab == open} />
            }
            <Button label={t!("study-close")} icon={Icon::Close} action={StudyAction::Show(None)} once=true />
        </div>
    }
}

fn notes(mode: &RowMode) -> Html {
    let study = &mode.study;
    html! {
        <>
            if study.is_marking {
                <div class="card"><MarkupToolbar markup_tool={study.markup_tool} label={study.label.clone()} /></div>
            }
            <div class="study-group">
                <Button label={t!("study-edit-comment")} action={CommentAction::Edit} />
                <Button label={t!("study-marks")} action={StudyAction::ToggleMarking} pressed={study.is_marking} />
                <Button label={t!("study-details")} action={Dialog::from(RowSheet::GameDetails)} />
                <Button label={t!("study-promote")} action={StudyAction::Promote} enabled={mode.game.can_promote()} />
                <Button label={t!("study-setup")} action={SetupSwitch::Begin} />
                <Button label={t!("study-diagram")} action={Dialog::Share(ShareTab::Picture)} />
            </div>
        </>
    }
}

fn tree(mode: &RowMode) -> Html {
    let study = &mode.study;
    html! {
        <>
            if let Some(graph) = study.lookups.graph.clone() {
                <Tree {graph} can_promote={mode.game.can_promote()} />
            }
            <div class="study-group">
                <Button label={t!("study-next-moves")} action={StudyAction::ToggleNextMoves} pressed={study.shows_next_moves} />
                <OrientationButtons orientation={study.orientation} can_turn={!mode.game.rules().has_gravity()} />
            </div>
        </>
    }
}
