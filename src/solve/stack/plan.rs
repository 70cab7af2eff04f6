//! Choosing blocks for the highest score.

use super::layout::Brick;
use crate::base::Ratio;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub stock: Vec<Stock>,
    pub capacity: Option<Ratio>,
    pub multipliers: Option<Vec<Ratio>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stock {
    pub brick: Brick,
    pub value: Ratio,
    pub bears: Option<Ratio>,
}
