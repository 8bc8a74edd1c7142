//! The best that a player can hope for while some cards have not moved.
//!
//! Only the *suspects* are held to the rules. Any other column card counts as lifted off the table
//! once no unmoved suspect lies on it, and any other talon card as played once it comes up. Such a
//! card is at hand both as a parent and for its foundation. So a scene offers all that the real
//! table does while the same suspects are unmoved, and what cannot move here cannot move there.

use arrayvec::ArrayVec;

use super::MOST_SPLITS;
use crate::{COLUMNS, Card, CardSet, Move, Position};

/// What a case supposes: in each pair, the first card moves before the second.
pub type Order = ArrayVec<(Card, Card), { MOST_SPLITS as usize }>;

/// A position, as sets. The arrays are indexed by [`Card::index`].
pub struct Table<'p> {
    pub position: &'p Position,
    pub talon: CardSet,
    pub home: CardSet,
    /// The talon cards that drawing alone brings up.
    offered: CardSet,
    /// The cards that lie on a face-up card.
    pub placed: CardSet,
    /// A king at the bottom of a column keeps one filled until it goes home, moved or not.
    pub bottom_kings: CardSet,
    /// All other cards that are not home. A win moves them all.
    pub suspects: CardSet,
    above: [CardSet; 64],
    beneath: [CardSet; 64],
}

impl<'p> Table<'p> {
    pub fn new(position: &'p Position) -> Table<'p> {
        let [mut above, mut beneath] = [[CardSet::EMPTY; 64]; 2];
        let [mut placed, mut bottom_kings] = [CardSet::EMPTY; 2];
        for column in position.columns().iter().filter(|column| !column.is_empty()) {
            let cards = column.cards();
            placed |= &column.face_up()[1..];
            bottom_kings |= cards[0].set() & CardSet::KINGS;
            for (depth, card) in cards.iter().enumerate() {
                beneath[card.index()] = cards[..depth].into();
                above[card.index()] = cards[depth + 1..].into();
            }
        }
        let drawn = std::iter::successors(Some(*position), |last| last.play(Move::Draw).ok());
        let two_passes = drawn.take(2 * position.talon().len() + 2);
        Table {
            position,
            talon: position.talon().into(),
            home: position.home(),
            offered: two_passes.filter_map(|drawn| drawn.waste().last().copied()).collect(),
            placed,
            bottom_kings,
            suspects: CardSet::DECK - position.home() - placed - bottom_kings,
            above,
            beneath,
        }
    }

    pub fn above(&self, card: Card) -> CardSet {
        self.above[card.index()]
    }

    /// The cards that have moved by the time that `card` does.
    pub fn moved_before(&self, card: Card, order: &Order) -> CardSet {
        let mut moved = self.placed | self.above(card);
        for _ in order {
            for &(first, second) in order {
                moved |= (self.above(first) | first).when((moved | card).contains(second));
            }
        }
        moved
    }

    /// The talon cards that can come up if all but the `unplayed` are played once they do.
    ///
    /// Within a pass, playing a card only uncovers the one under it. In a later pass, a card that
    /// lay n places past the end of a draw can end one only if at least n earlier cards are gone.
    fn coming_up(&self, unplayed: CardSet) -> CardSet {
        let (talon, rules) = (self.position.talon(), self.position.rules());
        let mut up = self.offered;
        loop {
            let before = up;
            let (mut gone, mut past_a_draw, mut previous) = (0, 0, CardSet::EMPTY);
            for &card in talon {
                past_a_draw =
                    if past_a_draw + 1 == rules.draw.count() { 0 } else { past_a_draw + 1 };
                up |= card.set().when(rules.redeals != Some(0) && gone >= past_a_draw);
                if (up - unplayed).contains(card) {
                    up |= previous;
                    gone += 1;
                }
                previous = card.set();
            }
            if up == before {
                return up;
            }
        }
    }
}

#[derive(Clone)]
pub struct Scene<'t> {
    pub table: &'t Table<'t>,
    /// The highest unmoved suspect of each column, and the unmoved ones that come up in the talon.
    pub stuck: CardSet,
    pub buried: CardSet,
    /// The talon cards that never come up.
    pub skipped: CardSet,
    /// The cards that are home or could go.
    homeward: CardSet,
}

