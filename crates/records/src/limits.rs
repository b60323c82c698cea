//! How much a file may hold. Past these, it is refused.

/// Bytes in a file of records.
pub const FILE_BYTES: usize = 32 << 20;

/// Bytes in a backup.
pub const BACKUP_BYTES: usize = 512 << 20;

/// Moves in a file, branches included. In SGF every other property value counts as one too.
pub const NODES: usize = 2_000_000;

/// Games in an SGF collection.
pub const GAMES: usize = 100_000;

/// SGF variations inside one another. The longest possible game has fewer than 500 moves.
pub const NESTING: usize = 2_000;

/// Games in an SGF collection that cannot be read, or only in part.
pub const BROKEN_GAMES: usize = 100;

/// Warnings that are listed for one record; the rest are counted.
pub const WARNINGS: usize = 20;
