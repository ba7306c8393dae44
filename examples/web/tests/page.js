// The built page in Chromium, and a person who plays it by what is on the screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build, preview } from "vite";

export const DESKTOP = { viewport: { width: 1366, height: 820 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export function launch() {
  const executablePath = String(execFileSync("sh", ["-c", "command -v chromium"])).trim();
  return chromium.launch({ executablePath });
}

export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "catan-web-"));
  const root = fileURLToPath(new URL("..", import.meta.url));
  const config = {
    root,
    logLevel: "warn",
    build: { outDir: join(folder, "dist"), emptyOutDir: true },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const [url, browser] = [server.resolvedUrls.local[0], await launch()];
  const site = {
    folder,
    /** `page.faults` gathers errors, and requests to anywhere else. */
    async open(device = DESKTOP) {
      const page = await (
        await browser.newContext({ ...device, reducedMotion: "reduce" })
      ).newPage();
      page.faults = [];
      page.on("pageerror", (error) => page.faults.push(error.stack));
      page.on("console", (it) => it.type() === "error" && page.faults.push(it.text()));
      page.on(
        "request",
        (it) => /^http/.test(it.url()) && !it.url().startsWith(url) && page.faults.push(it.url()),
      );
      await page.goto(url);
      return page;
    },
    /** A test on a page of its own, which has opened this file if there is one. */
    withPage(name, file, check) {
      test(name, async () => {
        const page = await site.open();
        if (file) await upload(page, file);
        await check(page);
        assert.deepEqual(page.faults, []);
        await page.close();
      });
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
  return site;
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const told = (page, words) => page.getByRole("log").getByText(words).waitFor();
export const step = async (page) => Number(await page.locator(".table").getAttribute("data-step"));

/** Opens a file with this text or these bytes, from the lobby. */
export function upload(page, content, name = "game.json") {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("[type=file]").setInputFiles(file);
}

export async function start(page, { modules = [], people = 1, players = 4, board, bots } = {}) {
  await page.getByLabel(`${players} players`, { exact: true }).check();
  for (const title of modules)
    await page.getByRole("checkbox", { name: RegExp(`^${title}`) }).check();
  if (board) await page.locator(".preview select").first().selectOption({ label: board });
  for (let seat = 1; seat < players; seat++) {
    const label = seat < people ? "A person" : bots;
    if (label) await page.getByLabel(`Who plays as player ${seat + 1}`).selectOption({ label });
  }
  await button(page, "Start the game").click();
  await page.getByLabel("Pace").selectOption({ label: "Instant" });
}

/** Where a person might click next, or null while it is not their move. It runs in the page. */
function nextClick() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const any = (list) => list[Math.floor(Math.random() * list.length)];
  const named = (words) =>
    all(".controls button:enabled").filter((it) => words.test(it.textContent));
  if (named(/^Analyze/).length > 0) return "over";
  if (!document.querySelector("dialog[open], .controls.due")) return null;
  const live = all(".moves button:enabled:not([aria-disabled=true])");
  const choice =
    all("dialog[open] .primary")[0] ??
    named(/^Confirm$/)[0] ??
    (all(".stepper").length === 2 && Math.random() < 0.2 ? named(/^Back$/)[0] : undefined) ??
    any([
      ...live.filter((it) => !/less/.test(it.ariaLabel)),
      ...(all("[role=dialog]").length && named(/^Back$/).length ? [] : all(".spot")),
    ]) ??
    named(/^Back$/)[0];
  if (!choice)
    throw new Error(`nothing to click at: ${document.querySelector(".controls").textContent}`);
  choice.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = choice.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Clicks or taps at random until the game is over, or `isDone` says so. */
export async function play(page, isDone = () => false) {
  const isTouch = page.viewportSize().width < 500;
  while (!(await isDone())) {
    const at = await (await page.waitForFunction(nextClick, null, { polling: 10 })).jsonValue();
    if (at === "over") return;
    await (isTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
  }
}
