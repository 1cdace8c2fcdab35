//! The panels of a puzzle run.

use super::{MISS_MILLISECONDS, Phase, Run, RunAction, RunClock, RunMode};
use crate::{
    app::{Dialog, EffectEvent, ModeView, Panels, SharedState, stones::STONES},
    browser::instant,
    i18n::{self, sentences},
    modes::puzzle::{PuzzleStats, text, view::PuzzlesSheet},
    store::Settings,
    ui::{
        controls::{Button, button_actions},
        hooks::use_dispatch,
        panels::{ResultCard, tap_again},
        sheets::StoneSettings,
    },
};
use gloo::timers::callback::Interval;
use takeback_records::game::Instant;
use yew::prelude::*;

const TICK_MILLISECONDS: u32 = 100;
const LOW_MILLISECONDS: u32 = 20_000;
const MISS_SECONDS: u32 = MISS_MILLISECONDS / 1000;

button_actions!(RunAction);

impl ModeView for RunMode {
    fn title(&self) -> String {
        t!("puzzle-run-title")
    }

    fn panels(&self, page: SharedState) -> Panels {
        let best = page.library.achievements.as_ref().map_or(0, |all| PuzzleStats::of(all).best_run);
        let run = self.run.as_ref();
        let (verdict, next_at) = match run.map(|run| run.phase) {
            Some(Phase::Verdict { is_solved, until }) => {
                (Some(if is_solved { "right" } else { "missed" }), Some(until))
            }
            _ => (None, None),
        };
        let players = html! {
            <div class={classes!("banner", "run", verdict)}>
                <p class="score"><b>{ run.map_or(0, |run| run.score) }</b><small>{ t!("puzzle-run-score") }</small></p>
                <p role="status" data-status="">{ run.map_or_else(|| t!("puzzle-run-ready"), status) }</p>
                <Countdown clock={run.map(|run| run.clock).unwrap_or_default()} {next_at} />
            </div>
        };
        let commentary = match run {
            None => html! {
                <div class="card run-start">
                    <p data-goal="">{ t!("puzzle-run-about", seconds = MISS_SECONDS) }</p>
                    <div class="buttons">
                        <Button label={t!("puzzle-run-start")} class="primary" action={RunAction::Start} once=true />
                        if best > 0 {
                            <b>{ t!("puzzle-run-best", best) }</b>
                        }
                    </div>
                </div>
            },
            Some(run) if run.phase == Phase::Over => end_card(run, best),
            Some(run) => html! {
                <>
                    <div class="buttons">
                        <Button
                            label={t!("puzzle-run-skip", seconds = MISS_SECONDS)}
                            action={RunAction::Skip}
                            enabled={run.phase == Phase::Solving}
                            once=true
                        />
                    </div>
                    { tap_again(&run.puzzle.overlay) }
                </>
            },
        };
        let more = vec![
            html! { <Button label={t!("puzzle-run-restart")} action={RunAction::Start} /> },
            html! { <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} /> },
        ];
        Panels { players, commentary, more, ..Panels::default() }
    }

    fn settings(&self, settings: Settings) -> Html {
        html! { <StoneSettings {settings} /> }
    }
}

fn status(Run { puzzle, phase, .. }: &Run) -> String {
    let names = i18n::board::keywords(STONES);
    match phase {
        Phase::Verdict { is_solved: false, .. } => t!("puzzle-run-missed", seconds = MISS_SECONDS),
        Phase::Over => t!("puzzle-run-over"),
        _ => text::status(&puzzle.status(), names[puzzle.solver()], names[!puzzle.solver()]),
    }
}

fn end_card(run: &Run, best: u32) -> Html {
    let record = if run.is_a_record() {
        Some(t!("puzzle-run-record"))
    } else {
        (best > 0).then(|| t!("puzzle-run-to-beat", best))
    };
    let details = sentences(record.into_iter().chain([t!("puzzle-run-misses", count = run.clock.misses)]));
    html! {
        <ResultCard heading={t!("puzzle-run-solved", count = run.score)} {details} is_good={run.is_a_record()}>
            <Button label={t!("play-again")} class="primary" action={RunAction::Start} once=true />
            <Button label={t!("puzzles-all")} action={Dialog::from(PuzzlesSheet)} />
        </ResultCard>
    }
}

#[derive(Properties, PartialEq)]
struct CountdownProps {
    clock: RunClock,
    /// When the next puzzle is due.
    next_at: Option<Instant>,
}

/// The component has its own interval, so that the passing of time renders nothing else.
#[component]
fn Countdown(&CountdownProps { clock, next_at }: &CountdownProps) -> Html {
    let dispatch = use_dispatch();
    let render = use_force_update();
    use_effect_with((clock, next_at), move |_| {
        let tick = move || {
            let is_due = next_at.map_or(clock.left(instant()) == 0, |next_at| instant() >= next_at);
            if is_due { dispatch.send(EffectEvent::Tick) } else { render.force_update() }
        };
        let ticking =
            (clock.stopwatch.is_running() || next_at.is_some()).then(|| Interval::new(TICK_MILLISECONDS, tick));
        move || drop(ticking)
    });
    let left = clock.left(instant());
    html! {
        <span role="timer" aria-label={t!("puzzle-run-time-left")} class={classes!((left < LOW_MILLISECONDS).then_some("low"))}>
            { i18n::club::time_left(left) }
        </span>
    }
}
