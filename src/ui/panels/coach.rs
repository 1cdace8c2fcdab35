//! The buttons that ask for help, and the help that comes back.

use super::review::review;
use crate::{
    coach::Analysis,
    game::{MinesGame, Play, RowGame},
    grid::spelled,
    session::{Action, Asked, Coaching, Preview, Session, Travel},
    ui::{
        Dispatch,
        controls::{Button, Icon, button, buttons, group, labelled, text},
    },
};
use yew::prelude::*;

pub fn coaching(dispatch: &Dispatch, coaching: Coaching, label: impl Into<AttrValue>) -> Button {
    button(dispatch, Action::Coach(coaching), label)
}

pub fn coach(session: &Session, dispatch: &Dispatch) -> Html {
    let hint = Some(coaching(dispatch, Coaching::Hint, "Hint").icon(Icon::Bulb));
    let [first, second] = match &session.game.play {
        Play::Row(game) => row_buttons(session, game, dispatch),
        Play::Mines(game) => mines_buttons(session, game, dispatch),
    };
    let aids = &session.aids;
    let advice = match (&aids.advice, &aids.lesson) {
        (Asked::Answered(advice), _) => &advice.text,
        (Asked::No, Asked::Answered(lesson)) => &lesson.text,
        (Asked::No, Asked::No) => aids.wrong.as_deref().unwrap_or(""),
        _ => "Thinking…",
    };
    let comment = session.row().map_or("", |game| game.comment(game.history.shown()));
    html! {
        <section class="coach" aria-label="Coach">
            { buttons([hint, first, second]) }
            <p data-advice="" aria-live="polite">{ advice }</p>
            { aids.preview.as_ref().map(|preview| stepper(session, preview, dispatch)).unwrap_or_default() }
            { session.row().filter(|_| session.analysing).map(|game| analysis(session, game, dispatch)).unwrap_or_default() }
            { review(session, dispatch) }
            { if comment.is_empty() { Html::default() } else { text("blockquote", "", comment.to_owned()) } }
        </section>
    }
}

fn row_buttons(session: &Session, game: &RowGame, dispatch: &Dispatch) -> [Option<Button>; 2] {
    if game.puzzle.is_some() {
        let is_wrong = session.aids.wrong.is_some() || (game.position().is_over() && game.feat.is_none());
        let retry = button(dispatch, Action::Travel(Travel::TakeBack), "Try again").class("primary");
        let next = coaching(dispatch, Coaching::NextPuzzle, "Next puzzle");
        return [Some(if game.feat.is_some() { next.class("primary") } else { next }), is_wrong.then_some(retry)];
    }
    let review = coaching(dispatch, Coaching::Review, "Review");
    let is_due = game.position().is_over() && session.review.is_none();
    [
        Some(if is_due { review.class("primary") } else { review }),
        Some(coaching(dispatch, Coaching::ToggleAnalysis, "Analysis").pressed(session.analysing)),
    ]
}

fn mines_buttons(session: &Session, game: &MinesGame, dispatch: &Dispatch) -> [Option<Button>; 2] {
    let replay = button(dispatch, Action::ReplayBoard, "Replay this board").enabled(game.board().is_some());
    [Some(coaching(dispatch, Coaching::ToggleAnalysis, "Odds").pressed(session.analysing)), Some(replay)]
}

/// Steps through a line that lies over the board.
fn stepper(session: &Session, Preview { line, shown }: &Preview, dispatch: &Dispatch) -> Html {
    let to = |step: usize, label| {
        let preview = Coaching::Preview {
            from: session.game.play.shown(),
            line: line.clone(),
            shown: step.clamp(1, line.len().max(1)),
        };
        coaching(dispatch, preview, label).enabled((1..=line.len()).contains(&step))
    };
    let (seen, to_come) = line.split_at((*shown).min(line.len()));
    let controls = buttons([
        Some(to(shown.saturating_sub(1), "Previous move of the line").only_icon(Icon::Back)),
        Some(to(shown + 1, "Next move of the line").only_icon(Icon::Forward)),
        // A puzzle's history holds only what the player has tried.
        session.puzzle_moves_left().is_none().then(|| coaching(dispatch, Coaching::AddPreview, "Add as a branch")),
        Some(coaching(dispatch, Coaching::ClosePreview, "Close the preview").only_icon(Icon::Close)),
    ]);
    html! { <div class="card preview"><p aria-live="polite">{ text("b", "", spelled(seen)) }{ format!(" {}", spelled(to_come)) }</p>{ controls }</div> }
}

fn analysis(session: &Session, game: &RowGame, dispatch: &Dispatch) -> Html {
    let waiting = Analysis {
        chances: 50,
        summary: if session.thinker().is_some() { "Waiting for the computer's move." } else { "Thinking…" }.into(),
        ..Analysis::default()
    };
    let analysis = session.aids.analysis.as_deref().unwrap_or(&waiting);
    let lines = analysis.lettered().map(|(letter, candidate)| {
        let preview =
            Coaching::Preview { from: game.history.shown(), line: candidate.line.clone(), shown: candidate.line.len() };
        let (first, rest) = candidate.line.split_at(candidate.line.len().min(1));
        // Solved squares show their results instead of letters.
        let letter = if analysis.solved.is_empty() { format!("{letter}: ") } else { String::new() };
        let label = format!("{letter}{} ({}) {}", spelled(first), candidate.outlook, spelled(rest));
        coaching(dispatch, preview, label).into()
    });
    let depth = if analysis.depth > 0 && analysis.solved.is_empty() {
        format!(" Depth {}.", analysis.depth)
    } else {
        String::new()
    };
    html! {
        <div class="card analysis" data-analysis="">
            { labelled(format!("{}'s chances", game.settings.names()[0]), html! { <progress max="100" value={analysis.chances.to_string()} /> }) }
            { text("p", "", format!("{}{depth}", analysis.summary)) }
            { group("div", "lines", lines.collect()) }
        </div>
    }
}
