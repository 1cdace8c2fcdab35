//! The preparation panel: the kinds of analysis, the result and the options.

use crate::{
    app::{
        board_view::Piece,
        stones::{OverlayAction, Preview},
    },
    modes::row::{OpenProof, Preparation, PreparationAction, RowAction, RowMode, text},
    ui::{
        controls::{Button, Checkbox, Icon, button_actions, select},
        hooks::{use_dispatch, use_scroll_into_view},
    },
};
use strum::VariantArray;
use takeback_coach::{AnalysisKind, AnalysisResult, MoveFilter, ProofTree, RankedLine};
use takeback_rules::{
    grid::join_squares,
    row::{BySide, Rules, Side},
};
use yew::prelude::*;

button_actions!(OpenProof, PreparationAction);

#[component]
pub(super) fn OpenButtons() -> Html {
    html! {
        <>
            <Button label={t!("prepare-prove")} action={PreparationAction::Analyse(AnalysisKind::Prove)} />
            <Button label={t!("prepare-open")} action={PreparationAction::Analyse(AnalysisKind::BestMoves)} />
        </>
    }
}

pub(super) fn panel(mode: &RowMode) -> Html {
    let Some(preparation) = mode.preparation.clone() else { return Html::default() };
    html! {
        <PreparationPanel
            {preparation}
            rules={mode.game.rules()}
            pieces={mode.pieces()}
            turn={mode.game.position().turn()}
            is_waiting={mode.thinking_level().is_some()}
        />
    }
}

fn proof_comment(rules: Rules) -> String {
    if rules.has_gravity() { t!("gravity-proof-comment") } else { t!("prepare-proof-comment") }
}

#[derive(Properties, PartialEq)]
struct PreparationPanelProps {
    preparation: Preparation,
    rules: Rules,
    pieces: BySide<Piece>,
    turn: Side,
    /// The analysis waits while the computer works on its move.
    is_waiting: bool,
}

#[component]
fn PreparationPanel(
    &PreparationPanelProps { ref preparation, rules, pieces, turn, is_waiting }: &PreparationPanelProps,
) -> Html {
    let Preparation { ref request, is_endless, is_picking, ref result, is_finished } = *preparation;
    let revealed = use_scroll_into_view(());
    let proof_buttons = use_scroll_into_view(is_finished);
    let summary = match result {
        Some(result) => text::preparation::result(result, request, pieces, turn, is_finished),
        None if is_waiting => t!("prepare-waiting"),
        None if is_finished => t!("prepare-stopped"),
        None => t!("prepare-thinking"),
    };
    let (lines, depth) = match result.as_deref() {
        Some(AnalysisResult::Lines { lines, depth }) => (&lines[..], *depth),
        _ => (&[][..], None),
    };
    html! {
        <div class="card preparation" data-preparation="" data-depth={depth.map(|depth| depth.to_string())} data-done={is_finished.then_some("")}>
            <div class="heading" ref={revealed}>
                <div class="questions" role="group" aria-label={t!("prepare-questions")}>
                    for &kind in AnalysisKind::VARIANTS.iter().filter(|kind| kind.applies_to(rules)) {
                        <Button
                            label={text::preparation::kind(kind)}
                            action={PreparationAction::Analyse(kind)}
                            pressed={kind == request.kind}
                        />
                    }
                </div>
                <Button label={t!("prepare-close")} icon={Icon::Close} action={PreparationAction::Close} />
            </div>
            <div class="heading answer">
                // A screen reader hears the last answer, and not each depth on the way.
                <p aria-live="polite" aria-busy={(!is_finished).to_string()}>{ summary }</p>
                if !is_finished && !is_waiting {
                    <Button label={t!("prepare-stop")} action={PreparationAction::Stop} />
                }
            </div>
            if let Some(AnalysisResult::ProvedWin(line, tree)) = result.as_deref() {
                <div class="buttons" ref={proof_buttons}>
                    if let ProofTree::Whole(_) = tree {
                        <Button
                            label={t!("prepare-proof-open")}
                            class="primary"
                            action={OpenProof { name: t!("prepare-proof-name"), comment: proof_comment(rules) }}
                        />
                        <Button label={t!("preview-add")} action={RowAction::AddProof} />
                    } else {
                        <Button
                            label={t!("hint-show-line")}
                            action={RowAction::Overlay(OverlayAction::Preview(Preview::whole(line.moves.iter().copied())))}
                        />
                    }
                </div>
            }
            if request.kind.has_lines() && request.filter != MoveFilter::All {
                <Picking {is_picking} />
            }
            <Options kind={request.kind} lines={request.lines} filter={request.filter} {is_endless} />
            if !lines.is_empty() {
                <ol class="ranking">
                    for (letter, line) in Preparation::LETTERS.chars().zip(lines) {
                        { ranked_line(letter, line) }
                    }
                </ol>
            }
        </div>
    }
}

fn ranked_line(letter: char, line: &RankedLine) -> Html {
    let action = RowAction::Overlay(OverlayAction::Preview(Preview::whole(line.moves.iter().copied())));
    html! {
        <li>
            <Button label={text::preparation::scored_move(letter, line)} {action} />
            <span>{ join_squares(&line.moves[1..]) }</span>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct PickingProps {
    is_picking: bool,
}

#[component]
fn Picking(&PickingProps { is_picking }: &PickingProps) -> Html {
    let label = if is_picking { t!("prepare-done-picking") } else { t!("prepare-pick") };
    html! {
        <div class="heading answer">
            <p role="note">{ is_picking.then(|| t!("prepare-picking")) }</p>
            <Button
                {label}
                class={classes!(is_picking.then_some("primary"))}
                action={PreparationAction::SetPicking(!is_picking)}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OptionsProps {
    kind: AnalysisKind,
    lines: usize,
    filter: MoveFilter,
    is_endless: bool,
}

#[component]
fn Options(&OptionsProps { kind, lines, filter, is_endless }: &OptionsProps) -> Html {
    let dispatch = use_dispatch();
    let counts = Preparation::LINE_COUNTS.map(|count| (count, count.to_string()));
    let filters = MoveFilter::VARIANTS.iter().map(|&filter| (filter, text::preparation::filter(filter)));
    html! {
        <details>
            <summary>{ t!("prepare-options") }</summary>
            if kind.has_lines() {
                { select(t!("prepare-lines"), counts, lines, dispatch.with(PreparationAction::SetLines)) }
                { select(t!("prepare-squares"), filters, filter, dispatch.with(PreparationAction::SetFilter)) }
            }
            <Checkbox
                label={t!("prepare-endless")}
                checked={is_endless}
                on_toggle={dispatch.on(PreparationAction::SetEndless(!is_endless))}
            />
        </details>
    }
}
