//! Which functions of the optimised program call which.

use super::{reached, table};
use crate::Outcome;
use std::collections::HashSet;
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

/// The functions that run only by way of these slots. Like Binaryen, it counts from the first that is no import.
pub fn only_called_from(later_slots: &HashSet<u32>, program: &[u8]) -> Outcome<Vec<u32>> {
    let mut imported = 0;
    let mut roots = Vec::new();
    let mut callees: Vec<Vec<u32>> = Vec::new();
    for payload in Parser::new(0).parse_all(program) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
                callees.resize(imported as usize, Vec::new());
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    roots.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::StartSection { func, .. } => roots.push(func),
            Payload::ElementSection(elements) => {
                let needed_at_once = table(elements)?.into_iter().filter(|(slot, _)| !later_slots.contains(slot));
                roots.extend(needed_at_once.map(|(_, function)| function));
            }
            Payload::CodeSectionEntry(body) => callees.push(called_by(&body)?),
            _ => {}
        }
    }
    let first_part = reached(roots, |function| callees[function as usize].clone());
    let defined = imported..u32::try_from(callees.len())?;
    Ok(defined.filter(|function| !first_part.contains(function)).map(|function| function - imported).collect())
}

fn called_by(body: &FunctionBody) -> Outcome<Vec<u32>> {
    let mut callees = Vec::new();
    for operator in body.get_operators_reader()? {
        if let Operator::Call { function_index }
        | Operator::ReturnCall { function_index }
        | Operator::RefFunc { function_index } = operator?
        {
            callees.push(function_index);
        }
    }
    Ok(callees)
}
