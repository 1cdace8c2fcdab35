//! The ways to take a game away.

use crate::{
    game::Play,
    record::{self, Format, link::Link},
    session::Session,
    ui::{
        browser::{download, download_picture, full_address},
        controls::{Button, button_for, group, labelled, text},
    },
};
use yew::prelude::*;

fn offer(button: Button, about: String) -> Html {
    group("div", "offer", vec![button.into(), text("p", "", about)])
}

pub fn export(session: &Session) -> Html {
    let play = &session.game.play;
    let formats: &[_] = match play {
        Play::Row(_) => &[
            (Format::Sgf, "SGF", "takeback.sgf", "The whole game, with every branch."),
            (Format::Psq, "PSQ", "takeback.psq", "The current line, for Piskvork."),
            (Format::Moves, "Move string", "takeback.txt", "The current line, as text."),
        ],
        Play::Mines(_) => &[(Format::Mbf, "MBF", "takeback.mbf", "The board, for other Minesweepers.")],
    };
    let mut offers = Vec::new();
    for &(format, label, file, about) in formats {
        offers.push(match record::export(play, &session.game.name, format) {
            Ok(export) => offer(
                button_for(label, move || download(file, &export.bytes)),
                format!("{about} {}", export.caveat.unwrap_or_default()),
            ),
            Err(reason) => offer(button_for(label, || ()).enabled(false), reason.to_string()),
        });
    }
    let shown = session.clone();
    offers.push(offer(button_for("PNG", move || _ = download_picture(&shown)), "A picture of the board.".into()));
    offers.push(labelled("Link", html! { <input readonly=true value={full_address(&Link::sharing(play))} /> }));
    offers.extend(Link::caveat(play).map(|caveat| text("p", "rule", caveat)));
    group("div", "stack", offers)
}
