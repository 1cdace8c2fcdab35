mod controls;
mod figures;
mod replays;
