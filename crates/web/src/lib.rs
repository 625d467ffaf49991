//! Duelyard's pages, rooms and storage.
