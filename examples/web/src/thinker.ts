import type { Jobs } from "./worker";

/** The page's end of worker.ts. */
export class Thinker {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #ready = new Promise((resolve, reject) => {
    this.#worker.onmessage = resolve;
    this.#worker.onerror = () => reject(new Error("the worker does not start"));
  });

  async run<Name extends keyof Jobs>(
    name: Name,
    ...given: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    await this.#ready;
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage([name, ...given], [port2]);
    const { data } = await new Promise<MessageEvent>((resolve) => {
      port1.onmessage = resolve;
    });
    port1.close();
    if ("error" in data) throw new Error(data.error);
    return data.result;
  }

  stop(): void {
    this.#worker.terminate();
  }
}
