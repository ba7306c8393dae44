import { defineConfig } from "vite";

export default defineConfig({
  // The built page works from any folder of any static host.
  base: "./",
  // The engine loads with a top-level await, which only a module can have.
  worker: { format: "es" },
});
