//! The rules as other programs name and number them.

use takeback_rules::row::Rule;

/// The rule of a Gomocup number, which is a sum of 1 (exactly five), 4 (renju) and 8 (caro).
pub fn rule_numbered(number: i64) -> Option<Rule> {
    match number {
        0 => Some(Rule::Freestyle),
        1 => Some(Rule::Exact),
        4 | 5 => Some(Rule::Renju),
        8 => Some(Rule::Caro),
        9 => Some(Rule::CaroExact),
        _ => None,
    }
}

/// The rule that a name such as `Standard2`, `Soosyrv-8` or `Gomoku Swap2` stands for.
pub fn rule_named(name: &str) -> Option<Rule> {
    let name = name.to_ascii_lowercase();
    let mentions = |beginnings: &[&str]| {
        let mut words = name.split(|symbol: char| !symbol.is_ascii_alphabetic());
        words.any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
    };
    let is_exact = mentions(&["standard", "exact"]);
    if mentions(&["renju", "rif", "soosyrv", "taraguchi", "yamaguchi", "sakata", "tarannikov"]) {
        Some(Rule::Renju)
    } else if mentions(&["gravity"]) {
        Some(Rule::Gravity)
    } else if mentions(&["caro"]) {
        Some(if is_exact { Rule::CaroExact } else { Rule::Caro })
    } else if mentions(&["free", "fastgame"]) {
        Some(Rule::Freestyle)
    } else {
        // Swap2 is an opening, but the tournaments that use it play for exactly five.
        (is_exact || mentions(&["swap"]) && name.contains('2')).then_some(Rule::Exact)
    }
}

/// The name that other programs know best.
pub fn name_of(rule: Rule) -> &'static str {
    if rule == Rule::Exact { "standard" } else { rule.keyword() }
}
