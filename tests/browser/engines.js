// The main flows in Firefox or WebKit as installed, which Playwright cannot drive: it needs builds
// of its own. This speaks WebDriver to geckodriver or WebKitWebDriver. Run by scripts/browser-test.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/server.js";

const engine = process.argv[2];
const { program, capabilities } = {
  firefox: { program: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
}[engine];
const PAGE_DOWN = "\uE00F";

/** Tries again until `attempt` stops throwing. */
async function eventually(attempt) {
  for (let left = 100; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0) throw error;
      await sleep(200);
    }
  }
}

const [site, spare] = await Promise.all([serve({ folder: ".", path: "/maths/" }), serve()]);
spare.close();
const driver = spawn(program, [`--port=${new URL(spare.url).port}`], { stdio: "ignore" });
process.on("exit", () => driver.kill());

async function call(path, body, method = body ? "POST" : "GET") {
  const headers = { "content-type": "application/json" };
  const response = await fetch(spare.url + path, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path} ${JSON.stringify(body) ?? ""}: ${value.error} ${value.message}`);
  return value;
}

let session;
const send = (path, body, method) => call(`session/${session.sessionId}${path}`, body, method);

async function startBrowser() {
  session = await call("session", { capabilities: { alwaysMatch: capabilities } });
  await send("/window/rect", { width: 1280, height: 900 });
}

await eventually(() => call("status"));
await startBrowser();
console.log(session.capabilities.browserName, session.capabilities.browserVersion);

after(async () => {
  await send("", undefined, "DELETE");
  driver.kill();
  site.close();
});

const run = (script, ...args) => send("/execute/sync", { script, args });
const find = (value) => eventually(() => send("/element", { using: "css selector", value }));
const act = async (selector, action, body = {}) =>
  send(`/element/${Object.values(await find(selector))[0]}/${action}`, body);
const link = (fragment) => `${site.url}dist/index.html#lang=en&${fragment}`;
/** By way of another page, since a new fragment alone would not load this one afresh. */
const visit = async (url) => {
  await send("/url", { url: `${site.url}dist/LICENSES.txt` });
  await send("/url", { url });
};
const open = async (fragment) => {
  await visit(link(fragment));
  await find("#root .app");
};
const solved = (count) => find(`#status[data-state=done][data-count="${count}"]`);
const counts = (selector, count) =>
  eventually(async () =>
    assert.equal(await run("return document.querySelectorAll(arguments[0]).length", selector), count),
  );

async function keepScreenshot(name) {
  await mkdir("target/engines", { recursive: true });
  await writeFile(`target/engines/${engine}-${name}.png`, await send("/screenshot"), "base64");
}

/**
 * A flow that fails leaves a screenshot. One whose browser dies gets a new browser and a second
 * try, since WebKitGTK's painter now and then crashes by itself: a page that kills it does so again.
 */
function flow(name, steps) {
  test(name, async (context) => {
    for (let triesLeft = 1; ; triesLeft--) {
      try {
        return await steps();
      } catch (error) {
        try {
          await keepScreenshot(`failed-${name.replace(/\W+/g, "-")}`);
        } catch {
          context.diagnostic(`The browser died, after: ${error.message}`);
          await send("", undefined, "DELETE").catch(() => {});
          await startBrowser();
          if (triesLeft > 0) continue;
        }
        throw error;
      }
    }
  });
}

flow("a cryptarithm is typed, solved and followed step by step", async () => {
  await open("p=");
  await act("#puzzle", "value", { text: "SEND+MORE=MONEY" });
  await solved(1);
  await act("button.icon.primary:not([aria-disabled])", "click");
  await find(".figure .deduced");
  await keepScreenshot("cryptarithm");
});

flow("an endless search streams and stops", async () => {
  await open(`p=${encodeURIComponent("ABCDEFGH*IJ>KLMNOP*QRST; base 30")}`);
  await counts("#solutions li", 50);
  await act("#stop", "click");
  await find("#status[data-state=stopped]");
});

flow("a square completes as it is typed", async () => {
  await open(`p=${encodeURIComponent("magic * * 35 | 50 * * | 25 * *")}`);
  await act("#grid input", "value", { text: "15" });
  await solved(1);
  await find("#steps li");
  await keepScreenshot("square");
});

flow("Present reveals a step at a time, and a reload keeps it", async () => {
  await open("p=DONALD+GERALD=ROBERT&view=present");
  await find("button.icon.primary:not([aria-disabled])");
  await counts("#steps [aria-current=step]", 0);
  const press = ["keyDown", "keyUp"].map((type) => ({ type, value: PAGE_DOWN }));
  await send("/actions", { actions: [{ type: "key", id: "clicker", actions: [...press, ...press] }] });
  // The address follows the page a third of a second late.
  await sleep(1000);
  const step = async () => {
    await find("#steps [aria-current=step]");
    return run("return document.querySelector('#steps [aria-current=step]').textContent");
  };
  const before = await step();
  await send("/refresh", {});
  assert.equal(await step(), before);
  await keepScreenshot("present");
});

flow("a sandboxed embed takes a puzzle from its host, and tells it the result and its height", async () => {
  await send("/url", { url: `${site.url}docs/example-host.html` });
  const hears = (count) =>
    eventually(async () => assert.equal(await run("return document.querySelector('output').textContent"), count));
  await hears("1");
  await act("button", "click");
  await hears("7");
  // The height that the frame asks for may be the one that it was given, so load it again with none.
  const reload = "const [frame] = arguments; frame.removeAttribute('height'); frame.replaceWith(frame)";
  await run(reload, await find("#second"));
  await find("#second[height]");
  await keepScreenshot("embed");
});

flow("Share's preview loads, though its address differs from the page's only after #", async () => {
  await open("p=TWO+TWO=FOUR");
  await act("#share", "click");
  await run("for (const details of document.querySelectorAll('dialog details')) details.open = true");
  await send("/frame", { id: await find("dialog iframe") });
  await solved(7);
});

async function tap(selector) {
  const origin = await find(selector);
  await run("arguments[0].scrollIntoView({ block: 'center' })", origin);
  const pointerType = "touch";
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...press];
  await send("/actions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });
}

/** In a frame, since these browsers' windows cannot be made as narrow. */
async function openOnPhone(fragment) {
  await send("/url", { url: `${site.url}dist/LICENSES.txt` });
  const frame = { src: link(fragment), width: 360, height: 640, style: "border: 0" };
  await run("document.body.replaceChildren(Object.assign(document.createElement('iframe'), arguments[0]))", frame);
  await send("/frame", { id: await find("iframe") });
}

const fitsTheWidth = async () => assert.ok(await run("return document.documentElement.scrollWidth <= 360"));

flow("on a phone, taps step through the reasoning", async () => {
  await openOnPhone("p=SEND+MORE=MONEY");
  await solved(1);
  await tap("button.icon.primary:not([aria-disabled])");
  await find("#steps [aria-current=step]");
  await fitsTheWidth();
  await keepScreenshot("phone");
});

flow("on a phone, taps play a digit", async () => {
  await openOnPhone("p=SEND+MORE=MONEY&mode=play");
  await tap("input[aria-label=M]");
  await tap(".play-pad button:nth-of-type(2)");
  const digits = () => run("return [...document.querySelectorAll('input[aria-label=M]')].map((m) => m.value)");
  await eventually(async () => assert.deepEqual(await digits(), ["1", "1"]));
  await fitsTheWidth();
  await keepScreenshot("phone-play");
});

// WebKitWebDriver has no command to print, and pdftotext comes with Poppler.
if (engine === "firefox" && !spawnSync("pdftotext", ["-v"]).error) {
  flow("a printer gets each case and the conclusion, however few steps were followed", async () => {
    await open("p=HOMME+FEMME=PARITE&step=2");
    await find("#steps [aria-current=step]");
    const input = Buffer.from(await send("/print", {}), "base64");
    const printed = spawnSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).stdout;
    // Firefox draws bold type as outlines, which leave no text.
    for (const words of [/different digit/, /34880 \+ 90880 = 125760/, /8 in all/]) assert.match(printed, words);
  });
}

flow("the page works from disk", async () => {
  await send("/url", { url: `${pathToFileURL("dist/index.html")}#p=TWO+TWO=FOUR` });
  await solved(7);
  await find("#steps li");
});
