mod controls;
mod replays;
mod statistics;
