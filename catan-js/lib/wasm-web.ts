const response = await fetch(new URL("./catan.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);

// Streaming would fail on a server that does not know the file's type.
export default await WebAssembly.compile(await response.arrayBuffer());
