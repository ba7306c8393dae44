import { readFileSync } from "node:fs";

export default new WebAssembly.Module(readFileSync(new URL("./catan.wasm", import.meta.url)));
