//! What a caller chooses about an analysis.

use crate::{
    Error, Seat,
    wire::{Fields, Json, Object, Wire, text_form},
};

/// How to analyze a record.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let mut options = AnalysisOptions::default();
/// (options.budget, options.seat) = (Some(500), Some(Seat::new(1)));
/// assert_eq!(AnalysisOptions::from_json(r#"{"budget": 500, "seat": 1}"#)?, options);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnalysisOptions {
    /// The budget of `search` for each decision. Without one it is
    /// [`DEFAULT_BUDGET`](crate::agents::DEFAULT_BUDGET), and less in a long game, so that the
    /// whole takes some seconds.
    pub budget: Option<u32>,
    /// The seed of `search`.
    pub seed: u64,
    /// Judges only this seat, and tells nothing that was hidden from it.
    pub seat: Option<Seat>,
}

impl Wire for AnalysisOptions {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Ok(Self {
                budget: fields.optional("budget")?,
                seed: fields.or_default("seed")?,
                seat: fields.optional("seat")?,
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("budget", self.budget).put("seed", self.seed).put("seat", self.seat).finish()
    }
}

text_form!(AnalysisOptions, "invalid_value");
