//! Home's ladder: each level's face and stars, for one game at a time.

use crate::{
    app::{Action, NewGame, library::Achievements},
    i18n,
    ui::{
        controls::{Checkbox, select},
        hooks::use_dispatch,
        level::{Avatar, StarRow},
    },
};
use takeback_engine::Level;
use takeback_records::{
    game::Stars,
    settings::{BySeat, Player, ROW_PRESETS, RowOptions, Starts, row_preset},
};
use takeback_rules::row::Rules;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LadderProps {
    pub achievements: Achievements,
    /// The game that was last chosen.
    pub last_rules: Rules,
}

#[component]
pub fn Ladder(LadderProps { achievements, last_rules }: &LadderProps) -> Html {
    let dispatch = use_dispatch();
    let chosen = use_state(|| None);
    let computer_starts = use_state(|| false);
    let preset = chosen.or(row_preset(*last_rules)).or(row_preset(Rules::FIVE_IN_A_ROW)).unwrap_or_default();
    let (rules, look) = ROW_PRESETS[preset];
    let games = ROW_PRESETS.iter().map(|&(rules, _)| i18n::game::row_title(rules)).enumerate();

    let levels = Level::ladder(rules);
    let stars = |level, rules| Stars::against(level, rules, achievements.values());
    let next = levels.iter().copied().find(|&level| !stars(level, Some(rules)).won);
    let rung = |&level: &Level| {
        let players = BySeat { one: Player::Human, two: Player::Computer(level) };
        let starts = if *computer_starts { Starts::O } else { Starts::X };
        let game = NewGame::Row(RowOptions { look, players, starts, ..RowOptions::new(rules) });
        html! {
            <button
                type="button"
                class={classes!("rung", (next == Some(level)).then_some("next"))}
                title={i18n::game::how_it_plays(level)}
                data-once=""
                onclick={dispatch.on(Action::from(game))}
            >
                <Avatar {level} />
                { i18n::game::level_name(level) }{ " " }
                <StarRow stars={stars(level, Some(rules))} older={stars(level, None)} />
            </button>
        }
    };
    let notes = [
        Some(t!("ladder-stars")),
        levels.iter().any(|&level| Stars::is_a_draw_enough(level, rules)).then(|| t!("ladder-draw")),
        levels.iter().any(|&level| Stars::is_either_side_enough(level, rules)).then(|| t!("ladder-either-side")),
        levels.iter().any(|&level| stars(level, None).won).then(|| t!("ladder-older")),
    ];
    let on_choose = Callback::from(move |preset| chosen.set(Some(preset)));
    let on_toggle = {
        let computer_starts = computer_starts.clone();
        Callback::from(move |()| computer_starts.set(!*computer_starts))
    };
    html! {
        <>
            <h2>{ t!("ladder") }</h2>
            <div class="ladder-card">
                <div class="ladder-choices">
                    { select(t!("new-game-kind"), games, preset, on_choose) }
                    <Checkbox label={t!("ladder-go-second")} checked={*computer_starts} {on_toggle} />
                </div>
                <div class="rungs">{ for levels.iter().map(rung) }</div>
                <p class="small">{ i18n::sentences(notes.into_iter().flatten()) }</p>
            </div>
        </>
    }
}
