mod agreement;
mod controls;
mod replays;
mod statistics;
mod wording;
