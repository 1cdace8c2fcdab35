//! Exports the board as a PNG or an SVG.

use crate::{
    app::{
        Mode,
        board_view::{BoardView, Caption},
    },
    browser::{downloads::download, picture::download_png},
    diagram::Diagram,
    store::Settings,
    ui::controls::{Button, Checkbox},
};
use std::rc::Rc;
use yew::prelude::*;

/// The shown position with its moves numbered, whatever the settings say.
pub fn numbered_board(mode: &dyn Mode, settings: Settings) -> Rc<BoardView> {
    Rc::new(mode.board(&Settings { move_numbers: true, ..settings }))
}

#[derive(Properties, PartialEq)]
pub struct DiagramExportProps {
    /// The file's name, without its extension.
    pub stem: AttrValue,
    pub board: Rc<BoardView>,
    #[prop_or_default]
    pub has_preview: bool,
}

#[component]
pub fn DiagramExport(DiagramExportProps { stem, board, has_preview }: &DiagramExportProps) -> Html {
    let is_numbered = use_state(|| true);
    let is_a_number = |caption| matches!(caption, Caption::MoveNumber(_));
    let diagram = use_memo((board.clone(), *is_numbered), |(board, is_numbered)| {
        let mut board = BoardView::clone(board);
        for square in board.squares.iter_mut().filter(|square| !is_numbered && is_a_number(square.caption)) {
            square.caption = Caption::None;
        }
        Diagram::of(&board)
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
            if board.squares.iter().any(|square| is_a_number(square.caption)) {
                <Checkbox label={t!("study-diagram-numbers")} checked={*is_numbered} {on_toggle} />
            }
        </>
    }
}
