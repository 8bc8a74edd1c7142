//! How much thought each variant of the game repays. The figures were chosen by measuring how well
//! short rollouts foretell long ones, and by play.

use super::network::Variant;
use super::policy::Horizon;
use super::situation::Situation;

#[derive(Clone, Copy)]
pub struct Effort {
    pub horizon: Horizon,
    /// Before the first cut.
    pub fewest_samples: u32,
    /// The race ends once it has had this many rollouts for each sample that was allowed.
    pub rollouts_per_sample: u64,
    /// How many times better the advice's odds are than those of the quick player, whose results
    /// the network and the rollouts estimate. Measure it again after a change to either player.
    pub edge: f32,
}

impl Effort {
    pub fn of(situation: &Situation) -> Effort {
        // Plans are long here, so a few of them settle much and cost much.
        let near = Effort {
            horizon: Horizon { plans: 4, lambda: 0.85, less_luck: true },
            fewest_samples: 16,
            rollouts_per_sample: 2,
            edge: 1.0,
        };
        let usual = match Variant::of(situation.example.rules()) {
            Variant::Unlimited => Effort {
                horizon: Horizon { plans: 5, ..near.horizon },
                rollouts_per_sample: 3,
                edge: 1.25,
                ..near
            },
            Variant::UnlimitedDrawOne => near,
            Variant::Limited => Effort { edge: 1.16, ..near },
            // A plan is often one draw, and the choices differ by a fraction of a card. They meet
            // the same cards in the same order, so a guess at their luck would only add noise.
            Variant::LimitedDrawOne => Effort {
                horizon: Horizon { plans: 12, lambda: 0.9, less_luck: false },
                fewest_samples: 64,
                rollouts_per_sample: 8,
                ..near
            },
        };
        match situation.is_near_the_end() {
            true => Effort { horizon: Horizon::THE_END, ..usual },
            false => usual,
        }
    }
}
