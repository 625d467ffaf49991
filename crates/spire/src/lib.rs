//! The rules and notations of a Slay the Spire fight (unofficial).
