//! The values that go into messages.

use super::board::keyword;
use crate::app::board_view::Piece;
use fluent_bundle::{FluentArgs, FluentValue, types::FluentNumber};
use std::{cell::Cell, rc::Rc};
use takeback_rules::grid::{Point, Size};

/// A number, a text, or a keyword for a message to select on.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($kind:ty),+ => |$this:ident| $value:expr) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                let $this = self;
                $value.into()
            }
        }
    )+};
}

arguments!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64 => |number| *number);
arguments!(str => |text| text);
arguments!(String, Rc<str> => |text| &**text);
arguments!(char, Point, Size => |notation| notation.to_string());
arguments!(bool => |is_so| if *is_so { "yes" } else { "no" });
arguments!(Piece => |piece| keyword(*piece));

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn value(&self) -> FluentValue<'_> {
        self.as_ref().map_or("none".into(), T::value)
    }
}

/// `LESS($run, 1)` in a message. Fluent has no arithmetic, and a four is one stone less than the winning run.
pub(super) fn less<'a>(numbers: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match numbers {
        [FluentValue::Number(number), FluentValue::Number(by)] => (number.value - by.value).into(),
        _ => FluentValue::Error,
    }
}

/// Writes a number with at least, and at most, so many decimal places.
pub type NumberWriter = fn(f64, usize, usize) -> String;

thread_local! {
    static NUMBER_WRITER: Cell<NumberWriter> = const { Cell::new(plain_number) };
}

/// The browser knows how each locale writes numbers.
pub fn set_number_writer(writer: NumberWriter) {
    NUMBER_WRITER.set(writer);
}

fn plain_number(number: f64, min: usize, max: usize) -> String {
    let text = format!("{number:.max$}");
    let spare_zeros = text.bytes().rev().take(max - min).take_while(|&digit| digit == b'0').count();
    text[..text.len() - spare_zeros].trim_end_matches('.').into()
}

/// A number with exactly so many decimal places: "12.30", or "12,30".
pub fn decimal(number: f64, places: usize) -> String {
    NUMBER_WRITER.get()(number, places, places)
}

pub(super) fn format_number(value: &FluentValue) -> Option<String> {
    const DEFAULT_PLACES: usize = 3;
    const MAX_PLACES: usize = 20;
    const FIRST_GROUPED: f64 = 10_000.0;
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    let min = options.minimum_fraction_digits.unwrap_or(0).min(MAX_PLACES);
    let max = options.maximum_fraction_digits.unwrap_or(DEFAULT_PLACES).clamp(min, MAX_PLACES);
    // Every square may have a number in its label, and asking the browser is slow.
    let is_the_same_everywhere = min == 0 && value.fract() == 0.0 && value.abs() < FIRST_GROUPED;
    Some(if is_the_same_everywhere { (*value as i32).to_string() } else { NUMBER_WRITER.get()(*value, min, max) })
}
