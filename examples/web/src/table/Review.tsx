import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session";
import type { Thinker } from "../thinker";
import { Modal } from "./Modal";

interface Props {
  session: Session;
  thinker: Thinker;
  onClose(): void;
}

/** Each table has one thinker, and its finished game need be judged only once. */
const pages = new WeakMap<Thinker, Promise<string>>();

/** The engine's own page of a finished game, with its chances, turning points and mistakes. */
export function Review({ session, thinker, onClose }: Props) {
  const [page, setPage] = useState<string | Error | null>(null);
  useEffect(() => {
    const names = session.players.map((player) => player.name);
    const asked =
      pages.get(thinker) ?? thinker.run("review", session.game.record().toJson(), names);
    pages.set(thinker, asked);
    asked.then(setPage, setPage);
  }, [session, thinker]);
  return (
    <Modal title="Analysis" isWide onClose={onClose}>
      {typeof page === "string" ? (
        <iframe title="The game, step by step" sandbox="allow-scripts" srcdoc={page} />
      ) : (
        <p role="status">{page?.message ?? "Judging every move. This can take a minute…"}</p>
      )}
    </Modal>
  );
}
