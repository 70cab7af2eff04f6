// The page's size and speed, beside the native program. It fails if two answers differ, but not
// for a missed target.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { type Browser, type Page, expect, test } from "@playwright/test";
import { ADDRESS, PAGE, PROGRAM, button } from "../tests/support";

const ROUNDS = 5;

const heaps = ["a", "b", "c"].map((heap) => `move ${heap} -= k for k in 1..=3`).join("; ");
const pairs = ["a -= 1, b", "a -= 1, c", "b -= 1, c"].map((both) => `move ${both} -= 1`).join("; ");

const domineering = "first: place d for d in tiles(1, 2); second: place d for d in tiles(2, 1)";
const lastTwo = "erase x for x in blackboard if len(blackboard) > 2";
const byFives = "result if sum(blackboard) % 5 == 0 then first else second";

const dominoes = (size: string) => `grid ${size}; place t for t in tiles([a1, b1]); ask grundy`;

/** The line that is timed, and any that the page is given before it. */
const SEARCHES: Record<string, string | [string, ...string[]]> = {
  "three heaps, 10^6 positions": `state a = 99, b = 99, c = 99; ${heaps}; ${pairs}; ask grundy`,
  "Domineering 7 × 7": `grid 7 7; ${domineering}; method search; ask winner`,
  "Cram 5 × 7": "grid 7 5; place d for d in runs(2); method search; ask winner",
  "the last two of 1 to 23": `blackboard 1..=23; ${lastTwo}; ${byFives}; method search; ask winner`,
  "octal 0.161 at 10^6": "octal 0.161 total 10^6; ask grundy",
  "take a square, at 10^6": "take [k * k for k in 1..=1000] total 10^6; ask grundy",
  "wythoff 2500 2500, Grundy value": "wythoff 2500 2500; ask grundy",
  "both ends, 50,000 values":
    "take 1..=3 from ends, values [k * k % 1001 for k in 1..=50000]; ask winner",
  "a sum of 10^7 terms": "ask sum(k * k % 7 for k in 1..=10^7)",
  "dominoes on a 4 × 5 board": dominoes("4 5"),
  "the same, after two other boards": [dominoes("4 5"), dominoes("3 6"), dominoes("3 7")],
};

const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
const lastWord = (said: string) => said.trim().split(/\s/).at(-1) ?? said;
const verdict = (isMet: boolean) => (isMet ? "met" : "**missed**");

/** From the start of loading, in a browser that has never seen the page. */
async function firstAnswer(browser: Browser): Promise<number> {
  const fresh = await browser.browserType().launch(test.info().project.use.launchOptions);
  const page = await fresh.newPage({ offline: true });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".explained .prose")) return;
      observer.disconnect();
      requestAnimationFrame(() => performance.mark("answered"));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(ADDRESS);
  const marked = await page.waitForFunction(
    () => performance.getEntriesByName("answered")[0]?.startTime,
    null,
    { polling: 500 },
  );
  const milliseconds = (await marked.jsonValue()) ?? NaN;
  await fresh.close();
  return milliseconds;
}

/** From Enter to the answer. */
async function enter(page: Page, text: string): Promise<number> {
  await page.getByRole("textbox", { name: "Prompt" }).fill(text);
  return page.locator(".log").evaluate(async (log) => {
    const began = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(log, { childList: true });
      log.parentElement?.querySelector("form")?.requestSubmit();
    });
    return performance.now() - began;
  });
}

/** At the prompt of a page that has just been opened. */
async function inPage(browser: Browser, text: string, before: string[]): Promise<[number, string]> {
  const page = await browser.newPage({ offline: true, locale: "en" });
  await page.goto(ADDRESS);
  await expect(page.getByText("No problems found")).toBeVisible();
  await button(page, "Explore").click();
  await button(page, "Prompt").click();
  for (const line of before) await enter(page, line);
  const milliseconds = await enter(page, text);
  const said = await page.locator(".exchange .prose").last().innerText();
  await page.close();
  return [milliseconds, lastWord(said)];
}

function atNativePrompt(input: string): string {
  return lastWord(execFileSync(PROGRAM, ["--lang", "en"], { input, encoding: "utf8" }));
}

test("size and first answer", async ({ browser }) => {
  const megabytes = statSync(PAGE).size / 1e6;
  row("Size", `${megabytes.toFixed(2)} MB`, `5 MB, ${verdict(megabytes < 5)}`);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(Math.round(await firstAnswer(browser)));
  const middle = times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
  row("First answer", `${middle} ms (${times.join(", ")})`, `1 s, ${verdict(middle < 1000)}`);
});

for (const [name, lines] of Object.entries(SEARCHES)) {
  const [text, ...before] = typeof lines === "string" ? [lines] : lines;
  test(name, async ({ browser }) => {
    let [ours, native] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      const expected = atNativePrompt(text);
      native = Math.min(native, performance.now() - began);
      const [milliseconds, answer] = await inPage(browser, text, before);
      expect(answer).toBe(expected);
      ours = Math.min(ours, milliseconds);
    }
    const ratio = ours / native;
    row(
      name,
      `${ours.toFixed(0)} / ${native.toFixed(0)}`,
      `${ratio.toFixed(2)}×`,
      `2×, ${verdict(ratio <= 2)}`,
    );
  });
}
