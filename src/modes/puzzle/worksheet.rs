//! Puzzles on paper, by theme and level or from a set. A worker finds their answers and makes their QR codes.

use super::{NEEDS, link_of, set::OwnSetAction, text, view::RATINGS};
use crate::{
    app::{
        Action, Dialog, Mode, ModeSheet, SharedState,
        library::Needs,
        notices::Alert,
        printout::{Figure, Printout},
        stones::{pieces_for, plain_board},
    },
    browser::{run_once, sharing::full_address},
    fresh_seed, i18n,
    modes::puzzle::set::OwnSetSheet,
    qr_code::QrCode,
    ui::{
        controls::{Button, select},
        hooks::use_dispatch,
        printout::{FIGURES_A_PAGE, PrintButton},
    },
    worker::{Job, Report, Task},
};
use futures::future::abortable;
use std::rc::Rc;
use takeback_coach::{Crop, Goal, Puzzle, PuzzleTheme, Rating, Solution, next_puzzle};
use takeback_records::link::{Link, PuzzleLink, PuzzleSet};
use takeback_rules::sort::sort_by_key;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const MAX_PAGES: usize = 5;

/// With no set, the sheet picks from the collection.
#[derive(Debug, PartialEq, Eq)]
pub struct WorksheetSheet(pub Option<Rc<PuzzleSet>>);

impl ModeSheet for WorksheetSheet {
    fn title(&self) -> String {
        t!("worksheet")
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        html! {
            <>
                <p>{ t!("worksheet-about") }</p>
                if let Some(set) = &self.0 {
                    <Worksheet {set} />
                } else if let Some(puzzles) = &page.library.puzzles {
                    <WorksheetForm {puzzles} />
                }
            </>
        }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        NEEDS
    }
}

#[derive(Properties, PartialEq)]
struct WorksheetFormProps {
    puzzles: Rc<Vec<Puzzle>>,
}

#[component]
fn WorksheetForm(WorksheetFormProps { puzzles }: &WorksheetFormProps) -> Html {
    let dispatch = use_dispatch();
    let (theme, rating, pages) = (use_state(|| None), use_state(|| RATINGS[1]), use_state(|| 1));
    let set = use_memo((*theme, *rating, *pages), |&(theme, rating, pages)| {
        pick(puzzles, theme, rating, pages * FIGURES_A_PAGE, fresh_seed())
    });
    let themes = PuzzleTheme::ALL.iter().map(|&theme| (Some(theme), text::theme(theme)));
    let themes = [(None, t!("worksheet-any-theme"))].into_iter().chain(themes);
    let ratings = RATINGS.map(|points| (points, t!("rating-short", points)));
    let counts = (1..=MAX_PAGES).map(|pages| (pages, (pages * FIGURES_A_PAGE).to_string()));
    let picked: Rc<[PuzzleLink]> = set.puzzles.as_slice().into();
    let keep = Callback::from(move |()| {
        dispatch.send(Dialog::from(OwnSetSheet));
        dispatch.send(OwnSetAction::Add(picked.clone()));
    });
    html! {
        <>
            { select(t!("worksheet-theme"), themes, *theme, theme.setter().to_callback()) }
            { select(t!("puzzles-difficulty"), ratings, *rating, rating.setter().to_callback()) }
            { select(t!("puzzles"), counts, *pages, pages.setter().to_callback()) }
            <Worksheet {set} />
            <Button label={t!("set-add")} action={keep} once=true />
        </>
    }
}

/// Different puzzles near a rating, the easiest first. A theme may have fewer than are asked for.
pub(super) fn pick(puzzles: &[Puzzle], theme: Option<PuzzleTheme>, points: u16, count: usize, seed: u64) -> PuzzleSet {
    let (mut picked, mut rng) = (Vec::<&Puzzle>::new(), fastrand::Rng::with_seed(seed));
    for _ in 0..count {
        let next =
            next_puzzle(puzzles, Rating { points, attempts: 0 }, theme, |puzzle| picked.contains(&puzzle), rng.u64(..));
        picked.extend(next.map(|index| &puzzles[index]).filter(|puzzle| !picked.contains(puzzle)));
    }
    sort_by_key(&mut picked, |puzzle| puzzle.rating);
    let title = format!("{} · {}", theme.map_or_else(|| t!("puzzles"), text::theme), t!("rating-short", points));
    PuzzleSet { title, puzzles: picked.into_iter().map(link_of).collect() }
}

#[derive(Properties, PartialEq)]
struct WorksheetProps {
    set: Rc<PuzzleSet>,
}

#[component]
fn Worksheet(WorksheetProps { set }: &WorksheetProps) -> Html {
    let (dispatch, ready) = (use_dispatch(), use_state(|| None));
    let set_ready = ready.setter();
    use_effect_with(set.clone(), move |set| {
        set_ready.set(None);
        let (set, job) = (set.clone(), job(set, |puzzle| full_address(&Link::Puzzle(puzzle.clone()).to_fragment())));
        // Aborting drops the worker, which ends it.
        let (work, handle) = abortable(async move {
            match run_once(job).await {
                Some(Report::Worksheet(prepared)) => set_ready.set(Some(Rc::new(printout(&set, prepared)))),
                _ => dispatch.send(Action::ShowAlert(Alert::NoWorker)),
            }
        });
        spawn_local(async move { work.await.unwrap_or_default() });
        move || handle.abort()
    });
    html! {
        if let Some(printout) = (*ready).clone() {
            <PrintButton {printout} />
        } else {
            <Button label={t!("worksheet-solving")} action={Callback::noop()} enabled=false />
        }
    }
}

pub(super) fn job(set: &PuzzleSet, address: impl Fn(&PuzzleLink) -> String) -> Job {
    let task = |puzzle: &PuzzleLink| {
        let goal = puzzle.win.map_or(Goal::Hold, Goal::Win);
        Some(Task { position: (&puzzle.start().ok()?).into(), goal, address: address(puzzle) })
    };
    Job::Worksheet(set.puzzles.iter().filter_map(task).collect())
}

pub(super) fn printout(set: &PuzzleSet, prepared: Vec<(Option<Solution>, QrCode)>) -> Printout {
    let title = if set.title.trim().is_empty() { t!("worksheet") } else { set.title.clone() };
    let mut printout = Printout { title, details: vec![t!("worksheet-name")], ..Printout::default() };
    let starts = set.puzzles.iter().filter_map(|puzzle| Some((puzzle, puzzle.start().ok()?)));
    for ((number, (puzzle, start)), (solution, qr_code)) in (1..).zip(starts).zip(prepared) {
        let stones = puzzle.setup.stones.concat();
        let margin = solution.as_ref().map_or(u8::MAX, |solution| solution.margin(&stones, &start));
        printout.figures.push(Figure {
            board: plain_board(&start, pieces_for(puzzle.rules)).cropped(Crop::around(&stones, margin, start.size())),
            heading: format!("{number}. {}", text::task(puzzle)),
            paragraphs: text::rules(puzzle.rules).into_iter().collect(),
            qr_code: Some(qr_code).filter(|code| code.width > 0),
        });
        printout.answers.push(solution.map_or_else(|| t!("worksheet-no-answer"), |solution| answer(&solution)));
    }
    printout
}

/// The solver's moves, with each defence in brackets.
fn answer(Solution { line, .. }: &Solution) -> String {
    let turn = |moves: &[_]| match moves {
        [attack, defence] => format!("{attack} ({defence})"),
        last => i18n::comma_list(last),
    };
    i18n::comma_list(&line.chunks(2).map(turn).collect::<Vec<_>>())
}
