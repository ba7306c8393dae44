//! A batch or a search as bytes. A large one takes long, so the streams heed Ctrl-C and a lack of memory.

use std::io::{self, BufReader, BufWriter, Read, Write};

use catan_core::batch::{BatchError, Runner};
use serde::{Serialize, de::DeserializeOwned};

struct Stream<'a, T, R>(T, &'a R);

impl<T, R: Runner> Stream<'_, T, R> {
    fn check_running(&self) -> io::Result<()> {
        if self.1.has_stopped() { Err(io::Error::other(BatchError::Stopped)) } else { Ok(()) }
    }
}

impl<R: Runner> Write for Stream<'_, &mut Vec<u8>, R> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.check_running()?;
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<R: Runner> Read for Stream<'_, &[u8], R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.check_running()?;
        self.0.read(bytes)
    }
}

pub fn write(batch: &impl Serialize, runner: &impl Runner) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut stream = BufWriter::new(Stream(&mut bytes, runner));
    serde_json::to_writer(&mut stream, batch)?;
    stream.flush()?;
    drop(stream);
    Ok(bytes)
}

pub fn read<T: DeserializeOwned>(bytes: &[u8], runner: &impl Runner) -> serde_json::Result<T> {
    serde_json::from_reader(BufReader::new(Stream(bytes, runner)))
}
