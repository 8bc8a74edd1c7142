//! Why a card is stuck in one case, then why the cards are on which that rests, and so on.

use super::cases::fewest;
use super::scene::{Link, Order, Scene};
use super::{Cause, Claim, Located, Whereabouts};
use crate::{Card, CardSet};

#[derive(Clone, PartialEq, Eq)]
pub struct Fact {
    pub cards: CardSet,
    pub claim: Claim,
    /// The want of places on which it rests.
    pub further: Option<Box<Fact>>,
}

impl Fact {
    pub fn includes(&self, other: &Fact) -> bool {
        (other.cards - self.cards).is_empty()
            && (&self.claim, &self.further) == (&other.claim, &other.further)
    }

    /// Makes this say `other` too, if one sentence can say both.
    pub fn absorb(&mut self, other: &Fact) -> bool {
        match (&mut self.claim, &other.claim) {
            (
                Claim::Skipped { covers, refused, played },
                Claim::Skipped { covers: more_covers, refused: more_refused, played: same },
            ) if played == same => {
                *covers |= *more_covers;
                *refused = (*refused | *more_refused) - *covers;
            }
            (Claim::Carries(_) | Claim::Rival(_) | Claim::LackSpaces { together: true, .. }, _) => {
                return false;
            }
            (own, claim) if own == claim && self.further == other.further => {}
            _ => return false,
        }
        self.cards |= other.cards;
        true
    }
}

/// One of the scene's two tests for a shortage of places.
type Shortage<'a> = fn(&Scene<'a>, Card, CardSet, &mut dyn FnMut(Link)) -> bool;

pub struct Argument<'a> {
    scene: &'a Scene<'a>,
    order: Order,
    /// To lean on these cards lets the cases share a fact.
    always_missing: CardSet,
    pub facts: Vec<Fact>,
    /// The stuck and the skipped cards that the facts rest on.
    premises: Vec<Card>,
}

impl<'a> Argument<'a> {
    pub fn new(card: Card, scene: &'a Scene, order: &Order, always_missing: CardSet) -> Self {
        let (order, premises) = (order.clone(), vec![card]);
        let mut argument = Argument { scene, order, always_missing, facts: Vec::new(), premises };
        let mut next = 0;
        while let Some(&card) = argument.premises.get(next) {
            if scene.skipped.contains(card) {
                argument.show_skipped(card);
            } else {
                argument.show_stuck(card);
            }
            next += 1;
        }
        argument
    }

    pub fn stuck(&self) -> CardSet {
        self.scene.stuck & &self.premises[..]
    }

    pub fn has(&self, fact: &Fact) -> bool {
        self.facts.iter().any(|own| own.includes(fact))
    }

    fn rest_on(&mut self, cards: CardSet) {
        self.premises.extend(cards - &self.premises[..]);
    }

    fn add(&mut self, fact: Fact) {
        if !self.has(&fact) {
            self.facts.push(fact);
        }
    }

    fn state(&mut self, card: Card, claim: Claim) {
        self.add(Fact { cards: card.set(), claim, further: None });
    }

    fn show_skipped(&mut self, card: Card) {
        let (scene, position) = (self.scene, self.scene.table.position);
        let mut talon = position.talon().iter().copied();
        let earlier: CardSet = talon.by_ref().take_while(|&other| other != card).collect();
        // The last card comes up, and one that is played uncovers the one before it.
        let cover = talon.find(|&later| scene.stuck.contains(later)).expect("a card covers it");
        let shifting = (earlier - scene.skipped).when(position.rules().redeals != Some(0));
        let (refused, played) = (shifting & scene.stuck, shifting - scene.stuck);
        self.rest_on(refused | cover);
        self.state(card, Claim::Skipped { covers: cover.set(), refused, played });
    }

    fn show_stuck(&mut self, card: Card) {
        let scene = self.scene;
        let is_awaited = |pair: &&(Card, Card)| pair.1 == card && scene.missing().contains(pair.0);
        if let Some(&(first, _)) = self.order.iter().find(is_awaited) {
            let first = self.locate(first);
            return self.state(card, Claim::Follow(first));
        }
        if scene.is_next_home(card) {
            let chain = self.shortage(card, Scene::is_needed);
            let (claim, further) = (Claim::Carries(chain.cards), Some(Box::new(chain)));
            self.add_chain(&Fact { cards: card.set(), claim, further });
        } else {
            self.show_never_home(card);
        }
        let chain = self.shortage(card, Scene::lacks_a_place);
        self.add_chain(&chain);
    }

