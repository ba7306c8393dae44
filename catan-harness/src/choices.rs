//! How often an agent makes each kind of choice that is open to it.

use std::collections::{BTreeMap, BTreeSet};

use catan_core::{Action, Question};

/// How often one kind of choice was open, beside some other kind, and how often it was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    /// The decisions at which it was open.
    pub open: u64,
    /// Those at which it was made.
    pub chosen: u64,
}

/// The share of each kind of choice, by a name such as `main: improve trade`.
#[derive(Default)]
pub struct Choices(BTreeMap<Kind, Share>);

/// A question, a kind of answer, and its card, boon, track or wonder.
type Kind = [&'static str; 3];

impl Choices {
    /// Counts one decision. One whose answers are all of one kind says nothing, and is left out.
    pub fn note(&mut self, question: Question, legal: &[Action], chosen: Action) {
        let open: BTreeSet<_> = legal.iter().map(|&action| kind(question, action)).collect();
        if open.len() > 1 {
            open.into_iter().for_each(|kind| self.0.entry(kind).or_default().open += 1);
            self.0.entry(kind(question, chosen)).or_default().chosen += 1;
        }
    }

    /// Each kind that has been open, in the order of the names.
    pub fn shares(&self) -> impl Iterator<Item = (String, Share)> {
        self.0.iter().map(|([question, action, detail], &share)| {
            (format!("{question}: {action} {detail}").trim_end().to_owned(), share)
        })
    }
}

fn kind(question: Question, action: Action) -> Kind {
    use Action::*;
    let detail = match action {
        PlayProgressCard { card } | ChooseCard { card } => card.name(),
        Improve { track } | PlayCrane { track } | ChooseTrack { track } => track.name(),
        SpendFish { boon, .. } => boon.name(),
        ClaimWonder { wonder } => wonder.name(),
        _ => "",
    };
    [question.kind().name(), action.kind().name(), detail]
}
