import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

export const inRepository = (path: string) => resolve(import.meta.dirname, "../../..", path);

export const PAGE = process.env.LASTONE_PAGE ?? inRepository("lastone.html");
export const PROGRAM = process.env.LASTONE ?? inRepository("target/debug/lastone");
export const ADDRESS = pathToFileURL(PAGE).href;

/** Every test also fails on a request to a network, a broken policy or an uncaught error. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      if (!/^(file|blob|data|about):/.test(request.url())) faults.push(request.url());
    });
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  page: async ({ page }, use) => {
    await page.goto(ADDRESS);
    await use(page);
  },
});

/** What the command line prints. */
export function lastone(...words: string[]): string {
  const language = words.includes("--lang") ? [] : ["--lang", "en"];
  const { status, stdout, stderr, error } = spawnSync(PROGRAM, [...words, ...language], {
    encoding: "utf8",
  });
  expect(status, error?.message ?? stderr).toBe(0);
  return stdout;
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const editor = (page: Page) => page.locator(".cm-content");
export const explanation = (page: Page) => page.locator(".explained:not(.stale)");
export const preview = (page: Page) =>
  page.frameLocator(".preview:not(.stale) iframe:visible").locator("body");

export async function write(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

type Files = Parameters<Page["setInputFiles"]>[1];

export const file = (name: string, contents: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(contents),
});

export async function choose(opener: Locator, files: Files) {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files);
}

export async function open(page: Page, files: Files) {
  await choose(page.locator(".top .actions button").nth(1), files);
}

export async function openShipped(page: Page, path: string) {
  // The title tells when the file is open, so it must not be that of the example already.
  await expect(editor(page)).toBeVisible();
  await page.evaluate(() => (document.title = ""));
  await open(page, inRepository(path));
  await expect(page).toHaveTitle(new RegExp(`^${path.replace(/.*\//, "")}`));
}

export async function download(trigger: Locator) {
  const [saved] = await Promise.all([
    trigger.page().waitForEvent("download", { timeout: 240_000 }),
    trigger.click(),
  ]);
  const path = test.info().outputPath(saved.suggestedFilename());
  await saved.saveAs(path);
  return { name: saved.suggestedFilename(), path, text: readFileSync(path, "utf8") };
}

export const savedText = async (page: Page) => (await download(button(page, "Save"))).text;

/** A question whose work goes on until it reaches a limit. */
export const ENDLESS_SEARCH = "ask sum(k * k % 7 for k in 1..=10^12)";
