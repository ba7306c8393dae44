//! The source keeps to the layers of docs/maintainers/architecture.md.

use std::{fs, path::Path};

use catan_core::Module;
use proc_macro2::{TokenStream, TokenTree};
use syn::{UseTree, visit::Visit};

/// Each layer uses only itself and those before it. A path is in the layer of its longest match.
const LAYERS: [&str; 8] = [
    "limits words error wire random geometry cards seat vocab/terms",
    "board",
    "vocab config wording wire/schema/mod",
    "state",
    "rules",
    "store",
    "game view tracker history pioneers",
    "encode agents batch tree render text testing",
];

/// Who may use what of a later layer all the same.
const UPWARD: [(&str, &str); 3] = [
    ("error", "config/Conflict"),
    ("board", "config/Board config/HarborLayout"),
    ("state", "rules/ModuleStates rules/AllParams"),
];

/// A file, by its path under `src`.
struct Source {
    name: String,
    /// The module that is being read, from the crate's root.
    module: Vec<String>,
    /// Every path from `crate` or `super`, in full, and with `/` between its words.
    uses: Vec<String>,
    /// What its `pub use` items name, as they are written.
    exports: Vec<String>,
    /// Its words and signs, those in macros too. Comments and strings are left out.
    tokens: Vec<String>,
}

impl Source {
    fn new(name: &str, text: &str) -> Self {
        let module = name.split('/').filter(|&word| word != "mod").map(String::from).collect();
        let tokens = flatten(text.parse().unwrap());
        let mut source = Self { name: name.into(), module, uses: vec![], exports: vec![], tokens };
        source.visit_file(&syn::parse_file(text).unwrap());
        source
    }

    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|word| *word == "super").count();
        let full = match path {
            [first, rest @ ..] if first == "crate" && !rest.is_empty() => rest.to_vec(),
            _ if ups > 0 && ups < path.len() => {
                [&self.module[..self.module.len() - ups], &path[ups..]].concat()
            }
            _ => return,
        };
        self.uses.push(full.join("/"));
    }

    /// The names of the modules or mechanics whose state or parameters it reads.
    fn data_read(&self) -> impl Iterator<Item = &str> {
        let is_read = |it: &&[String]| {
            it[0] == "." && (it[1] == "modules" || it[1] == "params") && it[2] == "."
        };
        self.tokens.windows(4).filter(is_read).map(|it| it[3].as_str())
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        syn::visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for path in leaves(&item.tree) {
            self.note(&path);
            if matches!(item.vis, syn::Visibility::Public(_)) {
                self.exports.push(path.join("/"));
            }
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string())));
        syn::visit::visit_path(self, path);
    }
}

fn leaves(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(it) => {
            let under = |rest| [vec![it.ident.to_string()], rest].concat();
            leaves(&it.tree).into_iter().map(under).collect()
        }
        UseTree::Name(it) if it.ident == "self" => vec![vec![]],
        UseTree::Name(it) => vec![vec![it.ident.to_string()]],
        UseTree::Rename(it) => vec![vec![it.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".into()]],
        UseTree::Group(it) => it.items.iter().flat_map(leaves).collect(),
    }
}

fn flatten(tokens: TokenStream) -> Vec<String> {
    let words = |token| match token {
        TokenTree::Group(group) => flatten(group.stream()),
        TokenTree::Literal(_) => vec![],
        token => vec![token.to_string()],
    };
    tokens.into_iter().flat_map(words).collect()
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if let Some(name) = name.strip_suffix(".rs") {
            found.push(Source::new(name, &fs::read_to_string(&path).unwrap()));
        }
    }
    found
}

/// Whether `path` is one of `parents`, or lies in one.
fn is_under(path: &str, parents: &str) -> bool {
    parents.split(' ').any(|parent| format!("{path}/").starts_with(&format!("{parent}/")))
}

fn under<'a>(sources: &'a [Source], parents: &'a str) -> Vec<&'a Source> {
    let found = Vec::from_iter(sources.iter().filter(|source| is_under(&source.name, parents)));
    assert!(!found.is_empty(), "there is no source under {parents}");
    found
}

