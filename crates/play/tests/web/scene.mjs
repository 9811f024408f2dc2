// Reads what a page shows, from the `window.scene` that its `trace` parameter publishes.
import assert from "node:assert/strict";

/**
 * Watches a page of Playwright or Puppeteer. The two take the arguments of `waitForFunction` in
 * different orders, so `poll(check, argument)` makes that call.
 */
export function watch(page, poll) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const until = (what, check, argument) =>
    poll(check, argument).catch(async () => {
      const seen = await page.evaluate(() => `${document.body.innerText} ${window.scene?.texts}`);
      assert.fail(`gave up waiting for ${what}; the page has: ${seen} ${errors}`);
    });
  const expect = (text) => until(text, (text) => window.scene?.texts.join(" ").includes(text), text);
  /** A point in the control with this label, in the screen's pixels. */
  const locate = async (label, across = 0.5) => {
    const found = await until(label, (label) => window.scene?.controls.find(([name]) => name === label)?.[1], label);
    const [x, y, width, height] = await found.jsonValue();
    return [x + width * across, y + height / 2];
  };
  return { errors, until, expect, locate };
}
