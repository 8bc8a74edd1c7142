//! The part of a position that no move changes.

use super::Switches;
use super::talon::TalonOrder;
use crate::{Card, CardSet, Position};

/// Where the unmoved cards lie. It serves every position that play can lead to.
#[derive(Clone)]
pub struct Origin {
    /// The card under each column card, if any.
    beneath: [CardSet; 64],
    /// How many cards lie under each column card.
    depth: [u8; 64],
    /// The cards with nothing under them.
    pub bottoms: CardSet,
    /// The face-down kings among them. Each takes a column, whether it has been turned up or not.
    pub buried_kings: CardSet,
    /// The column cards that lie over a parent of theirs.
    pub over_parent: CardSet,
    pub order: TalonOrder,
    pub foundation_return: bool,
    /// The rules that may prune a search from here.
    pub switches: Switches,
}

impl Origin {
    pub fn new(position: &Position, switches: Switches) -> Origin {
        let foundation_return = position.rules().foundation_return;
        let mut origin = Origin {
            beneath: [CardSet::EMPTY; 64],
            depth: [0; 64],
            bottoms: CardSet::EMPTY,
            buried_kings: CardSet::EMPTY,
            over_parent: CardSet::EMPTY,
            order: TalonOrder::new(position),
            foundation_return,
            // The argument for open cards takes them down from the foundations.
            switches: Switches { blame: switches.blame && foundation_return, ..switches },
        };
        for column in position.columns().iter().filter(|column| !column.is_empty()) {
            let cards = column.unmoved();
            origin.bottoms |= cards[0];
            origin.buried_kings |= (CardSet::KINGS & cards[0]).when(cards.len() > 1);
            let mut buried = CardSet::EMPTY;
            for (depth, pair) in (1..).zip(cards.windows(2)) {
                origin.beneath[pair[1].index()] = pair[0].set();
                origin.depth[pair[1].index()] = depth;
                buried |= pair[0];
                origin.over_parent |= buried.either().children() & pair[1];
            }
        }
        origin
    }

    pub fn beneath(&self, card: Card) -> CardSet {
        self.beneath[card.index()]
    }

    pub fn depth(&self, card: Card) -> u8 {
        self.depth[card.index()]
    }
}
