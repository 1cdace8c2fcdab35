//! A month of days, with those that are done marked.

use super::days::Days;
use crate::{
    browser::language::formatted_date,
    ui::controls::{Button, Icon},
};
use js_sys::Date;
use std::rc::Rc;
use takeback_records::game::Day;
use yew::prelude::*;

const WEEK: u32 = 7;
/// 5 January 2026.
const A_MONDAY: Day = Day(5);

pub fn start_of(day: Day) -> u64 {
    day.since_1970() * Day::MILLISECONDS
}

fn date(day: Day) -> Date {
    Date::new(&(start_of(day) as f64).into())
}

fn first_of_month(day: Day) -> Day {
    Day(day.0 + 1 - date(day).get_utc_date())
}

fn written(day: Day, options: &[(&str, &str)]) -> String {
    formatted_date(start_of(day), &[options, &[("timeZone", "UTC")]].concat())
}

#[derive(Properties, PartialEq)]
pub struct CalendarProps {
    pub days: Rc<Days>,
    pub today: Day,
}

#[component]
pub fn Calendar(&CalendarProps { ref days, today }: &CalendarProps) -> Html {
    let turned_to = use_state(|| None);
    let first = first_of_month(turned_to.unwrap_or(today));
    let next_month = first_of_month(Day(first.0 + 31));
    let turn_to = Callback::from(move |day| turned_to.set(Some(day)));
    let cell = |day: Day| {
        let is_done = days.on(day).is_done();
        html! {
            <li
                class={classes!(is_done.then_some("done"), (day > today).then_some("to-come"))}
                aria-current={(day == today).then_some("date")}
            >
                { date(day).get_utc_date() }
                if is_done {
                    <span class="unseen">{ format!(" {}", t!("today-done")) }</span>
                }
            </li>
        }
    };
    html! {
        <section class="calendar">
            <div>
                <Button
                    label={t!("today-previous-month")}
                    icon={Icon::Back}
                    action={turn_to.reform(move |()| Day(first.0 - 1))}
                    enabled={first > Day(1)}
                />
                <h3 aria-live="polite">{ written(first, &[("month", "long"), ("year", "numeric")]) }</h3>
                <Button
                    label={t!("today-next-month")}
                    icon={Icon::Forward}
                    action={turn_to.reform(move |()| next_month)}
                    enabled={next_month <= today}
                />
            </div>
            <ol>
                for day in A_MONDAY.0..A_MONDAY.0 + WEEK {
                    <li class="weekday" aria-hidden="true">{ written(Day(day), &[("weekday", "narrow")]) }</li>
                }
                for _ in 0..(first.0 + WEEK - A_MONDAY.0) % WEEK {
                    <li aria-hidden="true" />
                }
                { for (first.0..next_month.0).map(Day).map(cell) }
            </ol>
        </section>
    }
}
