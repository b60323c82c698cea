//! A link over `ws` or `wss`.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Error, Message, error::ProtocolError, protocol::WebSocketConfig},
};

use super::{LINGER, Outgoing};
use crate::{LinkError, LinkEvent, protocol::MAX_TO_CLIENT_BYTES};

/// How long a server may leave its socket unread.
const SEND_PATIENCE: Duration = Duration::from_secs(10);

pub async fn carry(
    url: &str,
    mut outgoing: Outgoing,
    tell: &mut impl FnMut(LinkEvent),
) -> Result<(), LinkError> {
    let config = (WebSocketConfig::default().read_buffer_size(4096))
        .max_message_size(Some(MAX_TO_CLIENT_BYTES))
        .max_frame_size(Some(MAX_TO_CLIENT_BYTES));
    let without_delay = true;
    let (socket, _) = tokio::select! {
        connected = connect_async_with_config(url, Some(config), without_delay) => {
            connected.map_err(cause_of)?
        }
        None = outgoing.recv() => return Ok(()),
    };
    tell(LinkEvent::Opened);
    let (mut sink, mut stream) = socket.split();
    // Reading also answers the server's pings.
    let read = async {
        while let Some(Ok(message)) = stream.next().await {
            if let Message::Text(text) = message {
                tell(LinkEvent::Message(text.as_str().into()));
            }
        }
    };
    let write = async {
        // If sending fails, the reader still has the server's last words to pass on.
        while let Some(text) = outgoing.recv().await {
            timeout(SEND_PATIENCE, sink.send(text.into()))
                .await
                .ok()?
                .ok()?;
        }
        timeout(LINGER, sink.close()).await.ok()?.ok()
    };
    tokio::pin!(read);
    let closed = tokio::select! {
        () = &mut read => return Err(LinkError::Dropped),
        closed = write => closed,
    };
    // Closing a socket that has unread data would reset it, and could lose what was sent.
    timeout(LINGER, read).await.ok();
    closed.ok_or(LinkError::Dropped)
}

fn cause_of(error: Error) -> LinkError {
    match error {
        Error::Http(response) => match response.status().as_u16() {
            403 => LinkError::Forbidden,
            429 | 503 => LinkError::Busy,
            // A proxy answers for a server that is down.
            500.. => LinkError::Unreachable,
            _ => LinkError::NoServer,
        },
        Error::Io(error) if error.get_ref().is_some_and(|e| e.is::<rustls::Error>()) => {
            LinkError::Tls
        }
        Error::Tls(_) => LinkError::Tls,
        Error::Protocol(ProtocolError::HandshakeIncomplete) => LinkError::Unreachable,
        Error::Protocol(_) | Error::HttpFormat(_) => LinkError::NoServer,
        _ => LinkError::Unreachable,
    }
}
