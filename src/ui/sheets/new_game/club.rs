//! The opening rule and the clock.

use super::{PartProps, edit};
use crate::{i18n, ui::controls::select};
use takeback_records::settings::TimeControl;
use takeback_rules::row::OpeningRule;
use yew::prelude::*;

/// Minutes, and seconds added a move. A link can set any other.
const CLOCKS: [(u32, u32); 9] = [(1, 1), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 30), (60, 30), (120, 30)];

#[component]
pub fn ClubOptions(PartProps { draft }: &PartProps) -> Html {
    let opening = draft.fitting_opening();
    let rules = draft.rules().ok();
    let fits = |rule: &OpeningRule| rules.is_none_or(|rules| rule.fits(rules));
    let openings = OpeningRule::ALL.iter().copied().filter(fits).map(|rule| (rule, i18n::club::opening_rule(rule)));

    let usual = CLOCKS.map(|(minutes, seconds)| TimeControl::new(minutes, seconds));
    let own = use_state(|| draft.clock.filter(|clock| !usual.contains(clock)));
    let clocks = std::iter::once(None).chain(usual.into_iter().chain(*own).map(Some));
    let clocks = clocks.map(|clock| (clock, i18n::club::time_control(clock)));
    html! {
        <>
            { select(t!("club-opening-rule"), openings, opening, edit(draft, |draft, opening| draft.opening = opening)) }
            if opening != OpeningRule::Free {
                <p class="small">{ i18n::club::how_it_opens(opening) }</p>
            }
            { select(t!("club-clock"), clocks, draft.clock, edit(draft, |draft, clock| draft.clock = clock)) }
        </>
    }
}
