//! Cuts the page's WebAssembly in two, where the source says `later`.
//!
//! Only the linker knows which code takes which function's address, and its names are gone from the optimised
//! program. But a function's slot in the table never changes, nor does a constant's address. So the linked program
//! tells which of both are needed later, and the optimised one which functions are called only from those slots.

mod calls;
mod data;
mod references;

use crate::Outcome;
use std::{collections::HashSet, fs, hash::Hash, io::ErrorKind, path::Path, process::Command};
use wasmparser::{ConstExpr, ElementItems, ElementKind, ElementSectionReader, Operator, Parser, Payload};

/// Leaves the first part at `program`. False, with the program left whole, where Binaryen's `wasm-split` is not installed.
pub fn split(linked: &Path, program: &Path, second_part: &Path) -> Outcome<bool> {
    let later = references::needed_later(&fs::read(linked)?)?;
    let optimised = without_linkers_notes(&fs::read(program)?)?;
    let functions = calls::only_called_from(&later.slots, &optimised)?;
    fs::write(program, optimised)?;
    let list = second_part.with_extension("txt");
    fs::write(&list, functions.iter().map(|function| format!("{function}\n")).collect::<String>())?;
    let ran = Command::new("wasm-split")
        .arg(program)
        .arg(format!("--split-funcs=@{}", list.display()))
        .args(["--no-placeholders", "--export-prefix=_", "--import-namespace=primary"])
        .arg("-o1")
        .arg(program)
        .arg("-o2")
        .arg(second_part)
        .status();
    fs::remove_file(list)?;
    match ran {
        Ok(status) if status.success() => {
            let (mut first, mut second) = (fs::read(program)?, fs::read(second_part)?);
            data::move_constants(&later.addresses, &mut first, &mut second)?;
            fs::write(program, first)?;
            fs::write(second_part, second)?;
            Ok(true)
        }
        Ok(status) => Err(format!("wasm-split failed: {status}").into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// No tool between the linker and here removes them.
fn without_linkers_notes(program: &[u8]) -> Outcome<Vec<u8>> {
    let mut kept = Vec::new();
    let mut start = 0;
    for payload in Parser::new(0).parse_all(program) {
        let payload = payload?;
        let Some((_, section)) = payload.as_section() else { continue };
        let is_a_note = matches!(&payload, Payload::CustomSection(custom) if custom.name() == "linking" || custom.name().starts_with("reloc."));
        if !is_a_note {
            kept.extend(&program[start..section.end]);
        }
        start = section.end;
    }
    Ok(kept)
}

/// Each slot of the table, with its function.
fn table(section: ElementSectionReader) -> Outcome<Vec<(u32, u32)>> {
    let mut slots = Vec::new();
    for element in section {
        let element = element?;
        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        {
            for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                slots.push((slot, function?));
            }
        }
    }
    Ok(slots)
}

fn constant(expression: &ConstExpr) -> Outcome<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => Err(format!("A segment's place is {other:?}, and not a constant.").into()),
    }
}

/// The roots, and all that they lead to.
fn reached<T: Copy + Eq + Hash>(mut pending: Vec<T>, leads_to: impl Fn(T) -> Vec<T>) -> HashSet<T> {
    let mut seen = HashSet::new();
    while let Some(next) = pending.pop() {
        if seen.insert(next) {
            pending.extend(leads_to(next));
        }
    }
    seen
}
