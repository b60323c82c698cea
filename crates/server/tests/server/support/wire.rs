//! A bare WebSocket, for saying what our own client never would.

use std::net::TcpStream;

use net::{
    Code, Farewell,
    protocol::{Hello, ToClient, ToRoom},
};
use tokio_tungstenite::tungstenite::{
    self, ClientRequestBuilder, Error, HandshakeError, Message, WebSocket,
};

use super::connect;

pub struct Wire(pub WebSocket<TcpStream>);

impl Wire {
    /// The error is the HTTP status.
    pub fn open(address: &str, path: &str, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let request = ClientRequestBuilder::new(format!("ws://{address}{path}").parse().unwrap());
        let request = (headers.iter()).fold(request, |request, &(name, value)| {
            request.with_header(name, value)
        });
        match tungstenite::client(request, connect(address)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Says hello to a room.
    pub fn greet(address: &str, code: Code, hello: &Hello, headers: &[(&str, &str)]) -> Self {
        let mut wire = Self::open(address, &format!("/rooms/{code}"), headers).unwrap();
        wire.say(ToRoom::Hello(hello.clone()));
        wire
    }

    pub fn say(&mut self, message: ToRoom) {
        self.0.send(message.to_json().into()).unwrap();
    }

    pub fn hear(&mut self) -> ToClient {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return ToClient::parse(&text).unwrap();
            }
        }
    }

    /// Whether a hello was welcomed.
    pub fn answer(&mut self) -> Result<(), Farewell> {
        match self.hear() {
            ToClient::Welcome(_) => Ok(()),
            ToClient::Bye(farewell) => Err(farewell),
            other => panic!("{other:?}"),
        }
    }

    /// Reads on to the server's last word, and its close.
    pub fn farewell(&mut self) -> Farewell {
        loop {
            if let ToClient::Bye(farewell) = self.hear() {
                assert!(self.0.read().unwrap().is_close());
                return farewell;
            }
        }
    }
}
