//! The real game in an app without a window, fed pointer and keyboard input.

mod clocks;
mod computer;
mod direct;
mod keyboard;
mod library;
mod openings;
mod placing;
mod player;
mod puzzles;
mod random_use;
mod review;
mod rule_sets;
mod storage;
mod victory;
