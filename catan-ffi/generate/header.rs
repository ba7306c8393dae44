//! catan.h: cbindgen's output, the constants, and each function's terms of ownership and threads.

use crate::{FFI, constants};

const HANDLES: [&str; 10] = [
    "agent", "analysis", "config", "encoding", "game", "view", "record", "table", "tracker",
    "wording",
];

pub fn generate() -> String {
    let mut config = cbindgen::Config::from_file(format!("{FFI}/generate/cbindgen.toml"))
        .expect("cbindgen.toml is valid");
    config.after_includes = Some(constants::generate() + "\n/* ---- Types and calls ---- */");
    let bindings = cbindgen::Builder::new()
        .with_config(config)
        .with_src(format!("{FFI}/src/lib.rs"))
        .generate();
    let mut text = Vec::new();
    bindings.expect("cbindgen reads the crate").write(&mut text);
    let text = String::from_utf8(text).expect("the header is UTF-8");
    compact(&text.split("\n\n").map(with_terms).collect::<Vec<_>>().join("\n\n"))
}

/// Puts each comment that has one line of text on one line.
fn compact(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        if let ([.., open, only], "*/") = (&mut lines[..], line.trim())
            && open.trim() == "/**"
        {
            *open += &format!("{} */", &only.trim()[1..]);
            lines.pop();
        } else {
            lines.push(line.into());
        }
    }
    lines.join("\n") + "\n"
}

/// Adds to a function's comment the terms that follow from its signature.
fn with_terms(item: &str) -> String {
    let function = item.rsplit_once("\n */\n").filter(|(_, code)| code.ends_with(");"));
    let Some((comment, code)) = function else { return item.into() };
    let (head, parameters) = code.trim_end_matches(");").split_once('(').expect("a function");

    let (mut owns, mut threads) = (Vec::new(), Vec::new());
    for parameter in parameters.split(',').map(str::trim) {
        let Some((pointee, name)) = parameter.split_once(" *") else { continue };
        let handle = pointee.rsplit_once("catan_").map_or("", |(_, name)| name);
        if !HANDLES.contains(&handle) {
            continue;
        }
        if name.starts_with('*') {
            owns.push(format!("the caller frees `{name}` with `catan_{handle}_free`"));
        } else if pointee.starts_with("const ") {
            owns.push(format!("borrows `{name}`"));
            threads.push(format!("others may read `{name}` meanwhile"));
        } else {
            owns.push(format!(
                "{} `{name}`",
                if head.ends_with("_free") { "takes" } else { "borrows" }
            ));
            threads.push(format!("no other may use `{name}` meanwhile"));
        }
    }
    let or = |terms: Vec<String>, default: &str| {
        if terms.is_empty() { default.into() } else { terms.join("; ") }
    };
    let (owns, threads) = (or(owns, "nothing to free"), or(threads, "any, at any time"));
    format!("{comment}\n *\n * Ownership: {owns}.\n * Threads: {threads}.\n */\n{code}")
}
