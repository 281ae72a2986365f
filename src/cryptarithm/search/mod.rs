//! Every solution of a cryptarithm, fast, and able to pause anywhere.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    #[default]
    Fast,
    /// From the units up, as by hand. It takes sums only.
    Columns,
    /// Every assignment of digits.
    Permutations,
}
