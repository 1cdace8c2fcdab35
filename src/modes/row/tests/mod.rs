mod books;
mod club;
mod pondering;
mod preparation;
mod study;
