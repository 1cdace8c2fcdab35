mod books;
mod club;
mod links;
mod pondering;
mod preparation;
mod study;
mod two_tabs;
mod wording;
