import { memoryOf, watchMemory } from "../../scripts/lib/memory.js";
import { ENDLESS, expect, expectState, open, test } from "./fixtures.js";

test("a worker that dies is replaced, with a message, and nothing typed is lost", async ({ page, errors }) => {
  await open(page, ENDLESS);
  await expect(page.locator("#solutions li")).toHaveCount(50);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      performance.now = () => {
        throw new Error("broken on purpose");
      };
    });
  }
  await expectState(page, "error");
  await expect(page.getByRole("alert")).toContainText("has been restarted");
  await expect(page.locator("#puzzle")).toHaveValue(ENDLESS);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#solutions li")).toHaveCount(50);
  await expectState(page, "working");
  expect(errors.splice(0).filter((error) => !error.includes("broken on purpose"))).toEqual([]);
});

test("a worker that hangs does not hold up the next puzzle", async ({ page }) => {
  await open(page, ENDLESS);
  await expect(page.locator("#solutions li")).toHaveCount(50);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      globalThis.postMessage = () => {};
    });
  }
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expectState(page, "done", 7);
});

const pastLimits = {
  "20,000": `${"A+".repeat(10_000)}A=B`,
  200: `${"A".repeat(201)}+B=C`,
  50: `${"(".repeat(51)}A${")".repeat(51)}=B`,
  8: `magic ${Array(9).fill("* * * * * * * * *").join(" | ")}`,
};

test("input past a limit is refused by its name, and stays", async ({ page }) => {
  await open(page, "");
  for (const [limit, text] of Object.entries(pastLimits)) {
    await page.locator("#puzzle").fill(text);
    await expect(page.locator("#refusal")).toContainText(limit);
    await expectState(page, "error");
    await expect(page.locator("#puzzle")).toHaveValue(text);
  }
});

const TEN_MEGABYTES = { piece: "SEND+MORE\n", times: 1_000_000 };

test("an oversized paste or file is turned away from each field, which keeps its text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "");
  await page.evaluate(({ piece, times }) => navigator.clipboard.writeText(piece.repeat(times)), TEN_MEGABYTES);
  const notice = page.locator("#oversized");
  for (const [puzzle, mode, selector, limit] of [
    ["TO+GO=OUT", "solve", "#puzzle", "20,000"],
    ["magic 8 * * | * 5 * | * * *", "solve", "#cell-0", "20,000"],
    ["TO+GO=OUT", "make", "#make-words", "8 MB"],
  ]) {
    await open(page, puzzle, { mode });
    const field = page.locator(selector);
    const before = await field.inputValue();
    await field.press("Control+v");
    await expect(notice).toContainText(limit);
    await expect(field).toHaveValue(before);
    await field.click();
    await expect(notice).toHaveCount(0);
  }
  // A drop, and a phone's keyboard, raise no paste event.
  await page.keyboard.insertText("A".repeat(100_000));
  await expect(notice).toContainText("50,000");
  await expect(page.locator("#make-words")).toHaveValue("");
  const buffer = Buffer.from(TEN_MEGABYTES.piece.repeat(TEN_MEGABYTES.times));
  await page.locator("#make-file").setInputFiles({ name: "words.txt", mimeType: "text/plain", buffer });
  await expect(notice).toContainText("8 MB");
});

test("an oversized link or message is refused by its limit", async ({ page, site }) => {
  // Chromium opens no address of more than 2 MB.
  await page.goto(`index.html#p=${"SEND+MORE%0A".repeat(150_000)}`);
  await expect(page.locator("#refusal")).toContainText("20,000");

  await page.goto("LICENSES.txt");
  const exchange = ([src, { piece, times }]) => {
    const frame = Object.assign(document.createElement("iframe"), { src });
    document.body.append(frame);
    const message = { type: "retenue:set", puzzle: piece.repeat(times) };
    return new Promise((resolve) =>
      addEventListener("message", ({ data }) => {
        if (data.type === "retenue:ready") frame.contentWindow.postMessage(message, "*");
        if (data.state === "error") resolve(data.text);
      }),
    );
  };
  expect(await page.evaluate(exchange, [`${site}#view=embed&edit=1`, TEN_MEGABYTES])).toContain("20,000");
});

test("input at the limits is solved", async ({ page }) => {
  await open(page, "");
  await page.locator("#puzzle").fill(`${"A+".repeat(8_999)}A=BCCC`);
  await expectState(page, "done", 1);
  await page.locator("#puzzle").fill(`${"A".repeat(200)}+${"A".repeat(200)}=${"B".repeat(200)}`);
  await expectState(page, "done", 4);
  await page.locator("#puzzle").fill(`${"(".repeat(50)}A+A${")".repeat(50)}=B`);
  await expectState(page, "done", 4);
});

test("streaming and hundreds of quick edits leave memory flat", async ({ page }) => {
  test.slow();
  await watchMemory(page);
  await open(page, "");
  const edit = (count) =>
    page.evaluate(
      async ([count, endless]) => {
        const box = document.getElementById("puzzle");
        const texts = ["SEND+MORE=MONEY", "AB+CD=EF", "AB+", endless, "magic 15 * 35 | 50 * * | 25 * *", "A)B"];
        for (let index = 0; index < count; index++) {
          box.value = texts[index % texts.length];
          box.dispatchEvent(new Event("input"));
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
      },
      [count, ENDLESS],
    );
  const stream = async (milliseconds) => {
    await page.locator("#puzzle").fill(ENDLESS);
    await expect(page.locator("#solutions li")).toHaveCount(50);
    await page.waitForTimeout(milliseconds);
    return memoryOf(page);
  };
  await edit(60);
  const before = await stream(1_000);
  await edit(240);
  const after = await stream(3_000);
  expect(after.wasm - before.wasm).toBeLessThanOrEqual(1 << 17);
  expect(after.heap - before.heap).toBeLessThan(1 << 18);
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(page.workers().length).toBeLessThanOrEqual(2);
});
