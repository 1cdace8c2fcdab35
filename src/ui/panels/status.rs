//! The line above the board.

use crate::{
    game::{MinesGame, Play, RowGame, Stopwatch},
    row::Side,
    scene,
    session::{Action, Session},
    ui::{
        Dispatch,
        browser::now,
        controls::{button, group, text},
    },
};
use gloo::timers::callback::Interval;
use yew::prelude::*;

pub fn status(session: &Session, dispatch: &Dispatch) -> Html {
    let figures = match &session.game.play {
        Play::Row(_) if session.thinker().is_some() && session.failure.is_none() => {
            button(dispatch, Action::MoveNow, "Move now").into()
        }
        Play::Row(game) if game.level_to_move().is_some() && session.waiting => {
            button(dispatch, Action::GoOn, "Go on").into()
        }
        Play::Row(game) => tally(game),
        Play::Mines(game) => counters(game),
    };
    let piece = session.row().and_then(|game| {
        let side = if game.position().is_over() { game.position().winner()? } else { game.position().turn() };
        Some(scene::piece(&game.settings, side).word())
    });
    let explanation = scene::explanation(session).map_or(String::new(), |line| format!(" {line}"));
    html! {
        <div class="status">
            // Before the status, so that a screen reader says the move and then its result.
            <p class="unseen" aria-live="polite">{ scene::announcement(&session.game.play).unwrap_or_default() }</p>
            <div role="status" data-status="" data-piece={piece}>
                { text("strong", "", scene::status(session)) }
                { text("span", if explanation.len() > 28 { "long" } else { "" }, explanation) }
            </div>
            { figures }
        </div>
    }
}

fn figure(name: &'static str, value: String) -> Html {
    group("div", "", vec![text("dt", "", name), text("dd", "", value)])
}

fn tally(game: &RowGame) -> Html {
    if game.puzzle.is_some() {
        return Html::default();
    }
    let side = |side: Side| figure(game.settings.name(side), game.tally[game.settings.mark(side)].to_string());
    html! { <dl class="figures" data-tally="">{ side(Side::First) }{ side(Side::Second) }{ figure("Draws", game.tally[2].to_string()) }</dl> }
}

fn counters(game: &MinesGame) -> Html {
    html! { <dl class="figures">{ figure("Mines", game.position().mines_left().to_string()) }<Clock stopwatch={game.stopwatch} /></dl> }
}

#[derive(Properties, PartialEq)]
struct ClockProps {
    stopwatch: Stopwatch,
}

/// It ticks by itself, so that the passing of time renders nothing else.
#[component]
fn Clock(&ClockProps { stopwatch }: &ClockProps) -> Html {
    let redraw = use_force_update();
    use_effect_with(stopwatch.is_running(), |&is_running| {
        let ticking = is_running.then(|| Interval::new(200, move || redraw.force_update()));
        move || drop(ticking)
    });
    figure("Time", (stopwatch.elapsed(now()) / 1000).to_string())
}
