//! What the searches and the checker are compared with, and on which positions.

pub mod checks;
pub mod forgeries;
pub mod positions;
pub mod raw_rules;
pub mod unpruned;
