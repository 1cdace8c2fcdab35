//! The pens that put labels and marks on squares.

use crate::{
    modes::row::{Pen, StudyAction, text},
    ui::{
        controls::{Choice, TextBox},
        hooks::use_dispatch,
        square::shape_path,
    },
};
use takeback_rules::markup::Shape;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PensProps {
    pub pen: Pen,
    pub label: AttrValue,
}

#[component]
pub fn Pens(&PensProps { pen: chosen, ref label }: &PensProps) -> Html {
    let dispatch = use_dispatch();
    let pens = [Pen::Label].into_iter().chain(Shape::ALL.iter().copied().map(Pen::Shape)).chain([Pen::Eraser]);
    html! {
        <>
            <fieldset class="segments">
                <legend class="unseen">{ t!("study-pens") }</legend>
                for pen in pens {
                    <Choice group="pen" chosen={pen == chosen} on_choose={dispatch.on(StudyAction::TakePen(pen))}>
                        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path(pen)} /></svg>
                        <span class="unseen">{ text::study::pen(pen) }</span>
                    </Choice>
                }
            </fieldset>
            if chosen == Pen::Label {
                <TextBox
                    label={t!("study-label-text")}
                    placeholder={t!("study-label-prompt")}
                    value={label}
                    on_input={dispatch.with(StudyAction::TypeLabel)}
                />
            }
            <p class="small">{ if chosen == Pen::Eraser { t!("study-erasing") } else { t!("study-marking") } }</p>
        </>
    }
}

fn path(pen: Pen) -> &'static str {
    match pen {
        Pen::Shape(shape) => shape_path(shape),
        Pen::Label => "M6 19l6-14 6 14M8.5 14h7",
        Pen::Eraser => "M9 19l-5-5L14 4l6 6-9 9zM9 9l6 6M11 19h9",
    }
}
