//! The opening rule and the clock.

use super::{SectionProps, edit};
use crate::{i18n, ui::controls::select};
use takeback_records::settings::TimeControl;
use takeback_rules::row::{OpeningRule, Rules};
use yew::prelude::*;

/// Minutes, and seconds added a move. A link can set any other.
const CLOCKS: [(u32, u32); 9] = [(1, 1), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 30), (60, 30), (120, 30)];

#[component]
pub fn ClubSection(SectionProps { form }: &SectionProps) -> Html {
    let opening = form.fitting_opening();
    let rules = form.rules().ok();
    let fits = |rule: &OpeningRule| rules.is_none_or(|rules| rule.fits(rules));
    let openings = OpeningRule::ALL.iter().copied().filter(fits).map(|rule| (rule, i18n::club::opening_rule(rule)));

    let presets = CLOCKS.map(|(minutes, seconds)| TimeControl::new(minutes, seconds));
    let own = use_state(|| form.clock.filter(|clock| !presets.contains(clock)));
    let clocks = [None].into_iter().chain(presets.into_iter().chain(*own).map(Some));
    let clocks = clocks.map(|clock| (clock, i18n::club::time_control(clock)));
    html! {
        <>
            if !rules.is_some_and(Rules::has_gravity) {
                { select(t!("club-opening-rule"), openings, opening, edit(form, |form, opening| form.opening = opening)) }
            }
            if opening != OpeningRule::Free {
                <p class="small">{ i18n::club::how_it_opens(opening) }</p>
            }
            if !form.is_by_link() {
                { select(t!("club-clock"), clocks, form.clock, edit(form, |form, clock| form.clock = clock)) }
            }
        </>
    }
}
