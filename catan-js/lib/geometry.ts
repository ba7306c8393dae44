// Places on a grid of pointy-top hexes, whether or not they are on a board.

import type { Side } from "./generated/words.js";
import { call } from "./instances.js";
import type { Corner, Edge, Hex, Place } from "./values.js";

/** The name by which the engine writes a corner. */
export function corner(corner: Corner): Corner {
  return call("corner", corner);
}

/** The name by which the engine writes an edge. */
export function edge(edge: Edge): Edge {
  return call("edge", edge);
}

export function neighbor(hex: Hex, side: Side): Hex {
  return call("neighbor", hex, side);
}

/** The hexes around a hex, or the corners that are one edge from a corner. */
export function neighbors(place: Hex): Hex[];
export function neighbors(place: Corner): Corner[];
export function neighbors(place: Hex | Corner): Place[] {
  return call("neighbors", place);
}

export function hexes(place: Corner | Edge): Hex[] {
  return call("hexes", place);
}

export function corners(place: Hex | Edge): Corner[] {
  return call("corners", place);
}

export function edges(place: Hex | Corner): Edge[] {
  return call("edges", place);
}

/** The middle of a place, where an edge is 1 long and `y` grows downward. */
export function pixel(place: Place): [x: number, y: number] {
  return call("pixel", place);
}
