//! A small picture of a board, for a saved game or a kind of game.

use crate::app::stones::{pieces, surface_for};
use crate::{
    app::board_view::{Piece, Surface},
    ui::square::piece_class,
};
use takeback_records::game::Summary;
use takeback_records::game::ThumbnailCell;
use takeback_rules::row::BySide;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    /// Top row first.
    pub rows: Vec<Vec<ThumbnailCell>>,
    /// A minefield has none.
    #[prop_or_default]
    pub pieces: Option<BySide<Piece>>,
}

/// One path for each kind of dot, since a list has many pictures.
#[component]
pub fn Picture(PictureProps { rows, pieces }: &PictureProps) -> Html {
    let width = rows.first().map_or(1, Vec::len);
    let height = rows.len().max(1);
    let path = |wanted: ThumbnailCell, shape: &str| -> String {
        let dots =
            rows.iter().enumerate().flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &dot)| (x, y, dot)));
        dots.filter(|&(.., dot)| dot == wanted).map(|(x, y, _)| format!("M{x}.5 {y}.5{shape}")).collect()
    };
    let piece = |dot, piece| {
        let shape = match piece {
            Piece::X => "m-.22-.22l.44.44m0-.44l-.44.44",
            Piece::O | Piece::Yellow => "m-.26 0a.26.26 0 1 0 .52 0a.26.26 0 1 0-.52 0",
            Piece::Black | Piece::White | Piece::Red => "h0",
        };
        html! { <path class={piece_class(piece)} d={path(dot, shape)} /> }
    };
    // Stones stand on the lines, and everything else between them.
    let (material, offset, first) = match pieces.map_or(Surface::Tiles, surface_for) {
        Surface::Wood => ("wooden", ".5", 0),
        Surface::Rack => ("racked", "", 1),
        Surface::Paper | Surface::Tiles => ("plain", "", 1),
    };
    let columns = (first..width).map(|x| format!("M{x}{offset} 0V{height}"));
    let grid: String = columns.chain((first..height).map(|y| format!("M0 {y}{offset}H{width}"))).collect();
    html! {
        <svg class={classes!("picture", material)} viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
            <path class="ruling" d={grid} />
            if let Some(pieces) = pieces {
                { piece(ThumbnailCell::FirstSide, pieces.first) }
                { piece(ThumbnailCell::SecondSide, pieces.second) }
            }
            <path class="tile" d={path(ThumbnailCell::Covered, "h0") + &path(ThumbnailCell::Flag, "h0")} />
            <path class="pennant" d={path(ThumbnailCell::Flag, "m-.14.3v-.6l.42.18-.42.18")} />
            <path class="bomb" d={path(ThumbnailCell::Mine, "h0")} />
        </svg>
    }
}

pub fn listed_picture(summary: &Summary) -> Html {
    match summary {
        Summary::Row { options, thumbnail, .. } => {
            html! { <Picture rows={thumbnail.rows()} pieces={pieces(options)} /> }
        }
        Summary::Mines { thumbnail, .. } => {
            html! { <Picture rows={thumbnail.rows()} /> }
        }
        Summary::Unreadable { .. } => Html::default(),
    }
}
