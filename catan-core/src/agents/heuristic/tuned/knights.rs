use super::Weights;
pub(crate) const KNIGHTS: Weights = Weights::UNTUNED;
