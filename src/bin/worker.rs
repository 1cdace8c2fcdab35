//! The web worker: hands each message to the [`Server`], and posts its replies.

use js_sys::{Array, Uint8Array};
use takeback::worker::{PROTOCOL, Reply, Server, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, TextDecoder};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

fn decode_text(encoding: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(encoding).ok()?.decode_with_u8_array(bytes).ok()
}

fn post(message: &JsValue) {
    // If the page is gone there is no one to tell.
    let _ = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(message);
}

fn main() {
    let mut server = Server::new(performance_now, decode_text);
    // A message is the bytes of a request, and those of a file.
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let parts: Array = event.data().unchecked_into();
        let [request, file] = [0, 1].map(|at| Uint8Array::new(&parts.get(at)).to_vec());
        let mut send = |reply: Reply| post(&Uint8Array::from(&encode(&reply)[..]));
        match decode(&request) {
            Some(request) => server.answer(&request, &file, &mut send),
            None => send(Reply::Refused("The computer did not understand the page. Reload it.".into())),
        }
    });
    js_sys::global()
        .unchecked_into::<DedicatedWorkerGlobalScope>()
        .set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&PROTOCOL.into());
}
