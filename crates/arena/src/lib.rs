//! The rules, odds and rosters of Duelyard's elemental arena.
