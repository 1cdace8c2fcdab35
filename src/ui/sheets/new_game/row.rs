//! The choices for a game of k in a row.

use super::{NumberBoxes, PartProps, club::ClubOptions, draft::Opponent, edit};
use crate::{
    i18n,
    ui::controls::{Checkbox, Choice, select},
};
use takeback_engine::Level;
use takeback_records::settings::{Look, Starts, row_preset};
use takeback_rules::row::{OpeningRule, Rule};
use yew::prelude::*;

#[component]
pub fn RowOptions(PartProps { draft }: &PartProps) -> Html {
    let openers = match (draft.opponent, draft.look) {
        (Opponent::Computer, _) => [t!("new-game-i-start"), t!("new-game-toss"), t!("new-game-computer-starts")],
        (Opponent::Friend, _) => [t!("new-game-i-start"), t!("new-game-toss"), t!("live-they-start")],
        (Opponent::Person, Look::Marks) => [t!("new-game-x-starts"), t!("new-game-toss"), t!("new-game-o-starts")],
        (Opponent::Person, Look::Stones) => [t!("new-game-one-starts"), t!("new-game-toss"), t!("new-game-two-starts")],
    };
    // The player's own choices would otherwise be hidden.
    let is_free = draft.fitting_opening() == OpeningRule::Free;
    let began_custom =
        use_state(|| draft.rules().ok().and_then(row_preset).is_none() || !is_free || draft.clock.is_some());
    let rules = Rule::ALL.iter().map(|&rule| (rule, i18n::game::rule_name(rule)));
    let looks = Look::ALL.iter().map(|&look| (look, i18n::game::look(look)));
    html! {
        <>
            <p class="small">{ draft.rules().ok().map(i18n::game::rules) }</p>
            <fieldset class="segments">
                <legend class="unseen">{ t!("new-game-opponent") }</legend>
                for (opponent, name) in [(Opponent::Computer, t!("new-game-computer")), (Opponent::Person, t!("new-game-two-people")), (Opponent::Friend, t!("live-friend-online"))] {
                    <Choice group="opponent" chosen={draft.opponent == opponent} on_choose={edit(draft, move |draft, ()| draft.opponent = opponent)}>
                        { name }
                    </Choice>
                }
            </fieldset>
            if draft.opponent == Opponent::Computer {
                <Levels draft={draft.clone()} />
            }
            <fieldset class="segments">
                <legend class="unseen">{ t!("new-game-who-starts") }</legend>
                for (starts, name) in [Starts::X, Starts::Random, Starts::O].into_iter().zip(openers) {
                    <Choice group="starts" chosen={draft.starts == starts} on_choose={edit(draft, move |draft, ()| draft.starts = starts)}>
                        { name }
                    </Choice>
                }
            </fieldset>
            <details open={*began_custom}>
                <summary>{ t!("new-game-more") }</summary>
                <NumberBoxes numbers={draft.board.clone()} count_label={t!("new-game-run")} on_change={edit(draft, |draft, board| draft.board = board)} />
                { select(t!("rule"), rules, draft.rule, edit(draft, |draft, rule| draft.rule = rule)) }
                { select(t!("pieces"), looks, draft.look, edit(draft, |draft, look| draft.look = look)) }
                <ClubOptions draft={draft.clone()} />
                if is_free && draft.opponent != Opponent::Friend {
                    <Checkbox
                        label={t!("new-game-fair-start")}
                        checked={draft.fair_start}
                        on_toggle={edit(draft, |draft, ()| draft.fair_start = !draft.fair_start)}
                    />
                }
            </details>
        </>
    }
}

/// A ladder of steps, filled up to the chosen one.
#[component]
fn Levels(PartProps { draft }: &PartProps) -> Html {
    html! {
        <div class="levels">
            <p aria-live="polite"><b>{ i18n::game::level_name(draft.level) }</b>{ " " }<small>{ i18n::game::how_it_plays(draft.level) }</small></p>
            <fieldset>
                <legend class="unseen">{ t!("new-game-level") }</legend>
                for &level in Level::ALL {
                    <Choice group="level" chosen={draft.level == level} on_choose={edit(draft, move |draft, ()| draft.level = level)}>
                        { i18n::game::level_name(level) }
                    </Choice>
                }
            </fieldset>
        </div>
    }
}
