//! The puzzles: the next one, the day's, those from the player's games, and the whole collection by theme.

use crate::{
    app::{
        Mode, ModeSheet, ViewContext,
        library::{Achievements, Needs},
    },
    browser::now,
    modes::puzzle::{NEEDS, Pick, Score, Standing, daily_place, text},
    ui::{
        controls::{Button, Icon, select},
        hooks::use_dispatch,
    },
};
use std::rc::Rc;
use takeback_coach::{Puzzle, PuzzleTheme};
use yew::prelude::*;

/// How many puzzles have a button at once.
const PAGE: usize = 50;

#[derive(Debug, PartialEq, Eq)]
pub struct PuzzlesSheet;

impl ModeSheet for PuzzlesSheet {
    fn title(&self) -> String {
        t!("puzzles")
    }

    fn body(&self, _mode: &dyn Mode, ViewContext { library, .. }: ViewContext) -> Html {
        html! {
            <Puzzles problems={library.problems.clone()} theme={library.problem_theme} achievements={library.achievements.clone()} />
        }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        NEEDS
    }
}

#[derive(Properties, PartialEq)]
pub struct PuzzlesProps {
    pub problems: Option<Rc<Vec<Puzzle>>>,
    pub achievements: Option<Achievements>,
    /// The last one practised.
    pub theme: Option<PuzzleTheme>,
}

#[component]
pub fn Puzzles(PuzzlesProps { problems, achievements, theme }: &PuzzlesProps) -> Html {
    let theme = use_state(|| *theme);
    let Some(problems) = problems else { return html! { <p>{ t!("puzzles-loading") }</p> } };
    let standing = achievements.as_ref().map(Standing::of).unwrap_or_default();

    let of_theme = problems.iter().enumerate().filter(|(_, problem)| problem.is_of(*theme));
    let collection = of_theme.map(|(place, problem)| Entry { place, score: standing.score(problem) });
    let own = standing.own.iter().enumerate().map(|(place, own)| Entry { place, score: standing.score(own) });
    let is_daily_solved = daily_place(problems, now()).is_some_and(|at| standing.score(&problems[at]) == Score::Solved);
    let themes = std::iter::once(None).chain(PuzzleTheme::ALL.iter().copied().map(Some));
    let options = themes.map(|theme| (theme, text::theme(theme)));
    let on_choose = Callback::from({
        let theme = theme.setter();
        move |chosen| theme.set(chosen)
    });
    html! {
        <>
            <section class="training">
                <p data-rating="">{ text::rating(standing.rating) }</p>
                { select(t!("puzzles-theme"), options, *theme, on_choose) }
                <div class="buttons">
                    <Button label={t!("puzzle-next")} class="primary" action={Pick::Suiting(*theme)} />
                    <Button label={text::daily(is_daily_solved)} action={Pick::Daily} />
                </div>
            </section>
            <section class="puzzles">
                <h3>{ t!("puzzles-own") }</h3>
                if standing.own.is_empty() {
                    <p>{ t!("puzzles-own-none") }</p>
                } else {
                    <Pages entries={own.collect::<Vec<_>>()} are_own=true />
                }
            </section>
            <section class="puzzles" key={text::theme(*theme)}>
                <h3>{ text::theme(*theme) }</h3>
                <Pages entries={collection.collect::<Vec<_>>()} are_own=false />
            </section>
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    place: usize,
    score: Score,
}

#[derive(Properties, PartialEq)]
struct PagesProps {
    entries: Vec<Entry>,
    /// Whether the places are among the player's own puzzles, and not in the collection.
    are_own: bool,
}

#[component]
fn Pages(&PagesProps { ref entries, are_own }: &PagesProps) -> Html {
    let dispatch = use_dispatch();
    let chosen = use_state(|| 0);
    let pages: Vec<&[Entry]> = entries.chunks(PAGE).collect();
    let page = (*chosen).min(pages.len().saturating_sub(1));
    let turn_to = Callback::from(move |page| chosen.set(page));
    let span = |page: &[Entry]| text::span(page[0].place, page[page.len() - 1].place);
    let options: Vec<_> = pages.iter().map(|page| span(page)).enumerate().collect();
    let solved = entries.iter().filter(|entry| entry.score == Score::Solved).count();
    html! {
        <>
            <div class="pager">
                <p>{ text::solved_of(solved, entries.len()) }</p>
                if pages.len() > 1 {
                    <Button label={t!("puzzles-previous-page")} icon={Icon::Back} action={turn_to.reform(move |()| page - 1)} enabled={page > 0} />
                    { select(t!("puzzles-page"), options, page, turn_to.clone()) }
                    <Button label={t!("puzzles-next-page")} icon={Icon::Forward} action={turn_to.reform(move |()| page + 1)} enabled={page + 1 < pages.len()} />
                }
            </div>
            <div class="puzzle-grid">
                for &Entry { place, score } in pages.get(page).copied().unwrap_or_default() {
                    <button
                        type="button"
                        class={class(score)}
                        aria-label={text::entry(place, are_own, score)}
                        onclick={dispatch.on(if are_own { Pick::Own(place) } else { Pick::At(place) })}
                    >
                        { place + 1 }
                    </button>
                }
            </div>
        </>
    }
}

fn class(score: Score) -> Option<&'static str> {
    match score {
        Score::Untried => None,
        Score::Missed => Some("missed"),
        Score::Solved => Some("done"),
    }
}
