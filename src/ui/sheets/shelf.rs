//! How one saved game looks in the list.

use crate::{
    grid::Size,
    row::Side,
    scene::{Content, Face, plain_faces},
    settings::{Look, mines_title, row_title},
    store::{Ending, Saved, SavedPlay},
    ui::controls::capitalised,
};
use std::fmt::Write;
use yew::prelude::*;

pub fn title(saved: &Saved) -> String {
    if saved.name.is_empty() { game_title(saved) } else { saved.name.clone() }
}

fn game_title(saved: &Saved) -> String {
    match saved.play {
        SavedPlay::Row { settings, .. } => row_title(settings.rules),
        SavedPlay::Mines { field, .. } => mines_title(field),
    }
}

/// The opponent, the result and the length.
pub fn details(saved: &Saved) -> String {
    let (opponent, names) = match saved.play {
        SavedPlay::Row { settings, .. } => {
            let opponent = match settings.players.map(|player| player.level()) {
                [None, None] => "Two players".into(),
                [Some(first), Some(second)] => format!("{} against {second}", capitalised(first.keyword())),
                [Some(level), None] => format!("{} against {level}", settings.name(Side::Second)),
                [None, Some(level)] => format!("{} against {level}", settings.name(Side::First)),
            };
            (opponent, settings.names())
        }
        SavedPlay::Mines { fixed: Some(_), .. } => ("Fixed board".into(), [""; 2]),
        SavedPlay::Mines { field, .. } => (capitalised(field.deal().keyword()), [""; 2]),
    };
    let result = match saved.ending {
        Ending::Unfinished => "unfinished".into(),
        Ending::FirstWon => format!("{} won", names[0]),
        Ending::SecondWon => format!("{} won", names[1]),
        Ending::Drawn => "drawn".into(),
        Ending::Cleared => "won".into(),
        Ending::Exploded => "lost".into(),
    };
    let game = if saved.name.is_empty() { String::new() } else { game_title(saved) + " · " };
    format!(
        "{game}{opponent} · {result} · {} {}",
        saved.move_count(),
        if saved.move_count() == 1 { "move" } else { "moves" }
    )
}

pub fn date(saved: &Saved) -> String {
    js_sys::Date::new(&(saved.updated as f64).into())
        .to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}

/// A small picture of the board: one path of dots for each colour.
pub fn thumbnail(saved: &Saved) -> Html {
    let (size, faces): (Size, Vec<Face>) =
        saved.restore().map_or((Size::new(1, 1), Vec::new()), |game| (game.play.size(), plain_faces(&game.play)));
    let paths =
        [Content::Covered, Content::X, Content::O, Content::Black, Content::White, Content::Flag, Content::Mine].map(
            |content| {
                let mut dots = String::new();
                for (square, _) in faces.iter().enumerate().filter(|(_, face)| face.content == content) {
                    let _ = write!(
                        dots,
                        "M{}.5 {}.5h0",
                        square % usize::from(size.width),
                        square / usize::from(size.width)
                    );
                }
                (content.word(), dots)
            },
        );
    let is_wooden = matches!(saved.play, SavedPlay::Row { settings, .. } if settings.look == Look::Stones);
    html! {
        <svg class={if is_wooden { "thumbnail wooden" } else { "thumbnail" }} viewBox={format!("0 0 {} {}", size.width, size.height)} aria-hidden="true">
            for (class, d) in paths { <path {class} {d} /> }
        </svg>
    }
}
