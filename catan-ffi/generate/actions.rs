//! The conversions of actions as straight code. They run several times a step, where walking the
//! schema would cost more than the rules do. A kind that holds a name is left to the schema's path.

use catan_core::{ActionKind, schema::Named};

use crate::layout::{Member, members};

/// What comes before each statement of a match arm.
const LINE: &str = "\n            ";

pub fn conversions() -> String {
    let (mut writes, mut reads) = (String::new(), String::new());
    for (kind, word) in ActionKind::ALL.iter().zip(ActionKind::VOCABULARY.words) {
        if members(word).any(|(_, member)| matches!(member, Member::Item(_))) {
            continue;
        }
        let each = |line: fn(&str, Member) -> String| -> String {
            members(word)
                .map(|(field, member)| LINE.to_owned() + &line(field.name, member))
                .collect()
        };
        let fields: Vec<_> = word.fields.iter().map(|field| format!("r#{}", field.name)).collect();
        let action = match &fields[..] {
            [] => format!("Action::{kind:?}"),
            fields => format!("Action::{kind:?} {{ {} }}", fields.join(", ")),
        };
        let number = word.number;
        writes += &format!(
            "        {action} => {{{LINE}flat.kind = {number};{}\n        }}\n",
            each(|field, member| format!("flat.{member} = r#{field}.flatten();")),
        );
        reads += &format!(
            "        {number} => {{{}{}{LINE}*is_good = flat.stays_within(&used);{LINE}{action}\n        }}\n",
            each(|_, member| format!("used.{member} = catan_message::FULL.{member};")),
            each(|field, member| {
                format!("let Some(r#{field}) = Flat::read(flat.{member}) else {{ return ANY }};")
            }),
        );
    }
    format!(
        "/// Fills in a zeroed struct.
#[inline(always)]
fn write_quickly(action: &Action, flat: &mut catan_message) {{
    match *action {{
{writes}        _ => *flat = flatten(action),
    }}
}}

/// The action means nothing unless `is_good` gets set. Inlined, or in an `Option`, it would be
/// built byte by byte and then copied.
#[inline(never)]
fn read_quickly(flat: &catan_message, is_good: &mut bool) -> Action {{
    const ANY: Action = Action::Roll;
    let mut used = catan_message {{ kind: !0, ..catan_message::ZERO }};
    match flat.kind {{
{reads}        _ => ANY,
    }}
}}"
    )
}
