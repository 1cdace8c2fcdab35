//! The fields that narrow a search, in "My games" and in the explorer.

use crate::{
    app::{library::PAGE_SIZE, stones::STONES},
    i18n,
    ui::controls::{TextBox, select},
    worker::catalog::{Collection, Scope, Search},
};
use takeback_records::{database::Filter, game::StatedResult};
use takeback_rules::row::{NamedOpening, Rule, Side};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SearchFilterProps {
    pub search: Search,
    /// Those that are not deleted.
    pub collections: Vec<Collection>,
    /// The explorer's position already tells the rule and the opening.
    #[prop_or_default]
    pub is_by_position: bool,
    pub on_change: Callback<Search>,
}

#[component]
pub fn SearchFilter(SearchFilterProps { search, collections, is_by_position, on_change }: &SearchFilterProps) -> Html {
    let filter = &search.filter;
    // A filter that is in force starts open, so that it hides no games unseen.
    let starts_open = *use_memo((), |()| filter.has_fields());
    let text = |label: String, value: &String, set: fn(&mut Filter, String)| {
        html! { <TextBox {label} value={value.clone()} on_input={edit_search(search, on_change, move |it, text| set(&mut it.filter, text))} /> }
    };
    let scopes = [(Scope::Everything, t!("search-everything")), (Scope::MyGames, t!("my-games"))].into_iter();
    let scopes =
        scopes.chain(collections.iter().map(|it| (Scope::Collection(it.id), format!("{} ({})", it.name, it.games))));
    let sides = or_any(Side::ALL.iter().copied(), |side| i18n::board::piece(STONES[side]));
    let results = or_any(StatedResult::ALL, |result| i18n::library::result_name(result, STONES));
    let rules = or_any(Rule::ALL.iter().copied(), i18n::game::rule_name);
    let openings =
        (0..).zip(NamedOpening::all()).map(|(place, opening)| (Some(place), i18n::club::opening_code(opening)));
    let openings = [(None, t!("search-any"))].into_iter().chain(openings);
    let scope = html! {
        if !collections.is_empty() {
            { select(t!("search-in"), scopes, search.scope, edit_search(search, on_change, |it, scope| it.scope = scope)) }
        }
    };
    html! {
        <div class="search-filter">
            if !is_by_position {
                { scope.clone() }
            }
            <details open={starts_open}>
                <summary>{ i18n::library::filter_summary(search, collections, *is_by_position) }</summary>
                <div class="fields">
                    if *is_by_position {
                        { scope }
                    }
                    { text(t!("search-player"), &filter.player, |it, text| it.player = text) }
                    { select(t!("search-side"), sides, filter.side, edit_search(search, on_change, |it, side| it.filter.side = side)) }
                    { text(t!("search-years"), &filter.years, |it, text| it.years = text) }
                    { text(t!("study-event"), &filter.event, |it, text| it.event = text) }
                    if !is_by_position {
                        { select(t!("study-result"), results, filter.result, edit_search(search, on_change, |it, result| it.filter.result = result)) }
                        { select(t!("rule"), rules, filter.rule, edit_search(search, on_change, |it, rule| it.filter.rule = rule)) }
                        { select(t!("search-opening"), openings, filter.opening, edit_search(search, on_change, |it, place| it.filter.opening = place)) }
                    }
                </div>
            </details>
        </div>
    }
}

/// A handler that changes a search, which then lists its first page again.
pub fn edit_search<T>(
    search: &Search,
    on_change: &Callback<Search>,
    set: impl Fn(&mut Search, T) + 'static,
) -> Callback<T> {
    let (search, on_change) = (search.clone(), on_change.clone());
    Callback::from(move |value| {
        let mut search = Search { limit: PAGE_SIZE, ..search.clone() };
        set(&mut search, value);
        on_change.emit(search);
    })
}

fn or_any<T: Copy>(values: impl IntoIterator<Item = T>, name: impl Fn(T) -> String) -> Vec<(Option<T>, String)> {
    [(None, t!("search-any"))].into_iter().chain(values.into_iter().map(|value| (Some(value), name(value)))).collect()
}
