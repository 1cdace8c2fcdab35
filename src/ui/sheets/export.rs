//! The Export sheet, with a button for each file format.

use super::diagram::{DiagramExport, numbered_board};
use crate::browser::language::iso_today;
use crate::{
    app::{Action, Mode},
    browser::downloads::{download, download_book},
    i18n,
    store::Settings,
    ui::{controls::Button, hooks::use_dispatch},
};
use std::rc::Rc;
use takeback_records::{
    AnyGame, ExportError, Format, Omission, PreparedFile, omissions, omissions_by_format, prepare_export,
};
use yew::prelude::*;

/// What a file of the game is called, without its extension: the game's name, its players, or its kind and today's date.
pub fn file_stem(mode: &dyn Mode) -> AttrValue {
    const MAX_CHARS: usize = 80;
    let name = mode.saveable().map(|game| game.name().trim().to_owned()).filter(|name| !name.is_empty());
    let players = match mode.record() {
        Some(AnyGame::Row(game)) if !game.names().first.is_empty() && !game.names().second.is_empty() => {
            Some(game.info().title())
        }
        _ => None,
    };
    let stem = name.or(players).unwrap_or_else(|| format!("{} {}", mode.title(), iso_today()));
    stem.chars().take(MAX_CHARS).collect::<String>().into()
}

pub fn sheet(mode: &dyn Mode, settings: Settings) -> Html {
    let name = mode.saveable().map_or("", |game| game.name());
    let stem = file_stem(mode);
    html! {
        <>
            if let Some(play) = mode.record().map(Rc::new) {
                for (format, omissions) in omissions_by_format(&play) {
                    { format_button(&play, name, &stem, format, omissions) }
                }
            }
            <DiagramExport {stem} board={numbered_board(mode, settings)} />
        </>
    }
}

/// The button that saves the whole game, for where a link cannot carry it.
pub fn sgf_button(mode: &dyn Mode) -> Option<Html> {
    let name = mode.saveable().map_or("", |game| game.name());
    let play = Rc::new(mode.record()?);
    Some(format_button(&play, name, &file_stem(mode), Format::Sgf, omissions(&play, Format::Sgf)))
}

/// The file is written only on the click, since it may be large.
fn format_button(
    play: &Rc<AnyGame>,
    name: &str,
    stem: &AttrValue,
    format: Format,
    omissions: Result<Vec<Omission>, ExportError>,
) -> Html {
    let (play, name) = (play.clone(), name.to_owned());
    let write = Callback::from(move |()| {
        let opens_at = match &*play {
            AnyGame::Row(game) => game.history.is_in_the_past().then(|| game.history.shown()),
            AnyGame::Mines(_) => None,
        };
        prepare_export(&play, &name, format, opens_at).ok()
    });
    html! {
        // A replay is offered only for a game whose clicks were timed.
        if format != Format::Evf || omissions.is_ok() {
            <FormatButton {stem} {format} {omissions} {write} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct FormatButtonProps {
    stem: AttrValue,
    format: Format,
    omissions: Result<Vec<Omission>, ExportError>,
    write: Callback<(), Option<PreparedFile>>,
}

#[component]
fn FormatButton(&FormatButtonProps { ref stem, format, ref omissions, ref write }: &FormatButtonProps) -> Html {
    let (dispatch, write) = (use_dispatch(), write.clone());
    let (label, extension, about) = match format {
        Format::Sgf => ("SGF".into(), "sgf", t!("export-sgf")),
        Format::Psq => ("PSQ".into(), "psq", t!("export-psq")),
        Format::Moves => (t!("export-moves-name"), "txt", t!("export-moves")),
        Format::Mbf => ("MBF".into(), "mbf", t!("export-mbf")),
        Format::Lib => (t!("books-export"), "lib", t!("books-export-about")),
        Format::Evf => ("EVF".into(), "evf", t!("replay-export")),
    };
    let about = match omissions {
        Ok(omissions) => i18n::sentences([about].into_iter().chain(i18n::files::omissions(format, omissions))),
        Err(error) => i18n::files::export_error(*error),
    };
    let file_name = format!("{stem}.{extension}");
    let save = Callback::from(move |()| {
        match write.emit(()) {
            Some(PreparedFile::Bytes(bytes)) => download(&file_name, &bytes),
            Some(PreparedFile::Book(book)) => download_book(file_name.clone(), book, &dispatch),
            None => return,
        }
        dispatch.send(Action::Exported);
    });
    html! {
        <div class="offer">
            <Button {label} action={save} enabled={omissions.is_ok()} once={format == Format::Lib} />
            <p>{ about }</p>
        </div>
    }
}
