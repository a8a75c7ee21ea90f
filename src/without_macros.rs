//! Stand-ins for the macros, which name the feature that brings the real ones. Left alone, the
//! compiler would say only that a macro is unknown, or that the module `puzzle` is private.

macro_rules! stand_ins {
    ($any_tokens:tt for $($name:ident),*) => {$(
        #[doc(hidden)]
        #[macro_export]
        macro_rules! $name {
            $any_tokens => {
                ::core::compile_error!("this macro is gated behind the `macros` feature of queentab")
            };
        }
    )*};
}

stand_ins!(($($token:tt)*) for board, table, puzzle, pair_puzzle);
