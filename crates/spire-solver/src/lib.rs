//! Exact and estimated move values for a Slay the Spire fight (unofficial).
