// Compiles the wasm once, for the page and its workers.

import { Decoder } from "lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "lzma1/lib/streams.js";
import { initSync } from "#core";
import compressed from "#core-lzma";

export async function loadCore() {
  const bytes = new OutputBuffer(4 * compressed.length);
  new Decoder().decompress(new InputBuffer(Uint8Array.from(atob(compressed), (c) => c.charCodeAt(0))), bytes);
  const module = await WebAssembly.compile(bytes.toArray());
  initSync({ module });
  return module;
}
