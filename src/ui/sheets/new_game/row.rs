//! The choices for a game of k in a row.

use super::{NumberBoxes, SectionProps, club::ClubSection, edit, form_state::Opponent};
use crate::{
    i18n,
    ui::{
        controls::{Checkbox, Choice, select},
        level::Avatar,
    },
};
use takeback_engine::Level;
use takeback_records::settings::{Look, Starts, row_preset};
use takeback_rules::row::{OpeningRule, Rule};
use yew::prelude::*;

#[component]
pub fn RowSection(SectionProps { form }: &SectionProps) -> Html {
    let opponents = [
        (Opponent::Computer, t!("new-game-computer")),
        (Opponent::Person, t!("new-game-two-people")),
        (Opponent::Friend, form.friend_label()),
    ];
    let openers = match (form.opponent, form.look) {
        (Opponent::Computer, _) => [t!("new-game-i-start"), t!("new-game-toss"), t!("new-game-computer-starts")],
        (Opponent::Friend, _) => [t!("new-game-i-start"), t!("new-game-toss"), t!("live-they-start")],
        (Opponent::Person, Look::Marks) => [t!("new-game-x-starts"), t!("new-game-toss"), t!("new-game-o-starts")],
        (Opponent::Person, _) => [t!("new-game-one-starts"), t!("new-game-toss"), t!("new-game-two-starts")],
    };
    // "More" starts open if it holds choices that the player has made.
    let is_free = form.fitting_opening() == OpeningRule::Free;
    let starts_open =
        use_state(|| form.rules().ok().and_then(row_preset).is_none() || !is_free || form.clock.is_some());
    let rules = Rule::ALL.iter().map(|&rule| (rule, i18n::game::rule_name(rule)));
    let looks = Look::ALL.iter().map(|&look| (look, i18n::game::look(look)));
    html! {
        <>
            <p class="small">{ form.rules().ok().map(i18n::game::rules) }</p>
            <fieldset class="segments">
                <legend class="unseen">{ t!("new-game-opponent") }</legend>
                for (opponent, name) in opponents {
                    <Choice
                        group="opponent"
                        chosen={form.opponent == opponent}
                        on_choose={edit(form, move |form, ()| form.opponent = opponent)}
                    >
                        { name }
                    </Choice>
                }
            </fieldset>
            if form.opponent == Opponent::Computer {
                <Levels form={form.clone()} />
            } else if form.is_by_link() {
                <p class="small">{ t!("play-by-link-how") }</p>
            }
            <fieldset class="segments">
                <legend class="unseen">{ t!("new-game-who-starts") }</legend>
                for (starts, name) in [Starts::X, Starts::Random, Starts::O].into_iter().zip(openers) {
                    <Choice
                        group="starts"
                        chosen={form.starts == starts}
                        on_choose={edit(form, move |form, ()| form.starts = starts)}
                    >
                        { name }
                    </Choice>
                }
            </fieldset>
            <details open={*starts_open}>
                <summary>{ t!("new-game-more") }</summary>
                <NumberBoxes
                    numbers={form.board.clone()}
                    count_label={t!("new-game-run")}
                    on_change={edit(form, |form, board| form.board = board)}
                />
                { select(t!("rule"), rules, form.rule, edit(form, |form, rule| form.rule = rule)) }
                { select(t!("pieces"), looks, form.look, edit(form, |form, look| form.look = look)) }
                if form.has_club_options() {
                    <ClubSection form={form.clone()} />
                }
                if is_free && form.opponent != Opponent::Friend {
                    <Checkbox
                        label={t!("new-game-fair-start")}
                        checked={form.fair_start}
                        on_toggle={edit(form, |form, ()| form.fair_start = !form.fair_start)}
                    />
                }
            </details>
        </>
    }
}

/// The levels' faces, the weakest first, under the name of the chosen one.
#[component]
fn Levels(SectionProps { form }: &SectionProps) -> Html {
    let chosen = form.fitting_level();
    let rules = form.rules().ok();
    let levels = Level::ALL.iter().copied().filter(|level| rules.is_none_or(|rules| level.is_offered(rules)));
    html! {
        <div class="levels">
            <p aria-live="polite">
                <b>{ i18n::game::level_name(chosen) }</b>{ " " }
                <small>{ i18n::game::how_it_plays(chosen) }</small>
            </p>
            <fieldset>
                <legend class="unseen">{ t!("new-game-level") }</legend>
                for level in levels {
                    <Choice
                        key={level.keyword()}
                        group="level"
                        chosen={chosen == level}
                        on_choose={edit(form, move |form, ()| form.level = level)}
                    >
                        <Avatar {level} />
                        { i18n::game::level_name(level) }
                    </Choice>
                }
            </fieldset>
        </div>
    }
}
