/// The version of the ABI that this header describes. Additions leave it as it is.
pub const CATAN_ABI_VERSION: u32 = 1;
