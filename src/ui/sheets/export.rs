//! The ways to take a game away.

use super::DiagramOffer;
use crate::{
    app::{Action, face::BoardView},
    browser::files::download,
    i18n,
    ui::{controls::Button, hooks::use_dispatch},
};
use std::rc::Rc;
use takeback_records as record;
use takeback_records::{ExportError, Format, Play};
use web_sys::HtmlInputElement;
use yew::prelude::*;

type File = (Format, Result<Rc<record::Export>, ExportError>);

/// The game in each format that holds its kind.
pub(crate) fn files(play: &Play, name: &str) -> Vec<File> {
    let worded = |format, export| Rc::new(record::Export { caveat: i18n::files::caveat(play, format), ..export });
    let files = Format::ALL
        .iter()
        .map(|&format| (format, record::export(play, name, format).map(|export| worded(format, export))));
    files.filter(|(_, file)| !matches!(file, Err(ExportError::NeedsMbf | ExportError::NotMinesweeper))).collect()
}

#[derive(Properties, PartialEq)]
pub(crate) struct ExportProps {
    pub files: Vec<File>,
    /// The offers of other programs' binary formats.
    pub others: Html,
    pub board: Rc<BoardView>,
}

#[component]
pub(crate) fn Export(ExportProps { files, others, board }: &ExportProps) -> Html {
    html! {
        <>
            for (format, file) in files.iter().cloned() {
                <Offer {format} {file} />
            }
            { others.clone() }
            <DiagramOffer {board} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct OfferProps {
    format: Format,
    file: Result<Rc<record::Export>, ExportError>,
}

#[component]
fn Offer(OfferProps { format, file }: &OfferProps) -> Html {
    let dispatch = use_dispatch();
    let (label, name, about) = match format {
        Format::Sgf => ("SGF".into(), "takeback.sgf", t!("export-sgf")),
        Format::Psq => ("PSQ".into(), "takeback.psq", t!("export-psq")),
        Format::Moves => (t!("export-moves-name"), "takeback.txt", t!("export-moves")),
        Format::Mbf => ("MBF".into(), "takeback.mbf", t!("export-mbf")),
    };
    let about = match file {
        Ok(export) => i18n::sentences([about].into_iter().chain(export.caveat.clone())),
        Err(reason) => i18n::files::export_error(*reason),
    };
    let export = file.clone().ok();
    let save = Callback::from(move |()| {
        if let Some(export) = &export {
            download(name, &export.bytes);
            dispatch.send(Action::Exported);
        }
    });
    html! {
        <div class="offer">
            <Button {label} action={save} enabled={file.is_ok()} />
            <p>{ about }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct LinkProps {
    pub address: AttrValue,
}

/// For a browser that will neither share a link nor copy it.
#[component]
pub(crate) fn Link(LinkProps { address }: &LinkProps) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p>{ t!("share-by-hand") }</p>
            <input readonly=true autofocus=true aria-label={t!("share-link")} value={address} {onfocus} />
        </>
    }
}
