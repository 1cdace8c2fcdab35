//! What refers to what in the linked program, by the linker's relocations.

use super::{constant, reached, table};
use crate::Outcome;
use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};
use wasmparser::{DataKind, ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef};

/// The static in `src/later.rs`.
const MARKER: &str = "LOADED_LATER";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    Function(u32),
    /// Such as a vtable. It lies at these bytes of the file, and is loaded at the address.
    Data {
        start: usize,
        end: usize,
        address: u32,
    },
    Marker,
}

#[derive(Default)]
struct Program<'a> {
    exported: Vec<Item>,
    table: Vec<(u32, u32)>,
    /// Where each function lies in the file. An import lies nowhere.
    bodies: Vec<Range<usize>>,
    /// Where each starts, in the file and in memory.
    segments: Vec<(usize, u32)>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The symbol that each place in the file refers to.
    references: BTreeMap<usize, u32>,
}

/// What nothing can reach but through a function that mentions the marker.
pub struct Later {
    /// Of the table of functions.
    pub slots: HashSet<u32>,
    /// Of each byte of data.
    pub addresses: HashSet<u32>,
}

pub fn needed_later(linked: &[u8]) -> Outcome<Later> {
    let program = Program::read(linked)?;
    if program.references.is_empty() {
        return Err("The page was linked without --emit-relocs, which build.rs should have asked for.".into());
    }
    let first_part = reached(program.exported.clone(), |item| {
        let mut items = program.referred_to_by(item);
        items.retain(|&item| !program.referred_to_by(item).contains(&Item::Marker));
        items
    });
    let is_later = |&&(_, function): &&(u32, u32)| !first_part.contains(&Item::Function(function));
    let slots = program.table.iter().filter(is_later).map(|&(slot, _)| slot).collect();
    // Two texts may share their bytes.
    let needed_at_once: HashSet<u32> = first_part.iter().flat_map(|item| item.addresses()).collect();
    let all = (0..).take(program.symbols.len()).filter_map(|symbol| program.item(symbol)).flat_map(Item::addresses);
    Ok(Later { slots, addresses: all.filter(|address| !needed_at_once.contains(address)).collect() })
}

impl Item {
    fn addresses(self) -> Range<u32> {
        if let Self::Data { start, end, address } = self { address..address + (end - start) as u32 } else { 0..0 }
    }
}

impl<'a> Program<'a> {
    fn read(file: &'a [u8]) -> Outcome<Self> {
        let mut program = Self::default();
        let mut section_starts = Vec::new();
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        program.bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        program
                            .exported
                            .extend((export.kind == ExternalKind::Func).then_some(Item::Function(export.index)));
                    }
                }
                Payload::ElementSection(elements) => program.table = table(elements)?,
                Payload::CodeSectionEntry(body) => program.bodies.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            return Err("The page has passive data, which cannot be cut.".into());
                        };
                        program.segments.push((segment.range.end - segment.data.len(), constant(&offset_expr)?));
                    }
                }
                Payload::CustomSection(section) => program.read_linkers_notes(section.as_known(), &section_starts)?,
                _ => {}
            }
        }
        Ok(program)
    }

    fn read_linkers_notes(&mut self, section: KnownCustom<'a>, section_starts: &[usize]) -> Outcome {
        match section {
            KnownCustom::Linking(linking) => {
                for part in linking {
                    if let Linking::SymbolTable(symbols) = part? {
                        self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = section_starts[relocations.section_index() as usize];
                for relocation in relocations.entries() {
                    let relocation = relocation?;
                    // That kind alone names no symbol.
                    if relocation.ty != RelocationType::TypeIndexLeb {
                        self.references.insert(start + relocation.offset as usize, relocation.index);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn referred_to_by(&self, item: Item) -> Vec<Item> {
        let bytes = match item {
            Item::Function(index) => self.bodies[index as usize].clone(),
            Item::Data { start, end, .. } => start..end,
            Item::Marker => 0..0,
        };
        self.references.range(bytes).filter_map(|(_, &symbol)| self.item(symbol)).collect()
    }

    fn item(&self, symbol: u32) -> Option<Item> {
        match self.symbols[symbol as usize] {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            SymbolInfo::Data { name, .. } if name.contains(MARKER) => Some(Item::Marker),
            SymbolInfo::Data { symbol: Some(data), .. } => {
                // Data that is all zeros has no segment.
                let (in_file, in_memory) = self.segments.get(data.index as usize)?;
                let start = in_file + data.offset as usize;
                Some(Item::Data { start, end: start + data.size as usize, address: in_memory + data.offset })
            }
            _ => None,
        }
    }
}
