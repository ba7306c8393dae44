//! Actions, events, questions and outcomes. Their classes are made in Python, from the schema;
//! this is the value inside them, and the cache that makes each object once.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash},
    mem,
};

use catan_core::{
    Action, Event, Outcome, Question,
    schema::{Message, Named, Value},
};
use foldhash::fast::FixedState;
use parking_lot::{Mutex, MutexGuard};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyList};

use crate::{
    error::{INVALID_VALUE, as_illegal, invalid, unusable},
    input::{self, Arg},
    output::{Answer, Parsed, ToPy},
    schema::value_to_py,
};

/// A family's cache starts afresh at this size. Random base games meet a few thousand messages.
const CACHE_LIMIT: usize = 1 << 16;

type Cache<M> = HashMap<M, Py<PyAny>, FixedState>;

/// Actions, events, questions or outcomes.
pub trait Family: Message + Eq + Hash + Into<AnyMessage> + 'static {
    /// No Python code may run while this is held: it could switch to a thread that wants it too.
    fn cache() -> MutexGuard<'static, Cache<Self>>;
}

macro_rules! families {
    ($($family:ident)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum AnyMessage {
            $($family($family),)*
        }

        $(impl From<$family> for AnyMessage {
            fn from(message: $family) -> Self {
                Self::$family(message)
            }
        }

        impl Family for $family {
            #[inline]
            fn cache() -> MutexGuard<'static, Cache<Self>> {
                static CACHE: Mutex<Cache<$family>> =
                    Mutex::new(HashMap::with_hasher(FixedState::with_seed(0)));
                CACHE.lock()
            }
        }

        impl ToPy for $family {
            fn to_py(self, py: Python<'_>) -> Answer {
                object(py, self)
            }
        })*
    };
}
families!(Action Event Question Outcome);

/// Evaluates the body with `$message` bound to the message, whichever its family.
macro_rules! with_message {
    ($any:expr, $message:ident => $body:expr) => {
        match $any {
            AnyMessage::Action($message) => $body,
            AnyMessage::Event($message) => $body,
            AnyMessage::Question($message) => $body,
            AnyMessage::Outcome($message) => $body,
        }
    };
}

impl ToPy for AnyMessage {
    fn to_py(self, py: Python<'_>) -> Answer {
        with_message!(self, message => object(py, message))
    }
}

fn object<M: Family>(py: Python<'_>, message: M) -> Answer {
    static INSTANTIATE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Some(object) = M::cache().get(&message) {
        return Ok(object.clone_ref(py));
    }
    let instantiate = INSTANTIATE.import(py, "catan._messages", "instantiate")?;
    let arguments = (M::VOCABULARY.name, message.word().name, Payload(message.into()));
    let object = instantiate.call1(arguments)?.unbind();
    let _dropped_once_unlocked = {
        let mut cache = M::cache();
        let full = (cache.len() >= CACHE_LIMIT).then(|| mem::take(&mut *cache));
        (full, cache.insert(message, object.clone_ref(py)))
    };
    Ok(object)
}

/// A list of messages. This is the hot path: as a rule all are cached, and one lock serves.
#[inline]
pub fn list<M: Family>(py: Python<'_>, messages: &[M]) -> Answer {
    // Making a list can run Python code, so the lock is taken only as the list is filled.
    let (mut cache, mut is_whole) = (None, true);
    let cached = messages.iter().map(|message| {
        let object = cache.get_or_insert_with(M::cache).get(message);
        is_whole &= object.is_some();
        object.map(|object| object.clone_ref(py))
    });
    let list = PyList::new(py, cached);
    drop(cache);
    let list = list?;
    if !is_whole {
        for (at, &message) in messages.iter().enumerate() {
            list.set_item(at, object(py, message)?)?;
        }
    }
    Ok(list.into_any().unbind())
}

/// The value of an `Action`, an `Event`, a `Question` or an `Outcome`.
#[inline]
pub fn of(value: Arg) -> Option<AnyMessage> {
    value.cast::<Payload>().ok().map(|payload| payload.get().0)
}

