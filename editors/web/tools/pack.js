// Puts the scripts, the styles, the shipped puzzles and the core into one file.
//
// usage: node tools/pack.js FILE     (after `build` has filled `generated`)

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licences } from "./licences.js";

const MOST_BYTES = 5_000_000;
const PUZZLES = "../../puzzles";

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function bundled(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    alias: { "lastone-core": "./generated/core.js" },
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome112", "firefox121", "safari16.4"],
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * An element that `src/core/packed.ts` reads.
 * @param {string} id
 * @param {Buffer} bytes
 */
const packed = (id, bytes) =>
  `<script type="text/plain" id="${id}">${bytes.toString("base64")}</script>`;

/** @param {string} script */
const allowed = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

function shipped() {
  const paths = readdirSync(PUZZLES, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => /\.(pzl|csv)$/.test(path)).sort();
  const texts = files.map((path) => [
    path.replaceAll("\\", "/"),
    readFileSync(`${PUZZLES}/${path}`, "utf8"),
  ]);
  return JSON.stringify(Object.fromEntries(texts)).replaceAll("<", "\\u003c");
}

const script = await bundled("src/main.ts", {
  WORKER_SOURCE: JSON.stringify(await bundled("src/worker/main.ts")),
});
const loader = await bundled("src/loader.ts", {
  UNPACKER_SOURCE: JSON.stringify(await bundled("src/worker/unpacker.ts")),
});

const parts = new Map([
  ["hashes", [loader, script].map(allowed).join(" ")],
  ["style", await bundled("src/styles/all.css")],
  ["shipped", shipped()],
  ["script", packed("script", gzipSync(script, { level: 9 }))],
  ["core", packed("core", readFileSync("generated/core.wasm.zst"))],
  ["licences", packed("licences", gzipSync(licences(), { level: 9 }))],
  ["loader", loader],
]);
const page = readFileSync("src/page.template", "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (whole, /** @type {string} */ name) => parts.get(name) ?? whole,
);

const [bytes, output = "lastone.html"] = [Buffer.byteLength(page), process.argv[2]];
writeFileSync(output, page);
console.log(`Wrote ${output}: ${(bytes / 1e6).toFixed(2)} MB`);
if (bytes >= MOST_BYTES) throw new Error("the page should be under 5 MB");
