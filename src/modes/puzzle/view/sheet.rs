//! The puzzles: the next one, the day's, those from the player's games, and the whole collection by theme.

use crate::{
    app::{
        Mode, ModeSheet, SharedState,
        library::{Achievements, Needs},
    },
    browser::now,
    modes::puzzle::{NEEDS, PickPuzzle, PuzzleStats, SolveState, daily_index, text},
    ui::{
        controls::{Button, Icon, select},
        hooks::use_dispatch,
    },
};
use std::rc::Rc;
use takeback_coach::{Puzzle, PuzzleTheme};
use yew::prelude::*;

/// How many puzzles have a button at once.
const PAGE_SIZE: usize = 50;

#[derive(Debug, PartialEq, Eq)]
pub struct PuzzlesSheet;

impl ModeSheet for PuzzlesSheet {
    fn title(&self) -> String {
        t!("puzzles")
    }

    fn body(&self, _mode: &dyn Mode, SharedState { library, .. }: SharedState) -> Html {
        html! {
            <Puzzles
                puzzles={library.puzzles.clone()}
                theme={library.puzzle_theme}
                achievements={library.achievements.clone()}
            />
        }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        NEEDS
    }
}

#[derive(Properties, PartialEq)]
struct PuzzlesProps {
    puzzles: Option<Rc<Vec<Puzzle>>>,
    achievements: Option<Achievements>,
    /// The theme that was last practised.
    theme: Option<PuzzleTheme>,
}

#[component]
fn Puzzles(PuzzlesProps { puzzles, achievements, theme }: &PuzzlesProps) -> Html {
    let theme = use_state(|| *theme);
    let Some(puzzles) = puzzles else { return html! { <p>{ t!("puzzles-loading") }</p> } };
    let stats = achievements.as_ref().map(PuzzleStats::of).unwrap_or_default();

    let of_theme = puzzles.iter().enumerate().filter(|(_, puzzle)| puzzle.is_of(*theme));
    let collection = of_theme.map(|(index, puzzle)| GridItem { index, solve_state: stats.solve_state(puzzle) });
    let own = stats.own.iter().enumerate().map(|(index, own)| GridItem { index, solve_state: stats.solve_state(own) });
    let is_daily_solved =
        daily_index(puzzles, now()).is_some_and(|at| stats.solve_state(&puzzles[at]) == SolveState::Solved);
    let themes = std::iter::once(None).chain(PuzzleTheme::ALL.iter().copied().map(Some));
    let options = themes.map(|theme| (theme, text::theme(theme)));
    let on_choose = Callback::from({
        let theme = theme.setter();
        move |chosen| theme.set(chosen)
    });
    html! {
        <>
            <section class="training">
                <p data-rating="">{ text::rating(stats.rating) }</p>
                { select(t!("puzzles-theme"), options, *theme, on_choose) }
                <div class="buttons">
                    <Button label={t!("puzzle-next")} class="primary" action={PickPuzzle::ByRating(*theme)} />
                    <Button label={text::daily(is_daily_solved)} action={PickPuzzle::Daily} />
                </div>
            </section>
            <section class="puzzles">
                <h3>{ t!("puzzles-own") }</h3>
                if stats.own.is_empty() {
                    <p>{ t!("puzzles-own-none") }</p>
                } else {
                    <Pages items={own.collect::<Vec<_>>()} are_own=true />
                }
            </section>
            <section class="puzzles" key={text::theme(*theme)}>
                <h3>{ text::theme(*theme) }</h3>
                <Pages items={collection.collect::<Vec<_>>()} are_own=false />
            </section>
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct GridItem {
    index: usize,
    solve_state: SolveState,
}

#[derive(Properties, PartialEq)]
struct PagesProps {
    items: Vec<GridItem>,
    /// Whether the indices are among the player's own puzzles, and not in the collection.
    are_own: bool,
}

#[component]
fn Pages(&PagesProps { ref items, are_own }: &PagesProps) -> Html {
    let dispatch = use_dispatch();
    let chosen = use_state(|| 0);
    let pages: Vec<&[GridItem]> = items.chunks(PAGE_SIZE).collect();
    let page = (*chosen).min(pages.len().saturating_sub(1));
    let turn_to = Callback::from(move |page| chosen.set(page));
    let span = |page: &[GridItem]| text::span(page[0].index, page[page.len() - 1].index);
    let options: Vec<_> = pages.iter().map(|page| span(page)).enumerate().collect();
    let solved = items.iter().filter(|item| item.solve_state == SolveState::Solved).count();
    html! {
        <>
            <div class="pager">
                <p>{ text::solved_of(solved, items.len()) }</p>
                if pages.len() > 1 {
                    <Button
                        label={t!("puzzles-previous-page")}
                        icon={Icon::Back}
                        action={turn_to.reform(move |()| page - 1)}
                        enabled={page > 0}
                    />
                    { select(t!("puzzles-page"), options, page, turn_to.clone()) }
                    <Button
                        label={t!("puzzles-next-page")}
                        icon={Icon::Forward}
                        action={turn_to.reform(move |()| page + 1)}
                        enabled={page + 1 < pages.len()}
                    />
                }
            </div>
            <div class="puzzle-grid">
                for &GridItem { index, solve_state } in pages.get(page).copied().unwrap_or_default() {
                    <button
                        type="button"
                        class={class(solve_state)}
                        aria-label={text::button_label(index, are_own, solve_state)}
                        onclick={dispatch.on(if are_own { PickPuzzle::Own(index) } else { PickPuzzle::At(index) })}
                    >
                        { index + 1 }
                    </button>
                }
            </div>
        </>
    }
}

fn class(solve_state: SolveState) -> Option<&'static str> {
    match solve_state {
        SolveState::Untried => None,
        SolveState::Missed => Some("missed"),
        SolveState::Solved => Some("done"),
    }
}
