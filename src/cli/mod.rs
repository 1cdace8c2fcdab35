pub mod gomocup;
mod lines;
