//! Saves the board as a PNG or an SVG, and the game as an animated GIF.

use crate::{
    app::{
        Mode,
        board_view::{BoardView, Caption},
    },
    browser::{
        downloads::download,
        picture::{download_gif, download_png},
    },
    diagram::{Diagram, Palette},
    store::Settings,
    ui::{
        controls::{Button, Checkbox},
        hooks::use_dispatch,
    },
};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The shown position with its moves numbered, whatever the settings say.
pub fn numbered_board(mode: &dyn Mode, settings: Settings) -> Rc<BoardView> {
    Rc::new(mode.board(&Settings { move_numbers: true, ..settings }))
}

type Frames = Callback<bool, Box<dyn Iterator<Item = BoardView>>>;

fn in_colour(board: &BoardView) -> Diagram {
    Diagram::of(board, Palette::of(board.surface))
}

#[derive(Properties, PartialEq)]
pub struct DiagramExportProps {
    /// The file's name, without its extension.
    pub stem: AttrValue,
    pub board: Rc<BoardView>,
    #[prop_or_default]
    pub has_preview: bool,
    /// Gives the boards of the game, with or without numbers. `None` where there is no game to show.
    #[prop_or_default]
    pub frames: Option<Frames>,
}

#[component]
pub fn DiagramExport(DiagramExportProps { stem, board, has_preview, frames }: &DiagramExportProps) -> Html {
    let is_numbered = use_state(|| true);
    let is_a_number = |caption| matches!(caption, Caption::MoveNumber(_));
    let diagram = use_memo((board.clone(), *is_numbered), |(board, is_numbered)| {
        let mut board = BoardView::clone(board);
        for square in board.squares.iter_mut().filter(|square| !is_numbered && is_a_number(square.caption)) {
            square.caption = Caption::None;
        }
        in_colour(&board)
    });
    let on_toggle = use_callback(is_numbered.clone(), |(), is_numbered| is_numbered.set(!**is_numbered));
    let file = (diagram.clone(), stem.clone());
    let save_png = use_callback(file.clone(), |(), (diagram, stem)| {
        download_png(format!("{stem}.png"), diagram).unwrap_or_default()
    });
    let save_svg =
        use_callback(file, |(), (diagram, stem)| download(&format!("{stem}.svg"), diagram.to_svg().as_bytes()));
    html! {
        <>
            if *has_preview {
                // Unchecked HTML is safe here, since the diagram escapes its labels.
                <div class="diagram" role="img" aria-label={t!("study-diagram")}>
                    { Html::from_html_unchecked(diagram.to_svg().into()) }
                </div>
            }
            <div class="offer">
                <Button label="PNG" action={save_png} />
                <p>{ t!("study-diagram-png") }</p>
            </div>
            <div class="offer">
                <Button label="SVG" action={save_svg} />
                <p>{ t!("study-diagram-svg") }</p>
            </div>
            if let Some(frames) = frames {
                <GifExport {stem} {frames} is_numbered={*is_numbered} />
            }
            if board.squares.iter().any(|square| is_a_number(square.caption)) {
                <Checkbox label={t!("study-diagram-numbers")} checked={*is_numbered} {on_toggle} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct GifExportProps {
    stem: AttrValue,
    frames: Frames,
    is_numbered: bool,
}

#[component]
fn GifExport(GifExportProps { stem, frames, is_numbered }: &GifExportProps) -> Html {
    let is_busy = use_state(|| false);
    let (dispatch, set_busy, frames, is_numbered) = (use_dispatch(), is_busy.setter(), frames.clone(), *is_numbered);
    let name = format!("{stem}.gif");
    let save = Callback::from(move |()| {
        let (name, dispatch, set_busy) = (name.clone(), dispatch.clone(), set_busy.clone());
        let diagrams = frames.emit(is_numbered).map(|board| in_colour(&board));
        set_busy.set(true);
        spawn_local(async move {
            download_gif(name, diagrams, &dispatch).await;
            set_busy.set(false);
        });
    });
    html! {
        <div class="offer">
            <Button label="GIF" action={save} enabled={!*is_busy} />
            <p aria-live="polite">{ if *is_busy { t!("share-gif-busy") } else { t!("share-gif") } }</p>
        </div>
    }
}
