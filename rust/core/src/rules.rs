//! The options of the game.

use crate::MAX_TALON;

/// How many cards a draw turns: from 1 to [`MAX_TALON`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw(u8);

impl Draw {
    pub const ONE: Draw = Draw(1);
    pub const TWO: Draw = Draw(2);
    pub const THREE: Draw = Draw(3);

    pub const fn from_count(count: u32) -> Option<Draw> {
        if 1 <= count && count as usize <= MAX_TALON { Some(Draw(count as u8)) } else { None }
    }

    pub const fn count(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub draw: Draw,
    /// Redeals left; `None` is unlimited.
    pub redeals: Option<u32>,
    /// Whether a foundation's top card may come back to a column.
    pub foundation_return: bool,
}

impl Default for Rules {
    /// The standard game.
    fn default() -> Rules {
        Rules { draw: Draw::THREE, redeals: None, foundation_return: true }
    }
}
