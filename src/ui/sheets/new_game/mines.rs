//! The choices for a game of Minesweeper.

use super::{
    NumberBoxes, SectionProps, edit,
    form_state::{BoardNumbers, Opponent},
};
use crate::{i18n, ui::controls::Choice};
use takeback_mines::{Deal, Difficulty, Field};
use yew::prelude::*;

const PRESETS: [Field; 3] = [Field::BEGINNER, Field::INTERMEDIATE, Field::EXPERT];

#[component]
pub fn MinesSection(SectionProps { form }: &SectionProps) -> Html {
    let numbers = |field: Field| BoardNumbers::new(field.size(), field.mines());
    let starts_open = use_state(|| PRESETS.iter().all(|&field| numbers(field) != form.minefield));
    let has_difficulty = form.deal == Deal::NoGuess;
    let is_a_race = form.opponent == Opponent::Friend;
    let promise = match form.difficulty.filter(|_| has_difficulty) {
        _ if form.is_by_link() => t!("play-by-link-race"),
        _ if is_a_race => t!("live-race-promise"),
        Some(difficulty) => t!("difficulty-promise", difficulty = difficulty.keyword()),
        None => i18n::game::deal_promise(form.deal),
    };
    let opponents = [(Opponent::Computer, t!("live-alone")), (Opponent::Friend, form.friend_label())];
    html! {
        <>
            <fieldset class="segments">
                <legend class="unseen">{ t!("board") }</legend>
                for field in PRESETS {
                    <Choice
                        group="preset"
                        chosen={form.minefield == numbers(field)}
                        on_choose={edit(form, move |form, ()| form.minefield = numbers(field))}
                    >
                        { i18n::game::mines_preset_name(field) }{ " " }
                        <small>{ t!("new-game-minefield", size = field.size(), count = field.mines()) }</small>
                    </Choice>
                }
            </fieldset>
            <fieldset class="segments">
                <legend class="unseen">{ t!("live-company") }</legend>
                for (opponent, name) in opponents {
                    <Choice
                        group="company"
                        chosen={is_a_race == (opponent == Opponent::Friend)}
                        on_choose={edit(form, move |form, ()| form.opponent = opponent)}
                    >
                        { name }
                    </Choice>
                }
            </fieldset>
            <p class="small">{ promise }</p>
            <details open={*starts_open}>
                <summary>{ t!("new-game-more") }</summary>
                <NumberBoxes
                    numbers={form.minefield.clone()}
                    count_label={t!("new-game-mines")}
                    on_change={edit(form, |form, numbers| form.minefield = numbers)}
                />
                <fieldset class="segments">
                    <legend>{ t!("new-game-deal") }</legend>
                    for &deal in Deal::ALL {
                        <Choice
                            group="deal"
                            chosen={form.deal == deal}
                            on_choose={edit(form, move |form, ()| form.deal = deal)}
                        >
                            { i18n::game::deal_name(deal) }
                        </Choice>
                    }
                </fieldset>
                if has_difficulty {
                    <fieldset class="segments">
                        <legend>{ t!("difficulty-title") }</legend>
                        for difficulty in [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some)) {
                            <Choice
                                group="difficulty"
                                chosen={form.difficulty == difficulty}
                                on_choose={edit(form, move |form, ()| form.difficulty = difficulty)}
                            >
                                { t!("difficulty-name", difficulty = difficulty.map(Difficulty::keyword)) }
                            </Choice>
                        }
                    </fieldset>
                }
            </details>
        </>
    }
}
