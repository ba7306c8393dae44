// All thinking happens here, so that the page never freezes.

import { type Action, Agent, type Evaluation, GameRecord, type Seat } from "catan-engine";

/** A person waits for one hint, but for hundreds of judgments. */
const ADVISER = "search:20000";
const ANALYSIS_BUDGET = 2000;

/** A bot remembers its offers, so each lives as long as the game. */
const bots = new Map<Seat, Agent>();

/** An agent gets only its seat's events and view. */
function seat(agent: Agent, json: string, seat: Seat) {
  const record = GameRecord.fromJson(json);
  agent.recall(record, seat);
  return record.end().view(seat);
}

const jobs = {
  move(record: string, mover: Seat, name: string): Action {
    const bot = bots.get(mover) ?? new Agent(name, Math.floor(Math.random() * 2 ** 32));
    bots.set(mover, bot);
    return bot.choose(seat(bot, record, mover));
  },

  hint(record: string, viewer: Seat): Evaluation {
    const adviser = new Agent(ADVISER);
    return adviser.evaluate(seat(adviser, record, viewer));
  },

  review(record: string, names: string[]): string {
    return GameRecord.fromJson(record).analyze({ budget: ANALYSIS_BUDGET }).toHtml({ names });
  },
};

export type Jobs = typeof jobs;

self.onmessage = ({ data, ports }: MessageEvent<[keyof Jobs, ...unknown[]]>) => {
  const [name, ...given] = data;
  try {
    ports[0]?.postMessage({ result: (jobs[name] as (...given: unknown[]) => unknown)(...given) });
  } catch (error) {
    ports[0]?.postMessage({ error: (error as Error).message });
  }
};

// A message that came while the engine was loading would have been lost.
postMessage("ready");
