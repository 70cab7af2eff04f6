import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, button, download, test } from "./support";

for (const share of [0.5, 0.99]) {
  test(`a page with ${100 * share}% of its bytes says that it is incomplete`, async ({ page }) => {
    const [whole, path] = [readFileSync(PAGE), test.info().outputPath("cut.html")];
    writeFileSync(path, whole.subarray(0, Math.floor(whole.length * share)));
    await page.goto(pathToFileURL(path).href);
    await expect(page.getByText("the file is incomplete")).toBeVisible();
  });
}

test("the page carries its own licence, and those of its libraries", async ({ page }) => {
  await button(page, "Settings").click();
  const { text } = await download(button(page, "Licences"));
  for (const library of ["lastone", "encoding_rs", "@codemirror/view", "fzstd"]) {
    expect(text).toMatch(new RegExp(`^${library} [\\d.]+: .*MIT`, "m"));
  }
  expect(text).toContain("Marijn Haverbeke");
  expect(text).not.toMatch(/^(clap|eslint) /m);
});
