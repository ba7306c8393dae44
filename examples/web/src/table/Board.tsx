import { type Action, type Event, geometry, type Place, placeOf } from "catan-engine";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalized, DiceIcons } from "../icons";
import { Picture } from "../Picture";
import { isWorthTelling, type Scene, sinceTurn } from "./scene";

/** The picture's units in the length of an edge. */
const EDGE = 60;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props extends Scene {
  /** Those that have a place are highlighted. */
  actions: readonly Action[];
  advised: Place | null;
  onPick(actions: Action[]): void;
}

interface Spot {
  place: Place;
  x: number;
  y: number;
  actions: Action[];
}

function center(place: Place): { x: number; y: number } {
  const [x, y] = geometry.pixel(place);
  return { x: EDGE * x, y: EDGE * y };
}

function spotsOf(actions: readonly Action[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const action of actions) {
    const place = placeOf(action);
    if (!place) continue;
    const spot = spots.get(`${place}`) ?? { place, ...center(place), actions: [] };
    spot.actions.push(action);
    spots.set(`${place}`, spot);
  }
  return [...spots.values()];
}

/** Where an event has put something. */
function landing(event: Event): Place[] {
  if (event.type === "moved") return event.to ? [event.to] : [];
  return event.type === "built" ? [event.place] : [];
}

/** The nearest spot in a direction, where a step aside counts double. */
function nearest(spots: Spot[], from: Spot, [dx, dy]: [number, number]): number {
  const distances = spots.map(({ x, y }) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    return ahead < 1 ? Infinity : ahead + 2 * Math.abs((x - from.x) * dy - (y - from.y) * dx);
  });
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

function Ring({ place, kind, radius }: { place: Place; kind: string; radius: number }) {
  const { x, y } = center(place);
  return <circle class={kind} cx={x} cy={y} r={radius} />;
}

/** The engine's picture, with a button on each place that can be chosen. */
export function Board({ view, wording, events, actions, advised, onPick }: Props) {
  const svg = useMemo(() => view.toSvg({ panel: false }), [view]);
  const [left = 0, top = 0, width = 1, height = 1] = (/viewBox='(.*?)'/.exec(svg)?.[1] ?? "")
    .split(" ")
    .map(Number);
  const spots = useMemo(() => spotsOf(actions), [actions]);
  const [pointed, setPointed] = useState<Spot | null>(null);
  const [isZoomed, setZoomed] = useState(false);

  // A zoomed board scrolls to the places that can be chosen, unless one is near its middle.
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isZoomed || !frame.current) return;
    const sight = frame.current.getBoundingClientRect();
    const offsets = [...frame.current.querySelectorAll(".spot")].map((spot) => {
      const { x, y, width, height } = spot.getBoundingClientRect();
      return {
        left: x - sight.x + (width - sight.width) / 2,
        top: y - sight.y + (height - sight.height) / 2,
      };
    });
    const isNear = offsets.some(
      (it) => Math.abs(it.left) < sight.width / 3 && Math.abs(it.top) < sight.height / 3,
    );
    if (!isNear) frame.current.scrollBy(offsets[0]);
  }, [isZoomed, spots]);

  const current = pointed && spots.includes(pointed) ? pointed : null;
  const targets = current?.actions.flatMap((action) => view.targets(action)) ?? [];
  const { dice } = view;
  const paying = new Map(
    (dice ? view.payouts(dice[0] + dice[1]) : []).map(({ hex }) => [`${hex}`, hex]),
  );

  function button(spot: Spot) {
    const label = spot.actions.map((action) => wording.tellAction(action, view)).join(", or ");
    return (
      <button
        type="button"
        key={`${spot.place}`}
        class={spot.place.length === 2 ? "spot hex" : "spot"}
        style={{
          left: `${(100 * (spot.x - left)) / width}%`,
          top: `${(100 * (spot.y - top)) / height}%`,
        }}
        aria-label={label}
        title={capitalized(label)}
        tabIndex={spot === (current ?? spots[0]) ? 0 : -1}
        onClick={() => onPick(spot.actions)}
        onFocus={() => setPointed(spot)}
        onPointerEnter={() => setPointed(spot)}
        onPointerLeave={() => setPointed(null)}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow) return;
          event.preventDefault();
          const all = event.currentTarget.parentElement?.querySelectorAll("button");
          all?.[nearest(spots, spot, arrow)]?.focus();
        }}
      />
    );
  }

  return (
    <section class="board" aria-label="The board">
      <div class={isZoomed ? "window zoomed" : "window"} ref={frame}>
        <div
          class="sheet"
          style={{
            "--ratio": width / height,
            "--edges": width / EDGE,
            "--edge": `${(100 * EDGE) / width}%`,
          }}
        >
          <Picture svg={svg} />
          <svg class="marks" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
            {[...paying].map(([key, hex]) => (
              <Ring key={`${key} ${view.turn}`} place={hex} kind="paying" radius={46} />
            ))}
            {sinceTurn(events, 1)
              .flatMap(landing)
              .slice(-6)
              .map((place, at) => (
                <Ring key={`${place} ${at}`} place={place} kind="recent" radius={25} />
              ))}
            {targets.map((place, at) => (
              <Ring key={`${place} ${at}`} place={place} kind="target" radius={7} />
            ))}
            {advised && <Ring place={advised} kind="advised" radius={27} />}
          </svg>
          {spots.map(button)}
        </div>
      </div>
      <p class="caption" aria-hidden="true">
        {sinceTurn(events)
          .filter(isWorthTelling)
          .slice(-2)
          .map((event) => wording.tellEvent(event, view))
          .join("\n")}
      </p>
      {dice && <DiceIcons key={`${view.turn} ${dice}`} dice={dice} />}
      <button
        type="button"
        class="zoom"
        aria-pressed={isZoomed}
        onClick={() => setZoomed(!isZoomed)}
      >
        Zoom
      </button>
    </section>
  );
}
