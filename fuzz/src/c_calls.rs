//! Arbitrary sequences of C calls. The caller keeps the header's contract (a pointer is null, or
//! live and as long as it says) and nothing else. What one call puts out, a later one may take in.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ffi::{CStr, CString, c_char, c_void},
    ptr::null_mut,
};

use arbitrary::Unstructured;
use catan_core::{Game, schema::VOCABULARIES};
use catan_library as _;

unsafe extern "C" {
    safe static fuzz_calls: u32;
    fn fuzz_call(number: u32) -> i32;
    fn fuzz_free(name: *const c_char, handle: *mut c_void);
    fn catan_game_from_json(json: *const c_char, out: *mut *mut c_void, error: *mut c_void) -> i32;
    fn catan_game_check_invariants(game: *const c_void, error: *mut c_void) -> i32;
}

/// Follows each buffer, to show a write past its end.
const FENCE: u64 = 0xA5A5_A5A5_A5A5_A5A5;

/// The memory behind one pointer.
struct Buffer {
    /// The C type, with a `*` before it for a new handle. An input has none.
    output: Option<&'static CStr>,
    size: usize,
    count: usize,
    words: Vec<u64>,
}

impl Buffer {
    fn new(output: Option<&'static CStr>, size: usize, count: usize) -> Self {
        let words = vec![FENCE; (size * count).div_ceil(8) + 8];
        let mut buffer = Self { output, size, count, words };
        buffer.bytes()[..size * count].fill(0);
        buffer
    }

    fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the same memory, as bytes.
        unsafe {
            std::slice::from_raw_parts_mut(self.words.as_mut_ptr().cast(), self.words.len() * 8)
        }
    }
}

#[derive(Default)]
struct Caller {
    /// The fuzzer's bytes, last first.
    choices: Vec<u8>,
    handles: BTreeMap<&'static CStr, Vec<*mut c_void>>,
    values: BTreeMap<&'static CStr, Vec<Vec<u8>>>,
    texts: Vec<CString>,
    /// Those of the call under way.
    buffers: Vec<Buffer>,
}

thread_local!(static CALLER: RefCell<Caller> = RefCell::default());

impl Caller {
    fn byte(&mut self) -> u8 {
        self.choices.pop().unwrap_or(0)
    }

    fn is_null(&mut self) -> bool {
        self.byte() == 255
    }

    /// An index into a list, counted from its newest item.
    fn pick(&mut self, length: usize) -> Option<usize> {
        usize::from(self.byte()).checked_rem(length).map(|back| length - 1 - back)
    }

    fn lend(&mut self, buffer: Buffer) -> *mut c_void {
        self.buffers.push(buffer);
        self.buffers.last_mut().unwrap().words.as_mut_ptr().cast()
    }

    /// Checks the fences, and keeps what a call has put out, or else its error.
    fn collect(&mut self, is_ok: bool) {
        for mut buffer in std::mem::take(&mut self.buffers) {
            let Buffer { output, size, count, .. } = buffer;
            let first_word = buffer.words[0];
            let (bytes, fence) = buffer.bytes().split_at(size * count);
            assert!(fence.iter().all(|&byte| byte == FENCE as u8), "a write past a {output:?}");
            match output.filter(|&name| is_ok || name == c"catan_error") {
                Some(name) if name.to_bytes()[0] == b'*' => {
                    self.handles.entry(&name[1..]).or_default().push(first_word as *mut c_void);
                }
                Some(name) if name == c"char" => {
                    self.texts.push(CStr::from_bytes_until_nul(bytes).expect("a text ends").into());
                }
                Some(name) => {
                    let filled =
                        bytes.chunks(size).take_while(|it| it.iter().any(|&byte| byte > 0));
                    self.values.entry(name).or_default().extend(filled.map(<[u8]>::to_vec));
                }
                None => {}
            }
        }
    }
}

/// Starts with a game in its middle, and makes calls until the bytes run out.
pub fn run(mut bytes: Unstructured<'_>) -> arbitrary::Result<()> {
    let game: Game = bytes.arbitrary()?;
    let texts = [game.view(None).to_json(), game.config().to_json(), game.to_json()];
    let texts = texts.map(|text| CString::new(text).unwrap());
    let mut handle = null_mut();
    // SAFETY: the text and the place for the handle are live.
    assert_eq!(unsafe { catan_game_from_json(texts[2].as_ptr(), &mut handle, null_mut()) }, 0);
    CALLER.set(Caller {
        choices: bytes.take_rest().iter().rev().copied().collect(),
        handles: [(c"catan_game", vec![handle])].into(),
        texts: texts.into(),
        ..Caller::default()
    });
    while let Some(number) = CALLER.with_borrow_mut(|caller| caller.choices.pop()) {
        // SAFETY: the functions below give it pointers that keep the contract.
        let status = unsafe { fuzz_call(u32::from(number) % fuzz_calls) };
        CALLER.with_borrow_mut(|caller| caller.collect(status == 0));
    }
    for (name, handles) in CALLER.take().handles {
        for handle in handles {
            // SAFETY: each handle is live, of its list's type, and in no other list.
            unsafe {
                assert!(
                    name != c"catan_game" || catan_game_check_invariants(handle, null_mut()) == 0
                );
                fuzz_free(name.as_ptr(), handle);
            }
        }
    }
    Ok(())
}

