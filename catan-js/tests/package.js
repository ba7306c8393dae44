// The tarball of `make npm`, in a project outside the checkout: `make test-npm`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer, preview } from "vite";
import { launch } from "../../examples/web/tests/page.js";
import { ROOT } from "./scenes.js";

const root = mkdtempSync(join(tmpdir(), "catan-npm-"));
after(() => rmSync(root, { recursive: true }));
const run = (program, ...words) => String(execFileSync(program, words, { cwd: root }));

const { version } = JSON.parse(readFileSync(`${ROOT}catan-js/package.json`));
const GAME = `import { Game } from "catan-engine";
const game = new Game({ players: 4, modules: ["seafarers"], seed: 7n });
while (!game.isOver) game.apply(game.legalActions()[0]);
const end = "over after " + Game.fromJson(game.toJson()).step;
`;
for (const [name, text] of Object.entries({
  "package.json": '{"type": "module"}',
  "node.js": `${GAME}console.log(end);`,
  "worker.js": `${GAME}postMessage(end);`,
  "index.html": `<script type="module">${GAME}
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => document.body.append(end + ", " + data);</script>`,
  "types.ts": `${GAME}
    for (const event of game.record().events()) {
      if (event.type === "rolled") event.dice[0].toFixed();
      // @ts-expect-error: only some events have dice
      else if (event.type === "stole") event.dice;
    }
    // @ts-expect-error: a city needs a corner
    game.apply({ type: "build_city" });`,
})) {
  writeFileSync(join(root, name), text);
}
run("npm", "install", "--no-audit", "--no-fund", `${ROOT}target/npm/catan-engine-${version}.tgz`);
const end = run("node", "node.js").trim();

test("it plays under Node", () => assert.match(end, /^over after \d\d+$/));

test("its types tell the kinds apart", () => {
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  assert.equal(run(`${ROOT}node_modules/.bin/tsc`, ...flags, "types.ts"), "");
});

const local = { host: "127.0.0.1", port: 0 };
const config = { root, logLevel: "warn", worker: { format: "es" }, server: local, preview: local };
for (const [name, serve] of [
  ["Vite's server", async () => (await createServer(config)).listen()],
  ["a build by Vite", () => build(config).then(() => preview(config))],
]) {
  test(`it plays the same game in a page and a worker, from ${name}`, async (context) => {
    const [server, browser] = [await serve(), await launch()];
    context.after(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.getByText("over").innerText(), `${end}, ${end}`);
  });
}
