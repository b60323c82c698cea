//! Keeping a room: loading it, and storing each change before anyone hears of it.

use std::{future, time::Instant};

use net::{
    Code, Farewell, Output, Room,
    protocol::{Hello, ToRoom},
};
use tokio::{select, time};
use tracing::{error, info};

use super::{Desk, Event};
use crate::{
    limits::{ROOM_LIFE, UNPLAYED_ROOM_LIFE},
    server::Server,
    source::Source,
    store::Failure,
};

pub async fn keep(mut desk: Desk, code: Code) {
    // What could not be stored is forgotten: the players come back to the room as it is on disk.
    if run(&mut desk, code).await.is_err() {
        desk.turn_away(Farewell::ServerFull).await;
    }
}

async fn run(desk: &mut Desk, code: Code) -> Result<(), Failure> {
    let saved = desk.server.store.load(code).await?;
    let restored = saved.map(|saved| Room::restore(&saved, Instant::now()));
    let mut kept = match restored.transpose() {
        Ok(kept) => kept,
        Err(cause) => {
            error!(%code, %cause, "a room could not be restored");
            desk.turn_away(Farewell::RoomDamaged).await;
            return Ok(());
        }
    };
    loop {
        let deadline = kept.as_ref().and_then(Room::next_deadline);
        // A clock runs on with nobody there, or leaving would stop it.
        if desk.is_deserted() && deadline.is_none() {
            return Ok(());
        }
        let event = select! {
            event = desk.next() => event,
            () = alarm(deadline) => None,
        };
        if let Some((peer, Event::Came(hello, source))) = &event
            && let Err(farewell) = admit(&desk.server, code, &mut kept, hello, *source)
        {
            desk.dismiss(*peer, farewell);
            continue;
        }
        let Some(room) = &mut kept else {
            continue;
        };
        let now = Instant::now();
        let output = match event {
            Some((peer, Event::Came(hello, _))) => room.receive(peer, ToRoom::Hello(hello), now),
            Some((peer, Event::Said(message))) => room.receive(peer, message, now),
            Some((peer, Event::Went)) => room.disconnect(peer, now),
            None => room.tick(now),
        };
        carry_out(output, desk, code, room).await?;
    }
}

async fn alarm(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => time::sleep_until(deadline.into()).await,
        None => future::pending().await,
    }
}

/// Holds a newcomer to the limits on guesses and rooms, and makes the room if they ask for it.
fn admit(
    server: &Server,
    code: Code,
    kept: &mut Option<Room>,
    hello: &Hello,
    source: Option<Source>,
) -> Result<(), Farewell> {
    let refuse = |reason| {
        server.log_refusal(source, reason);
        Err(Farewell::ServerFull)
    };
    // Past the limit a right guess fares like a wrong one, but games go on.
    let is_allowed = match kept {
        Some(room) => room.seat_held_by(hello.secret).is_some() || server.new_codes.has_one(source),
        None => server.new_codes.take(source),
    };
    if !is_allowed {
        return refuse("too many new rooms and wrong codes");
    }
    if kept.is_none() {
        let room = Room::create(hello, Instant::now())?;
        if server.store.rooms() >= server.max_rooms {
            return refuse("too many rooms");
        }
        info!(%code, terms = room.view().terms().key(), "room made");
        *kept = Some(room);
    }
    Ok(())
}

async fn carry_out(
    output: Output,
    desk: &mut Desk,
    code: Code,
    room: &Room,
) -> Result<(), Failure> {
    if output.must_store {
        let life = if room.view().has_play_begun() {
            ROOM_LIFE
        } else {
            UNPLAYED_ROOM_LIFE
        };
        desk.server.store.save(code, room.save(), life).await?;
    }
    desk.deliver(output.messages);
    Ok(())
}
