mod convert;
mod judge;
mod pbrain;
mod play;
mod shell;
mod solve;
mod usage;
