// Turns the core, as the page holds it, into a module, or else says why it cannot.
// Browsers have gzip built in, but that would make the page a quarter larger.

import { decompress } from "fzstd";
import { fromBase64 } from "../core/bytes";

onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    const core = decompress(fromBase64(data)) as Uint8Array<ArrayBuffer>;
    postMessage(await WebAssembly.compile(core));
  } catch (error) {
    postMessage(String(error));
  }
  close();
};
