//! Whether every placed card can have a place while a move is made, and what is to blame if not.

use super::conditions::Conditions;
use super::start::Node;
use crate::{Card, CardSet};

/// The middle of a move, as the checker sees it.
#[derive(Clone, Copy)]
pub struct Moment {
    anchors: CardSet,
    spaces: u8,
    /// It needs a place, and carries nothing.
    flying: CardSet,
    /// What the move itself says is home, and is not.
    pub home: CardSet,
    pub not_home: CardSet,
}

/// A choice of which cards are home. A free card that is not `moved` counts as home if it may be,
/// and is otherwise in the talon.
#[derive(Clone, Copy)]
pub struct Layout {
    pub moved: CardSet,
    pub home: CardSet,
}

impl Layout {
    pub fn placed(self) -> CardSet {
        self.moved - self.home
    }
}

/// Why no layout holds. None would, even if no other card needed a place or had to stay home.
pub struct Obstacle {
    pub needy: CardSet,
    pub kept_home: CardSet,
}

impl Moment {
    pub fn going_home(card: Card, node: &Node) -> Moment {
        Moment {
            anchors: node.anchors - card,
            spaces: node.spaces(),
            flying: card.set() - node.cards.unmoved,
            home: CardSet::before(card) | card,
            not_home: card.set().successors(),
        }
    }

    pub fn landing(card: Card, node: &Node) -> Moment {
        Moment {
            anchors: node.anchors - card,
            spaces: node.spaces(),
            flying: card.set() - node.anchors,
            home: CardSet::EMPTY,
            not_home: card.set(),
        }
    }

    /// The types of which more are needed as parents than lie face up.
    fn short(&self, placed: CardSet) -> CardSet {
        let (needy, parents) = (placed | self.flying, (placed | self.anchors) - self.flying);
        (needy.either().parents() - parents.either()) | (needy.both().parents() - parents.both())
    }

    fn lacks_spaces(&self, placed: CardSet) -> bool {
        (placed | self.flying).count_kings() > self.spaces
    }

    /// A layout that holds and meets `cards`, made from `layout` by fetching parents from the
    /// foundations and the free talon. Where a type is short, every layout that holds has one more
    /// of that type face up, and both twins are tried: so none is missed.
    pub fn repair(
        &self,
        layout: Layout,
        cards: &Conditions,
        talon: CardSet,
    ) -> Result<Layout, Obstacle> {
        let placed = layout.placed();
        let needy = placed | self.flying;
        if self.lacks_spaces(placed) {
            return Err(Obstacle { needy: needy & CardSet::KINGS, kept_home: CardSet::EMPTY });
        }
        let short = self.short(placed);
        if short.is_empty() {
            return Ok(layout);
        }
        let in_talon = CardSet::DECK - cards.unmoved - layout.moved - layout.home;
        let sources = (layout.home - cards.home) | in_talon;
        let hopeless = short - sources.either();
        let wanted = if hopeless.any() { hopeless } else { short }.only_first().either();
        let mut obstacle =
            Obstacle { needy: wanted.children() & needy, kept_home: wanted & cards.home };

        // Use up a free card only if need be, and then one that lowers no foundation.
        let choices = wanted & sources;
        for part in [layout.moved, in_talon, layout.home - layout.moved] {
            for card in choices & part {
                let home = layout.home - CardSet::onward(card);
                let fetched = Layout { moved: layout.moved | card, home };
                let next = match self.repair(fetched, cards, talon) {
                    Ok(found) => return Ok(found),
                    Err(next) => next,
                };
                if !next.needy.meets(fetched.placed() - placed) {
                    // The failure owes nothing to this choice.
                    return Err(next);
                }
                // A talon card is a parent only once it is placed, so its need takes no blame.
                obstacle.needy |= next.needy - (talon & card);
                obstacle.kept_home |= next.kept_home;
            }
        }
        Err(obstacle)
    }

    /// With returns, the node's placed cards that cannot go home without using up a free card. The
    /// others can go and come back, so it makes no difference where they are.
    pub fn kept_from_home(node: &Node, mut placed: CardSet) -> CardSet {
        let moved = node.cards.moved;
        let mut cards = Conditions { unmoved: CardSet::DECK - moved, ..Conditions::default() };
        loop {
            let before = placed;
            for card in (moved - placed).unbroken_from_ace().next_home() & placed {
                let moment = Moment::going_home(card, node);
                let home = (moved - (placed - card) - moment.not_home).unbroken_from_ace();
                cards.home = moment.home;
                if moment.repair(Layout { moved, home }, &cards, CardSet::EMPTY).is_ok() {
                    placed -= card;
                }
            }
            if placed == before {
                return placed;
            }
        }
    }

    /// Without returns, as few of the layout's cards home as it can do with, `kept` among them. The
    /// others can still go later.
    pub fn fewest_home(&self, layout: Layout, kept: CardSet) -> CardSet {
        let mut home = layout.home;
        loop {
            let before = home;
            for card in home - home.predecessors() - kept {
                let placed = layout.moved - (home - card);
                if !self.lacks_spaces(placed) && self.short(placed).is_empty() {
                    home -= card;
                }
            }
            if home == before {
                return home;
            }
        }
    }
}
