import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { capitalized, Icon } from "../icons";
import { isWorthTelling, type Scene } from "./scene";

export function Log({ view, wording, events }: Scene) {
  const list = useRef<HTMLDivElement>(null);
  const lines = useMemo(
    () =>
      events
        .filter(([, event]) => isWorthTelling(event))
        .map(([number, event]) => ({ number, event, text: wording.tellEvent(event, view) })),
    [events, view, wording],
  );
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="log" role="log" aria-label="What has happened" tabIndex={0} ref={list}>
      {lines.map(({ number, event, text }) =>
        event.type === "turn_started" ? (
          <h3 key={number}>
            <Icon name={`seat-${event.seat}`} /> {capitalized(text)}
          </h3>
        ) : (
          <p key={number}>{text}</p>
        ),
      )}
    </div>
  );
}
