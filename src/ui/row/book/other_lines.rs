//! The other lines that reach the shown position, each a way to go there.

use crate::{app::timeline::Travel, i18n::books as i18n, ui::hooks::use_dispatch};
use takeback_records::book::{OtherLine, other_lines};
use takeback_rules::{history::History, row::Position};
use yew::prelude::*;

const MAX_LISTED: usize = 20;

pub(super) fn card(history: &History<Position>) -> Html {
    let mut found = other_lines(history);
    let mut lines: Vec<OtherLine> = found.by_ref().take(MAX_LISTED).collect();
    lines.sort_by_key(|line| line.continuations.is_empty());
    html! {
        if !lines.is_empty() {
            <OtherLines {lines} has_more={found.next().is_some()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct OtherLinesProps {
    lines: Vec<OtherLine>,
    has_more: bool,
}

#[component]
fn OtherLines(OtherLinesProps { lines, has_more }: &OtherLinesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <details class="other-lines">
            <summary>{ i18n::other_lines(lines, *has_more) }</summary>
            <div class="lines">
                for line in lines {
                    <button type="button" data-once="" onclick={dispatch.on(Travel::To(line.node))}>
                        <b>{ i18n::line(line) }</b>{ " " }<span>{ i18n::what_follows(line) }</span>
                    </button>
                }
            </div>
        </details>
    }
}
