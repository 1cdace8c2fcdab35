mod books;
mod club;
mod links;
mod pondering;
mod preparation;
mod record;
mod study;
mod wording;
