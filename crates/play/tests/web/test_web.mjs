// Plays the web build in headless Chromium. SITE is the built folder; PLAYWRIGHT holds playwright-core.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";

import { watch } from "./scene.mjs";
import { serve } from "./site.mjs";

const { chromium } = createRequire(join(process.env.PLAYWRIGHT, "index.js"))("playwright-core");
/** What the server does to a file before it sends it. */
let alter = (_name, body) => body;
const { server, address } = await serve((name, body) => alter(name, body));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(async () => {
  await browser.close();
  server.close();
});
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 900, height: 640 } };

/** Runs `steps` on a fresh page, which must raise no error. */
async function visit(query, device, steps, prepare = () => {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-GB", permissions, serviceWorkers: "block", ...device });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const poll = (check, argument) => page.waitForFunction(check, argument, { polling: 50 });
    const { errors, until, expect, locate } = watch(page, poll);
    await prepare(page);
    await page.goto(`${address}?${query}&trace`);
    const place = async (label, across) => (await locate(label, across)).map((length) => length / (device.deviceScaleFactor ?? 1));
    const press = async (label) => {
      // Two presses in quick succession would be taken for a double click.
      await page.waitForTimeout(450);
      await (device.hasTouch ? page.touchscreen.tap(...(await place(label))) : page.mouse.click(...(await place(label))));
    };
    const saved = (name, part) => until(part, ([name, part]) => localStorage.getItem(`tiles-and-stones/${name}`)?.includes(part), [name, part]);
    await until("the first frame", () => window.scene);
    await steps({ page, until, expect, place, press, saved });
    assert.deepEqual(errors, []);
  } finally {
    alter = (_name, body) => body;
    await context.close();
  }
}

test("2048 is playable before its weights arrive, and resumes after a reload", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route("**/4x4.net?*", (route) => held.then(() => route.continue()));
  await visit("2048&seed=7", DESKTOP, async ({ page, expect }) => {
    await page.keyboard.press("h");
    await expect("Loading the AI");
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "a", "s", "d"]) await page.keyboard.press(key);
    // The same seed and moves score 20 on the desktop.
    await expect("20 Best");
    release();
    await page.keyboard.press("h");
    await expect("%");
    assert.ok(!(await page.evaluate(() => scene.texts.join(" "))).includes("could not be downloaded"));
    await page.keyboard.press("w");
    await expect("Moves 8");
    await page.reload();
    await expect("Moves 8");
  }, prepare);
});

test("a failed download of the weights can be tried again", async () => {
  await visit("2048", DESKTOP, async ({ page, expect, press }) => {
    alter = () => null;
    await page.keyboard.press("h");
    await expect("could not be downloaded");
    alter = (_name, body) => body;
    await press("Try again");
    await expect("%");
  });
});

test("a failed download of the program can be tried again", async () => {
  for (const missing of ["play.wasm", "host.js"]) {
    const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
    alter = (name, body) => (name === missing ? null : body);
    await page.goto(`${address}?trace`);
    await page.getByText("could not be downloaded").waitFor();
    alter = (_name, body) => body;
    await page.getByRole("button", { name: "Try again" }).click();
    await page.waitForFunction(() => window.scene, null, { polling: 50 });
    await page.close();
  }
});

