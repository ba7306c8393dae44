//! The calls that belong to no object.

use catan_core::{
    Action, Config, Conflict, Corner, Edge, Hex, IllegalAction, Place, Seat, Setting,
    agents::BuiltIn,
    schema::{Field, FieldType, VOCABULARIES, Value, Word},
};
use wasm_bindgen::prelude::*;

use crate::{
    Object,
    answer::{Answer, Entries, Fault, handle, json, list, object, parsed},
    arguments::Arguments,
};

/// Calls a function.
#[wasm_bindgen]
pub fn call(name: &str, arguments: &str) -> Answer {
    let mut given = Arguments::new(arguments);
    match name {
        "checkConfig" => json(Config::from_json(given.text())?.check()?),
        "settings" => list(Config::from_json(given.text())?.settings()?.iter().map(setting)),
        "fromPioneers" => {
            let it = Config::from_pioneers(&given.next::<String>("text")?)?;
            parsed(object!(it => config, title, description, warnings))
        }
        "seenBy" => json(given.event()?.seen_by(given.next::<Option<Seat>>("seat")?)),
        "placeOf" => json(given.action()?.place()),
        "isChance" => json(given.action()?.is_chance()),
        "parseAction" => json(given.next::<String>("text")?.parse::<Action>()?),
        "seat" => json(given.next::<Seat>("seat")?),
        "agent" => {
            handle(Object::Agent(BuiltIn::new(&given.next::<String>("name")?, given.seed()?)?))
        }
        "schema" => schema(),

        "corner" => json(given.next::<Corner>("corner")?),
        "edge" => json(given.next::<Edge>("edge")?),
        "neighbor" => json(given.next::<Hex>("hex")?.neighbor(given.next("side")?)),
        _ => geometry(name, given.next("place")?),
    }
}

fn geometry(name: &str, place: Place) -> Answer {
    match (name, place) {
        ("pixel", _) => json(place.pixel()),
        ("neighbors", Place::Hex(hex)) => json(hex.neighbors().to_vec()),
        ("neighbors", Place::Corner(corner)) => json(Vec::from_iter(corner.neighbors())),
        ("hexes", Place::Corner(corner)) => json(Vec::from_iter(corner.hexes())),
        ("hexes", Place::Edge(edge)) => json(edge.hexes().to_vec()),
        ("corners", Place::Hex(hex)) => json(hex.corners().to_vec()),
        ("corners", Place::Edge(edge)) => json(edge.corners().to_vec()),
        ("edges", Place::Hex(hex)) => json(hex.edges().to_vec()),
        ("edges", Place::Corner(corner)) => json(Vec::from_iter(corner.edges())),
        _ => Err(Fault::invalid("place", format_args!("a place like {place} has no {name}"))),
    }
}

fn setting(it: &Setting) -> String {
    let (least, most) = it.range.clone().map(|range| range.into_inner()).unzip();
    macro_rules! with {
        ($default:expr) => {
            object!(name: it.name, default: $default, least: least, most: most, module: it.module)
        };
    }
    match (it.default, it.holds) {
        (Value::Bool(flag), _) => with!(flag),
        (Value::Int(number), _) => with!(number),
        (Value::Name(number), FieldType::Name(words)) => with!(words.get(number).map(|it| it.name)),
        _ => with!(()),
    }
}

/// What `scripts/types.ts` makes the types from.
fn schema() -> Answer {
    let field = |it: &Field| {
        let holds = match it.holds {
            FieldType::Name(words) => words.name.into(),
            other => format!("{other:?}"),
        };
        (it.name, it.doc, holds, it.optional)
    };
    let word = |it: &Word| (it.name, it.doc, Vec::from_iter(it.fields.iter().map(field)));
    let lists = VOCABULARIES.iter().map(|it| (it.name, Vec::from_iter(it.words.iter().map(word))));
    let vocabularies = Entries(lists.collect());
    parsed(
        object!(vocabularies: vocabularies, refusals: IllegalAction::CODES, conflicts: Conflict::CODES),
    )
}
