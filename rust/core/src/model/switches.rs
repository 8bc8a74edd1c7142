//! One switch for each rule that can help to prove a loss, so that tests can compare without it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    /// A safe anchor goes home at once.
    pub safe_anchor: bool,
    /// A safe talon card goes home at once, when that puts no other card out of reach.
    pub safe_talon: bool,
    /// A card that can go home is not also tried in a column.
    pub home_first: bool,
    /// A column's last anchor moves only when a king could need the column.
    pub late_emptying: bool,
    /// In draw 1 with unlimited redeals, a talon card is played only when another card needs it.
    pub lazy_talon: bool,
    /// A loss carries over to a stock that offers nothing more of use.
    pub stock_dominance: bool,
    /// A loss in a relaxation is a loss.
    pub relaxations: bool,
    /// A loss carries over to states that differ in cards that are not to blame.
    pub blame: bool,
    /// A state is lost if the loss after one of its steps holds it too.
    pub backjump: bool,
    /// A state is lost if some cards could never move, even if no move did harm.
    pub deadlocks: bool,
    /// A covered card stays so, and its cover is not blamed, if no card waits for it to go home.
    pub idle_covers: bool,
    /// Relaxations wait until a search has grown costly. Without this, small tests reach them too.
    pub patience: bool,
}

impl Switches {
    pub const NAMES: [&str; 12] = [
        "safe_anchor",
        "safe_talon",
        "home_first",
        "late_emptying",
        "lazy_talon",
        "stock_dominance",
        "relaxations",
        "blame",
        "backjump",
        "deadlocks",
        "idle_covers",
        "patience",
    ];
    pub const ALL: Switches = Switches::from_bits(u32::MAX);
    pub const NONE: Switches = Switches::from_bits(0);

    /// Bit 0 is the first field, and so on.
    pub const fn from_bits(bits: u32) -> Switches {
        Switches {
            safe_anchor: bits & 1 != 0,
            safe_talon: bits & 2 != 0,
            home_first: bits & 4 != 0,
            late_emptying: bits & 8 != 0,
            lazy_talon: bits & 16 != 0,
            stock_dominance: bits & 32 != 0,
            relaxations: bits & 64 != 0,
            blame: bits & 128 != 0,
            backjump: bits & 256 != 0,
            deadlocks: bits & 512 != 0,
            idle_covers: bits & 1024 != 0,
            patience: bits & 2048 != 0,
        }
    }
}
