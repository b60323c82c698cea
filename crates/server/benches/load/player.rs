//! The game's own client, on a socket that needs no thread of its own.

use std::{future, pin::Pin, rc::Rc, time::Instant};

use futures_util::{FutureExt, SinkExt, StreamExt};
use net::{Client, Goal, LinkError, LinkEvent, News, Order, Route, Status};
use rules::Action;
use tokio::{net::TcpStream, select, task, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::table::Tally;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

enum Link {
    Off,
    Opening(Pin<Box<dyn Future<Output = Option<Socket>>>>),
    Open(Box<Socket>),
}

pub struct Player {
    pub client: Client,
    link: Link,
    /// The room's game and its actions, as last heard from the server.
    acknowledged: (u32, Vec<Action>),
    tally: Rc<Tally>,
}

impl Player {
    pub fn new(goal: Goal, tally: Rc<Tally>) -> Self {
        Self {
            client: Client::new(goal, "棋友", Instant::now()),
            link: Link::Off,
            acknowledged: (0, Vec::new()),
            tally,
        }
    }

    pub async fn enter(&mut self) {
        while *self.client.status() != Status::InRoom {
            self.step().await;
        }
    }

    /// Waits for one thing to happen. It can be cancelled at any time.
    pub async fn step(&mut self) {
        while let Some(order) = self.client.poll_order() {
            self.link.carry_out(order);
        }
        let Some(wake) = self.client.next_wake() else {
            return future::pending().await;
        };
        let was_away = *self.client.status() == Status::Reconnecting;
        select! {
            biased;
            event = self.link.next() => self.client.handle(event, Instant::now()),
            () = time::sleep_until(wake.into()) => self.client.tick(Instant::now()),
        }
        while let Some(news) = self.client.poll_news() {
            match news {
                News::Status(Status::Reconnecting) => {
                    self.tally.drops.update(|count| count + 1);
                    self.tally.away.update(|count| count + 1);
                }
                News::Status(Status::InRoom) if was_away => self.tally.away.update(|n| n - 1),
                News::Status(Status::Failed(_)) => self.tally.failures.update(|count| count + 1),
                _ => {}
            }
        }
        self.count_losses();
    }

    /// Nobody undoes, so what the server says must always continue what it has said.
    fn count_losses(&mut self) {
        let Some(view) = self.client.view() else {
            return;
        };
        let (game, actions) = &mut self.acknowledged;
        if view.game_number <= *game {
            let same = actions.iter().zip(view.game.actions());
            let kept = same.take_while(|(old, new)| view.game_number == *game && old == new);
            let lost = actions.len() - kept.count();
            self.tally.lost.update(|count| count + lost as u32);
        }
        *game = view.game_number;
        view.game.actions().clone_into(actions);
    }
}

impl Link {
    fn carry_out(&mut self, order: Order) {
        match (order, &mut *self) {
            (Order::Connect(Route::Socket(url)), _) => {
                let config = WebSocketConfig::default().read_buffer_size(1024);
                let opening = connect_async_with_config(url, Some(config), true);
                *self = Self::Opening(Box::pin(opening.map(|opened| Some(opened.ok()?.0))));
            }
            // These few bytes always fit in the system's buffer.
            (Order::Send(text), Self::Open(socket)) => {
                task::unconstrained(socket.send(text.into())).now_or_never();
            }
            (Order::Send(_), _) => {}
            _ => *self = Self::Off,
        }
    }

    async fn next(&mut self) -> LinkEvent {
        loop {
            let error = match self {
                Self::Off => return future::pending().await,
                Self::Opening(opening) => match opening.await {
                    Some(socket) => {
                        *self = Self::Open(Box::new(socket));
                        return LinkEvent::Opened;
                    }
                    None => LinkError::Unreachable,
                },
                Self::Open(socket) => match socket.next().await {
                    Some(Ok(Message::Text(text))) => {
                        return LinkEvent::Message(text.as_str().into());
                    }
                    Some(Ok(_)) => continue,
                    _ => LinkError::Dropped,
                },
            };
            *self = Self::Off;
            return LinkEvent::Closed(error);
        }
    }
}
