//! The web worker: hands each message to the [`Server`], and posts its replies.

use js_sys::{Array, Uint8Array};
use takeback::worker::{PROTOCOL, Reply, Server};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, TextDecoder};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

fn decode(encoding: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(encoding).ok()?.decode_with_u8_array(bytes).ok()
}

fn post(message: &JsValue) {
    // If the page is gone there is no one to tell.
    let _ = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(message);
}

fn main() {
    let mut server = Server::new(performance_now, decode);
    // A message is a request as JSON, and the bytes of a file.
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let parts: Array = event.data().unchecked_into();
        let mut send = |reply: Reply| post(&serde_json::to_string(&reply).unwrap_or_default().into());
        match serde_json::from_str(&parts.get(0).as_string().unwrap_or_default()) {
            Ok(request) => server.answer(&request, &Uint8Array::new(&parts.get(1)).to_vec(), &mut send),
            Err(error) => send(Reply::Refused(format!("The request was not understood: {error}"))),
        }
    });
    js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&PROTOCOL.into());
}
