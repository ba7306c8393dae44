//! What a game starts from.

use catan_core::{
    Color, Config, Map, Position, Setting,
    schema::{FieldType, Value},
};

use crate::{
    board::{catan_harbor, catan_tile},
    prelude::*,
    words::word_of,
};

/// All that a game starts from. Whether its parts agree is checked by `catan_game_new`.
pub struct catan_config {
    pub(crate) config: Config,
    poisoned: AtomicBool,
}

impl From<Config> for catan_config {
    fn from(config: Config) -> Self {
        Self { config, poisoned: false.into() }
    }
}

impl Handle for catan_config {
    const NAME: &str = "config";

    #[inline]
    fn poisoned(&self) -> &AtomicBool {
        &self.poisoned
    }
}

impl catan_config {
    fn set<T>(&mut self, method: fn(Config, T) -> Config, value: T) -> Result {
        self.config = method(self.config.clone(), value);
        Ok(())
    }

    /// Goes through the JSON form, which is where options have names.
    fn set_option(&mut self, name: &str, value: i32) -> Result {
        let settings = self.config.settings()?;
        let setting = settings.iter().find(|setting| setting.name == name).ok_or_else(|| {
            let names: Vec<&str> = settings.iter().map(|setting| setting.name).collect();
            Fault::out_of_range(format_args!("`name` must be one of: {}", names.join(", ")))
        })?;
        let mut json = serde_json::to_value(&self.config).expect("a config is JSON");
        json["options"][name] = match (setting.holds, &setting.range) {
            (FieldType::Bool, _) => bool::checked(value, name)?.into(),
            (FieldType::Name(words), _) => word_of(words, value as u32)?.name.into(),
            (_, Some(range)) if !range.contains(&value) => {
                let (min, max) = (range.start(), range.end());
                return Err(Fault::out_of_range(format!(
                    "`{name}` must be {min} to {max}, not {value}"
                )));
            }
            _ => value.into(),
        };
        self.config = Config::from_json(&json.to_string())?;
        Ok(())
    }
}

/// One house option, as a lobby needs to know it.
#[repr(C)]
pub struct catan_setting {
    /// Its name, for `catan_config_set_option`.
    pub name: [c_char; 64],
    /// What it does.
    pub doc: [c_char; 512],
    /// "bool" for 0 or 1, "int", or else the vocabulary of its value.
    pub holds: [c_char; 32],
    /// The value that it has when it is not set.
    pub preset: i32,
    /// Its least value.
    pub min: i32,
    /// Its greatest value.
    pub max: i32,
    /// The CATAN_MODULE_* that it belongs to, or CATAN_NONE.
    pub module_id: u32,
}

impl From<Setting> for catan_setting {
    fn from(setting: Setting) -> Self {
        let (holds, range) = match setting.holds {
            FieldType::Bool => ("bool", 0..=1),
            FieldType::Name(words) => {
                let numbers = || words.words.iter().map(|word| i32::from(word.number));
                (words.name, numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0))
            }
            _ => ("int", setting.range.unwrap_or(0..=255)),
        };
        Self {
            name: chars(setting.name),
            doc: chars(&setting.doc.split_whitespace().collect::<Vec<_>>().join(" ")),
            holds: chars(holds),
            preset: match setting.default {
                Value::Bool(flag) => flag.into(),
                Value::Int(number) => number,
                Value::Name(number) => number.into(),
                _ => CATAN_NO_VALUE,
            },
            min: *range.start(),
            max: *range.end(),
            module_id: setting.module.map_or(CATAN_NONE.into(), |module| module as u32),
        }
    }
}

/// Makes the config of a base game on a spiral board, with seeded chance and the seed 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_new(
    players: u32,
    out: *mut *mut catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let too_many = |_| Fault::out_of_range(format_args!("no game has {players} players"));
            put_new(out, Config::new(players.try_into().map_err(too_many)?))
        })
    }
}

/// Reads a config, such as `{"players": 3, "board": "beginner", "seed": 7}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_from_json(
    json: *const c_char,
    out: *mut *mut catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, Config::from_json(read_text(json, "json")?)?)) }
}

