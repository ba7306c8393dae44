// A session as text. It is the engine's record, so `catan replay` opens it too.

import { catalog, Game, GameRecord } from "catan-engine";
import { type Player, Session } from "./session";
import { read, write } from "./storage";

const PERSON = "person";
const MOST_BYTES = 32 << 20;
const AGENTS = catalog().agents.map((agent) => agent.name);
const USUAL_AGENT = "heuristic";

/** A record has one text for each seat, which here is "Ada (person)" or "Bo (search)". */
function toText({ game, players }: Session): string {
  const labels = players.map(({ name, agent }) => `${name} (${agent ?? PERSON})`);
  return game.record().withAgents(labels).toJson();
}

/** In another program's file, `person` is the one seat that is no bot's. */
function player(label: string | undefined, isPerson: boolean): Player {
  const [, name = "", role = ""] = /^(.*)\s\((\w+)\)$/s.exec(label ?? "") ?? [];
  if (role === PERSON) return { name, agent: null };
  if (AGENTS.includes(role)) return { name, agent: role };
  const agent = AGENTS.find((known) => known === label?.split(":")[0]) ?? USUAL_AGENT;
  return { name: "", agent: isPerson ? null : agent };
}

function seated(game: Game, labels: readonly string[], person = 0): Session {
  const players = game.seats.map((seat) => player(labels[seat], seat === person));
  return new Session(game, players);
}

/** Reads a record, a save or a file of `catan play`. */
function fromText(text: string): Session {
  const file = JSON.parse(text);
  const format = String(file?.format).toLowerCase();
  if (format === "catan-save") return seated(Game.fromJson(text), []);
  if (format === "catan-play") {
    const { record = {}, seat = 0, opponents = [] } = file;
    const game = GameRecord.fromJson(JSON.stringify(record)).replay();
    return seated(game, Array.from(opponents, String).toSpliced(seat, 0, ""), seat);
  }
  const record = GameRecord.fromJson(text);
  return seated(record.replay(), record.agents);
}

export async function openFile(file: File): Promise<Session> {
  if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES >> 20} MiB`);
  // Unlike `file.text()`, this heeds the byte-order mark of UTF-16.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  return fromText(reader.result as string);
}

export function download(session: Session): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([toText(session)], { type: "application/json" }));
  link.download = "catan-game.json";
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Keeps the game for the next visit, and tells whether that has worked. */
export function keep(session: Session): boolean {
  return write("game", toText(session));
}

export function restore(): Session | Error | null {
  try {
    const text = read("game");
    return text === null ? null : fromText(text);
  } catch (error) {
    return new Error(`The last game cannot be restored: ${(error as Error).message}`);
  }
}
