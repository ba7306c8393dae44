//! A kind of move, as a client shows it.

use alloc::vec::Vec;

use crate::{
    Action, ActionKind, Boon, Card, Cards, Error, IllegalAction, Track, Wonder,
    wire::{Fields, Json, Object, Wire, serde_via_wire},
};

/// One button of a client: a kind of move with its price, and either its legal actions or the one
/// reason why there are none. See [`View::options`](crate::View::options).
///
/// An offer or a counter-offer is composed by the player, so its option can have neither actions
/// nor a refusal. So can that of throwing freight away, while there is no use in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveOption {
    /// The kind of its actions.
    pub kind: ActionKind,
    /// Its track, where each has an option of its own.
    pub track: Option<Track>,
    /// Its progress card.
    pub card: Option<Card>,
    /// What the fish buy.
    pub boon: Option<Boon>,
    /// The wonder that is claimed.
    pub wonder: Option<Wonder>,
    /// The cards and the gold that it costs now. It is nothing for a free piece, and for a trade.
    pub price: Cards,
    /// The fish or the trade tokens that it costs.
    pub tokens: u8,
    /// Its legal actions, in the order of the list.
    pub actions: Vec<Action>,
    /// Why it cannot be played, if it cannot.
    pub refusal: Option<IllegalAction>,
    /// Whether a client may leave it out: it answers a question that is not asked, or needs a card
    /// or a piece that the seat does not have.
    pub is_idle: bool,
}

impl MoveOption {
    /// Whether an action of its kind is one of its own.
    #[inline]
    pub(crate) fn covers(&self, action: &Action) -> bool {
        match *action {
            Action::Improve { track } | Action::PlayCrane { track } => self.track == Some(track),
            Action::PlayProgressCard { card } => self.card == Some(card),
            Action::SpendFish { boon, .. } => self.boon == Some(boon),
            Action::ClaimWonder { wonder } => self.wonder == Some(wonder),
            _ => true,
        }
    }
}

/// An object with the names of the fields. The four that tell options of one kind apart are left
/// out where they have no value.
impl Wire for MoveOption {
    fn read(json: &Json) -> Result<Self, Error> {
        Fields::read_all(json, |fields| {
            Ok(Self {
                kind: fields.required("kind")?,
                track: fields.optional("track")?,
                card: fields.optional("card")?,
                boon: fields.optional("boon")?,
                wonder: fields.optional("wonder")?,
                price: fields.or_default("price")?,
                tokens: fields.or_default("tokens")?,
                actions: fields.or_default("actions")?,
                refusal: fields.optional("refusal")?,
                is_idle: fields.or_default("is_idle")?,
            })
        })
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("kind", self.kind).put_if_any("track", self.track).put_if_any("card", self.card);
        object.put_if_any("boon", self.boon).put_if_any("wonder", self.wonder);
        object.put("price", self.price).put("tokens", self.tokens);
        object.set("actions", Json::list_of(self.actions.iter().copied()));
        object.put("refusal", self.refusal).put("is_idle", self.is_idle).finish()
    }
}

serde_via_wire!(MoveOption);
