//! Which cards of the stock and the waste draws can reach, and at what cost.

use crate::{Draw, MAX_TALON, Position};

/// Stands for any number of redeals that cannot run out.
pub const UNLIMITED: u8 = 31;
const _: () = assert!(MAX_TALON < UNLIMITED as usize);

/// How far the talon has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub len: u8,
    pub waste: u8,
    pub redeals: u8,
}

/// The draws that turn this many cards.
#[inline]
pub fn turns(draw: Draw, cards: u8) -> u8 {
    // The usual draws need no division.
    match draw {
        Draw::ONE => cards,
        Draw::THREE => cards.div_ceil(3),
        _ => cards.div_ceil(draw.count() as u8),
    }
}

impl Cursor {
    pub fn of(position: &Position) -> Cursor {
        let len = position.talon().len() as u8;
        // No card takes more than one redeal to reach, so a higher limit never binds.
        let limit = position.rules().redeals.filter(|&left| left < len.into());
        let redeals = limit.map_or(UNLIMITED, |left| left as u8);
        Cursor { len, waste: position.waste().len() as u8, redeals }
    }

    pub fn redeal_limit(self) -> Option<u32> {
        (self.redeals != UNLIMITED).then_some(self.redeals.into())
    }

    /// The draws that leave `waste` cards in the waste with no redeal, if any do.
    #[inline]
    pub fn draws_ahead(self, draw: Draw, waste: u8) -> Option<u8> {
        let draws = turns(draw, waste.saturating_sub(self.waste));
        (self.len.min(self.waste + draws * draw.count() as u8) == waste).then_some(draws)
    }

    /// The fewest draws, redeal included, that leave `waste` cards in the waste, and the cursor
    /// then. They also spend the fewest redeals, so no other way there is better.
    /// There is no branch on the redeal, which would often be mispredicted.
    #[inline(always)]
    pub fn draw_to(self, draw: Draw, waste: u8) -> Option<(u8, Cursor)> {
        let must_redeal = self.draws_ahead(draw, waste).is_none();
        let redeals =
            self.redeals.checked_sub(u8::from(must_redeal & (self.redeals != UNLIMITED)))?;
        let start = Cursor { waste: self.waste * u8::from(!must_redeal), ..self };
        let redealing = (turns(draw, self.len - self.waste) + 1) * u8::from(must_redeal);
        Some((redealing + start.draws_ahead(draw, waste)?, Cursor { waste, redeals, ..self }))
    }

    /// The draws that bring the card at `index` into play, and the cursor once it has been taken.
    #[inline]
    pub fn take(self, draw: Draw, index: u8) -> Option<(u8, Cursor)> {
        let (draws, drawn) = self.draw_to(draw, index + 1)?;
        Some((draws, Cursor { len: self.len - 1, waste: index, ..drawn }))
    }
}
