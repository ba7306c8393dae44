//! The conversions of actions as straight code. They run several times a step, where walking the
//! schema would cost more than the rules do. A kind that holds a name is left to the schema's path.

use catan_core::{ActionKind, schema::Named};

use crate::layout::{Member, members};

pub fn conversions() -> String {
    let (mut writes, mut reads) = (String::new(), String::new());
    for (kind, word) in ActionKind::ALL.iter().zip(ActionKind::VOCABULARY.words) {
        if members(word).any(|(_, member)| matches!(member, Member::Item(_))) {
            continue;
        }
        let each = |line: fn(&str, Member) -> String| -> String {
            members(word).map(|(field, member)| line(field.name, member)).collect()
        };
        let number = word.number;
        writes += &format!(
            "Action::{kind:?} {{ {} }} => {{ flat.kind = {number}; {} }}\n",
            each(|field, _| format!("r#{field},")),
            each(|field, member| format!("flat.{member} = r#{field}.flatten();")),
        );
        reads += &format!(
            "{number} => {{ {} {} *is_good = flat.stays_within(&used); Action::{kind:?} {{ {} }} }}\n",
            each(|_, member| format!("used.{member} = catan_message::FULL.{member};")),
            each(|field, member| {
                format!("let Some(r#{field}) = Flat::read(flat.{member}) else {{ return ANY }};")
            }),
            each(|field, _| format!("r#{field},")),
        );
    }
    format!(
        "/// Fills in a zeroed struct.
        #[allow(clippy::unneeded_struct_pattern)]
        #[inline(always)]
        fn write_quickly(action: &Action, flat: &mut catan_message) {{
            match *action {{ {writes} _ => *flat = flatten(action), }}
        }}

        /// The action means nothing unless `is_good` gets set. Inlined, or in an `Option`, it would
        /// be built byte by byte and then copied.
        #[inline(never)]
        fn read_quickly(flat: &catan_message, is_good: &mut bool) -> Action {{
            const ANY: Action = Action::Roll;
            let mut used = catan_message {{ kind: !0, ..catan_message::ZERO }};
            match flat.kind {{ {reads} _ => ANY, }}
        }}"
    )
}
