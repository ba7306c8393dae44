//! The source keeps to the layers of docs/architecture.md.

use std::{fs, path::Path};

use catan_core::Module;

/// Each layer uses only itself and those before it. A path is in the layer of its longest match.
const LAYERS: [&str; 8] = [
    "limits words error wire random geometry cards seat terms",
    "board",
    "action event question piece config error/illegal error/IllegalAction wire/schema/mod",
    "state",
    "rules",
    "store",
    "game view history pioneers",
    "encode agents batch render testing",
];

/// Who may use what of a later layer all the same.
const UPWARD: [(&str, &str); 4] = [
    ("board", "config/Board config/HarborLayout"),
    ("state", "rules/ModuleStates rules/ModuleRules"),
    ("rules/hooks", "store"),
    ("rules/modules", "store"),
];

/// The folders of `rules/modules` that are no module, and that any module may use.
const SHARED: [&str; 3] = ["common", "pairs", "traders"];

/// A file by its path under `src`, as words and signs, without its comments.
struct Source {
    name: String,
    tokens: Vec<String>,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if let Some(name) =
            path.strip_prefix(&root).unwrap().to_str().unwrap().strip_suffix(".rs")
        {
            found.push(Source::new(&name.replace('\\', "/"), &fs::read_to_string(&path).unwrap()));
        }
    }
    found
}

impl Source {
    fn new(name: &str, text: &str) -> Self {
        let code = text.lines().flat_map(|line| line.split("//").next()).collect::<Vec<_>>();
        let apart = |sign: char| match sign {
            '_' | ':' | '0'..='9' | 'a'..='z' | 'A'..='Z' => sign.to_string(),
            _ => format!(" {sign} "),
        };
        let spaced: String = code.join(" ").replace("::", " :: ").chars().map(apart).collect();
        Self { name: name.into(), tokens: spaced.split_whitespace().map(String::from).collect() }
    }

    /// Every path from `crate` or `super`, in full, and with `/` between its words.
    fn uses(&self) -> Vec<String> {
        let mut file: Vec<&str> = self.name.split('/').collect();
        file.pop_if(|last| *last == "mod");
        // For each open brace, the module that it opens, if any.
        let (mut braces, mut paths) = (Vec::new(), Vec::new());
        for (at, token) in self.tokens.iter().enumerate() {
            let (before, mut rest) = self.tokens.split_at(at);
            match (before, token.as_str()) {
                ([.., word, name], "{") => braces.push((word == "mod").then_some(name.as_str())),
                (_, "}") => drop(braces.pop()),
                ([.., last], "crate" | "super") if last != "::" && rest[1] == "::" => {
                    let module = file.iter().chain(braces.iter().flatten()).copied();
                    read_tree(&mut rest, module.collect(), &mut paths);
                }
                _ => {}
            }
        }
        paths
    }
}

/// Reads one path, or a tree of them in braces, from within the module `path`.
fn read_tree<'a>(tokens: &mut &'a [String], mut path: Vec<&'a str>, paths: &mut Vec<String>) {
    while let Some(token) = tokens.split_off_first() {
        match token.as_str() {
            "{" => {
                while tokens[0] != "}" {
                    read_tree(tokens, path.clone(), paths);
                    let end = tokens.iter().position(|token| token == "," || token == "}").unwrap();
                    *tokens = &tokens[end + usize::from(tokens[end] == ",")..];
                }
                return *tokens = &tokens[1..];
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            word => path.push(word),
        }
        match tokens {
            [next, rest @ ..] if next == "::" => *tokens = rest,
            _ => break,
        }
    }
    paths.push(path.join("/"));
}

/// Whether `path` is one of `parents`, or lies in one.
fn is_under(path: &str, parents: &str) -> bool {
    parents.split(' ').any(|parent| format!("{path}/").starts_with(&format!("{parent}/")))
}

