//! The header's constants: one for each word of the schema, and for each refusal and conflict.

use catan_core::{
    Conflict, IllegalAction,
    schema::{Field, FieldType, VOCABULARIES, Vocabulary, Word},
};

use crate::layout::{Member, members};

pub fn generate() -> String {
    VOCABULARIES.iter().map(|vocabulary| section(vocabulary)).collect::<String>()
        + &codes("refusal", IllegalAction::CODES, "`catan_error.code`")
        + &codes("conflict", Conflict::CODES, "`catan_error_conflict`")
}

/// Each code's comment is its English template, whose slots are the keys of its JSON.
fn codes(family: &str, codes: &[&str], source: &str) -> String {
    let catalog: serde_json::Value = serde_json::from_str(&catan_core::catalog()).unwrap();
    let mut text = format!("\n/* ---- The codes of {family}s, as {source} has them ---- */\n\n");
    for code in codes {
        let template = catalog["templates"][family][code].as_str().expect("a plain template");
        let constant = format!("CATAN_{family}_{code}").to_uppercase();
        text += &format!("/** {template} */\n#define {constant} {code:?}\n");
    }
    text
}

fn section(vocabulary: &Vocabulary) -> String {
    let (name, upper) = (vocabulary.name, vocabulary.name.to_uppercase());
    let mut text = format!("\n/* ---- The vocabulary \"{name}\" ---- */\n\n");
    for word in vocabulary.words {
        let constant = format!("CATAN_{upper}_{}", word.name.to_uppercase());
        text += &format!("{}\n#define {constant} {}\n", comment(word), word.number);
    }
    text
}

fn comment(word: &'static Word) -> String {
    let mut lines: Vec<String> = word.doc.lines().map(|line| plain(line.trim())).collect();
    lines.extend(members(word).map(|(field, member)| describe(field, member)));
    match &lines[..] {
        [line] => format!("/** {line} */"),
        lines => format!("/**\n * {}\n */", lines.join("\n * ").replace("* \n", "*\n")),
    }
}

fn describe(field: &Field, member: Member) -> String {
    let words = match field.holds {
        FieldType::Name(words) => format!(", a CATAN_{}_*", words.name.to_uppercase()),
        FieldType::Bool => ", 0 or 1".into(),
        _ => String::new(),
    };
    let none = match member {
        _ if !field.optional => "",
        Member::Place(_) => ", or CATAN_PLACE_NONE",
        Member::Value(_) => ", or CATAN_NO_VALUE",
        Member::Dice | Member::Cards(_) => ", or all CATAN_NONE",
        _ => ", or CATAN_NONE",
    };
    let doc = field.doc.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("- `{member}` ({}{words}{none}): {}", field.name, plain(&doc))
}

/// A doc comment without rustdoc's link brackets.
fn plain(doc: &str) -> String {
    doc.replace("[`", "`").replace("`]", "`")
}
