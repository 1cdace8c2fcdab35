//! Steps through a proof on the board.

use crate::{
    modes::mines::MinesAction,
    ui::controls::{Button, Icon},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ProofStepperProps {
    /// `None` while the whole proof is shown at once.
    pub step: Option<usize>,
    pub steps: usize,
}

#[component]
pub fn ProofStepper(&ProofStepperProps { step, steps }: &ProofStepperProps) -> Html {
    html! {
        <div class="buttons stepper">
            if let Some(step) = step {
                <Button
                    label={t!("proof-previous")}
                    icon={Icon::Back}
                    action={MinesAction::ShowProofStep(step.checked_sub(1))}
                    enabled={step > 0}
                />
                <span>{ t!("proof-place", number = step + 1, count = steps) }</span>
                <Button
                    label={t!("proof-next")}
                    icon={Icon::Forward}
                    action={MinesAction::ShowProofStep(Some(step + 1))}
                    enabled={step + 1 < steps}
                />
                <Button label={t!("proof-close")} icon={Icon::Close} action={MinesAction::ShowProofStep(None)} />
            } else {
                <Button label={t!("proof-by-steps")} action={MinesAction::ShowProofStep(Some(0))} />
            }
        </div>
    }
}