    fn show_never_home(&mut self, card: Card) {
        let missing = CardSet::before(card) & self.scene.missing();
        // The lowest will serve for most of the other cards of the suit.
        let lower = (missing & self.always_missing).first().or(missing.first());
        let lower = self.locate(lower.expect("a lower card is missing"));
        self.state(card, Claim::WaitFor(lower));
    }

    fn add_chain(&mut self, first: &Fact) {
        for fact in std::iter::successors(Some(first), |fact| fact.further.as_deref()) {
            self.add(fact.clone());
        }
    }

    /// States as few rivals as `is_short` needs, and returns the chain of links that it follows.
    fn shortage(&mut self, card: Card, is_short: Shortage<'a>) -> Fact {
        let scene = self.scene;
        let rivals = scene.rivals(scene.table.moved_before(card, &self.order));
        let rivals = fewest(rivals, |rivals| is_short(scene, card, rivals, &mut |_| {}));
        let mut links = Vec::new();
        is_short(scene, card, rivals, &mut |link| links.push(link));
        let chain = links.iter().rev().fold(None, |further, link| Some(self.lack(link, further)));
        let chain = chain.expect("a shortage has a link");
        for rival in rivals {
            if !scene.could_go_home(rival) {
                self.show_never_home(rival);
            }
            // A king at the bottom of a column holds one wherever it moves.
            if !scene.table.bottom_kings.contains(rival) {
                let cause = self.cause(rival, card);
                // The shortage may have been told before the case, so the case points back to it.
                let is_supposed = !matches!(cause, Cause::Placed | Cause::Covers(_));
                let further = is_supposed.then(|| Box::new(chain.clone()));
                self.add(Fact { cards: rival.set(), claim: Claim::Rival(cause), further });
            }
        }
        chain
    }

    fn cause(&self, rival: Card, stuck: Card) -> Cause {
        let table = self.scene.table;
        let moved = table.moved_before(stuck, &self.order);
        let earlier: CardSet = self.order.iter().map(|pair| pair.0).collect();
        let mut earlier = (earlier & moved).into_iter();
        if table.placed.contains(rival) {
            Cause::Placed
        } else if table.above(stuck).contains(rival) {
            Cause::Covers(stuck)
        } else if let Some(under) = earlier.find(|&card| table.above(card).contains(rival)) {
            Cause::CoversEarlier { under, stuck }
        } else {
            Cause::Precedes(stuck)
        }
    }

    fn lack(&mut self, link: &Link, further: Option<Fact>) -> Fact {
        let Link { needy, together, mut lacking, leaving } = *link;
        if needy.meets(CardSet::KINGS) {
            self.rest_on(lacking & self.scene.stuck);
            let claim = Claim::LackSpaces { together, holders: lacking };
            return Fact { cards: needy, claim, further: None };
        }
        if together && further.is_none() {
            // Two cards need both parents, so to name one is enough.
            let shared = lacking & self.always_missing;
            lacking = if shared.any() { shared } else { lacking }.only_first();
        }
        let locate = |card| match leaving.highest() {
            Some(top) if leaving.contains(card) => (card, Whereabouts::Leaving(top)),
            _ => self.locate(card),
        };
        let mut parents: Vec<Located> = lacking.into_iter().map(locate).collect();
        let next = further.as_ref().map_or(CardSet::EMPTY, |fact| fact.cards);
        // The sentence ends with what the next link takes up.
        parents.sort_by_key(|&(card, _)| next.contains(card));
        let claim = Claim::LackParents { together, parents, beside: next - lacking };
        Fact { cards: needy, claim, further: further.map(Box::new) }
    }

    fn locate(&mut self, card: Card) -> Located {
        let (scene, table) = (self.scene, self.scene.table);
        let cover = table.above(card) & scene.stuck;
        self.rest_on(cover | ((scene.stuck | scene.skipped) & card));
        let whereabouts = match cover.first() {
            Some(cover) => Whereabouts::Under(cover),
            None if scene.stuck.contains(card) => Whereabouts::Stuck,
            None if scene.skipped.contains(card) => Whereabouts::Skipped,
            None if table.talon.contains(card) => Whereabouts::InTalon,
            None if !table.home.contains(card) => Whereabouts::Moved,
            None if table.position.rules().foundation_return => Whereabouts::Home,
            None => Whereabouts::HomeForGood,
        };
        (card, whereabouts)
    }
}
