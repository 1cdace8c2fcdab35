mod agreement;
mod controls;
mod large;
mod replays;
mod statistics;
mod wording;
