//! The tools for studying a game. One sheet leads to them all.

mod comment;
pub mod details;
mod markup;
mod orientation;
mod tree;

pub(super) use comment::comment;

use super::{RowSheet, preparation::OpenButton};
use crate::{
    app::{Dialog, board_view::Piece},
    modes::{
        drill::DrillAction,
        row::{CommentAction, RowMode, StudyAction, StudyTool},
        setup::SetupSwitch,
    },
    ui::{
        controls::{Button, Icon, button_actions},
        hooks::use_scroll_into_view,
    },
};
use markup::MarkupToolbar;
use orientation::OrientationButtons;
use takeback_rules::row::{BySide, Side};
use tree::Tree;
use yew::prelude::*;

button_actions!(CommentAction, StudyAction);

/// The buttons that open the study tools, among the game's own.
pub(super) fn buttons(mode: &RowMode) -> Html {
    html! {
        if mode.offers_study() {
            <Button label={t!("study-open")} action={Dialog::from(RowSheet::Study)} />
            if mode.game.history.has_moves() {
                <Button label={t!("study-edit-comment")} class="minor" action={CommentAction::Edit} />
            }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct StudyMenuProps {
    pub open_tool: Option<StudyTool>,
    pub shows_next_moves: bool,
    pub can_promote: bool,
    pub has_moves: bool,
    pub pieces: BySide<Piece>,
}

#[component]
pub fn StudyMenu(props: &StudyMenuProps) -> Html {
    let &StudyMenuProps { open_tool, shows_next_moves, can_promote, has_moves, pieces } = props;
    let tool = |label: String, tool| {
        let is_open = open_tool == Some(tool);
        html! { <Button {label} action={StudyAction::SelectTool((!is_open).then_some(tool))} pressed={is_open} /> }
    };
    html! {
        <>
            <fieldset class="study-group">
                <legend>{ t!("study-group-write") }</legend>
                <Button label={t!("study-write-comment")} action={CommentAction::Edit} />
                { tool(t!("study-marks"), StudyTool::Markup) }
                <Button label={t!("study-details")} action={Dialog::from(RowSheet::GameDetails)} />
                <Button label={t!("study-promote")} action={StudyAction::Promote} enabled={can_promote} />
            </fieldset>
            <fieldset class="study-group">
                <legend>{ t!("study-group-look") }</legend>
                <OpenButton />
                { tool(t!("study-tree"), StudyTool::Tree) }
                <Button
                    label={t!("study-next-moves")}
                    action={StudyAction::ToggleNextMoves}
                    pressed={shows_next_moves}
                />
                { tool(t!("study-turning"), StudyTool::Orientation) }
                <Button label={t!("study-diagram")} action={Dialog::from(RowSheet::Diagram)} />
            </fieldset>
            <fieldset class="study-group">
                <legend>{ t!("study-group-practise") }</legend>
                <Button label={t!("study-setup")} action={SetupSwitch::Begin} />
                for &side in Side::ALL {
                    <Button
                        label={t!("books-drill", piece = pieces[side])}
                        action={DrillAction::Start(side)}
                        enabled={has_moves}
                    />
                }
                <Button label={t!("books-played")} action={Dialog::from(RowSheet::Explorer)} />
            </fieldset>
        </>
    }
}

/// The tool that is open beside the board.
pub(super) fn tool_panel(mode: &RowMode) -> Html {
    let Some(tool) = mode.study.tool else { return Html::default() };
    let study = &mode.study;
    let (name, body) = match tool {
        StudyTool::Markup => {
            (t!("study-marks"), html! { <MarkupToolbar markup_tool={study.markup_tool} label={study.label.clone()} /> })
        }
        StudyTool::Tree => {
            (t!("study-tree"), html! { <Tree graph={mode.graph()} can_promote={mode.game.can_promote()} /> })
        }
        StudyTool::Orientation => {
            (t!("study-turning"), html! { <OrientationButtons orientation={study.orientation} /> })
        }
    };
    html! { <ToolCard {name}>{ body }</ToolCard> }
}

#[derive(Properties, PartialEq)]
struct ToolCardProps {
    name: AttrValue,
    children: Html,
}

#[component]
fn ToolCard(ToolCardProps { name, children }: &ToolCardProps) -> Html {
    let card = use_scroll_into_view(name.clone());
    html! {
        <div class="card study-tool" role="group" aria-label={name} ref={card}>
            <div>{ children.clone() }</div>
            <Button label={t!("study-close-tool")} icon={Icon::Close} action={StudyAction::SelectTool(None)} />
        </div>
    }
}
