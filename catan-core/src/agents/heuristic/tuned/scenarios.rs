use super::Weights;
pub(crate) const SCENARIOS: Weights = Weights::UNTUNED;
