//! An open offer, in a position.

use crate::{
    Seats,
    error::{Error, ensure},
    rules::keys::read_seat,
    state::{Offer, Terms},
    wire::{Fields, Json, Object},
};

fn write_terms(object: &mut Object, terms: Terms) -> &mut Object {
    object.put("give", terms.give).put("get", terms.get)
}

fn read_terms(fields: &mut Fields<'_>) -> Result<Terms, Error> {
    Ok(Terms { give: fields.required("give")?, get: fields.required("get")? })
}

pub(super) fn write(offer: &Offer) -> Json {
    let counters = offer.willing.into_iter().filter_map(|seat| {
        Some(write_terms(Object::default().put("seat", seat), offer.counter(seat)?).finish())
    });
    write_terms(Object::default().put("seat", offer.maker), offer.terms)
        .put("waiting", offer.waiting)
        .put("accepted", offer.willing.filter(|seat| offer.counter(seat).is_none()))
        .put_if_any("rejected", offer.rejected)
        .set("counters", Json::List(counters.collect()))
        .finish()
}

pub(super) fn read(json: &Json, players: Seats) -> Result<Offer, Error> {
    let seat_in =
        |fields: &mut Fields<'_>| fields.required_with("seat", |json| read_seat(json, players));
    Fields::read_all(json, |fields| {
        let mut offer =
            Offer::new(seat_in(fields)?, read_terms(fields)?, fields.or_default("waiting")?);
        offer.willing = fields.or_default("accepted")?;
        offer.rejected = fields.or_default("rejected")?;
        let read_counter = |json| {
            let (seat, terms) =
                Fields::read_all(json, |fields| Ok((seat_in(fields)?, read_terms(fields)?)))?;
            ensure!(!offer.willing.contains(seat), "{seat} answers the offer twice");
            offer.willing = offer.willing.with(seat);
            offer.set_counter(seat, terms);
            Ok(())
        };
        fields.optional_with("counters", |json| json.items(read_counter))?;
        Ok(offer)
    })
}
