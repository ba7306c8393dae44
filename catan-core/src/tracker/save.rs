//! A tracker's JSON form.

use alloc::{string::ToString, vec::Vec};

use super::{
    Tracker,
    ledger::{Ledger, total},
};
use crate::{
    Error, Seat, Seats,
    error::ensure,
    rules::piles::{ByHolder, Family, Holder, KINDS, Under},
    seat::BySeat,
    wire::{Fields, Json, Object, Wire, text_form},
};

fn array<T, const N: usize>(
    json: &Json,
    read: impl Fn(&Json) -> Result<T, Error>,
) -> Result<[T; N], Error> {
    json.items(read)?.try_into().map_err(|_| json.is_not(format_args!("a list of {N}")))
}

fn cards(json: &Json) -> Result<Under, Error> {
    Under::try_from(&json.items(Wire::read)?[..]).map_err(|_| json.is_not("at most 18 cards"))
}

/// Each share is kept as the bits of its `f64`, so that it comes back exactly. They are a string
/// of digits, like a seed, since JavaScript and others would round so large a number.
impl Wire for Ledger {
    fn read(json: &Json) -> Result<Self, Error> {
        let counts = |json: &Json| array(json, u8::read);
        let shares = |json: &Json| array(json, |bits| u64::read(bits).map(f64::from_bits));
        Fields::read_all(json, |fields| {
            Ok(Self {
                sure: ByHolder(fields.required_with("sure", |json| array(json, counts))?),
                pool: fields.required_with("pool", counts)?,
                unknown: ByHolder(fields.required_with("unknown", |json| array(json, u16::read))?),
                room: ByHolder(fields.required_with("room", |json| array(json, counts))?),
                shares: ByHolder(fields.required_with("shares", |json| array(json, shares))?),
                skips_shares: false,
                under: fields.required_with("under", cards)?,
            })
        })
    }

    fn write(&self) -> Json {
        let digits = |share: f64| Json::Text(share.to_bits().to_string().into());
        let shares = self.shares.0.map(|shares| Vec::from(shares.map(digits)));
        Object::default()
            .set("sure", Json::list_of(self.sure.0.map(Vec::from)))
            .set("pool", Json::list_of(self.pool))
            .set("unknown", Json::list_of(self.unknown.0))
            .set("room", Json::list_of(self.room.0.map(Vec::from)))
            .set("shares", Json::list_of(shares))
            .set("under", Json::list_of(self.under))
            .finish()
    }
}

/// Whether a ledger that was read is one that counting could have led to.
fn is_sound(ledger: &Ledger, family: Family) -> bool {
    let kinds = family.cards().count();
    let is_cell_sound = |holder: Holder, kind: usize| {
        let room = ledger.room[holder][kind];
        room <= ledger.pool[kind] && (0.0..=room.into()).contains(&ledger.shares[holder][kind])
    };
    let under = |card| ledger.under.iter().filter(|&&other| other == card).count() as u8;
    let is_order_sound = match family.track() {
        Some(_) => {
            let face_up = family.counts(|card| under(Some(card)));
            ledger.sure[Holder::FACE_UP] == face_up
                && ledger.size(Holder::FACE_DOWN) == u16::from(under(None))
                && usize::from(total(&face_up)) + usize::from(under(None)) == ledger.under.len()
        }
        None => ledger.under.is_empty() && ledger.size(Holder::FACE_DOWN) == 0,
    };
    (0..KINDS).all(|kind| ledger.copies(kind) <= if kind < kinds { 127 } else { 0 })
        && Holder::all().all(|holder| (0..KINDS).all(|kind| is_cell_sound(holder, kind)))
        && ledger.unknown[Holder::FACE_UP] == 0
        && is_order_sound
}

impl Wire for Tracker {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut ledgers: [Ledger; 6] = Default::default();
        let tracker = Fields::read_all(json, |fields| {
            for (family, key) in Family::ALL.into_iter().zip(FAMILY_KEYS) {
                let ledger: Ledger = fields.or_default(key)?;
                let unknown: u32 = ledger.unknown.0.into_iter().map(u32::from).sum();
                ensure!(
                    unknown == u32::from(total(&ledger.pool)) && is_sound(&ledger, family),
                    "the counts under {key:?} do not add up"
                );
                ledgers[family as usize] = ledger;
            }
            Ok(Self {
                seat: fields.optional("seat")?,
                seats: fields.required::<Seats>("seats")?,
                cards_return: fields.or_default("cards_return")?,
                target: fields.optional("target")?,
                points: BySeat(fields.required_with("points", |json| array(json, i32::read))?),
                roller: fields.optional("roller")?,
                asked: fields.or_default("asked")?,
                shown: fields.required_with("shown", cards)?,
                ledgers,
            })
        })?;
        let is_playing = |seat: Option<Seat>| seat.is_none_or(|seat| tracker.seats.contains(seat));
        ensure!(
            is_playing(tracker.seat) && is_playing(tracker.roller),
            "a seat is not in the game"
        );
        Ok(tracker)
    }

    fn write(&self) -> Json {
        let mut object = Object::default();
        object.put("seat", self.seat).put("seats", self.seats);
        object.put_if_any("cards_return", self.cards_return).put_if_any("target", self.target);
        object.set("points", Json::list_of(self.points.0)).put_if_any("roller", self.roller);
        object.put_if_any("asked", self.asked).set("shown", Json::list_of(self.shown));
        for (ledger, key) in self.ledgers.iter().zip(FAMILY_KEYS) {
            object.put_if_any(key, ledger.clone());
        }
        object.finish()
    }
}

const FAMILY_KEYS: [&str; 6] =
    ["resources", "developments", "science", "trade", "politics", "fish"];

text_form!(Tracker, "invalid_save");