/// # Safety
///
/// `name` is a C string literal.
unsafe fn literal(name: *const c_char) -> &'static CStr {
    unsafe { CStr::from_ptr(name) }
}

#[unsafe(no_mangle)]
extern "C" fn fuzz_number() -> u64 {
    CALLER.with_borrow_mut(|caller| match caller.byte() {
        byte @ ..160 => u64::from(byte % 8),
        160..248 => caller.byte().into(),
        _ => u64::from_le_bytes([(); 8].map(|()| caller.byte())),
    })
}

#[unsafe(no_mangle)]
extern "C" fn fuzz_length(size: usize) -> usize {
    let ample = ((1 << 15) / size).max(256);
    CALLER.with_borrow_mut(|caller| match caller.byte() {
        ..128 => ample,
        byte => usize::from(byte % 32),
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fuzz_handle(name: *const c_char, is_taken: bool) -> *mut c_void {
    let name = unsafe { literal(name) };
    CALLER.with_borrow_mut(|caller| {
        let count = caller.handles.entry(name).or_default().len();
        let Some(at) = caller.pick(count).filter(|_| !caller.is_null()) else { return null_mut() };
        let handles = caller.handles.get_mut(name).unwrap();
        if is_taken { handles.remove(at) } else { handles[at] }
    })
}

/// An earlier text or one of the engine's words, perhaps with a byte changed.
#[unsafe(no_mangle)]
extern "C" fn fuzz_text() -> *mut c_void {
    CALLER.with_borrow_mut(|caller| {
        let vocabulary = VOCABULARIES[caller.pick(VOCABULARIES.len()).unwrap()];
        let settings = || catan_core::Config::new(6).settings().unwrap();
        let mut text = match caller.byte() {
            ..160 => caller.pick(caller.texts.len()).map(|at| caller.texts[at].to_bytes().to_vec()),
            160..190 => Some(vocabulary.name.into()),
            190..220 => {
                caller.pick(vocabulary.words.len()).map(|at| vocabulary.words[at].name.into())
            }
            220..=254 => caller.pick(settings().len()).map(|at| settings()[at].name.into()),
            _ => return null_mut(),
        }
        .unwrap_or_default();
        if caller.byte() >= 192 && !text.is_empty() {
            let at = usize::from(u16::from_le_bytes([caller.byte(), caller.byte()])) % text.len();
            text[at] = caller.byte();
        }
        let mut buffer = Buffer::new(None, 1, text.len() + 1);
        buffer.bytes()[..text.len()].copy_from_slice(&text);
        caller.lend(buffer)
    })
}

/// Earlier outputs of this type, or zeros, perhaps with bytes changed.
#[unsafe(no_mangle)]
unsafe extern "C" fn fuzz_input(
    name: *const c_char,
    size: usize,
    count: usize,
    may_be_null: bool,
) -> *mut c_void {
    let name = unsafe { literal(name) };
    CALLER.with_borrow_mut(|caller| {
        if may_be_null && caller.is_null() {
            return null_mut();
        }
        let mut buffer = Buffer::new(None, size, count);
        let bytes = &mut buffer.bytes()[..size * count];
        let known = caller.values.entry(name).or_default().len();
        let last = caller.pick(known).map_or(0, |at| at + 1);
        for (item, value) in bytes.chunks_mut(size).zip(caller.values[name][..last].iter().rev()) {
            item.copy_from_slice(value);
        }
        while caller.byte() >= 160 {
            let Some(at) = caller.pick(bytes.len().min(256)) else { break };
            bytes[at] = caller.byte();
        }
        caller.lend(buffer)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fuzz_output(name: *const c_char, size: usize, count: usize) -> *mut c_void {
    let buffer = Buffer::new(Some(unsafe { literal(name) }), size, count);
    CALLER.with_borrow_mut(|caller| if caller.is_null() { null_mut() } else { caller.lend(buffer) })
}
