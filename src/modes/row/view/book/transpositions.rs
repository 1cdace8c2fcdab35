//! Transpositions: the other lines that reach the shown position, each with a button that goes there.

use crate::{app::move_list::Jump, modes::row::text, ui::hooks::use_dispatch};
use takeback_records::book::{Transposition, transpositions};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{history::History, row::Position};
use yew::prelude::*;

const MAX_LISTED: usize = 20;

pub(super) fn card(history: &History<Position>) -> Html {
    let mut found = transpositions(history);
    let mut lines: Vec<Transposition> = found.by_ref().take(MAX_LISTED).collect();
    sort_by_key(&mut lines, |line| line.continuations.is_empty());
    html! {
        if !lines.is_empty() {
            <Transpositions {lines} has_more={found.next().is_some()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct TranspositionsProps {
    lines: Vec<Transposition>,
    has_more: bool,
}

#[component]
fn Transpositions(TranspositionsProps { lines, has_more }: &TranspositionsProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <details class="other-lines">
            <summary>{ text::books::other_lines(lines, *has_more) }</summary>
            <div class="lines">
                for line in lines {
                    <button type="button" data-once="" onclick={dispatch.on(Jump::To(line.node))}>
                        <b>{ text::books::line(line) }</b>{ " " }<span>{ text::books::what_follows(line) }</span>
                    </button>
                }
            </div>
        </details>
    }
}
