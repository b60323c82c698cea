//! Game records. A [`Record`] is a tree of actions with comments, players and times, of which a
//! [`Game`](rules::Game) is one path.
//!
//! [`read`] and [`write()`] handle files. They bring in every parser and the tables of text
//! encodings; a program that must stay small can keep to [`move_text`], [`link`], [`stored`] and
//! [`backup`].
//!
//! ```
//! use gomoku_records::{Assume, Format, read, write};
//!
//! let opened = read(None, b"1. H8 I9\r\n2. J10", Assume::default())?.remove(0);
//! let sgf = write(&[opened.record], Format::Sgf);
//! assert!(String::from_utf8(sgf.bytes)?.contains(";B[hh];W[ig];B[jf]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assume;
pub mod backup;
mod builder;
mod compare;
mod defeat;
mod error;
mod formats;
mod header;
pub mod limits;
mod loss;
mod reading;
mod record;
mod record_data;
pub mod stored;
mod tree;
mod warning;
mod writing;

pub use assume::Assume;
pub use builder::Opened;
pub use compare::Fingerprint;
pub use error::{Place, ReadError};
pub use formats::{link, moves::move_text};
pub use header::{Assumed, Ending, Player, RecordId, Stated, Verdict, now};
pub use loss::Loss;
pub use reading::{read, read_as};
pub use record::Record;
pub use stored::StoredError;
pub use tree::NodeId;
pub use warning::{Fault, Warning};
pub use writing::{Format, Written, write};