/// Reads a `.game` file of the program Pioneers. `catan_pioneers_warnings` tells what of it the game
/// will not follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_from_pioneers(
    text: *const c_char,
    out: *mut *mut catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe { call(error, || put_new(out, Config::from_pioneers(read_text(text, "text")?)?.config)) }
}

/// Writes one line for each thing in a Pioneers file that the game will not follow. The text is
/// empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_pioneers_warnings(
    text: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        call(error, || {
            let import = Config::from_pioneers(read_text(text, "text")?)?;
            put_text(buffer, capacity, length, import.warnings.join("\n"))
        })
    }
}

/// Asks whether the players, modules, board and options make a game. If not, the error says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_check(
    config: *const catan_config,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with(config, error, |config| Ok(config.config.check()?)) }
}

/// Frees a config. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_free(config: *mut catan_config) {
    unsafe { free(config) }
}

/// Writes a config's JSON form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_to_json(
    config: *const catan_config,
    buffer: *mut c_char,
    capacity: usize,
    length: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(config, error, |config| put_text(buffer, capacity, length, config.config.to_json()))
    }
}

/// Seeds the board, the dice and the draws. Whoever knows the seed knows them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_seed(
    config: *mut catan_config,
    seed: u64,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with_mut(config, error, |config| config.set(Config::seed, seed)) }
}

/// Says who decides dice and draws: a CATAN_CHANCE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_chance(
    config: *mut catan_config,
    chance: u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with_mut(config, error, |config| config.set(Config::chance, read_word(chance)?)) }
}

/// Adds a CATAN_MODULE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_add_module(
    config: *mut catan_config,
    module_id: u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with_mut(config, error, |config| config.set(Config::module, read_word(module_id)?)) }
}

/// Plays on a CATAN_BOARD_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_board(
    config: *mut catan_config,
    board: u32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with_mut(config, error, |config| config.set(Config::board, read_word(board)?)) }
}

/// Plays on a map. `robber` is a hex, or all zero for the map's default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_map(
    config: *mut catan_config,
    tiles: *const catan_tile,
    tile_count: usize,
    harbors: *const catan_harbor,
    harbor_count: usize,
    robber: catan_place,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(config, error, |config| {
            let tiles = read_list(tiles, tile_count, "tiles")?.iter().map(catan_tile::read);
            let harbors =
                read_list(harbors, harbor_count, "harbors")?.iter().map(catan_harbor::read);
            let (tiles, harbors): (Result<Vec<_>>, Result<Vec<_>>) =
                (tiles.collect(), harbors.collect());
            config.set(Config::map, Map::new(tiles?, harbors?, Flat::checked(robber, "robber")?)?)
        })
    }
}

/// Plays on a map that is given as JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_map_json(
    config: *mut catan_config,
    json: *const c_char,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(config, error, |config| {
            config.set(Config::map, Map::from_json(read_text(json, "json")?)?)
        })
    }
}

/// Starts in the middle of a game, from a position that is given as JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_position_json(
    config: *mut catan_config,
    json: *const c_char,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(config, error, |config| {
            config.set(Config::position, Position::from_json(read_text(json, "json")?)?)
        })
    }
}

/// Says which CATAN_COLOR_* of the beginners' layout each seat takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_colors(
    config: *mut catan_config,
    colors: *const u32,
    count: usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with_mut(config, error, |config| {
            let colors = read_list(colors, count, "colors")?.iter().map(|&color| read_word(color));
            config.set(Config::colors, colors.collect::<Result<Vec<Color>>>()?)
        })
    }
}

/// Sets a house option to a number, to 0 or 1, or to a word's constant. Choose the modules and the
/// board first: they decide which options there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_set_option(
    config: *mut catan_config,
    name: *const c_char,
    value: i32,
    error: *mut catan_error,
) -> catan_status {
    unsafe { with_mut(config, error, |config| config.set_option(read_text(name, "name")?, value)) }
}

/// Lists the options that apply with these players, modules and board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn catan_config_settings(
    config: *const catan_config,
    buffer: *mut catan_setting,
    capacity: usize,
    count: *mut usize,
    error: *mut catan_error,
) -> catan_status {
    unsafe {
        with(config, error, |config| {
            put_list(buffer, capacity, count, config.config.settings()?.into_iter().map(Into::into))
        })
    }
}
