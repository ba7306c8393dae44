//! What every stored document begins with.

use crate::{
    config::PublicConfig,
    error::{Error, ensure, invalid},
    wire::{Fields, Json, Object},
};

/// A kind of document, and the newest version of it.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    name: &'static str,
    version: u32,
}

impl Format {
    pub(crate) const SAVE: Self = Self { name: "catan-save", version: 1 };
    pub(crate) const RECORD: Self = Self { name: "catan-record", version: 1 };
    pub(crate) const VIEW: Self = Self { name: "catan-view", version: 1 };

    pub(crate) fn write(self, config: &PublicConfig) -> Object {
        let mut object = Object::default();
        object.set("format", Json::Text(self.name.into())).put("version", self.version);
        object.put("config", config.clone());
        object
    }

    pub(crate) fn read(self, fields: &mut Fields<'_>) -> Result<PublicConfig, Error> {
        fields.required_with("format", |json| match json.text()? {
            name if name.eq_ignore_ascii_case(self.name) => Ok(()),
            _ => Err(json.is_not(format_args!("{:?}", self.name))),
        })?;
        let (version, newest) = (fields.required::<u32>("version")?, self.version);
        ensure!(version > 0, "there is no version 0");
        if version > newest {
            let error = invalid!(
                "this {} has version {version}, from a newer release; this one reads up to {newest}",
                self.name
            );
            return Err(error.coded("newer_version"));
        }
        fields.required("config")
    }
}
