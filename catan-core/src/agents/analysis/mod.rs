//! Who was likely to win a game, and what each of its moves was worth.

mod curve;
mod decisions;
mod evaluation;
mod json;
mod options;
mod save;
mod words;

use alloc::vec::Vec;

pub use curve::TurningPoint;
pub use decisions::Judgment;
pub use evaluation::Evaluation;
pub use options::AnalysisOptions;
#[cfg(feature = "render")]
pub(crate) use words::Remark;

use crate::{Error, Game, Record, Seat, error::invalid};

/// What `search` makes of a whole game. The same record and options give the same analysis.
///
/// Its serde form is for bringing it back. That holds the record with all its secrets, and its keys
/// are no part of the API.
///
/// ```
/// # use catan_core::{*, agents::*};
/// let mut history = History::new(Game::new(Config::new(3))?);
/// while history.step() < 30 {
///     history.apply(history.legal_actions()[0])?;
/// }
/// let mut options = AnalysisOptions::default();
/// options.budget = Some(100);
/// let analysis = history.record().analyze(options)?;
///
/// assert_eq!((analysis.decisions().len(), analysis.chances().len()), (30, 31));
/// for mistake in analysis.costliest_moves() {
///     println!("{} played {}, but {} was better", mistake.seat, mistake.played, mistake.best);
/// }
/// assert!(analysis.turning_points().iter().all(|point| point.before != point.after));
/// assert!(analysis.to_text().starts_with("Turning points"));
/// assert!(analysis.to_json().starts_with(r#"{"chances":[["#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) record: Record,
    /// The one seat that it is for.
    pub(crate) seat: Option<Seat>,
    chances: Vec<Vec<f32>>,
    turning_points: Vec<TurningPoint>,
    decisions: Vec<Judgment>,
    costliest_moves: Vec<Judgment>,
}

/// Analysis.
impl Record {
    /// Judges each move by what its seat could know, and finds where the game turned. That takes
    /// some seconds. [`Analysis`] has an example.
    ///
    /// # Errors
    /// Those of [`replay`](Self::replay), or a seat that the game lacks.
    pub fn analyze(&self, options: AnalysisOptions) -> Result<Analysis, Error> {
        Ok(self.analyze_until(options, &|| false)?.expect("nothing stops it"))
    }

    /// [`analyze`](Self::analyze), for a caller that may call it off. It asks `stop` now and then,
    /// and gives `None` once that is true.
    ///
    /// # Errors
    /// Those of [`analyze`](Self::analyze).
    ///
    /// ```
    /// # use catan_core::*;
    /// let mut history = History::new(Game::new(Config::new(3).board(Board::Beginner))?);
    /// history.apply(Action::Roll)?;
    /// assert!(history.record().analyze_until(Default::default(), &|| true)?.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze_until(
        &self,
        options: AnalysisOptions,
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Analysis>, Error> {
        if let Some(seat) = options.seat.filter(|&seat| !self.start().seats().contains(seat)) {
            return Err(invalid!("this game has no {seat}").coded("no_such_seat"));
        }
        self.replay()?;
        Ok(decisions::judge(self, options, stop).and_then(|decisions| {
            let costliest_moves = decisions::costliest(&decisions);
            Some(Analysis {
                decisions,
                costliest_moves,
                ..Analysis::of_chances(self, options, stop)?
            })
        }))
    }
}

/// The type's example shows each of these.
impl Analysis {
    /// By seat, the chances to win at the start and after each step. They are estimated with every
    /// card known, or else from what the one seat of [`AnalysisOptions::seat`] knew.
    pub fn chances(&self) -> &[Vec<f32>] {
        &self.chances
    }

    /// Up to five steps at which those chances changed most, in the order of play.
    pub fn turning_points(&self) -> &[TurningPoint] {
        &self.turning_points
    }

    /// Each move of a seat, forced ones too, in the order of play.
    pub fn decisions(&self) -> &[Judgment] {
        &self.decisions
    }

    /// Up to five of the decisions that lost most, the worst first.
    pub fn costliest_moves(&self) -> &[Judgment] {
        &self.costliest_moves
    }

    /// The part that needs no search, of a record that is known to replay. It judges no move.
    pub(crate) fn of_chances(
        record: &Record,
        options: AnalysisOptions,
        stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let (chances, seat) = (curve::chances(record, options, stop)?, options.seat);
        let turning_points = curve::turning_points(record, &chances, seat);
        let (record, decisions, costliest_moves) = (record.clone(), Vec::new(), Vec::new());
        Some(Self { record, seat, chances, turning_points, decisions, costliest_moves })
    }
}

fn game_before(record: &Record, step: usize) -> Game {
    let mut game = record.start().clone();
    record.moves()[..step].iter().for_each(|next| _ = next.play_on(&mut game));
    game
}
