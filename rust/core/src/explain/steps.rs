//! Puts the arguments of all the cases into one list of steps, with nothing said twice in a case.

use super::argument::{Argument, Fact};
use super::cases::Cases;
use super::scene::{Order, Scene};
use super::{Claim, Reason, Step};
use crate::CardSet;

pub fn reason(cases: &Cases, scenes: &[Scene]) -> Reason {
    let always_missing = scenes.iter().fold(CardSet::DECK, |set, scene| set & scene.missing());
    let mut arguments: Vec<Argument> = Vec::new();
    for (scene, order) in scenes.iter().zip(cases.orders(&Order::new())) {
        let is_new = |fact: &&Fact| !arguments.iter().any(|other| other.has(fact));
        let shortest = (scene.stuck.into_iter())
            .map(|card| Argument::new(card, scene, &order, always_missing))
            .min_by_key(|argument| argument.facts.iter().filter(is_new).count());
        arguments.push(shortest.expect("some card is stuck"));
    }
    let stuck = stuck_in_all(&arguments);
    let contested = arguments.iter().fold(CardSet::EMPTY, |set, each| set | each.stuck()) - stuck;
    let mut steps = Vec::new();
    tell(cases, &arguments, 0, Vec::new(), &mut steps);
    Reason { stuck, contested, steps }
}

fn stuck_in_all(arguments: &[Argument]) -> CardSet {
    arguments.iter().fold(CardSet::DECK, |set, argument| set & argument.stuck())
}

/// Tells once the facts that all these cases share, and then each case. `told` has the facts of the
/// cases around them, each with the index of its step.
fn tell(
    cases: &Cases,
    arguments: &[Argument],
    depth: u8,
    mut told: Vec<(Fact, usize)>,
    steps: &mut Vec<Step>,
) {
    let mut facts: Vec<&Fact> = arguments[0].facts.iter().collect();
    facts.retain(|fact| arguments.iter().all(|argument| argument.has(fact)));
    facts.retain(|fact| !told.iter().any(|(old, _)| old.includes(fact)));
    // First why they cannot go home, then why they find no place, and last what never comes up.
    facts.sort_by_key(|fact| match fact.claim {
        Claim::WaitFor(_) => 0,
        Claim::Skipped { .. } => 2,
        _ => 1,
    });
    let mut merged: Vec<Fact> = Vec::new();
    for fact in facts {
        let index = merged.iter_mut().position(|other| other.absorb(fact)).unwrap_or_else(|| {
            merged.push(fact.clone());
            merged.len() - 1
        });
        told.push((fact.clone(), steps.len() + index));
    }
    let index_of = |fact: Box<Fact>| Some(told.iter().find(|(old, _)| old.includes(&fact))?.1);
    for Fact { cards, claim, further } in merged {
        steps.push(Step { cards, claim, depth, see: further.and_then(index_of) });
    }

    let Cases::Split((one, other), inner) = cases else { return };
    let (early, late) = arguments.split_at(inner[0].orders(&Order::new()).len());
    let both = [(&inner[0], early, *one, *other), (&inner[1], late, *other, *one)];
    for (cases, own, first, second) in both {
        let cards = stuck_in_all(own) - stuck_in_all(arguments);
        steps.push(Step { cards, claim: Claim::Case { first, second }, depth, see: None });
        tell(cases, own, depth + 1, told.clone(), steps);
    }
}
