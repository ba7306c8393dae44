//! The stacks from which fog hexes are discovered.

use crate::{
    Terrain,
    board::tile::read_numbers,
    cards::{read_counts, write_counts},
    error::{Error, ensure},
    wire::{Fields, Json, Object, Wire},
};

/// What lies under the fog, as counts by terrain and by number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stacks {
    pub(crate) terrains: [u8; 8],
    pub(crate) numbers: [u8; 13],
}

impl Wire for Stacks {
    fn read(json: &Json) -> Result<Self, Error> {
        let mut stacks = Self::default();
        Fields::read_all(json, |fields| {
            fields.required_with("terrains", |json| {
                read_counts(json, |terrain: Terrain, count| {
                    ensure!(
                        terrain.is_basic()
                            || matches!(terrain, Terrain::Desert | Terrain::Sea | Terrain::Gold),
                        "{terrain} cannot lie under fog"
                    );
                    stacks.terrains[terrain as usize] = count;
                    Ok(())
                })
            })?;
            for number in fields.optional_with("numbers", read_numbers)?.unwrap_or_default() {
                let count = &mut stacks.numbers[usize::from(number)];
                ensure!(*count < u8::MAX, "the stack has too many {number}s");
                *count += 1;
            }
            Ok(())
        })?;
        Ok(stacks)
    }

    fn write(&self) -> Json {
        let terrains = Terrain::ALL.iter().map(|terrain| terrain.name()).zip(self.terrains);
        let numbers = (0_u8..)
            .zip(self.numbers)
            .flat_map(|(number, count)| core::iter::repeat_n(number, count.into()));
        Object::default()
            .set("terrains", write_counts(terrains))
            .set("numbers", Json::list_of(numbers))
            .finish()
    }
}