/// Reads an action: an `Action`, or its dict.
pub fn action(value: Arg) -> PyResult<Action> {
    if let Some(AnyMessage::Action(action)) = of(value) {
        return Ok(action);
    }
    let text = input::json(value, "invalid_action", "");
    let action = text.and_then(|text| Action::from_json(&text).map_err(unusable));
    action.map_err(|error| as_illegal(value.py(), error))
}

/// Reads an event: an `Event`, or its dict.
pub fn event(value: Arg) -> PyResult<Event> {
    if let Some(AnyMessage::Event(event)) = of(value) {
        return Ok(event);
    }
    Event::from_json(&input::json(value, "invalid_event", "")?).map_err(unusable)
}

/// Reads a message of a family, from its dict or from JSON text.
#[pyfunction]
pub fn read_message(family: &str, data: Arg, is_text: bool) -> Answer {
    let code = format!("invalid_{family}");
    let text = if is_text { input::text(data, &code) } else { input::json(data, &code, "") };
    let is_action = family == Action::VOCABULARY.name;
    let message = text.and_then(|text| {
        let malformed = |reason| invalid(&code, "", reason);
        match family {
            _ if is_action => Action::from_json(&text).map(AnyMessage::Action).map_err(unusable),
            "event" => Event::from_json(&text).map(AnyMessage::Event).map_err(unusable),
            "question" => serde_json::from_str(&text).map(AnyMessage::Question).map_err(malformed),
            _ => serde_json::from_str(&text).map(AnyMessage::Outcome).map_err(malformed),
        }
    });
    let py = data.py();
    message.map_err(|error| if is_action { as_illegal(py, error) } else { error })?.to_py(py)
}

/// Reads an action as it is printed or typed.
#[pyfunction]
pub fn parse_action(text: Arg) -> Answer {
    let py = text.py();
    let action = input::text(text, "invalid_action")
        .and_then(|text| py.detach(|| text.parse::<Action>()).map_err(unusable));
    action.map_err(|error| as_illegal(py, error)).to_py(py)
}

/// The immutable value of an action, an event, a question or an outcome.
#[pyclass(frozen, subclass, module = "catan._native")]
pub struct Payload(AnyMessage);

#[pymethods]
impl Payload {
    #[new]
    fn new(payload: &Self) -> Self {
        Self(payload.0)
    }

    /// The JSON form, on one line.
    fn to_json(&self) -> String {
        with_message!(self.0, message => serde_json::to_string(&message))
            .expect("every message is printable")
    }

    /// The JSON form, as dicts and lists.
    fn to_dict(&self, py: Python<'_>) -> Answer {
        Parsed(self.to_json()).to_py(py)
    }

    fn _field(&self, py: Python<'_>, index: usize) -> Answer {
        let (word, values) = with_message!(self.0, message => (message.word(), message.values()));
        let (field, &value): (_, &Value) = (word.fields.get(index).zip(values.get(index)))
            .ok_or_else(|| invalid(INVALID_VALUE, "index", "there is no such field"))?;
        // A type of value that has no Python form of its own keeps its JSON form.
        value_to_py(py, field.holds, value)
            .unwrap_or_else(|| Ok(self.to_dict(py)?.bind(py).get_item(field.name)?.unbind()))
    }

    fn _is_chance(&self) -> bool {
        matches!(self.0, AnyMessage::Action(action) if action.is_chance())
    }

    fn _place(&self, py: Python<'_>) -> Answer {
        if let AnyMessage::Action(action) = self.0 { action.place() } else { None }.to_py(py)
    }

    fn _seen_by(&self, py: Python<'_>, seat: Option<Arg>) -> Answer {
        match self.0 {
            AnyMessage::Event(event) => event.seen_by(seat.map(input::seat).transpose()?).to_py(py),
            public => public.to_py(py),
        }
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        FixedState::default().hash_one(self.0)
    }

    fn __str__(&self) -> String {
        with_message!(self.0, message => message.to_string())
    }
}
