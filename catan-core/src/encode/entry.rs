//! The types that an observation is written in.

/// An entry of an observation. It holds whole numbers, and saturates at the ends of its range.
pub(crate) trait Entry: Copy + Default + Send + Sync {
    fn of(number: i32) -> Self;

    /// A number that every type of entry holds.
    fn small(number: i8) -> Self;

    fn plus(self, number: u8) -> Self;
}

impl Entry for f32 {
    #[inline]
    fn of(number: i32) -> Self {
        number.clamp(i16::MIN.into(), i16::MAX.into()) as f32
    }

    #[inline]
    fn small(number: i8) -> Self {
        number.into()
    }

    #[inline]
    fn plus(self, number: u8) -> Self {
        self + f32::from(number)
    }
}

impl Entry for i8 {
    #[inline]
    fn of(number: i32) -> Self {
        number.clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }

    #[inline]
    fn small(number: i8) -> Self {
        number
    }

    #[inline]
    fn plus(self, number: u8) -> Self {
        self.saturating_add_unsigned(number)
    }
}
