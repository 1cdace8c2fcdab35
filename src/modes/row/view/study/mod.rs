//! The tools for studying a game. One sheet leads to them all.

mod comment;
pub mod details;
mod marks;
mod tree;
mod turning;

use super::{RowSheet, book, preparation::OpenButton};
use crate::{
    app::Dialog,
    modes::{
        row::{CommentAction, RowMode, StudyAction, Tool},
        setup::SetupSwitch,
    },
    ui::{
        controls::{Button, Icon, button_actions},
        hooks::use_reveal,
    },
};
pub(super) use comment::comment;
use marks::Pens;
use tree::Tree;
use turning::Turning;
use yew::prelude::*;

button_actions!(CommentAction, StudyAction);

/// The ways in, among the game's buttons.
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

/// Whatever is picked here closes the sheet.
pub(super) fn menu(mode: &RowMode) -> Html {
    let tool = |label: String, tool| {
        let is_open = mode.study.tool == Some(tool);
        html! { <Button {label} action={StudyAction::Use((!is_open).then_some(tool))} pressed={is_open} /> }
    };
    html! {
        <>
            <fieldset class="study-group">
                <legend>{ t!("study-group-write") }</legend>
                <Button label={t!("study-write-comment")} action={CommentAction::Edit} />
                { tool(t!("study-marks"), Tool::Marks) }
                <Button label={t!("study-details")} action={Dialog::from(RowSheet::GameDetails)} />
                <Button label={t!("study-promote")} action={StudyAction::Promote} enabled={!mode.is_on_the_main_line()} />
            </fieldset>
            <fieldset class="study-group">
                <legend>{ t!("study-group-look") }</legend>
                <OpenButton />
                { tool(t!("study-tree"), Tool::Tree) }
                <Button label={t!("study-next-moves")} action={StudyAction::ToggleNextMoves} pressed={mode.study.shows_next_moves} />
                { tool(t!("study-turning"), Tool::Turning) }
                <Button label={t!("study-diagram")} action={Dialog::from(RowSheet::Diagram)} />
            </fieldset>
            <fieldset class="study-group">
                <legend>{ t!("study-group-practise") }</legend>
                <Button label={t!("study-setup")} action={SetupSwitch::Begin} />
                { book::buttons(mode) }
            </fieldset>
        </>
    }
}

/// The tool that is open beside the board.
pub(super) fn open_tool(mode: &RowMode) -> Html {
    mode.study.tool.map(|tool| tool_card(tool, mode)).unwrap_or_default()
}

fn tool_card(tool: Tool, mode: &RowMode) -> Html {
    let study = &mode.study;
    let (name, body) = match tool {
        Tool::Marks => (t!("study-marks"), html! { <Pens pen={study.pen} label={study.label.clone()} /> }),
        Tool::Tree => {
            (t!("study-tree"), html! { <Tree graph={mode.graph()} can_promote={!mode.is_on_the_main_line()} /> })
        }
        Tool::Turning => (t!("study-turning"), html! { <Turning orientation={study.orientation} /> }),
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
    let card = use_reveal(name.clone());
    html! {
        <div class="card study-tool" role="group" aria-label={name} ref={card}>
            <div>{ children.clone() }</div>
            <Button label={t!("study-close-tool")} icon={Icon::Close} action={StudyAction::Use(None)} />
        </div>
    }
}
