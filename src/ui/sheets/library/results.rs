//! Results against each level, and Minesweeper's best times.

use crate::{
    app::library::{
        Achievements,
        mines_stats::{FieldStats, fields_played},
    },
    i18n,
};
use takeback_engine::Level;
use takeback_records::{game::Achievement, settings::mines_preset};
use takeback_rules::row::Finish;
use takeback_rules::sort::sort_by_key;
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
    let outcomes = [t!("results-won"), t!("results-won-with-help"), t!("results-drawn"), t!("results-lost")];
    html! {
        <>
            { table(t!("results-against"), &outcomes, against.collect()) }
            { table(t!("game-minesweeper"), &[t!("figures-deal"), t!("results-best-time")], best_times(achievements)) }
        </>
    }
}

/// A row for each kind of board that the statistics have a time for.
fn best_times(achievements: &Achievements) -> Vec<(String, Vec<String>)> {
    let mut fields = fields_played(achievements);
    sort_by_key(&mut fields, |&field| (mines_preset(field), field.deal(), field.difficulty()));
    let row = |field| {
        let best = *FieldStats::of(achievements, field).best_times.first()?;
        let board = format!("{} {}", i18n::game::mines_preset_name(field), field.size());
        Some((board, vec![i18n::mines::deal(field), i18n::mines::time(best.milliseconds)]))
    };
    fields.into_iter().filter_map(row).collect()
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
