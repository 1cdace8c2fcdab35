//! The Share sheet: a link, an embed, a picture, or paper.
//!
//! No link is shown before it is shared, since a minefield's link gives the mines away.

mod embed;
mod link;

pub use link::{CopyByHand, share_button};

use super::{DiagramExport, file_stem, numbered_board};
use crate::{
    app::{App, Dialog, ShareTab, board_view::BoardView},
    browser::now,
    ui::{
        controls::Button,
        printout::{PrintButton, printout_of},
    },
};
use embed::EmbedCode;
use yew::prelude::*;

pub fn sheet(app: &App, open: ShareTab) -> Html {
    let tab = |tab, label: String| html! { <Button {label} action={Dialog::Share(tab)} pressed={tab == open} /> };
    let panel = match open {
        ShareTab::Link => link::panel(&*app.mode),
        ShareTab::Embed => {
            let whole = app.mode.whole_link();
            let is_whole = whole.is_some();
            html! { <EmbedCode link={whole.unwrap_or_else(|| app.mode.link())} {is_whole} title={app.mode.title()} /> }
        }
        ShareTab::Picture => picture(app),
        ShareTab::Print => {
            let printout = printout_of(app);
            html! { <><p>{ t!("print-about", count = printout.figures.len()) }</p><PrintButton {printout} /></> }
        }
    };
    html! {
        <>
            <div class="share-tabs" role="group" aria-label={t!("share")}>
                { tab(ShareTab::Link, t!("share-link")) }
                if app.mode.embed_view().is_some() {
                    { tab(ShareTab::Embed, t!("share-embed")) }
                }
                { tab(ShareTab::Picture, t!("share-picture")) }
                { tab(ShareTab::Print, t!("share-print")) }
            </div>
            { panel }
        </>
    }
}

fn picture(app: &App) -> Html {
    let frames = (app.mode.move_list().entries.len() > 1).then(|| {
        let app = app.clone();
        Callback::from(move |is_numbered| {
            Box::new(app.frames(is_numbered, now())) as Box<dyn Iterator<Item = BoardView>>
        })
    });
    let board = numbered_board(&*app.mode, app.profile.settings);
    html! { <DiagramExport stem={file_stem(&*app.mode)} {board} has_preview=true {frames} /> }
}
