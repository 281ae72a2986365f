// The page while its file is still arriving.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect, expectState } from "./fixtures.js";

const FIRST_PART = 'data-part="first">';
const AFTER_FIRST_PART = '<style id="late">';

/** A host that sends the page up to a given text, and the rest when told. */
const test = base.extend({
  host: async ({ page }, use) => {
    const html = await readFile("dist/index.html", "utf8");
    let [sent, response] = [0];
    const sendUpTo = (text) => {
      const end = html.indexOf(text, html.indexOf("</script>")) + text.length;
      response.write(html.slice(sent, end));
      sent = end;
    };
    const server = createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use({
      async open(fragment, text) {
        server.once("request", (_, started) => {
          response = started.writeHead(200, { "content-type": "text/html" });
          sendUpTo(text);
        });
        await page.goto(`http://127.0.0.1:${server.address().port}/${fragment}`, { waitUntil: "commit" });
      },
      finish: () => response.end(html.slice(sent)),
      hangUp: () => response.end(),
    });
    server.close().closeAllConnections();
  },
});

test("the box takes typing before any wasm has arrived, and keeps it and the caret", async ({ page, host }) => {
  await host.open("", FIRST_PART);
  await page.locator("#puzzle").click();
  await page.keyboard.type("TWO=FOUR");
  await page.keyboard.press("Home");
  host.finish();
  await page.locator("#status").waitFor();
  await page.keyboard.type("TWO+");
  await expect(page.locator("#puzzle")).toHaveValue("TWO+TWO=FOUR");
  await expectState(page, "done", 7);
});

test("someone about to type does not write into the example", async ({ page, host }) => {
  await host.open("", FIRST_PART);
  await page.locator("#puzzle").click();
  host.finish();
  await page.locator("#status").waitFor();
  await page.keyboard.type("TO+GO=OUT");
  await expect(page.locator("#puzzle")).toHaveValue("TO+GO=OUT");
});

test("an embed shows no box meanwhile", async ({ page, host }) => {
  await host.open("#p=TO+GO=OUT&view=embed", FIRST_PART);
  await expect(page.getByText("Loading")).toBeVisible();
  await expect(page.locator("#puzzle")).toHaveCount(0);
});

test("puzzles of each kind are solved before the end of the file, and explained after", async ({ page, host }) => {
  await host.open("#p=magic 15 * 35 | 50 * * | 25 * *", AFTER_FIRST_PART);
  await expectState(page, "done", 1);
  for (const [puzzle, count] of [
    ["ABCD*4=DCBA", 1],
    ["TWO+TWO=FOUR; max FOUR", 1],
    ["HOMME + FEMME = PARITÉ", 8],
  ]) {
    await page.locator("#puzzle").fill(puzzle);
    await expectState(page, "done", count);
  }
  await expect(page.locator("#steps li")).toHaveCount(0);
  host.finish();
  await expect(page.locator("#steps li").first()).toBeVisible();
});

test("a worksheet waits for the end of the file", async ({ page, host }) => {
  await host.open("#mode=worksheet&sheet=1-key%1ETO%2BGO%3DOUT", AFTER_FIRST_PART);
  await expect(page.locator("#root")).toContainText("Loading");
  host.finish();
  await expect(page.locator("#key")).toContainText("one solution");
});

test("a file that is cut short says so, and what was typed stays", async ({ page, host, errors }) => {
  await host.open("", FIRST_PART);
  await page.locator("#puzzle").fill("TO+GO=OUT");
  host.hangUp();
  await expect(page.getByText("Only a part of this page has arrived")).toBeVisible();
  await expect(page.locator("#puzzle")).toHaveValue("TO+GO=OUT");
  expect(errors.splice(0)).toHaveLength(1);
});