fn layer(path: &str) -> usize {
    let members =
        (0..).zip(LAYERS).flat_map(|(at, names)| names.split(' ').map(move |it| (at, it)));
    let matches = members.filter(|(_, name)| is_under(path, name));
    matches.max_by_key(|(_, name)| name.len()).unwrap_or_else(|| panic!("{path} has no layer")).0
}

/// Where the first word of `path` is declared, if the crate's root exports it.
fn origin(path: &str, sources: &[Source]) -> Option<String> {
    let export = |file| {
        let exports = &sources.iter().find(|source| source.name == file).unwrap().exports;
        exports.iter().find(|export| export.rsplit('/').next() == path.split('/').next())
    };
    export("vocab/mod").map(|within| format!("vocab/{within}")).or(export("lib").cloned())
}

/// The module in whose folder `path` lies.
fn folder(path: &str) -> Option<&str> {
    path.strip_prefix("rules/modules/")?.split('/').next().filter(|&name| name != "mod")
}

/// The module that each name in the registry belongs to, if any.
fn owner_of<'a>(name: &str, sources: &'a [Source]) -> Option<&'a str> {
    let registry = &under(sources, "rules/registry")[0].tokens;
    let is_its_line = |it: &&[String]| it[0] == name && it[1] == ":" && it[2] == "modules";
    registry.windows(6).find(is_its_line).map(|it| it[5].as_str())
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let sources = sources();
    for Source { name, uses, .. } in sources.iter().filter(|source| source.name != "lib") {
        for path in uses {
            let path = &origin(path, &sources).unwrap_or(path.clone());
            let is_excused =
                UPWARD.iter().any(|(who, what)| is_under(name, who) && is_under(path, what));
            assert!(layer(path) <= layer(name) || is_excused, "{name} uses {path}");
        }
    }
}

#[test]
fn the_base_rules_name_no_module_and_read_none() {
    let sources = sources();
    let mut banned = Vec::from_iter(Module::ALL.iter().map(|module| format!("{module:?}")));
    banned.push("Module".into());
    for source in under(&sources, "rules/base rules/flow rules/chance") {
        let named = source.tokens.iter().find(|token| banned.contains(token)).map(String::as_str);
        let used = source.uses.iter().find(|it| is_under(it, "rules/modules rules/mechanics"));
        let found = named.or(used.map(String::as_str)).or(source.data_read().next());
        assert_eq!(found, None, "in {}", source.name);
    }
}

#[test]
fn a_module_or_mechanic_uses_no_other_module() {
    let sources = sources();
    assert_eq!(owner_of("wonders", &sources), Some("seafarers"));
    for source in under(&sources, "rules/modules rules/mechanics") {
        let used = source.uses.iter().filter_map(|path| folder(path));
        let read = source.data_read().filter_map(|name| owner_of(name, &sources));
        for other in used.chain(read) {
            assert_eq!(Some(other), folder(&source.name), "{} uses {other}", source.name);
        }
    }
}

#[test]
fn only_the_registry_names_a_pair() {
    for source in under(&sources(), "rules") {
        let is_named = source.tokens.windows(2).any(|it| it[0] == "pairs" && it[1] == ":");
        let is_allowed = is_under(&source.name, "rules/registry rules/pairs");
        assert!(!is_named || is_allowed, "{} names a pair", source.name);
    }
}

#[test]
fn agents_and_pictures_see_a_game_through_the_public_api() {
    let sources = sources();
    for source in under(&sources, "agents render") {
        for path in &source.uses {
            let is_tool = is_under(path, "agents render error limits random seat wire wording");
            assert!(is_tool || origin(path, &sources).is_some(), "{} uses {path}", source.name);
        }
    }
}

#[test]
fn paths_are_read_from_trees_and_from_code_but_not_from_comments() {
    let text = "use crate::{Seat, rules::{base::{bank as b, turn}, prelude::*},};
        mod inner { use super::super::super::hex; } // crate::game
        pub(crate) fn f() { crate::store::read(); }";
    let found = Source::new("board/map_rules/fog", text).uses.join(" ");
    assert_eq!(found, "Seat rules/base/bank rules/base/turn rules/prelude/* board/hex store/read");
}
