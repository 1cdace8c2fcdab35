//! What is printed in place of the screen. It is rendered into `#printout`, which only the print styles show.

use super::{
    controls::{Button, qr_image},
    game::GameProps,
    hooks::{listen, use_listeners},
    sheets::numbered_board,
};
use crate::{
    app::{
        App,
        board_view::Surface,
        printout::{Figure, Printout},
    },
    browser::element,
    diagram::{Diagram, Palette},
};
use gloo::utils::window;
use std::rc::Rc;
use yew::prelude::*;

pub const FIGURES_A_PAGE: usize = 6;

pub fn printout_of(app: &App) -> Rc<Printout> {
    Rc::new(app.mode.printout().unwrap_or_else(|| {
        let board = Rc::unwrap_or_clone(numbered_board(&*app.mode, app.profile.settings));
        let view = app.mode.embed_view().unwrap_or_default();
        let figure =
            Figure { board, heading: view.status, paragraphs: view.comment.into_iter().collect(), qr_code: None };
        Printout { title: app.mode.title(), figures: vec![figure], ..Printout::default() }
    }))
}

#[derive(Properties, PartialEq)]
pub struct PrintButtonProps {
    pub printout: Rc<Printout>,
}

/// While this is on screen, the browser's own Print gives the same.
#[component]
pub fn PrintButton(PrintButtonProps { printout }: &PrintButtonProps) -> Html {
    html! {
        <>
            <Button label={t!("print")} class="primary" action={Callback::from(|()| drop(window().print()))} once=true />
            { pages(printout) }
        </>
    }
}

/// Renders the game on the board when the browser is about to print it.
#[component]
pub fn PrintOnRequest(GameProps { effects }: &GameProps) -> Html {
    let printout = use_state(|| None);
    use_listeners(|| {
        let (set_printout, clear, effects) = (printout.setter(), printout.setter(), effects.clone());
        let before = listen(&window(), "beforeprint", move |_: &Event| {
            if element("#printout > *").is_none() {
                set_printout.set(Some(printout_of(&effects.latest())));
            }
        });
        [before, listen(&window(), "afterprint", move |_: &Event| clear.set(None))]
    });
    printout.as_deref().map(pages).unwrap_or_default()
}

/// These are functions and not components: Yew may put a component's render off, and printing does not wait.
fn pages(printout: &Printout) -> Html {
    let Printout { title, details, figures, answers } = printout;
    let is_worksheet = !answers.is_empty();
    let a_page = if is_worksheet { FIGURES_A_PAGE } else { figures.len().max(1) };
    let content = html! {
        <>
            for figures in figures.chunks(a_page) {
                <section class={if is_worksheet { "worksheet" } else { "diagrams" }}>
                    <div class="head">
                        <h1>{ title }</h1>
                        for line in details { <p>{ line }</p> }
                        if figures.iter().any(|figure| figure.board.surface == Surface::Rack) {
                            <p>{ t!("print-discs") }</p>
                        }
                    </div>
                    { for figures.iter().map(figure) }
                </section>
            }
            if is_worksheet {
                <section class="answers">
                    <div class="head"><h1>{ t!("worksheet-answers") }</h1><p>{ title }</p></div>
                    <ol>for answer in answers { <li>{ answer }</li> }</ol>
                    <p>{ t!("worksheet-other-answers") }</p>
                </section>
            }
        </>
    };
    element("#printout").map(|host| create_portal(content, host.into())).unwrap_or_default()
}

fn figure(Figure { board, heading, paragraphs, qr_code }: &Figure) -> Html {
    // Unchecked HTML is safe here, since the diagram escapes its labels.
    let diagram = Html::from_html_unchecked(Diagram::of(board, Palette::BLACK_AND_WHITE).to_svg().into());
    html! {
        <figure>
            <div class="drawing">{ diagram }</div>
            <figcaption>
                <h2>{ heading }</h2>
                for paragraph in paragraphs { <p>{ paragraph }</p> }
            </figcaption>
            { qr_code.as_ref().map(|code| qr_image(code, heading.clone())) }
        </figure>
    }
}
