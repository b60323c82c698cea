//! The real game in an app without a window, fed pointer and keyboard input.

mod computer;
mod keyboard;
mod library;
mod placing;
mod player;
mod random_use;
mod review;
mod rule_sets;
mod storage;
mod victory;
