//! Checks certificates that a Klondike position is lost.