/// One rank of a shortage: cards of one type that need places, and what they cannot have.
pub struct Link {
    pub needy: CardSet,
    /// Whether two cards need places at once. Otherwise a place for either would do.
    pub together: bool,
    /// Parents; or for kings, the cards that keep columns filled.
    pub lacking: CardSet,
    /// The cards that are supposed to be home.
    pub leaving: CardSet,
}

impl<'t> Scene<'t> {
    pub fn new(table: &'t Table, unmoved: CardSet) -> Scene<'t> {
        let in_columns = (unmoved - table.talon).into_iter();
        let buried = in_columns.fold(CardSet::EMPTY, |set, card| set | table.beneath[card.index()]);
        let skipped = table.talon - table.coming_up(unmoved);
        let homeward = (CardSet::DECK - unmoved - buried - skipped).unbroken_from_ace();
        Scene { table, stuck: unmoved - buried - skipped, buried, skipped, homeward }
    }

    /// The cards that cannot move or be reached.
    pub fn missing(&self) -> CardSet {
        self.stuck | self.buried | self.skipped
    }

    /// Those of `moved` that may be in the way, and the kings that keep a column.
    pub fn rivals(&self, moved: CardSet) -> CardSet {
        (moved | (self.table.bottom_kings - self.homeward)) - self.missing()
    }

    pub fn could_go_home(&self, card: Card) -> bool {
        self.homeward.contains(card)
    }

    pub fn is_next_home(&self, card: Card) -> bool {
        self.homeward.next_home().contains(card)
    }

    /// Whether a stuck card can move after all, when the cards in `moved` have.
    pub fn can_move(&self, card: Card, moved: CardSet) -> bool {
        let (rivals, ignore) = (self.rivals(moved), &mut |_| {});
        !moved.meets(self.missing())
            && (self.is_next_home(card) && !self.is_needed(card, rivals, ignore)
                || !self.lacks_a_place(card, rivals, ignore))
    }

    pub fn lacks_a_place(&self, card: Card, rivals: CardSet, note: &mut dyn FnMut(Link)) -> bool {
        self.is_short(card, rivals, CardSet::EMPTY, note)
    }

    /// Whether some rival would lack a place once `card` is home, and the lower cards of its suit.
    pub fn is_needed(&self, card: Card, rivals: CardSet, note: &mut dyn FnMut(Link)) -> bool {
        let leaving = CardSet::before(card) | card;
        let children = (leaving.either().children() & rivals) - self.homeward;
        let is_short = |child: &Card| self.is_short(*child, rivals, leaving, &mut |_| {});
        let child = children.into_iter().find(is_short);
        child.is_some_and(|child| self.is_short(child, rivals, leaving, note))
    }

    /// Follows the need for places up the ranks, for as long as a parent has to be fetched from the
    /// talon or a foundation, and so needs a place too.
    fn is_short(
        &self,
        card: Card,
        rivals: CardSet,
        leaving: CardSet,
        note: &mut dyn FnMut(Link),
    ) -> bool {
        let Table { position, talon, home, .. } = *self.table;
        let home_for_good = home.when(!position.rules().foundation_return);
        let out_of_reach =
            self.buried | self.skipped | (self.stuck & talon) | home_for_good | leaving;
        let (mut needy, mut wanted) = (card.set(), 1);
        let placed = rivals - self.homeward;
        loop {
            if needy.meets(CardSet::KINGS) {
                let holders = (self.stuck - talon) | (placed & CardSet::KINGS);
                note(Link { needy, together: wanted == 2, lacking: holders, leaving });
                return wanted + holders.len() > COLUMNS as u32;
            }
            let twin = (needy.twins() - needy) & placed;
            (needy, wanted) = (needy | twin, wanted + twin.len());
            let parents = needy.either().parents();
            let usable = parents - out_of_reach;
            if usable.len() < wanted {
                note(Link { needy, together: wanted == 2, lacking: parents - usable, leaving });
                return true;
            }
            let fetched = (usable & (talon | home | rivals)) - placed;
            let at_hand = usable - fetched;
            if at_hand.len() >= wanted {
                return false;
            }
            note(Link { needy, together: wanted == 2, lacking: parents - at_hand, leaving });
            (needy, wanted) = (fetched, wanted - at_hand.len());
        }
    }
}
