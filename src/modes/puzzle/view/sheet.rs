//! Choosing a puzzle: by rating, by theme, the day's, or one from the player's games.

use crate::{
    app::{
        Action, Dialog, Mode, ModeSheet, SharedState,
        library::{Achievements, Needs},
    },
    modes::puzzle::{NEEDS, PickPuzzle, PuzzleStats, run, set::OwnSetSheet, text, worksheet::WorksheetSheet},
    ui::controls::{Button, Tile, select},
};
use takeback_coach::PuzzleTheme;
use yew::prelude::*;

/// These span the collection.
pub const RATINGS: [u16; 8] = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

#[derive(Debug, PartialEq, Eq)]
pub struct PuzzlesSheet;

impl ModeSheet for PuzzlesSheet {
    fn title(&self) -> String {
        t!("puzzles")
    }

    fn body(&self, _mode: &dyn Mode, SharedState { library, .. }: SharedState) -> Html {
        html! { <Puzzles achievements={library.achievements.clone()} rating={library.puzzle_rating} /> }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        NEEDS
    }
}

#[derive(Properties, PartialEq)]
struct PuzzlesProps {
    achievements: Option<Achievements>,
    /// The rating that was last picked by. `None` is the player's own.
    rating: Option<u16>,
}

#[component]
fn Puzzles(PuzzlesProps { achievements, rating }: &PuzzlesProps) -> Html {
    let chosen = use_state(|| *rating);
    let stats = achievements.as_ref().map(PuzzleStats::of);
    let own_rating = stats.as_ref().map_or_else(text::unknown, |stats| text::rating(stats.rating));
    let stats = stats.unwrap_or_default();

    let fixed = RATINGS.map(|points| (Some(points), t!("rating-short", points)));
    let options = std::iter::once((None, t!("puzzles-my-level"))).chain(fixed);
    let on_choose = Callback::from({
        let chosen = chosen.setter();
        move |rating| chosen.set(rating)
    });
    let pick = |theme| chosen.map_or(PickPuzzle::ByRating(theme), |points| PickPuzzle::AtRating(points, theme));
    html! {
        <>
            <section class="puzzle-choice">
                <p data-rating="">{ own_rating }</p>
                { select(t!("puzzles-difficulty"), options, *chosen, on_choose) }
                <Button label={t!("puzzle-next")} class="primary" action={pick(None)} />
            </section>
            <section class="puzzle-tiles">
                <h3>{ t!("puzzles-theme") }</h3>
                for &theme in PuzzleTheme::ALL {
                    <Tile title={text::theme(theme)} detail={text::about_theme(theme)} action={pick(Some(theme))} />
                }
            </section>
            <section class="puzzle-tiles">
                <h3>{ t!("puzzles-more") }</h3>
                <Tile title={t!("puzzle-daily")} action={PickPuzzle::Daily} />
                <Tile title={t!("puzzle-run-title")} action={Action::open_link(&run::link())} />
                if stats.own.is_empty() {
                    <p class="small">{ t!("puzzles-own-none") }</p>
                } else {
                    <Tile
                        title={t!("puzzles-own")}
                        detail={t!("puzzles-solved", solved = stats.solved_own(), count = stats.own.len())}
                        action={PickPuzzle::Own}
                    />
                }
            </section>
            <section class="puzzle-tiles">
                <h3>{ t!("puzzles-teaching") }</h3>
                <Tile title={t!("set-own")} detail={t!("set-own-about")} action={Dialog::from(OwnSetSheet)} />
                <Tile title={t!("worksheet")} detail={t!("worksheet-tile")} action={Dialog::from(WorksheetSheet(None))} />
            </section>
        </>
    }
}
