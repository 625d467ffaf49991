//! A client that misbehaves harms only itself.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::client::{Client, RPS, STRANGER, fresh_server};
use super::harness::{GUEST, HOST};

#[tokio::test]
async fn a_message_may_have_4_kb_and_no_more() {
    let (_data, server) = fresh_server(&[]);
    let mut host = Client::join(&server, HOST, &server.fill_room(RPS)).await;
    let padded = |length| Message::text(format!("{:length$}", r#"{"ping": 7.25}"#));
    host.socket.send(padded(4096)).await.unwrap();
    host.until("/pong", 7.25).await;
    host.socket.send(padded(4097)).await.unwrap();
    host.closed().await;
    assert_eq!(host.heard.iter().filter(|message| message["pong"] == 7.25).count(), 1);
}

#[tokio::test]
async fn a_flood_closes_its_own_socket_and_the_game_goes_on() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let [mut host, mut guest] = Client::players(&server, &room).await;
    let mut flooder = server.join(STRANGER, &room, "json").await;
    host.until("/room/spectators", 1).await;
    let flood = async { while flooder.send(Message::text(r#"{"away": true}"#)).await.is_ok() {} };
    tokio::join!(flood, host.throw("rock"), guest.throw("paper"));
    host.until("/room/spectators", 0).await;
    host.until("/game/view/board/points", json!([0, 1])).await;
}

#[tokio::test]
async fn a_slow_spectator_holds_up_nobody_and_skips_to_the_present() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let [mut host, mut guest] = Client::players(&server, &room).await;
    let mut slow = Client::over(server.join(STRANGER, &room, "html").await);
    host.until("/room/spectators", 1).await;
    // Ties never end a match, and these boards are far more than the kernel holds for a socket.
    const HANDS: usize = 500;
    for _ in 0..HANDS {
        tokio::join!(host.throw("rock"), guest.throw("rock"));
    }
    let last_board = format!("data-hands=\"{HANDS}\"");
    while !slow.latest["game"]["html"].as_str().is_some_and(|html| html.contains(&last_board)) {
        slow.hear().await.unwrap();
    }
    assert!(slow.heard.len() < HANDS, "all {} updates were queued", slow.heard.len());
}

#[tokio::test]
async fn a_room_turns_away_the_101st_spectator_and_never_a_player() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let mut host = Client::join(&server, HOST, &room).await;
    let mut crowd = Vec::new();
    for _ in 0..100 {
        crowd.push(server.join(STRANGER, &room, "json").await);
    }
    host.until("/room/spectators", 100).await;
    let mut late = Client::over(server.join(STRANGER, &room, "json").await);
    assert_eq!(late.closed().await, Some(1013));

    let mut tabs = Vec::new();
    for _ in 0..9 {
        tabs.push(Client::join(&server, GUEST, &room).await);
    }
    assert_eq!(tabs[0].closed().await, Some(1013));
    tabs[8].throw("rock").await;
}
