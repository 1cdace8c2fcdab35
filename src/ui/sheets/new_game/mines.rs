//! The choices for a game of Minesweeper.

use super::{
    NumberBoxes, PartProps,
    draft::{Numbers, Opponent},
    edit,
};
use crate::{i18n, ui::controls::Choice};
use takeback_mines::{Deal, Difficulty, Field};
use yew::prelude::*;

const PRESETS: [Field; 3] = [Field::BEGINNER, Field::INTERMEDIATE, Field::EXPERT];

#[component]
pub fn MinesOptions(PartProps { draft }: &PartProps) -> Html {
    let numbers = |field: Field| Numbers::new(field.size(), field.mines());
    let began_custom = use_state(|| PRESETS.iter().all(|&field| numbers(field) != draft.minefield));
    let has_difficulty = draft.deal == Deal::NoGuess;
    let is_a_race = draft.opponent == Opponent::Friend;
    let promise = match draft.difficulty.filter(|_| has_difficulty) {
        _ if is_a_race => t!("live-race-promise"),
        Some(difficulty) => t!("difficulty-promise", difficulty = difficulty.keyword()),
        None => i18n::game::deal_promise(draft.deal),
    };
    html! {
        <>
            <fieldset class="segments">
                <legend class="unseen">{ t!("board") }</legend>
                for field in PRESETS {
                    <Choice group="preset" chosen={draft.minefield == numbers(field)} on_choose={edit(draft, move |draft, ()| draft.minefield = numbers(field))}>
                        { i18n::game::mines_preset_name(field) }{ " " }<small>{ t!("new-game-minefield", size = field.size(), count = field.mines()) }</small>
                    </Choice>
                }
            </fieldset>
            <fieldset class="segments">
                <legend class="unseen">{ t!("live-company") }</legend>
                for (opponent, name) in [(Opponent::Computer, t!("live-alone")), (Opponent::Friend, t!("live-friend-online"))] {
                    <Choice group="company" chosen={is_a_race == (opponent == Opponent::Friend)} on_choose={edit(draft, move |draft, ()| draft.opponent = opponent)}>
                        { name }
                    </Choice>
                }
            </fieldset>
            <p class="small">{ promise }</p>
            <details open={*began_custom}>
                <summary>{ t!("new-game-more") }</summary>
                <NumberBoxes numbers={draft.minefield.clone()} count_label={t!("new-game-mines")} on_change={edit(draft, |draft, numbers| draft.minefield = numbers)} />
                <fieldset class="segments">
                    <legend>{ t!("new-game-deal") }</legend>
                    for &deal in Deal::ALL {
                        <Choice group="deal" chosen={draft.deal == deal} on_choose={edit(draft, move |draft, ()| draft.deal = deal)}>
                            { i18n::game::deal_name(deal) }
                        </Choice>
                    }
                </fieldset>
                if has_difficulty {
                    <fieldset class="segments">
                        <legend>{ t!("difficulty-title") }</legend>
                        for difficulty in [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some)) {
                            <Choice group="difficulty" chosen={draft.difficulty == difficulty} on_choose={edit(draft, move |draft, ()| draft.difficulty = difficulty)}>
                                { t!("difficulty-name", difficulty = difficulty.map(Difficulty::keyword)) }
                            </Choice>
                        }
                    </fieldset>
                }
            </details>
        </>
    }
}
