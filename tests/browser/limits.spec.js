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

test("input at the limits is solved", async ({ page }) => {
  await open(page, "");
  await page.locator("#puzzle").fill(`${"A+".repeat(8_999)}A=BCCC`);
  await expectState(page, "done", 1);
  await page.locator("#puzzle").fill(`${"A".repeat(200)}+${"A".repeat(200)}=${"B".repeat(200)}`);
  await expectState(page, "done", 4);
  await page.locator("#puzzle").fill(`${"(".repeat(50)}A+A${")".repeat(50)}=B`);
  await expectState(page, "done", 4);
});

test("streaming and a thousand quick edits leave memory flat", async ({ page }) => {
  test.setTimeout(600_000);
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
  await edit(120);
  const before = await stream(2_000);
  await edit(1_000);
  const after = await stream(5_000);
  expect(after.wasm - before.wasm).toBeLessThan(1 << 19);
  expect(after.heap - before.heap).toBeLessThan(1 << 20);
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(page.workers().length).toBeLessThanOrEqual(2);
});
