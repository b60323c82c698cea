mod convert;
mod judge;
mod pbrain;
mod play;
mod review;
mod shell;
mod solve;
mod usage;
