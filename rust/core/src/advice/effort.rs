//! How much thought each variant of the game repays. The figures were chosen by play.

use super::network::Variant;
use super::policy::Horizon;

#[derive(Clone, Copy)]
pub struct Effort {
    pub horizon: Horizon,
    /// Before the first cut.
    pub fewest_samples: u32,
    /// A candidate stays while this many standard errors would put it ahead.
    pub standard_errors: f64,
    /// The race ends once it has had this many rollouts for each sample that was allowed.
    pub rollouts_per_sample: u64,
    /// How many times better the advice's odds are than those of the quick player, whose results
    /// the network and the rollouts estimate. Measure it again after a change to either player.
    pub edge: f32,
}

impl Effort {
    pub fn of(variant: Variant) -> Effort {
        // Plans are long here, so a few of them settle much and cost much.
        let near = Effort {
            horizon: Horizon { plans: 3, lambda: 0.7 },
            fewest_samples: 16,
            standard_errors: 1.5,
            rollouts_per_sample: 1,
            edge: 1.0,
        };
        match variant {
            Variant::Unlimited => Effort { edge: 1.19, ..near },
            Variant::UnlimitedDrawOne => near,
            Variant::Limited => {
                Effort { horizon: Horizon { plans: 4, lambda: 0.7 }, edge: 1.16, ..near }
            }
            // A plan is often one draw, and the choices differ by a fraction of a card.
            Variant::LimitedDrawOne => Effort {
                horizon: Horizon { plans: 12, lambda: 0.9 },
                fewest_samples: 64,
                standard_errors: 2.0,
                rollouts_per_sample: 8,
                ..near
            },
        }
    }
}
