//! Listing and applying without JSON.
//!
//! Each action and event gets a number when it first comes up. JavaScript makes its object once,
//! and from then on only numbers cross.

use std::{cell::RefCell, hash::Hash};

use catan_core::{Action, Event, History, Seat};
use hashbrown::HashMap;
use wasm_bindgen::prelude::*;

use crate::{Handle, Object, answer::Fault};

struct Numbered<T> {
    numbers: HashMap<T, u32>,
    values: Vec<T>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { numbers: HashMap::new(), values: Vec::new() }
    }
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    /// Writes how many there are, and then their numbers. Returns where.
    fn write(&mut self, values: &[T], out: &mut Vec<u32>) -> *const u32 {
        out.clear();
        out.push(values.len() as u32);
        for &value in values {
            out.push(*self.numbers.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() as u32 - 1
            }));
        }
        out.as_ptr()
    }
}

#[derive(Default)]
struct Known {
    actions: Numbered<Action>,
    events: Numbered<Event>,
    listed: Vec<Action>,
    out: Vec<u32>,
}

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
}

/// The JSON of the action that has this number.
#[wasm_bindgen]
pub fn action_json(number: usize) -> String {
    KNOWN.with_borrow(|known| known.actions.values[number].to_json())
}

/// The JSON of the event that has this number.
#[wasm_bindgen]
pub fn event_json(number: usize) -> String {
    KNOWN.with_borrow(|known| known.events.values[number].to_json())
}

/// The number of an action that JavaScript did not get from a list.
#[wasm_bindgen]
pub fn action_number(json: &str) -> Result<u32, Fault> {
    let action = Action::from_json(json)?;
    KNOWN.with_borrow_mut(|known| {
        known.actions.write(&[action], &mut known.out);
        Ok(known.out[1])
    })
}

#[wasm_bindgen]
impl Handle {
    /// The seat to move, -1 for chance, or -2 when the game is over.
    pub fn mover(&self) -> i32 {
        let decision = self.0.table().and_then(|table| table.decision());
        decision.map_or(-2, |it| it.seat.map_or(-1, |seat| seat.index() as i32))
    }

    /// The legal actions of a game or a view.
    pub fn list(&self) -> *const u32 {
        KNOWN.with_borrow_mut(|known| {
            match &self.0 {
                Object::Game(game) => game.legal_actions_into(&mut known.listed),
                Object::View(view) => known.listed = view.legal_actions(),
                _ => known.listed.clear(),
            }
            known.actions.write(&known.listed, &mut known.out)
        })
    }

    /// Plays an action for `seat`, or with a negative one for whoever is to move. Gives its events.
    pub fn apply(&mut self, action: usize, seat: i32) -> Result<*const u32, Fault> {
        let Object::Game(game) = &mut self.0 else { return Err(Fault::unknown("apply")) };
        KNOWN.with_borrow_mut(|known| {
            let action = known.actions.values[action];
            let events = match u8::try_from(seat) {
                Ok(seat) => History::apply_as(game, Seat::new(seat), action),
                Err(_) => History::apply(game, action),
            }?;
            Ok(known.events.write(&events, &mut known.out))
        })
    }
}
