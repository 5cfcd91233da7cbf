//! Writes a wasm file's JavaScript bindings: `bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! This builds several times faster than `wasm-bindgen-cli`, and the shared lock file keeps its
//! version equal to `wasm-bindgen`'s.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(output)?;
    Ok(())
}
