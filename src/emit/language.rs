//! What differs from one language to the next.

use crate::model::Error;
use core::str::FromStr;

/// A language that the tables can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Freestanding C from ANSI C on, which is also C++ from C++98 on. The tables are a header.
    /// Masks have 64 bits, so where `long` has 32, the two oldest dialects need `long long`.
    C,
    /// Rust of any edition from 2018. The tables need Rust 1.46, and no `std`.
    Rust,
    /// Java 8.
    Java,
    /// Python 3.
    Python,
    /// ECMAScript 2020. The tables are an ES module, for Node and browsers, with JSDoc types.
    JavaScript,
}

pub(super) struct Facts {
    name: &'static str,
    pub title: &'static str,
    pub default_name: &'static str,
    /// Keywords, and names that the templates rely on, separated by spaces.
    reserved: &'static str,
    pub mask_suffix: &'static str,
    pub tables: &'static str,
    pub hdu2553: &'static str,
    pub two_n: &'static str,
    pub pack: Option<&'static str>,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[
        Language::C,
        Language::Rust,
        Language::Java,
        Language::Python,
        Language::JavaScript,
    ];

    /// What the command calls it, and what [`parse`](str::parse) takes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    pub(super) const fn facts(self) -> &'static Facts {
        match self {
            Language::C => &C,
            Language::Rust => &RUST,
            Language::Java => &JAVA,
            Language::Python => &PYTHON,
            Language::JavaScript => &JAVASCRIPT,
        }
    }

    pub(super) fn check_name(self, name: &str) -> Result<(), Error> {
        let is_part = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
        let is_allowed = name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(is_part)
            && !self.facts().reserved.split(' ').any(|word| word == name);
        is_allowed.then_some(()).ok_or(Error::Name {
            language: self.facts().title,
        })
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Language, Error> {
        let named = Language::ALL.iter().find(|known| known.name() == name);
        named.copied().ok_or(Error::UnknownName {
            expected: "c, rust, java, python, javascript",
        })
    }
}

const C: Facts = Facts {
    name: "c",
    title: "C and C++",
    default_name: "queentab",
    reserved: "_Alignas _Alignof _Atomic _Bool _Complex _Generic _Imaginary _Noreturn \
        _Static_assert _Thread_local alignas alignof and and_eq asm auto bitand bitor bool break \
        case catch char char16_t char32_t class compl const const_cast constexpr continue decltype \
        default delete do double dynamic_cast else enum explicit export extern false float for \
        friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator \
        or or_eq private protected public register reinterpret_cast restrict return short signed \
        sizeof static static_assert static_cast struct switch template this thread_local throw \
        true try typedef typeid typename union unsigned using virtual void volatile wchar_t while \
        xor xor_eq",
    mask_suffix: "",
    tables: include_str!("templates/tables.h"),
    hdu2553: include_str!("templates/hdu2553.c"),
    two_n: include_str!("templates/2n.c"),
    pack: Some(include_str!("templates/pack.h")),
};

const RUST: Facts = Facts {
    name: "rust",
    title: "Rust",
    default_name: "queentab",
    reserved: "_ Self abstract as async await become box break const continue crate do dyn else \
        enum extern false final fn for gen if impl in let loop macro match mod move mut override \
        priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
        virtual where while yield",
    mask_suffix: "",
    tables: include_str!("templates/tables.rs"),
    hdu2553: include_str!("templates/hdu2553.rs"),
    two_n: include_str!("templates/2n.rs"),
    pack: Some(include_str!("templates/pack.rs")),
};

const JAVA: Facts = Facts {
    name: "java",
    title: "Java",
    default_name: "Queentab",
    reserved: "_ abstract assert boolean break byte case catch char class const continue default \
        do double else enum extends false final finally float for goto if implements import \
        instanceof int interface long native new null package permits private protected public \
        record return sealed short static strictfp super switch synchronized this throw throws \
        transient true try var void volatile while yield IllegalArgumentException",
    mask_suffix: "L",
    tables: include_str!("templates/tables.java"),
    hdu2553: include_str!("templates/hdu2553.java"),
    two_n: include_str!("templates/2n.java"),
    pack: None,
};

const PYTHON: Facts = Facts {
    name: "python",
    title: "Python",
    default_name: "queentab",
    reserved: "False None True and as assert async await break class continue def del elif else \
        except finally for from global if import in is lambda nonlocal not or pass raise return \
        try while with yield",
    mask_suffix: "",
    tables: include_str!("templates/tables.py"),
    hdu2553: include_str!("templates/hdu2553.py"),
    two_n: include_str!("templates/2n.py"),
    pack: None,
};

const JAVASCRIPT: Facts = Facts {
    name: "javascript",
    title: "JavaScript",
    default_name: "queentab",
    // A module's exports have no prefix, so the name never stands in its code.
    reserved: "",
    mask_suffix: "n",
    tables: include_str!("templates/tables.js"),
    hdu2553: include_str!("templates/hdu2553.js"),
    two_n: include_str!("templates/2n.js"),
    pack: Some(include_str!("templates/pack.js")),
};
