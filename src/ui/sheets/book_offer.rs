//! Exporting a game as a RenLib book.

use crate::{
    browser::files::download_book,
    i18n,
    ui::{controls::Button, hooks::use_dispatch},
};
use takeback_records::{Book, BookRefusal, Play};
use yew::prelude::*;

/// Nothing for a game of Minesweeper. The book is made only when it is asked for, since it may be large.
pub(super) fn book_offer(play: Option<Play>) -> Html {
    let Some(Play::Row(game)) = play else { return Html::default() };
    let refusal = Book::first_moves(&game).err();
    let opens_at = game.history.is_in_the_past().then(|| game.history.shown());
    html! { <BookOffer {refusal} make={Callback::from(move |()| Book::of(&game, opens_at).ok())} /> }
}

#[derive(Properties, PartialEq)]
struct BookOfferProps {
    refusal: Option<BookRefusal>,
    make: Callback<(), Option<Book>>,
}

#[component]
fn BookOffer(BookOfferProps { refusal, make }: &BookOfferProps) -> Html {
    let (dispatch, make) = (use_dispatch(), make.clone());
    let save = Callback::from(move |()| {
        if let Some(book) = make.emit(()) {
            download_book(book, &dispatch);
        }
    });
    html! {
        <div class="offer">
            <Button label={t!("books-export")} action={save} enabled={refusal.is_none()} once=true />
            <p>{ refusal.map_or_else(|| t!("books-export-about"), i18n::books::refusal) }</p>
        </div>
    }
}
