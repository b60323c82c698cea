//! The real game in an app without a window, fed pointer and keyboard input.

mod analysis;
mod clocks;
mod computer;
mod contrast;
mod direct;
mod findings;
mod keyboard;
mod languages;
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
