// Plays the web build in Firefox. SITE is the built folder; PUPPETEER holds puppeteer-core.
import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { watch } from "./scene.mjs";
import { serve } from "./site.mjs";

const puppeteer = createRequire(join(process.env.PUPPETEER, "index.js"))("puppeteer-core");
const { server, address } = await serve();
const scratch = await mkdtemp(join(tmpdir(), "firefox-"));
const downloads = await mkdtemp(join(scratch, "downloads-"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  // Firefox gets its software WebGL through a display.
  headless: false,
  defaultViewport: { width: 900, height: 640 },
  extraPrefsFirefox: { "webgl.force-enabled": true, "browser.download.folderList": 2, "browser.download.dir": downloads },
});
after(async () => {
  await browser.close();
  server.close();
  await rm(scratch, { recursive: true });
});

/** Runs `steps` on a new page, which must raise no error. */
async function visit(query, steps) {
  const page = await browser.newPage();
  const poll = (check, argument) => page.waitForFunction(check, { polling: 50, timeout: 60_000 }, argument);
  const { errors, until, expect, locate } = watch(page, poll);
  const press = async (label) => page.mouse.click(...(await locate(label)));
  try {
    await page.goto(`${address}?${query}&trace`);
    await until("the first frame", () => window.scene);
    await steps({ page, until, expect, press });
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
  }
}

test("2048 is played, gives a hint, and resumes after a reload", async () => {
  await visit("2048&seed=7", async ({ page, expect }) => {
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "a", "s", "d"]) await page.keyboard.press(key);
    // The same seed and moves score 20 on the desktop.
    await expect("20 Best");
    await page.keyboard.press("h");
    await expect("%");
    await page.reload();
    await expect("Moves 7");
  });
});

test("the computer answers a stone", async () => {
  await visit("gomoku&level=3", async ({ until, press }) => {
    await press("Board");
    await until("a reply", () => /"h8",\s*"/.test(localStorage.getItem("tiles-and-stones/gomoku.json")));
  });
});

test("a record is opened from a file, and saved as a download", async () => {
  await visit("analysis", async ({ page, expect, press }) => {
    const record = join(scratch, "棋谱.sgf");
    await writeFile(record, "(;GM[4];B[hh]C[黑棋必胜])");
    await (await page.$("#file")).uploadFile(record);
    await expect("黑棋必胜");
    await page.keyboard.down("Control");
    await page.keyboard.press("s");
    await page.keyboard.up("Control");
    await press("Save");
    let saved = "";
    for (let tries = 0; !saved; tries++) {
      assert.ok(tries < 200, `no record was downloaded: ${await readdir(downloads)}; ${await page.evaluate(() => scene.texts)}`);
      await sleep(100);
      const name = (await readdir(downloads)).find((name) => name.endsWith(".sgf"));
      saved = name && (await readFile(join(downloads, name), "utf8"));
    }
    assert.match(saved, /B\[hh\]C\[黑棋必胜\]/);
  });
});
