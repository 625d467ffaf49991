//! The rules and bots of Duelyard's rock-paper-scissors.
