//! The sheet of a player's statistics over time.

use super::{best_times::BestTimes, trend::Trend};
use crate::{
    app::library::{
        Achievements,
        mines_stats::{FieldStats, Measure, fields_played},
    },
    i18n,
    modes::mines::text,
    ui::controls::{Choice, select},
};
use std::rc::Rc;
use strum::VariantArray;
use takeback_mines::Field;
use takeback_records::{game::MinesPreset, settings::mines_preset};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StatisticsSheetProps {
    pub achievements: Achievements,
    /// The board in play, whose statistics show first if it has any.
    pub field: Field,
}

#[component]
pub fn StatisticsSheet(&StatisticsSheetProps { ref achievements, field }: &StatisticsSheetProps) -> Html {
    let played = fields_played(achievements);
    let deals_of =
        |board: Field| played.iter().copied().filter(move |&field| mines_preset(field) == mines_preset(board));
    let chosen = use_state(|| {
        let nearest = deals_of(field).min_by_key(|&other| other != field);
        nearest
            .or(MinesPreset::of(field).map(MinesPreset::field))
            .or(played.first().copied())
            .unwrap_or(Field::BEGINNER)
    });
    let choose = Callback::from({
        let chosen = chosen.setter();
        move |field| chosen.set(field)
    });

    let presets = MinesPreset::ALL.iter().map(|&preset| (preset.field(), text::stats::preset(preset)));
    // The board of a bare link is a preset too, but only those who have played it need to see it.
    let usual = deals_of(Field::USUAL).next().map(|field| (field, field.size().to_string()));
    let board_choice = |(board, name): (Field, String)| {
        let latest = deals_of(board).next().unwrap_or(board);
        html! {
            <Choice
                group="board"
                chosen={mines_preset(board) == mines_preset(*chosen)}
                on_choose={choose.reform(move |()| latest)}
            >
                { name }
            </Choice>
        }
    };
    let deals: Vec<(Field, String)> = deals_of(*chosen).map(|field| (field, i18n::mines::deal(field))).collect();
    let statistics = Rc::new(FieldStats::of(achievements, *chosen));
    html! {
        <div class="figures">
            <fieldset class="segments">
                <legend class="unseen">{ t!("figures-board") }</legend>
                { for presets.chain(usual).map(board_choice) }
            </fieldset>
            if deals.len() > 1 {
                { select(t!("figures-deal"), deals, *chosen, choose.clone()) }
            }
            if statistics.games.is_empty() {
                <p class="small">{ t!("figures-none") }</p>
            } else {
                <Measures statistics={statistics.clone()} />
            }
            <BestTimes {statistics} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MeasuresProps {
    statistics: Rc<FieldStats>,
}

/// Each measure as it stands now, and the chart of the one that is chosen.
#[component]
fn Measures(MeasuresProps { statistics }: &MeasuresProps) -> Html {
    let (games, wins, streak) = (statistics.games.len(), statistics.wins(), statistics.longest_streak());
    let chosen = use_state(|| if wins > 1 { Measure::Time } else { Measure::WinRate });
    let tile = |measure: Measure| {
        let latest = statistics.samples(measure).last().map(|sample| text::stats::measure_value(measure, sample.trend));
        let set_chosen = chosen.setter();
        html! {
            <Choice group="measure" chosen={measure == *chosen} on_choose={move |()| set_chosen.set(measure)}>
                <small>{ text::stats::measure(measure) }</small>{ " " }
                { latest.unwrap_or_else(|| "–".into()) }
            </Choice>
        }
    };
    html! {
        <>
            <fieldset class="segments measures">
                <legend>{ t!("figures-totals", games, wins, streak) }</legend>
                { for Measure::VARIANTS.iter().copied().map(tile) }
            </fieldset>
            <Trend measure={*chosen} samples={statistics.samples(*chosen)} />
        </>
    }
}
