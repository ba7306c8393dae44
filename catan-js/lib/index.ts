export { Agent } from "./agent.js";
export { CatanError, type ErrorData, IllegalAction } from "./errors.js";
export type {
  BoardMap,
  Config,
  Position,
  RecordFile,
  SaveFile,
  SeatPosition,
  ViewFile,
} from "./formats.js";
export * from "./functions.js";
export { Game } from "./game.js";
export type * from "./generated/words.js";
export * as geometry from "./geometry.js";
export type { Seed } from "./json.js";
export { Analysis, GameRecord } from "./record.js";
export { Table } from "./table.js";
export { Tracker } from "./tracker.js";
export type * from "./values.js";
export { View } from "./view.js";
export { catalog, Wording } from "./wording.js";
