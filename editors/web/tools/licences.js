// The notices that the page's libraries ask to have passed on with it.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null }} Manifest */
/** @typedef {Manifest & { folder: string }} Library */

const CORE = "--locked --manifest-path ../../Cargo.toml --no-default-features --features web";
const BROWSER = "wasm32-unknown-unknown";

/** @type {(json: string) => unknown} */
const parse = JSON.parse;

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", `${command} ${CORE}`.split(" "), { encoding: "utf8", maxBuffer: Infinity });

/** @returns {Library[]} */
function crates() {
  const tree = cargo(`tree --target ${BROWSER} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = /** @type {{ packages: (Manifest & { manifest_path: string })[] }} */ (
    parse(cargo(`metadata --format-version 1 --filter-platform ${BROWSER}`))
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Library[]} */
function npmPackages() {
  const { packages } = /** @type {{ packages: Record<string, Manifest & { dev?: true }> }} */ (
    parse(readFileSync("package-lock.json", "utf8"))
  );
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, it]) => ({ ...it, folder, name: folder.replace(/.*node_modules\//, "") }));
}

/** @param {string} folder */
const noticesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());

/** Every library with its licence, and then each notice once, under those that carry it. */
export function licences() {
  const libraries = [...crates(), ...npmPackages()];
  /** @type {Map<string, string[]>} */
  const carriers = new Map();
  for (const { name, folder } of libraries) {
    for (const notice of noticesIn(folder)) {
      carriers.set(notice, [...(carriers.get(notice) ?? []), name]);
    }
  }
  const list = libraries.map((it) => `${it.name} ${it.version}: ${it.license ?? "see below"}`);
  const notices = Array.from(carriers, ([notice, names]) => `${names.join(", ")}\n\n${notice}`);
  return [list.join("\n"), ...notices].join(`\n\n${"=".repeat(78)}\n\n`) + "\n";
}