fn layer(path: &str) -> usize {
    let members =
        (0..).zip(LAYERS).flat_map(|(at, names)| names.split(' ').map(move |it| (at, it)));
    let matches = members.filter(|(_, name)| is_under(path, name));
    matches.max_by_key(|(_, name)| name.len()).unwrap_or_else(|| panic!("{path} has no layer")).0
}

/// The paths of all that the crate's root exports.
fn exports(sources: &[Source]) -> Vec<String> {
    let root = sources.iter().find(|source| source.name == "lib").unwrap();
    let mut paths = Vec::new();
    for (at, _) in root.tokens.iter().enumerate().filter(|(_, token)| *token == "use") {
        read_tree(&mut &root.tokens[at + 1..], Vec::new(), &mut paths);
    }
    paths
}

/// Where the first word of `path` is declared, if the root exports it.
fn origin<'a>(path: &str, exports: &'a [String]) -> Option<&'a String> {
    exports.iter().find(|export| export.rsplit('/').next() == path.split('/').next())
}

/// The folders of the modules.
fn modules(sources: &[Source]) -> Vec<&str> {
    let folders = sources.iter().filter_map(|source| folder(source));
    folders.filter(|folder| !SHARED.contains(folder)).collect()
}

fn folder(source: &Source) -> Option<&str> {
    Some(source.name.strip_prefix("rules/modules/")?.split_once('/')?.0)
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let sources = sources();
    let exports = exports(&sources);
    for source @ Source { name, .. } in sources.iter().filter(|source| source.name != "lib") {
        for path in &source.uses() {
            let path = origin(path, &exports).unwrap_or(path);
            let is_excused =
                UPWARD.iter().any(|(who, what)| is_under(name, who) && is_under(path, what));
            assert!(layer(path) <= layer(name) || is_excused, "{name} uses {path}");
        }
    }
}

#[test]
fn the_base_rules_name_no_module() {
    let sources = sources();
    let mut banned = vec!["Module".to_string()];
    banned.extend(modules(&sources).into_iter().chain(SHARED).map(String::from));
    banned.extend(Module::ALL.iter().map(|module| format!("{module:?}")));
    for source in
        sources.iter().filter(|it| is_under(&it.name, "rules/base rules/flow rules/chance"))
    {
        for pair in source.tokens.windows(2) {
            let opens_modules = pair[0] == "modules" && (pair[1] == "::" || pair[1] == ".");
            assert!(
                !banned.contains(&pair[0]) && !opens_modules,
                "{} names {}",
                source.name,
                pair[0]
            );
        }
    }
}

#[test]
fn modules_meet_only_in_the_shared_folders() {
    let sources = sources();
    let modules = modules(&sources);
    for source in &sources {
        let Some(own) = folder(source).filter(|own| modules.contains(own)) else { continue };
        for path in source.uses() {
            let other = path.strip_prefix("rules/modules/").and_then(|rest| rest.split('/').next());
            let is_foreign = other.is_some_and(|other| other != own && modules.contains(&other));
            assert!(!is_foreign, "{} uses {path}", source.name);
        }
    }
}

#[test]
fn agents_and_pictures_see_a_game_through_the_public_api() {
    let sources = sources();
    let exports = exports(&sources);
    for source in sources.iter().filter(|source| is_under(&source.name, "agents render")) {
        for path in source.uses() {
            let is_tool = is_under(&path, "agents render error limits random wire");
            assert!(is_tool || origin(&path, &exports).is_some(), "{} uses {path}", source.name);
        }
    }
}

#[test]
fn paths_are_read_from_trees_and_from_code_but_not_from_comments() {
    let text = "use crate::{Seat, rules::{base::{bank as b, turn}, prelude::*},};
        mod inner { use super::super::super::hex; } // crate::game
        pub(crate) fn f() { crate::store::read(); }";
    assert_eq!(
        Source::new("board/chart/fog", text).uses(),
        [
            "Seat",
            "rules/base/bank",
            "rules/base/turn",
            "rules/prelude/*",
            "board/hex",
            "store/read"
        ]
    );
}
