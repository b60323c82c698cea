//! The flags that lead to someone elsewhere.

use std::path::PathBuf;

use net::{Goal, Invite, InviteError, Pin, Terms};
use rules::Seat;
use text::{Describe, Lang, tr};

use crate::console::Stop;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long, value_name = "LINK", help = "help-play-room", group = "opponent")]
    room: Option<String>,
    #[arg(
        long,
        help = "help-play-pair",
        group = "entry",
        conflicts_with = "side"
    )]
    pair: bool,
    #[arg(long, help = "help-play-watch", group = "entry")]
    watch: bool,
    #[arg(long, value_name = "DIGITS", help = "help-play-pin", group = "entry")]
    pin: Option<Pin>,
    #[arg(long, value_name = "DIR", help = "help-play-data")]
    data: Option<PathBuf>,
    #[arg(
        long,
        value_name = "ADDR",
        help = "help-play-host-udp",
        group = "opponent"
    )]
    #[arg(num_args = 0..=1, default_missing_value = "")]
    host_udp: Option<String>,
    #[arg(
        long,
        value_name = "ADDR",
        help = "help-play-join-udp",
        group = "opponent"
    )]
    join_udp: Option<String>,
}

pub struct Plan {
    pub goal: Goal,
    pub entry: Option<Entry>,
    pub wish: Wish,
    pub data: Option<PathBuf>,
}

/// How an invited person gets a seat.
pub enum Entry {
    Sit,
    Redeem(Pin),
}

/// What a guest's flags ask for, although the host decides.
#[derive(Default)]
pub struct Wish {
    pub terms: Option<Terms>,
    pub seat: Option<Seat>,
}

impl Args {
    /// None for a game at this terminal. A host takes `seat`.
    pub fn plan(
        self,
        terms: Terms,
        seat: Seat,
        wish: Wish,
        lang: Lang,
    ) -> Result<Option<Plan>, Stop> {
        let wrong = |error: InviteError| Stop::Usage(error.describe(lang));
        let misplaced = |id| Err(Stop::Usage(tr!(lang, id)));
        let plan = |goal, entry, wish| {
            let data = self.data.clone();
            Ok(Some(Plan {
                goal,
                entry,
                wish,
                data,
            }))
        };
        let as_guest = |goal, entry| plan(goal, entry, wish);
        let as_host = |goal| plan(goal, None, Wish::default());
        let (seat, invite) = (
            Some(seat),
            self.room.as_ref().map(|link| Invite::parse(link, None)),
        );
        match (self.room, invite) {
            (_, Some(Err(error))) if error != InviteError::NoCode => Err(wrong(error)),
            (None, _) | (_, Some(Ok(_))) if self.pair => misplaced("play-pair-needs-server"),
            (_, Some(Ok(invite))) => {
                let entry = (self.pin.map(Entry::Redeem)).or((!self.watch).then_some(Entry::Sit));
                let secret = None;
                as_guest(Goal::Enter { invite, secret }, entry)
            }
            _ if self.watch || self.pin.is_some() => misplaced("play-needs-invite"),
            (Some(address), _) => {
                let server = address.parse().map_err(wrong)?;
                as_host(if self.pair {
                    Goal::Pair { server, terms }
                } else {
                    Goal::Create {
                        server,
                        terms,
                        seat,
                    }
                })
            }
            (None, _) => match (self.host_udp, self.join_udp) {
                (Some(address), _) => as_host(Goal::HostUdp {
                    address,
                    terms,
                    seat,
                }),
                (_, Some(address)) => as_guest(Goal::JoinUdp { address }, None),
                (None, None) => Ok(None),
            },
        }
    }
}
