mod convert;
mod judge;
mod play;
mod shell;
mod usage;
