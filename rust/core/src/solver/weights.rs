//! Printed by `cargo run --release --example fit_order`.

use super::ordering::Weights;

#[rustfmt::skip]
pub const FITTED: Weights = [
    [352, 355, 44, -4, 302, 25, -94, -353, 44, -54, -121, 227, 124, -196, 161, 235, 283, -56, 68, 11, 103, 109, 338],
    [112, 248, 19, -13, 194, 51, -80, -120, 121, 88, -56, 167, 56, -410, 90, 126, 284, 53, 236, 4, -94, 71, 158],
];
