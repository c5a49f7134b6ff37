//! The English/Korean pair. No constructor takes one language alone, so a missing translation
//! does not compile.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::display;

/// A language that people read upsolve in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Lang::En => en,
            Lang::Ko => ko,
        }
    }
}

/// Something a person reads, in both languages.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Text {
        Text { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// Builds the text once for each language.
    pub fn each(write: impl Fn(Lang) -> String) -> Text {
        Text { en: write(Lang::En).into(), ko: write(Lang::Ko).into() }
    }

    /// Not generic, so that each of the many sentences compiles to little.
    pub fn filled(write: fn(Lang, &[String]) -> String, phrases: &[&dyn Phrase]) -> Text {
        Text::each(|lang| write(lang, &Vec::from_iter(phrases.iter().map(|it| it.phrase(lang)))))
    }

    /// A number, a name or a quotation: something that has no language.
    pub fn verbatim(value: impl ToString) -> Text {
        Text::each(|_| value.to_string())
    }

    /// A name or a path of the user's, made safe to show.
    pub fn of(phrase: impl Phrase) -> Text {
        Text::each(|lang| phrase.phrase(lang))
    }

    pub fn first_line(&self) -> Text {
        Text::each(|lang| self.get(lang).lines().next().unwrap_or_default().into())
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }
}

/// Formats a [`Text`]. Names after the pair are themselves `Text`s, and each language gets its own.
macro_rules! tr {
    ($en:literal, $ko:literal $(, $inner:ident)* $(,)?) => {
        $crate::text::lang::Text::each(|lang| {
            $(let $inner = $inner.get(lang);)*
            match lang {
                $crate::text::lang::Lang::En => format!($en),
                $crate::text::lang::Lang::Ko => format!($ko),
            }
        })
    };
}

pub(crate) use tr;

/// A table of sentences. Each row makes a function that gives a [`Text`], and whose arguments are
/// [`Phrase`]s.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) = $en:literal, $ko:literal;)*) => {$(
        pub fn $name($($argument: impl $crate::text::lang::Phrase),*) -> $crate::text::lang::Text {
            // An error and its hint share their arguments, and each may use only some.
            #[allow(unused_variables)]
            fn write(lang: $crate::text::lang::Lang, phrases: &[String]) -> String {
                let [$($argument),*] = phrases else { unreachable!("one for each argument") };
                std::fmt::format(lang.pick(format_args!($en), format_args!($ko)))
            }
            $crate::text::lang::Text::filled(write, &[$(&$argument),*])
        }
    )*};
}
pub(crate) use messages;

/// What can be put into a sentence. Users' text and paths are made safe to show on the way.
pub trait Phrase {
    fn phrase(&self, lang: Lang) -> String;
}

/// A number of things, with their English noun. Korean sentences bring their own counting word.
pub struct Count(pub usize, pub &'static str);

macro_rules! phrases {
    ($($($kind:ty),+ => $phrase:expr;)*) => {$($(
        impl Phrase for $kind {
            fn phrase(&self, lang: Lang) -> String {
                let phrase: fn(&Self, Lang) -> String = $phrase;
                phrase(self, lang)
            }
        }
    )+)*};
}

phrases! {
    Text => |text, lang| text.get(lang).into();
    str, String => |text, _| display::visible(text.as_bytes());
    Path, PathBuf => |path, _| display::path(path);
    i32, u32, u64, usize, f64 => |number, _| number.to_string();
    Count => |Count(count, noun), lang| {
        lang.pick(plural(*count as u64, noun), grouped(*count as u64))
    };
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn phrase(&self, lang: Lang) -> String {
        (**self).phrase(lang)
    }
}

/// `count` of an English noun that takes a plain "s".
pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with thousands separators.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A limit as a statement would write it: 10^6, but 10,000.
pub fn bound(number: u64) -> String {
    match number.checked_ilog10() {
        Some(power @ 6..) if 10u64.pow(power) == number => format!("10^{power}"),
        _ => grouped(number),
    }
}

/// The option that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, options: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let distance = |option: &str| {
        let option = option.to_lowercase();
        let edits = strsim::damerau_levenshtein(&typed, &option);
        let is_part = typed.chars().count() >= 3 && option.contains(&typed);
        (is_part || edits <= option.chars().count().div_ceil(3).min(option.len() / 2))
            .then_some(edits)
    };
    options.into_iter().filter_map(|option| Some((distance(option)?, option))).min().map(|x| x.1)
}
