//! The forms for a board of any size.

use crate::{
    grid::{Size, excerpt},
    mines::{Deal, Field},
    row::{Rule, Rules},
    scene::rule_sentence,
    session::{Action, Session},
    settings::RowSettings,
    ui::{
        Dispatch,
        controls::{capitalised, form, group, labelled, select, submit, text, text_box},
    },
};
use yew::prelude::*;

/// Both forms are a width, a height, one more number and one choice.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Row(RowSettings),
    Mines(Field),
}

pub fn row(session: &Session, dispatch: &Dispatch) -> Html {
    html! { <Custom subject={Subject::Row(session.row_settings())} {dispatch} /> }
}

pub fn mines(session: &Session, dispatch: &Dispatch) -> Html {
    let field =
        session.mines().filter(|game| game.fixed.is_none()).map_or(session.preferences.mines, |game| game.field);
    html! { <Custom subject={Subject::Mines(field)} {dispatch} /> }
}

#[derive(Clone)]
struct Filled {
    numbers: [String; 3],
    choice: usize,
}

impl Subject {
    fn filled(self) -> Filled {
        let (size, count, choice) = match self {
            Self::Row(RowSettings { rules, .. }) => (rules.size(), rules.run(), rules.rule() as usize),
            Self::Mines(field) => (field.size(), field.mines(), field.deal() as usize),
        };
        Filled { numbers: [size.width.into(), size.height.into(), count].map(|number| number.to_string()), choice }
    }

    fn start(self, Filled { numbers: [width, height, count], choice }: &Filled) -> Result<Action, String> {
        let size = format!("{width}x{height}").parse::<Size>().map_err(|fault| fault.to_string())?;
        let count =
            count.trim().parse().map_err(|_| format!("“{}” is not a whole number that fits here.", excerpt(count)))?;
        Ok(match self {
            Self::Row(settings) => Action::StartRow(RowSettings {
                rules: Rules::new(size, count, Rule::ALL[*choice]).map_err(|fault| fault.to_string())?,
                ..settings
            }),
            Self::Mines(_) => {
                Action::StartMines(Field::new(size, count, Deal::ALL[*choice]).map_err(|fault| fault.to_string())?)
            }
        })
    }
}

#[derive(Properties, PartialEq)]
struct CustomProps {
    subject: Subject,
    dispatch: Dispatch,
}

#[component]
fn Custom(&CustomProps { subject, ref dispatch }: &CustomProps) -> Html {
    let filled = use_state(|| subject.filled());
    let (count_name, choice_name, choices, sentence): (_, _, Vec<&str>, _) = match subject {
        Subject::Row(_) => {
            let sentence = rule_sentence(Rule::ALL[filled.choice], filled.numbers[2].parse().unwrap_or(5));
            ("In a row to win", "Rule", Rule::ALL.iter().map(|rule| rule.keyword()).collect(), sentence)
        }
        Subject::Mines(_) => (
            "Mines",
            "Deal",
            Deal::ALL.iter().map(|deal| deal.keyword()).collect(),
            Deal::ALL[filled.choice].sentence().into(),
        ),
    };
    let numbers = ["Width", "Height", count_name].into_iter().enumerate().map(|(at, name)| {
        let (value, filled) = (&filled.numbers[at], filled.clone());
        let on_input = Callback::from(move |typed| {
            let mut changed = Filled::clone(&filled);
            changed.numbers[at] = typed;
            filled.set(changed);
        });
        labelled(name, text_box("number", name, value, on_input))
    });
    let on_pick = Callback::from({
        let filled = filled.clone();
        move |choice| filled.set(Filled { choice, ..Filled::clone(&filled) })
    });
    let fields = vec![
        group("div", "numbers", numbers.collect()),
        labelled(
            choice_name,
            select(choice_name, choices.into_iter().map(capitalised).collect(), filled.choice, on_pick),
        ),
        text("p", "rule", sentence),
        submit("Start the game", "primary"),
    ];
    form("stack", dispatch.reform(move |()| subject.start(&filled).unwrap_or_else(Action::Alert)), fields)
}
