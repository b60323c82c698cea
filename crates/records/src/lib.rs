//! Game records. A [`Record`] is a tree of actions with comments, players and times, of which a
//! [`Game`](rules::Game) is one path.

mod builder;
mod header;
mod record;
mod record_data;
pub mod stored;
mod tree;
mod warning;

pub use builder::Opened;
pub use header::{Assumed, Ending, Player, RecordId, Stated, Verdict, now};
pub use record::Record;
pub use stored::StoredError;
pub use tree::NodeId;
pub use warning::{Fault, Warning};
