//! The simulation and levels of Duelyard's laser duel.
