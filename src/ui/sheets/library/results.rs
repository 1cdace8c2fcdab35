//! Results against each level, and Minesweeper's best times.

use crate::{
    app::library::{Achievements, mines_stats::FieldStats},
    i18n,
};
use takeback_engine::Level;
use takeback_mines::{Deal, Field};
use takeback_records::{game::Achievement, settings::MINES_PRESETS};
use takeback_rules::row::Finish;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ResultsProps {
    pub achievements: Achievements,
}

#[component]
pub fn Results(ResultsProps { achievements }: &ResultsProps) -> Html {
    let against = Level::ALL.iter().filter_map(|&level| {
        let count = |finish, helped| {
            let is_such = |achieved: &&Achievement| match **achieved {
                Achievement::Versus { level: against, finish: ended, helped: had_help, .. } => {
                    (against, ended, had_help) == (level, finish, helped)
                }
                _ => false,
            };
            achievements.values().filter(is_such).count()
        };
        let either = |finish| count(finish, false) + count(finish, true);
        let counts = [count(Finish::Win, false), count(Finish::Win, true), either(Finish::Draw), either(Finish::Loss)];
        (counts != [0; 4]).then(|| (i18n::game::level_name(level), counts.map(|count| count.to_string()).to_vec()))
    });
    let times = MINES_PRESETS.into_iter().filter_map(|preset| {
        let times: Vec<String> = Deal::ALL.iter().map(|&deal| best_time(achievements, preset.dealt_as(deal))).collect();
        let has_times = times.iter().any(|time| !time.is_empty());
        has_times.then(|| (format!("{} {}", i18n::game::mines_preset_name(preset), preset.size()), times))
    });
    let outcomes = [t!("results-won"), t!("results-won-with-help"), t!("results-drawn"), t!("results-lost")];
    let deals: Vec<String> = Deal::ALL.iter().map(|&deal| i18n::game::deal_name(deal)).collect();
    html! {
        <>
            { table(t!("results-against"), &outcomes, against.collect()) }
            { table(t!("results-best-time"), &deals, times.collect()) }
        </>
    }
}

fn best_time(achievements: &Achievements, wanted: Field) -> String {
    let times = FieldStats::of(achievements, wanted).best_times;
    let Some(best) = times.first() else { return String::new() };
    t!("results-seconds", seconds = i18n::game::hundredths((best.milliseconds / 10).into()))
}

/// Each row is its heading and its cells.
fn table(title: String, columns: &[String], rows: Vec<(String, Vec<String>)>) -> Html {
    html! {
        if !rows.is_empty() {
            <table>
                <thead>
                    <tr>
                        <th>{ title }</th>
                        for column in columns { <th>{ column }</th> }
                    </tr>
                </thead>
                <tbody>
                    for (heading, cells) in rows {
                        <tr>
                            <th>{ heading }</th>
                            for cell in cells { <td>{ cell }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
