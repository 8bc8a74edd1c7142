//! Dropping the steps of a line that bring no card home.

use crate::model::{Generator, Line, Origin, State, Step, fullest_beyond};

/// A line with as many cards home, after an attempt to leave out each step.
pub fn tidy(mut line: Line, root: &State, origin: &Origin) -> Line {
    let mut generator = Generator::new();
    for skipped in (0..line.steps.len()).rev() {
        let kept = line.steps.iter().enumerate().filter(|&(index, _)| index != skipped);
        let cards = line.home.len() - 1;
        if let Some(shorter) =
            imitate(kept.map(|(_, step)| step), cards, *root, origin, &mut generator)
        {
            line = shorter;
        }
    }
    line
}

/// Moves the same cards to the same kind of place, if that ends with more than `cards` home.
fn imitate<'a>(
    mut models: impl Iterator<Item = &'a Step>,
    cards: u32,
    mut state: State,
    origin: &Origin,
    generator: &mut Generator,
) -> Option<Line> {
    let mut steps = Vec::new();
    loop {
        state.take_forced_steps(origin);
        generator.steps.clear();
        generator.add_steps(&state, origin);
        let Some(model) = models.find(|model| state.piles.unmoved.contains(model.card)) else {
            return Some(Line { steps, home: fullest_beyond(cards, &state, generator)? });
        };
        let same_card = generator.steps.iter().filter(|step| step.card == model.card);
        let step = *same_card.min_by_key(|step| step.goes_home() != model.goes_home())?;
        state.take_step(&step, origin);
        steps.push(step);
    }
}
