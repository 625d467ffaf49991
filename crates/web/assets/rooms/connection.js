// The page's one connection to its room. A game's script imports it, listens and plays:
//
//   room.on("game", (message) => …);  // what the game sent with `Outbox::json`
//   room.on("frame", (buffer) => …);  // what it sent with `Outbox::binary`
//   room.play({ tick, keys });        // becomes the game's `Input`

import { RoomSocket } from "./socket.js";

const path = document.querySelector("[data-room-socket]")?.getAttribute("data-room-socket");

/** It stays closed on a page without a live room, such as a replay. */
export const room = new RoomSocket();

// By this event every module has run, so that none misses the first message.
if (path) document.addEventListener("DOMContentLoaded", () => room.connect(path));
