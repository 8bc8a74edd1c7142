//! Plays: the moves that lead up to one step of progress, and that step.
