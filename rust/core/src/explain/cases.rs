//! Finding stuck cards. Where two cards want one place, it depends on which moves first.

use super::scene::{Order, Scene, Table};
use crate::{Card, CardSet, Limits, Random};

/// A win moves every suspect, so of any two it moves one first.
pub enum Cases {
    Single,
    /// The cases in which the first of the pair moves first, and those in which the second does.
    Split((Card, Card), Box<[Cases; 2]>),
}

impl Cases {
    /// Cases in each of which some card is stuck, nested at most `splits` deep.
    pub fn find(table: &Table, splits: u8, random: &mut Random, limits: &Limits) -> Option<Cases> {
        Cases::within(&Order::new(), table, splits, random, limits)
    }

    fn within(
        order: &Order,
        table: &Table,
        splits: u8,
        random: &mut Random,
        limits: &Limits,
    ) -> Option<Cases> {
        if limits.is_time_up() {
            return None;
        }
        if standstill(table, table.suspects, order).is_some() {
            return Some(Cases::Single);
        }
        let splits = splits.checked_sub(1)?;
        let mut pairs = conflicts(table, order);
        random.shuffle(&mut pairs);
        pairs.into_iter().find_map(|pair| {
            let [one, other] = both_ways(order, pair);
            let mut case = |order| Cases::within(order, table, splits, random, limits);
            Some(Cases::Split(pair, Box::new([case(&one)?, case(&other)?])))
        })
    }

    /// Where each case comes to a stop, in order. `None` if in some case all `suspects` can move.
    pub fn scenes<'t>(&self, table: &'t Table, suspects: CardSet) -> Option<Vec<Scene<'t>>> {
        let orders = self.orders(&Order::new());
        orders.iter().map(|order| standstill(table, suspects, order)).collect()
    }

    pub fn orders(&self, outer: &Order) -> Vec<Order> {
        match self {
            Cases::Single => vec![outer.clone()],
            Cases::Split(pair, cases) => {
                let inner = cases.iter().zip(both_ways(outer, *pair));
                inner.flat_map(|(cases, order)| cases.orders(&order)).collect()
            }
        }
    }

    /// The scenes once every suspect has been dropped that the cases can do without.
    pub fn with_few_suspects<'t>(&self, table: &'t Table, random: &mut Random) -> Vec<Scene<'t>> {
        let pairs = self.orders(&Order::new()).into_iter().flatten();
        let ordered: CardSet = pairs.flat_map(<[Card; 2]>::from).collect();
        let mut cards: Vec<Card> = (table.suspects - ordered).into_iter().collect();
        random.shuffle(&mut cards);
        let mut suspects = table.suspects;
        let mut scenes = self.scenes(table, suspects).expect("the cases were found so");
        for card in cards {
            if let Some(simpler) = self.scenes(table, suspects - card) {
                (suspects, scenes) = (suspects - card, simpler);
            }
        }
        scenes
    }
}

fn both_ways(order: &Order, (one, other): (Card, Card)) -> [Order; 2] {
    [(one, other), (other, one)].map(|pair| order.iter().copied().chain([pair]).collect())
}

/// Moves each suspect that can move when only those have moved that must. `None` if all can.
fn standstill<'t>(table: &'t Table, mut unmoved: CardSet, order: &Order) -> Option<Scene<'t>> {
    while unmoved.any() {
        let scene = Scene::new(table, unmoved);
        let can_move = |&card: &Card| scene.can_move(card, table.moved_before(card, order));
        let movers: CardSet = scene.stuck.into_iter().filter(can_move).collect();
        if movers.is_empty() {
            return Some(scene);
        }
        unmoved -= movers;
    }
    None
}

/// Moves the suspects one by one, and lists the pairs in which a card would have to wait because
/// the other took its place. With no such pair, this order of moves defeats every reason.
fn conflicts(table: &Table, order: &Order) -> Vec<(Card, Card)> {
    let (mut unmoved, mut pairs) = (table.suspects, Vec::new());
    loop {
        let (scene, moved) = (Scene::new(table, unmoved), table.suspects - unmoved);
        let known = |card| table.moved_before(card, order);
        let can_move = |card, others: CardSet| scene.can_move(card, known(card) | others);
        if let Some(card) = scene.stuck.into_iter().find(|&card| can_move(card, moved)) {
            unmoved -= card;
            continue;
        }
        let before = unmoved;
        for card in scene.stuck.into_iter().filter(|&card| can_move(card, CardSet::EMPTY)) {
            let rivals = fewest(scene.rivals(moved) & moved, |rivals| !can_move(card, rivals));
            pairs.extend(rivals.into_iter().map(|rival| (rival, card)));
            unmoved -= card;
        }
        if unmoved == before {
            return pairs;
        }
    }
}

/// `cards`, without each one that is not needed for them to be enough.
pub fn fewest(cards: CardSet, is_enough: impl Fn(CardSet) -> bool) -> CardSet {
    cards
        .into_iter()
        .fold(cards, |kept, card| if is_enough(kept - card) { kept - card } else { kept })
}
