//! The toolbar for putting labels and shapes on squares.

use crate::{
    modes::row::{MarkupTool, StudyAction, text},
    ui::{
        controls::{Choice, TextBox},
        hooks::use_dispatch,
        square::shape_path,
    },
};
use takeback_rules::markup::MarkShape;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MarkupToolbarProps {
    pub markup_tool: MarkupTool,
    pub label: AttrValue,
}

#[component]
pub fn MarkupToolbar(&MarkupToolbarProps { markup_tool: chosen, ref label }: &MarkupToolbarProps) -> Html {
    let dispatch = use_dispatch();
    let markup_tools = [MarkupTool::Label]
        .into_iter()
        .chain(MarkShape::ALL.iter().copied().map(MarkupTool::Shape))
        .chain([MarkupTool::Eraser]);
    html! {
        <>
            <fieldset class="segments">
                <legend class="unseen">{ t!("study-pens") }</legend>
                for markup_tool in markup_tools {
                    <Choice
                        group="pen"
                        chosen={markup_tool == chosen}
                        on_choose={dispatch.on(StudyAction::SelectMarkupTool(markup_tool))}
                    >
                        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path(markup_tool)} /></svg>
                        <span class="unseen">{ text::study::markup_tool(markup_tool) }</span>
                    </Choice>
                }
            </fieldset>
            if chosen == MarkupTool::Label {
                <TextBox
                    label={t!("study-label-text")}
                    placeholder={t!("study-label-prompt")}
                    value={label}
                    on_input={dispatch.with(StudyAction::TypeLabel)}
                />
            }
            <p class="small">
                { if chosen == MarkupTool::Eraser { t!("study-erasing") } else { t!("study-marking") } }
            </p>
        </>
    }
}

fn path(markup_tool: MarkupTool) -> &'static str {
    match markup_tool {
        MarkupTool::Shape(shape) => shape_path(shape),
        MarkupTool::Label => "M6 19l6-14 6 14M8.5 14h7",
        MarkupTool::Eraser => "M9 19l-5-5L14 4l6 6-9 9zM9 9l6 6M11 19h9",
    }
}
