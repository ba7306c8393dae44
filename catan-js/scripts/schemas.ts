// Writes a JSON Schema for each format, from its TypeScript type.

import { mkdirSync, writeFileSync } from "node:fs";
import { createGenerator } from "ts-json-schema-generator";

const FORMATS = {
  action: "Action",
  event: "Event",
  config: "Config",
  map: "BoardMap",
  position: "Position",
  save: "SaveFile",
  view: "ViewFile",
  record: "RecordFile",
};

const generator = createGenerator({ path: "lib/formats.ts", skipTypeCheck: true });
mkdirSync("dist/schemas", { recursive: true });
for (const [name, type] of Object.entries(FORMATS)) {
  writeFileSync(`dist/schemas/${name}.json`, JSON.stringify(generator.createSchema(type)));
}
