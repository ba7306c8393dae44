//! The macro that declares refusals and conflicts.

/// Declares an enum of reasons. Each variant has a code, fields, and an English template, which is
/// also its doc comment. In JSON it is an object with its `code` and its fields.
macro_rules! reasons {
    (
        $(#[doc = $doc:literal])*
        pub enum $name:ident as $family:literal {$(
            $variant:ident $({ $($field:ident: $type:ty),* })? => $template:literal;
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "snake_case")]
        #[non_exhaustive]
        pub enum $name {$(
            #[doc = concat!("`", $template, "`")]
            #[non_exhaustive]
            $variant $({ $(#[doc = concat!("The sentence's `", stringify!($field), "`.")] $field: $type),* })?,
        )*}

        impl $name {
            /// Every code that there is.
            pub const CODES: &[&str] = <Self as strum::VariantNames>::VARIANTS;
            /// In the order of the codes.
            pub(crate) const TEMPLATES: &[&str] = &[$($template),*];
            pub(crate) const SLOTS: &[&[$crate::wording::slots::SlotType]] = &[$(
                &[$($((stringify!($field), <$type as $crate::wording::SlotValue>::HOLDS)),*)?]
            ),*];

            /// The variant's name in snake case. It never changes, unlike the sentence. The type's
            /// own example shows one.
            pub fn code(&self) -> &'static str {
                self.into()
            }
        }

        impl From<$name> for $crate::Phrase {
            fn from(reason: $name) -> Self {
                let slots: &[_] = match reason {$(
                    $name::$variant { $($($field),*)? } => &[
                        $($((stringify!($field), $crate::wording::SlotValue::into_slot($field))),*)?
                    ],
                )*};
                Self::new($family, reason.code(), slots)
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::Phrase::from(*self).fmt(f)
            }
        }

        impl core::error::Error for $name {}

        impl $crate::wire::Wire for $name {
            fn read(json: &$crate::wire::Json) -> Result<Self, $crate::Error> {
                type Reader = fn(&mut $crate::wire::Fields<'_>) -> Result<$name, $crate::Error>;
                const READERS: &[Reader] = &[$(|_fields| Ok($name::$variant {
                    $($($field: _fields.needed(stringify!($field))?),*)?
                })),*];
                $crate::wire::Fields::read_all(json, |fields| {
                    let read = fields.required_with("code", |json| {
                        let code = json.text()?;
                        let position = Self::CODES.iter().position(|known| *known == code);
                        position.map(|at| READERS[at]).ok_or_else(|| json.is_not(concat!("the code of a ", $family)))
                    })?;
                    read(fields)
                })
            }

            fn write(&self) -> $crate::wire::Json {
                let mut object = $crate::wire::Object::default();
                object.set("code", $crate::wire::Json::Text(self.code().into()));
                match *self {$(
                    Self::$variant { $($($field),*)? } => {
                        $($(object.put(stringify!($field), $field);)*)?
                    }
                )*}
                object.finish()
            }
        }

        $crate::wire::text_form!($name, "invalid_value");
    };
}
pub(crate) use reasons;
