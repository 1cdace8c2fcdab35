//! Reads what the Fluent files define, and what the code asks of them.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use std::collections::{BTreeMap, BTreeSet};

pub type Names = BTreeSet<String>;

pub const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What one message or term refers to.
#[derive(Clone, Default)]
pub struct Uses {
    pub variables: Names,
    /// Those that do more than choose a plural form, so that no translation can do without them.
    pub essential: Names,
    /// Terms are `-name`, and functions `NAME()`.
    pub references: Names,
    /// The keys of each selection by a number.
    pub plurals: Vec<Names>,
}

#[derive(Default)]
pub struct Catalog {
    pub entries: BTreeMap<String, Uses>,
    /// Errors of syntax, and ids that are defined twice.
    pub errors: Vec<String>,
}

impl Catalog {
    pub fn parse(source: &str) -> Self {
        let (resource, errors) = FluentResource::try_new(source.into()).map_or_else(|read| read, |all| (all, vec![]));
        let line = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        let errors = errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))).collect();
        let mut catalog = Self { errors, ..Self::default() };
        for entry in resource.entries() {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref()),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value)),
                _ => continue,
            };
            let mut uses = Uses::default();
            match pattern {
                Some(pattern) => uses.pattern(pattern),
                None => catalog.errors.push(format!("{id} has no text")),
            }
            if catalog.entries.insert(id.clone(), uses).is_some() {
                catalog.errors.push(format!("{id} is defined twice"));
            }
        }
        catalog
    }

    /// These ids, and all that they refer to at any depth.
    pub fn reached_from(&self, ids: impl IntoIterator<Item = String>) -> Names {
        let (mut reached, mut waiting) = (Names::new(), Vec::from_iter(ids));
        while let Some(id) = waiting.pop() {
            if reached.insert(id.clone()) {
                waiting.extend(self.entries.get(&id).into_iter().flat_map(|uses| uses.references.clone()));
            }
        }
        reached
    }

    /// A message shares its variables with the messages that it refers to, but not with terms.
    pub fn variables(&self, id: &str, of: fn(&Uses) -> &Names) -> Names {
        let messages = self.reached_from([id.to_owned()]).into_iter().filter(|id| !id.starts_with('-'));
        messages.filter_map(|id| self.entries.get(&id)).flat_map(|uses| of(uses).clone()).collect()
    }
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, true),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let word = |key: &VariantKey<&str>| match key {
            VariantKey::Identifier { name } => Some(name.to_string()),
            VariantKey::NumberLiteral { .. } => None,
        };
        let is_plural = |word: &String| PLURALS.contains(&word.as_str());
        let keys: Names = variants.iter().filter_map(|variant| word(&variant.key)).collect();
        let is_by_number = keys.iter().all(|key| is_plural(key) || key == "none");
        self.inline(selector, !is_by_number);
        if is_by_number {
            self.plurals.push(keys);
        }
        for variant in variants {
            self.pattern(&variant.value);
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_essential: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.essential.extend(is_essential.then(|| id.name.to_owned()));
            }
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name.to_owned()]),
            InlineExpression::TermReference { id, .. } => self.references.extend([format!("-{}", id.name)]),
            InlineExpression::FunctionReference { id, arguments } => {
                self.references.insert(format!("{}()", id.name));
                for argument in &arguments.positional {
                    self.inline(argument, is_essential);
                }
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// The id and the variables of each `t!` in a file of Rust.
pub fn calls(source: &str) -> Vec<(String, Names)> {
    let lines: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join("\n");
    let is_the_macro = |at: usize| !code[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_');
    let call = |at: usize| {
        let (id, rest) = code[at..].strip_prefix("t!(")?.trim_start().strip_prefix('"')?.split_once('"')?;
        Some((id.to_owned(), argument_names(rest)))
    };
    code.match_indices("t!(").filter(|&(at, _)| is_the_macro(at)).filter_map(|(at, _)| call(at)).collect()
}

/// The word after each comma, up to the bracket that ends the call.
fn argument_names(arguments: &str) -> Names {
    let (mut names, mut depth, mut is_quoted) = (Names::new(), 0, false);
    for (at, symbol) in arguments.char_indices() {
        match symbol {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = arguments[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_');
                names.extend(words.next().filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}
