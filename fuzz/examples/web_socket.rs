//! What a room's socket carries. The first line names the game, and the seats take turns to send
//! the others.

#![no_main]

use std::net::TcpStream;

use duelyard_fuzz::server::{ADDRESS, CLIENT, undisturbed, url};
use libfuzzer_sys::Corpus;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const COOKIES: [&str; 2] = ["duelyard=the-secret-of-the-host", "duelyard=the-secret-of-the-guest"];
/// Under the limit on messages, so that a socket is never closed for it.
const MOST_LINES: usize = 100;

fn post(cookie: &str, path: &str, field: (&str, &str)) -> Option<String> {
    let answer = CLIENT.post(url(path)).header("cookie", cookie).send_form([field]).ok()?;
    Some(answer.headers().get("location")?.to_str().ok()?.into())
}

fn join(cookie: &str, room: &str) -> WebSocket<TcpStream> {
    let address = format!("ws://{}{room}/socket?format=html", *ADDRESS);
    let mut request = address.into_client_request().expect("that is an address");
    request.headers_mut().insert("cookie", cookie.parse().expect("that is a header"));
    let stream = TcpStream::connect(*ADDRESS).expect("the server listens");
    stream.set_nodelay(true).expect("the socket is open");
    tungstenite::client(request, stream).expect("the socket opens").0
}

libfuzzer_sys::fuzz_target!(|stream: &str| -> Corpus { undisturbed(|| check(stream)) });

fn check(stream: &str) -> Corpus {
    let mut lines = stream.lines();
    let room = lines.next().and_then(|game| post(COOKIES[0], "/rooms", ("game", game)));
    let Some(room) = room else { return Corpus::Reject };
    post(COOKIES[1], &room, ("do", "accept")).expect("the second seat is free");
    let mut sockets = COOKIES.map(|cookie| join(cookie, &room));
    for (index, line) in lines.filter(|line| line.len() < 4000).take(MOST_LINES).enumerate() {
        // Whatever it was sent, the room still answers.
        let socket = &mut sockets[index % 2];
        for text in [line, r#"{"ping":0.125}"#] {
            socket.send(Message::text(text)).expect("the socket stays open");
        }
        while socket.read().expect("the socket stays open") != Message::text(r#"{"pong":0.125}"#) {}
    }
    Corpus::Keep
}
