//! Controlled form fields: each shows the value in its props, and reports a change through a callback.

use js_sys::Reflect;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A submit handler that keeps the browser from leaving the page.
pub fn on_submit(handle: impl Fn() + 'static) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        handle();
    })
}

#[derive(Properties, PartialEq)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_toggle: Callback<()>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, on_toggle }: &CheckboxProps) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} onchange={on_toggle.reform(|_| ())} />
            <span>{ label }</span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub group: &'static str,
    pub chosen: bool,
    pub on_choose: Callback<()>,
    pub children: Html,
}

/// A radio button that looks like whatever is in it.
#[component]
pub fn Choice(ChoiceProps { group, chosen, on_choose, children }: &ChoiceProps) -> Html {
    html! {
        <label class="choice">
            <input type="radio" name={*group} checked={*chosen} onchange={on_choose.reform(|_| ())} />
            { children.clone() }
        </label>
    }
}

/// A `<select>` of values, each with its name. Only this wrapper is generic, so the component is compiled once.
pub fn select<T: Copy + PartialEq + 'static>(
    label: impl Into<AttrValue>,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<AttrValue>) =
        options.into_iter().map(|(value, name)| (value, name.into())).unzip();
    let chosen = values.iter().position(|&value| value == chosen);
    let on_choose = Callback::from(move |index: usize| {
        if let Some(&value) = values.get(index) {
            on_choose.emit(value);
        }
    });
    html! { <Select label={label.into()} {names} {chosen} {on_choose} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: AttrValue,
    names: Vec<AttrValue>,
    chosen: Option<usize>,
    on_choose: Callback<usize>,
}

#[component]
fn Select(&SelectProps { ref label, ref names, chosen, ref on_choose }: &SelectProps) -> Html {
    let list = use_node_ref();
    // Once a list has been touched, the browser ignores its options' `selected`.
    use_effect({
        let list = list.clone();
        move || {
            if let Some(list) = list.cast::<HtmlSelectElement>() {
                list.set_selected_index(chosen.map_or(-1, |index| index as i32));
            }
        }
    });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={list} aria-label={label} {onchange}>
                for name in names { <option>{ name }</option> }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or("text")]
    pub kind: &'static str,
    /// With a placeholder, the label is for screen readers alone.
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub is_numeric: bool,
}

/// The Enter that ends an input method's composition must not also send the form.
/// Safari reports that key after the composition is over, and marks it only by its key code.
fn ignore_ime_enter(event: KeyboardEvent) {
    const IME_KEY_CODE: u32 = 229;
    let is_enter = Reflect::get(&event, &"key".into()).is_ok_and(|key| key == "Enter");
    if is_enter && (event.is_composing() || event.key_code() == IME_KEY_CODE) {
        event.prevent_default();
    }
}

#[component]
pub fn TextBox(TextBoxProps { label, value, on_input, kind, placeholder, is_numeric }: &TextBoxProps) -> Html {
    let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span class={classes!(placeholder.is_some().then_some("unseen"))}>{ label }</span>
            <input
                type={*kind}
                inputmode={is_numeric.then_some("numeric")}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                {value}
                {placeholder}
                {oninput}
                onkeydown={ignore_ime_enter}
            />
        </label>
    }
}
