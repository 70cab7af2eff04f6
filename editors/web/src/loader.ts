// The one script that is not compressed. The page's policy knows the other by its hash.

import { packed, unpackedText } from "./core/packed";
import { workerOf } from "./core/spawn";

declare const UNPACKER_SOURCE: string;

const UNSUPPORTED = [
  "lastone cannot start. Either this browser is too old, or the file is incomplete: try a current Chrome, Edge, Firefox or Safari, or download the page again.",
  "lastone 无法启动。可能是浏览器太旧，也可能是文件不完整：请换用新版的 Chrome、Edge、Firefox 或 Safari，或重新下载本页。",
];

const make = (tag: string, textContent: string) =>
  Object.assign(document.createElement(tag), { textContent });

const isRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Its worker starts while the file is being read, and unpacks while the page is being drawn. */
function compileCore(): Promise<WebAssembly.Module> {
  return new Promise((resolve, reject) => {
    const unpacker = workerOf(UNPACKER_SOURCE);
    unpacker.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
    unpacker.onerror = unpacker.onmessageerror = () => reject(new Error("no worker could start"));
    void isRead.then(() => unpacker.postMessage(packed("core")));
  });
}

async function load() {
  globalThis.lastoneCore = compileCore();
  // It is told by whoever needs the core.
  lastoneCore.catch(() => undefined);
  await isRead;
  document.body.append(make("script", await unpackedText("script")));
}

load().catch(() => {
  const said = Object.assign(make("div", ""), { className: "empty" });
  said.append(...UNSUPPORTED.map((sentence) => make("p", sentence)));
  document.body.append(said);
});
