// Prints the TypeScript types of the engine's schema.

import { readFileSync } from "node:fs";
import type createGlue from "../lib/glue.js";

type Field = [name: string, doc: string, holds: string, optional: boolean];
type Word = [name: string, doc: string, fields: Field[]];
interface Schema {
  vocabularies: Record<string, Word[]>;
  refusals: string[];
  conflicts: string[];
}

const MESSAGES = ["action", "event", "question", "outcome"];
const PLAIN: Record<string, string> = { Bool: "boolean", Seats: "readonly Seat[]" };

const dist = new URL("../dist/", import.meta.url);
const engine = ((await import(`${dist}glue.js`)).default as typeof createGlue)();
engine.initSync({ module: new WebAssembly.Module(readFileSync(new URL("catan.wasm", dist))) });
const ask = (name: string, given = "") => JSON.parse(engine.call(name, given) as string);
const schema: Schema = ask("schema");

function typeName(name: string): string {
  return PLAIN[name] ?? name.replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase());
}

/** rustdoc's links mean nothing here. */
function comment(doc: string): string {
  const prose = doc.replace(/\[([^\]]*)\](\([^)]*\))?/g, "$1").replace(/\s+/g, " ");
  return `/** ${prose.trim()} */`;
}

function literals(name: string, words: string[]): string {
  return `export type ${name} = ${words.map((word) => `"${word}"`).join(" | ")};`;
}

function variant([name, doc, fields]: Word): string {
  const lines = fields.map(
    ([field, doc, holds, optional]) =>
      `      ${comment(doc)}\n      readonly ${field}${optional ? "?" : ""}: ${typeName(holds)};\n`,
  );
  return `\n  | {\n      ${comment(doc)}\n      readonly type: "${name}";\n${lines.join("")}    }`;
}

function options(): string {
  const { options } = JSON.parse(
    engine.Handle.open("wording", '[]\n"{}"').call("catalog", "") as string,
  );
  const lines = options.map(
    (it: { name: string; description: string; default: unknown; choices?: { name: string }[] }) => {
      const plain = typeof it.default === "boolean" ? "boolean" : "Int";
      const type = it.choices?.map((choice) => `"${choice.name}"`).join(" | ") ?? plain;
      return `  ${comment(it.description)}\n  readonly ${it.name}?: ${type};\n`;
    },
  );
  return `/** House rules. */\nexport interface Options {\n${lines.join("")}}`;
}

const types = Object.entries(schema.vocabularies).map(([name, words]) =>
  MESSAGES.includes(name)
    ? `export type ${typeName(name)} =${words.map(variant).join("")};`
    : literals(
        typeName(name),
        words.map(([word]) => word),
      ),
);
console.log(
  [
    'import type { Cards, Corner, Dice, Edge, Hex, Int, Place, Seat } from "../values.js";',
    ...types,
    literals("ActionKind", schema.vocabularies.action?.map(([word]) => word) ?? []),
    literals("RefusalCode", schema.refusals),
    literals("ConflictCode", schema.conflicts),
    options(),
  ].join("\n\n"),
);
