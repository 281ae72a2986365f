// What commit a1312fd wrote into links, storage and messages, recorded from its page. All of it must
// keep working: mend the product, never these recordings.

import { expect, expectState, test } from "../fixtures.js";

const LINKS = {
  present: "?p=HOMME%20%2B%20FEMME%20%3D%20PARIT%C3%89&lang=fr&view=present&step=3",
  columns: "?p=%20%20TWO%0A%2B%20TWO%0A-----%0A%20FOUR&lang=en&theme=light",
  game: "?p=SEND%20%2B%20MORE%20%3D%20MONEY&lang=en&mode=play",
  squareGame: "?p=magic%2015%20%2A%2035%20%7C%2050%20%2A%20%2A%20%7C%2025%20%2A%20%2A&lang=en&mode=play",
  embed: "?p=TWO%2BTWO%3DFOUR&lang=en&view=embed",
  worksheet:
    "?p=SEND%2BMORE%3DMONEY&lang=en&mode=worksheet&sheet=1-key-reasoning%1ESEND%2BMORE%3DMONEY%1EPEAR%2BTEA%3DTART%3B%20T%3D8%3B%20E%3D4%1E43%3F%2B%3F%3F8%3D839%1Emagic%202%2F3%20%2A%20%2A%20%7C%203%2F2%205%2F6%20%2A%20%7C%201%2F3%20%2A%20%2A",
};

const STORAGE = {
  "retenue.play:SEND + MORE = MONEY": "1\nM\t1\nO\t0\ncarry 2 1\t1\nnot S\t3",
  "retenue.play:4?7+?8?=1?23": "1\nd\t3",
  "retenue.play:magic 15 * 35 | 50 * * | 25 * *": "1\n1\t40",
};

/** The wording of `text` is free to change. */
const RESULTS = [
  { puzzle: "TWO+TWO=FOUR", state: "done", count: 7 },
  { puzzle: "magic 15 * 35 | 50 * ? | 25 * *", state: "done", count: 1 },
  { puzzle: "magic * * * | * * * | * * *", state: "done", count: null },
  { puzzle: "A+B=CDE", state: "done", count: 0 },
  { puzzle: "SEND+(MORE", state: "error", count: 0 },
];

test("a link opens its puzzle, with its language, view, step and theme", async ({ page }) => {
  await page.goto(LINKS.present);
  await expectState(page, "done", 8);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("#steps [aria-current=step]")).toBeVisible();
  await expect(page).toHaveURL(/#p=HOMME%20%2B%20FEMME%20%3D%20PARIT%C3%89&lang=fr&view=present&step=3/);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(LINKS.columns);
  await expectState(page, "done", 7);
  await expect(page.locator("#puzzle")).toHaveValue("  TWO\n+ TWO\n-----\n FOUR");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a link typed by hand keeps its pluses, and a step past the end opens at the last", async ({ page }) => {
  await page.goto("?p=SEND+MORE=MONEY&step=500");
  await expectState(page, "done", 1);
  await expect(page.locator("#puzzle")).toHaveValue("SEND+MORE=MONEY");
  await expect(page.locator("#solutions li")).toHaveText(["9567 + 1085 = 10652"]);
  await expect(page.locator("#steps li").first()).toBeVisible();
});

test("a worksheet's link opens with its four puzzles and its key", async ({ page }) => {
  await page.goto(LINKS.worksheet);
  await expect(page.locator("#print")).toBeEnabled();
  await expect(page.locator("#sheet .figure, #sheet .square")).toHaveCount(4);
  await expect(page.locator("#sheet")).toContainText(/T\s=\s8.*E\s=\s4/s);
  await expect(page.locator("#key")).toContainText("9567");
});

test("stored games open whole: digits, carries, struck digits, blanks and cells", async ({ page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORAGE);
  const field = (name) => page.getByRole("textbox", { name, exact: true }).first();
  await page.goto(LINKS.game);
  await expect(field("M")).toHaveValue("1");
  await expect(field("O")).toHaveValue("0");
  await expect(field("Carry in the tens")).toHaveValue("1");
  await expect(page.getByLabel("S is not 3")).toHaveAttribute("aria-pressed", "true");
  await page.goto("?p=4?7+?8?=1?23&mode=play");
  await expect(field("d")).toHaveValue("3");
  await page.goto(LINKS.squareGame);
  await expect(page.locator("#grid input").nth(1)).toHaveValue("40");
});

test("a sandboxed frame and its host exchange the same messages", async ({ page, site }) => {
  await page.setContent("<h1>A blog</h1>");
  const exchange = async ([source, puzzles]) => {
    const heard = [];
    const frame = Object.assign(document.createElement("iframe"), { src: source, sandbox: "allow-scripts" });
    document.body.append(frame);
    await new Promise((resolve) =>
      addEventListener("message", ({ data }) => {
        heard.push(data);
        if (data.type !== "retenue:result") return;
        if (puzzles.length === 0) resolve();
        else frame.contentWindow.postMessage({ type: "retenue:set", puzzle: puzzles.shift() }, "*");
      }),
    );
    return heard;
  };
  const heard = await page.evaluate(exchange, [site + LINKS.embed, RESULTS.slice(1).map(({ puzzle }) => puzzle)]);
  expect(heard[0]).toEqual({ type: "retenue:ready" });
  expect(heard).toContainEqual({ type: "retenue:height", height: expect.any(Number) });
  expect(heard.filter(({ type }) => type === "retenue:result")).toEqual(
    RESULTS.map((result) => ({ type: "retenue:result", ...result, text: expect.stringMatching(/\w/) })),
  );
});
