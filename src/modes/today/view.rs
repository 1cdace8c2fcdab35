//! Home's section for the day, and the sheet with the streak.

use super::{
    calendar::{Calendar, start_of},
    days::{DayResults, Days},
    text,
};
use crate::{
    app::{
        Dialog, GameKind, Mode, ModeSheet, SharedState,
        library::{Achievements, Needs},
        stones::STONES,
    },
    browser::{language::formatted_date, now, sharing::page_address},
    modes::{
        mines::view::sheets::MinesSheet,
        puzzle::{PickPuzzle, daily_picture},
    },
    ui::{
        controls::{Button, ShareText, Tile},
        sheets::{Picture, kind_picture},
    },
};
use gloo::timers::callback::Interval;
use std::rc::Rc;
use takeback_coach::Puzzle;
use takeback_records::game::Day;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct TodayProps {
    achievements: Option<Achievements>,
    puzzles: Option<Rc<Vec<Puzzle>>>,
}

impl TodayProps {
    fn of(SharedState { library, .. }: SharedState) -> Self {
        Self { achievements: library.achievements.clone(), puzzles: library.puzzles.clone() }
    }

    fn days(&self) -> Option<Days> {
        Some(Days::of(self.achievements.as_ref()?, self.puzzles.as_deref().map_or(&[], Vec::as_slice)))
    }
}

/// Follows midnight on a page that is left open. One long timer would not, since it stops while the device sleeps.
#[hook]
fn use_today() -> Day {
    const CHECK_MILLISECONDS: u32 = 5000;
    let (today, render) = (Day::at(now()), use_force_update());
    use_effect_with(today, move |&today| {
        let check = Interval::new(CHECK_MILLISECONDS, move || {
            if Day::at(now()) != today {
                render.force_update();
            }
        });
        move || drop(check)
    });
    today
}

pub fn section(page: SharedState) -> Html {
    let props = TodayProps::of(page);
    html! { <Section ..props /> }
}

/// Every part has its place from the start, and is filled in as the results and the puzzles load.
#[component]
fn Section(props: &TodayProps) -> Html {
    let today = use_today();
    let days = props.days();
    let results = days.as_ref().map(|days| days.on(today));
    let state = |say: fn(&DayResults) -> String| results.as_ref().map_or_else(|| "…".into(), say);
    let done = |is_done: fn(&DayResults) -> bool| classes!(results.as_ref().is_some_and(is_done).then_some("done"));
    // Without the puzzles, the streak could still grow by days from release 0.1.
    let streak = days.filter(|_| props.puzzles.is_some()).map(|days| days.streak(today));
    let picture = props.puzzles.as_ref().and_then(|puzzles| daily_picture(puzzles, today));
    html! {
        <>
            <div class="today-heading">
                <h2>{ t!("home-today") }</h2>
                <Button
                    label={streak.map_or_else(|| t!("today-my-streak"), text::streak)}
                    class={classes!("streak", done(DayResults::is_done))}
                    action={Dialog::from(TodaySheet)}
                />
            </div>
            <div class="tiles-row">
                <div class={done(DayResults::is_puzzle_solved)}>
                    <Tile title={t!("title-puzzle")} detail={state(text::puzzle_state)} action={PickPuzzle::Daily}>
                        <Picture
                            rows={picture.map(|picture| picture.rows()).unwrap_or_default()}
                            pieces={STONES}
                        />
                    </Tile>
                </div>
                <div class={done(DayResults::is_board_cleared)}>
                    <Tile
                        title={t!("today-minefield")}
                        detail={state(text::minefield_state)}
                        action={Dialog::from(MinesSheet::Daily)}
                    >
                        { kind_picture(GameKind::Mines) }
                    </Tile>
                </div>
            </div>
        </>
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct TodaySheet;

impl ModeSheet for TodaySheet {
    fn title(&self) -> String {
        t!("today-my-streak")
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        let props = TodayProps::of(page);
        html! { <Streak ..props /> }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        Needs { puzzles: true, ..Needs::ACHIEVEMENTS }
    }
}

#[component]
fn Streak(props: &TodayProps) -> Html {
    let today = use_today();
    let days = Rc::new(props.days().unwrap_or_default());
    let (results, streak, longest) = (days.on(today), days.streak(today), days.longest_streak());
    let lines = text::result_lines(&results);
    let time = formatted_date(start_of(Day(today.0 + 1)), &[("hour", "numeric"), ("minute", "2-digit")]);
    html! {
        <div class="streak-sheet">
            <div>
                <p class={classes!("streak", results.is_done().then_some("done"))}>{ text::streak(streak) }</p>
                if longest > streak {
                    <p class="small">{ t!("today-longest", count = longest) }</p>
                }
                <p class="small">{ t!("today-about", time) }</p>
            </div>
            <Calendar days={days.clone()} {today} />
            if !lines.is_empty() {
                <div class="day-results">
                    <ul>for (_, line) in lines { <li>{ line }</li> }</ul>
                    <ShareText text={format!("{}\n{}", text::shared_result(today, &results, streak), page_address())} />
                </div>
            }
        </div>
    }
}