test("a phone swipes 2048 and taps gomoku, in the system's language", async () => {
  await visit("2048&seed=7&size=8", { ...PHONE, locale: "zh-CN" }, async ({ page, expect, place, press, saved }) => {
    const touch = await page.context().newCDPSession(page);
    for (const [type, across] of [["touchStart", 0.8], ["touchMove", 0.2]]) {
      const [x, y] = await place("棋盘", across);
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await saved("2048.json", "moves=L ");
    await press("菜单");
    await press("五子棋");
    await expect("轮到你了");
    await press("棋盘");
    await expect("再点");
    await press("棋盘");
    await saved("gomoku.json", '"h8",');
  });
});

test("records come by paste or file, take comments, and download", async () => {
  await visit("", DESKTOP, async ({ page, until, expect, press }) => {
    await page.evaluate(() => navigator.clipboard.writeText("h8 i9 j8"));
    await page.keyboard.press("Control+v");
    await expect("Move 3");
    await press("Add a comment");
    await page.fill("#text", "黑棋必胜");
    await page.click("#accept");
    await expect("黑棋必胜");
    await page.keyboard.press("Control+s");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save")]);
    assert.match(await readFile(await download.path(), "utf8"), /B\[jh\]C\[黑棋必胜\]/);
    // A cancelled prompt must not swallow the next key.
    await press("Edit the comment");
    await page.click("#cancel");
    await press("File");
    await expect("Empty board");
    await page.keyboard.press("Escape");
    await until("the menu to close", () => scene.layer === "study");
    await press("File");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open")]);
    await chooser.setFiles({ name: "one.sgf", mimeType: "text/plain", buffer: Buffer.from("(;GM[4];B[aa])") });
    await expect("one.sgf");
    await page.keyboard.press("Control+c");
    await expect("Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "a15");
  });
});

test("both AIs think in slices, between which frames are drawn", async () => {
  await visit("", { viewport: { width: 900, height: 800 } }, async ({ page, until, expect }) => {
    await page.evaluate(() => navigator.clipboard.writeText("h8 i9 j8"));
    await page.keyboard.press("Control+v");
    await page.keyboard.press("h");
    // A search that blocked would show its last figure only.
    const shown = async (pattern) => {
      await page.evaluate(() => (window.seen = new Set()));
      await until(pattern, (pattern) => seen.add(scene.texts.join(" ").match(pattern)?.[0]).size > 6, pattern);
    };
    await shown("[\\d,]+ positions");
    for (const key of ["Escape", "t", "p", "=", "=", "="]) await page.keyboard.press(key);
    await expect("Full speed");
    await shown("Moves [\\d,]+");
  });
});

test("two tabs keep each other's game", async () => {
  await visit("2048&seed=7&size=8", DESKTOP, async ({ page, expect, saved }) => {
    const other = await page.context().newPage();
    await other.goto(`${address}?2048&trace`);
    await other.waitForFunction(() => window.scene, null, { polling: 50 });
    await other.keyboard.press("ArrowLeft");
    await saved("2048.json", "moves=L ");
    await other.close();
    await page.keyboard.press("ArrowDown");
    await saved("2048.json", "moves=D ");
    await saved("2048.json", "moves=L ");
    await page.keyboard.press("n");
    await expect("Earlier games");
  });
});

test("full storage is reported, and the last save stays", async () => {
  await visit("2048&seed=7&size=8", DESKTOP, async ({ page, expect, saved }) => {
    await saved("2048.json", "size=8x8");
    await page.evaluate(() => {
      for (let size = 1 << 24, filler = ""; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
    await page.keyboard.press("ArrowLeft");
    await expect("could not be saved");
    await expect("storage for the page is full");
    await saved("2048.json", "moves= ");
  });
});

test("a damaged save is set aside", async () => {
  await visit("gomoku", DESKTOP, async ({ expect, saved }) => {
    await expect("gomoku.json could not be used");
    await saved("gomoku.json.set-aside-1", "damaged");
  }, (page) => page.addInitScript(() => localStorage.setItem("tiles-and-stones/gomoku.json", "damaged")));
});

test("Back, Forward and a reload keep the place", async () => {
  await visit("analysis&moves=h8i9j8&at=2&fbclid=x", DESKTOP, async ({ page, until, expect, press }) => {
    const on = (layer) => until(layer, (layer) => window.scene?.layer === layer, layer);
    await expect("Move 2");
    await press("Menu");
    await press("2048");
    await expect("Moves 0");
    await page.reload();
    await expect("Moves 0");
    await page.goBack();
    await expect("Two small games");
    await page.goBack();
    await on("study");
    await expect("Move 2");
    await page.goForward();
    await expect("Two small games");
  });
});

test("a damaged link is explained on a page that works", async () => {
  await visit("2048&size=99", DESKTOP, async ({ page, expect, press }) => {
    await expect("This link is damaged");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await press("Gomoku");
    await expect("Your turn");
  });
});

test("the title, the language and the theme follow the system", async () => {
  await visit("gomoku", { ...DESKTOP, locale: "zh-CN" }, async ({ page, until }) => {
    await until("a Chinese page", () => document.title.includes("五子棋") && document.documentElement.lang.startsWith("zh"));
    const corner = async () => (await page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } })).toString("hex");
    const light = await corner();
    await page.emulateMedia({ colorScheme: "dark" });
    for (let tries = 0; (await corner()) === light; tries++) assert.ok(tries < 100, "the page stays light");
  });
});

test("on AZERTY, the key marked Z undoes in analysis and steers in 2048", async () => {
  const markedZ = async (page) => {
    const keyboard = await page.context().newCDPSession(page);
    for (const type of ["keyDown", "keyUp"]) await keyboard.send("Input.dispatchKeyEvent", { type, key: "z", code: "KeyW" });
  };
  await visit("2048&seed=7&size=8", DESKTOP, async ({ page, saved }) => {
    await markedZ(page);
    await saved("2048.json", "moves=U ");
  });
  await visit("analysis&moves=h8i9j8", DESKTOP, async ({ page, expect }) => {
    await page.keyboard.press("Delete");
    await expect("Move 2");
    await page.keyboard.press("Control+z");
    await expect("Move 3");
  });
});

test("a database is there again after a reload", async () => {
  await visit("analysis", DESKTOP, async ({ page, expect, press, saved }) => {
    await press("Database");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open a database")]);
    await chooser.setFiles({ name: "games.sgf", mimeType: "text/plain", buffer: Buffer.from("(;GM[4];B[hh];W[ig])".repeat(300)) });
    await expect("Games: 300");
    await saved("study.json", "games.sgf");
    await page.reload();
    await press("Database");
    await expect("Games: 300");
  });
});

test("the page works offline, and takes a new version whole", async () => {
  await visit("2048&seed=7", { ...DESKTOP, serviceWorkers: "allow" }, async ({ page, until, expect }) => {
    const hint = async () => {
      await expect("Moves 0");
      await page.keyboard.press("h");
      await expect("%");
    };
    await until("the service worker", () => navigator.serviceWorker.controller);
    await hint();
    const old = await page.evaluate(() => VERSION);
    alter = () => undefined;
    await page.reload();
    await hint();

    alter = (name, body) => (["index.html", "offline.js"].includes(name) ? String(body).replaceAll(old, "next") : body);
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    alter = () => undefined;
    await page.reload();
    await hint();
    assert.equal(await page.evaluate(() => VERSION), "next");
  });
});
