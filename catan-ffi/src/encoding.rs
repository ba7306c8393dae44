//! Games as arrays, for learning.

use catan_core::encode::{Block, Encoding};

use crate::{prelude::*, table::catan_table, view::catan_view};

/// The layout of the arrays for one set of rules. It never depends on the seed. Seats are counted
/// clockwise from the viewer, who is 0.
pub struct catan_encoding {
    encoding: Encoding,
    poisoned: AtomicBool,
}

impl From<Encoding> for catan_encoding {
    fn from(encoding: Encoding) -> Self {
        Self { encoding, poisoned: false.into() }
    }
}

impl Handle for catan_encoding {
    const NAME: &str = "encoding";

    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

/// The sizes of an encoding, and what to store with a model.
#[repr(C)]
pub struct catan_encoding_info {
    /// A hash of the whole layout.
    pub fingerprint: u64,
    /// Counts up when the arrays come to mean something else.
    pub version: u32,
    /// How many indices there are, which is the length of a mask.
    pub action_count: u32,
    /// The length of an observation.
    pub observation_size: u32,
    /// Zero. A later version may give these bytes a meaning.
    pub reserved: [u32; 3],
}

/// Makes the encoding of every game by the same rules as this table's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_new(
    table: *const catan_table,
    out: *mut *mut catan_encoding,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(table, error, |table| put_new(out, Encoding::new(table))) }
}

/// Frees an encoding. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_free(encoding: *mut catan_encoding) {
    unsafe { free(encoding) }
}

/// The sizes, the version and the fingerprint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_describe(
    encoding: *const catan_encoding,
    out: *mut catan_encoding_info,
    error: *mut catan_error,
) -> catan_status {
    let describe = |encoding: &Encoding| catan_encoding_info {
        fingerprint: encoding.fingerprint(),
        version: Encoding::VERSION,
        action_count: encoding.action_count() as u32,
        observation_size: encoding.observation_size() as u32,
        reserved: [0; 3],
    };
    unsafe { with(encoding, error, |it| put(out, describe(&it.encoding))) }
}

/// Writes the layout as JSON. `actions` and `observation` list the blocks, each with its `name`,
/// `start`, `shape` and `columns`. `hex_corners`, `hex_edges` and `edge_corners` give for each row
/// of one block of places the rows of another that it touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_layout_json(
    encoding: *const catan_encoding,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(encoding, error, |it| put_text(buffer, capacity, length, layout(&it.encoding))) }
}

fn layout(encoding: &Encoding) -> String {
    let block = |Block { name, start, shape, columns, .. }: &Block| serde_json::json!({"name": name, "start": start, "shape": shape, "columns": columns});
    let layout = serde_json::json!({
        "actions": Vec::from_iter(encoding.action_blocks().iter().map(block)),
        "observation": Vec::from_iter(encoding.observation_blocks().iter().map(block)),
        "hex_corners": encoding.hex_corners(),
        "hex_edges": encoding.hex_edges(),
        "edge_corners": encoding.edge_corners(),
    });
    layout.to_string()
}

/// The index of an action of the viewer. Every listed action has one. For a bundle, a
/// counter-offer, an offer off the menu or an outcome of chance it is -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_index(
    encoding: *const catan_encoding,
    view: *const catan_view,
    action: *const catan_action,
    out: *mut i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(encoding, error, |it| {
            let index = it.encoding.index(sound(view)?.view(), read_action(action)?);
            put(out, index.map_or(-1, |index| index as i32))
        })
    }
}

/// What an index means for the viewer, legal or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_action(
    encoding: *const catan_encoding,
    view: *const catan_view,
    index: u32,
    out: *mut catan_action,
    error: *mut catan_error,
) -> catan_status {
    let missing = || Fault::out_of_range(format_args!("no action has the index {index}"));
    unsafe {
        with(encoding, error, |it| {
            let action = it.encoding.action(sound(view)?.view(), index as usize);
            put(out, flatten(&action.ok_or_else(missing)?))
        })
    }
}

/// Lists for each index whether it is legal for the viewer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_mask(
    encoding: *const catan_encoding,
    view: *const catan_view,
    buffer: *mut bool,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(encoding, error, |it| {
            let mut mask = vec![false; it.encoding.action_count()];
            it.encoding.mask(sound(view)?.view(), &mut mask)?;
            put_list(buffer, capacity, count, mask)
        })
    }
}

/// Lists what the viewer knows. Each entry is a whole number that fits an `int16_t`, unscaled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_encoding_observe(
    encoding: *const catan_encoding,
    view: *const catan_view,
    buffer: *mut f32,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(encoding, error, |it| {
            let mut observation = vec![0.0; it.encoding.observation_size()];
            it.encoding.observe(sound(view)?.view(), &mut observation)?;
            put_list(buffer, capacity, count, observation)
        })
    }
}
