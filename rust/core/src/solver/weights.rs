//! Printed by `cargo run --release --example fit_order`.

use super::ordering::Weights;

#[rustfmt::skip]
pub const FITTED: Weights = [
    [342, 336, 43, -6, 180, 38, -99, -353, 13, -48, -132, 261, 127, -131, 167, 259, 295, -106, 99, 21, 40, 22, 367],
    [104, 183, 47, -10, 281, 3, -82, -108, -67, 101, -6, 193, 175, -474, 148, 178, 301, 19, 190, 10, -80, -36, 153],
];
