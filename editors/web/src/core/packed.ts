// The parts of the page that `tools/pack.js` compresses.

import { fromBase64, through } from "./bytes";

export const packed = (id: "core" | "script" | "licences") =>
  document.getElementById(id)?.textContent ?? "";

export async function unpackedText(id: "script" | "licences"): Promise<string> {
  const bytes = await through(fromBase64(packed(id)), new DecompressionStream("gzip"));
  return new TextDecoder().decode(bytes);
}
