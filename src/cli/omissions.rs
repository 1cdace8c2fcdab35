//! Says in English what a conversion leaves out.

use takeback_records::{Format, Omission};

pub fn sentences(format: Format, omissions: &[Omission]) -> Vec<String> {
    // The start square has a consequence to tell, and so a sentence of its own.
    let groups = omissions.chunk_by(|first, _| !matches!(first, Omission::StartSquare(_)));
    groups.filter_map(|group| sentence(format, group)).collect()
}

fn sentence(format: Format, omissions: &[Omission]) -> Option<String> {
    let names: Vec<String> = omissions.iter().copied().map(name).collect();
    let listed = match names.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    };
    let (subject, ending) = match format {
        Format::Sgf => ("SGF", "."),
        Format::Psq => ("PSQ", ". SGF keeps it all."),
        Format::Moves => ("A move string", ". SGF keeps it all."),
        Format::Lib => ("A RenLib book", ". SGF keeps it all."),
        Format::Mbf if matches!(omissions, [Omission::StartSquare(_)]) => ("MBF", ", so the board may need a guess."),
        Format::Mbf => ("MBF", "."),
        Format::Evf => ("EVF", "."),
    };
    Some(format!("{subject} leaves out {listed}{ending}"))
}

fn name(omission: Omission) -> String {
    let name = match omission {
        Omission::Branches => "the other branches",
        Omission::OpeningRule => "the opening rule",
        Omission::Setup => "the set-up stones",
        Omission::FirstMover => "who moves first",
        Omission::Comments => "the comments",
        Omission::Marks => "the marks and annotations",
        Omission::Size => "the size",
        Omission::Run => "the run",
        Omission::Rule => "the rule",
        Omission::AfterPass => "the moves from the first pass on",
        Omission::Name => "the game's name",
        Omission::Players => "the players",
        Omission::Result => "the result",
        Omission::OtherResults => "the results of side lines",
        Omission::Clock => "the clock",
        Omission::ChoiceNotes => "the notes on the opening's choices",
        Omission::Details => "the game's details",
        Omission::OtherAnnotations => "all annotations but labels and triangles",
        Omission::StartSquare(start) => return format!("the moves and the start square, {start}"),
        Omission::MousePath => "the mouse's way between the clicks",
    };
    name.into()
}
