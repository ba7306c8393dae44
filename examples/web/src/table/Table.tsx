import { type Action, type Evaluation, IllegalAction, type Seat } from "catan-engine";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { download } from "../files";
import { Icon } from "../icons";
import type { Session } from "../session";
import { Thinker } from "../thinker";
import { useStored } from "../useStored";
import { Log } from "./Log";
import { Modal } from "./Modal";
import { Moves } from "./Moves";
import { Review } from "./Review";
import { Sheets } from "./Sheets";
import { isVoyage } from "./scene";

/** How long each of a bot's moves stays on the screen, in milliseconds. */
const PACES = { Slow: 1600, Normal: 700, Fast: 200, Instant: 0 };
const EVENTS_SHOWN = 200;

interface Props {
  session: Session;
  onChange(): void;
  onLeave(): void;
  onFault(message: string): void;
}

/** Runs a game: it lets the bots move, and chooses whose view is on the screen. */
export function Table({ session, onChange, onLeave, onFault }: Props) {
  const { game, players, people, wording } = session;
  const [version, setVersion] = useState(0);
  const [pace, setPace] = useStored("pace", PACES.Normal, (it) =>
    Object.values(PACES).includes(it),
  );
  const [holder, setHolder] = useState<Seat | null>(null);
  const [modal, setModal] = useState<"resign" | "review" | null>(null);
  const thinker = useMemo(() => new Thinker(), [session]);
  useEffect(() => () => thinker.stop(), [thinker]);

  // Several people share one screen, so a hand shows only while the game is with its owner.
  const waiting = game.waitingOn;
  const bot = waiting.find((seat) => !people.includes(seat));
  const next = waiting.find((seat) => people.includes(seat));
  const isWithHolder =
    holder !== null && (waiting.includes(holder) || (game.turn === holder && next === undefined));
  const viewer = people.length === 1 ? (people[0] ?? null) : isWithHolder ? holder : null;
  const view = useMemo(() => game.view(viewer), [session, version, viewer]);
  const events = useMemo(() => session.latest(viewer, EVENTS_SHOWN), [view]);

  function changed(): void {
    onChange();
    setVersion((count) => count + 1);
  }

  function play(seat: Seat, action: Action): void {
    try {
      session.play(seat, action);
      changed();
    } catch (error) {
      if (!(error instanceof IllegalAction)) throw error;
      onFault(wording.tellError(error, view));
    }
  }

  function undo(): void {
    session.undo();
    changed();
  }

  async function hint(): Promise<Evaluation["actions"]> {
    try {
      return (await thinker.run("hint", game.record().toJson(), viewer ?? 0)).actions;
    } catch (error) {
      onFault(`There is no hint: ${(error as Error).message}`);
      return [];
    }
  }

  function resign(seat: Seat): void {
    setModal(null);
    play(seat, { type: "resign" });
  }

  // Whoever has put the screen down must ask for it again.
  useEffect(() => setHolder(viewer), [viewer]);

  // A plain effect runs a frame later, by when the game may have moved on without this bot.
  useLayoutEffect(() => {
    if (bot === undefined) return;
    let isWanted = true;
    const [step, agent] = [game.step, players[bot]?.agent ?? ""];
    const thought = thinker.run("move", game.record().toJson(), bot, agent);
    // A voyage is many small moves.
    const delay = isVoyage(game.decision) ? pace / 3 : pace;
    Promise.all([thought, new Promise((resolve) => setTimeout(resolve, delay))])
      .then(([action]) => isWanted && game.step === step && play(bot, action))
      .catch((error: Error) => onFault(`A bot has failed: ${error.message}`));
    return () => {
      isWanted = false;
    };
  }, [session, version]);

  const mayResign = viewer !== null && !game.isOver && !game.resigned.includes(viewer);
  return (
    <div class="table" data-step={game.step}>
      <nav>
        <h1 class="unseen">Catan engine</h1>
        <label>
          Pace{" "}
          <select value={pace} onChange={(event) => setPace(Number(event.currentTarget.value))}>
            {Object.entries(PACES).map(([name, delay]) => (
              <option key={name} value={delay}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => download(session)}>
          Save
        </button>
        <button type="button" disabled={!mayResign} onClick={() => setModal("resign")}>
          Resign
        </button>
        <button type="button" onClick={onLeave}>
          Lobby
        </button>
      </nav>
      <Moves
        view={view}
        wording={wording}
        events={events}
        onPlay={(action) => viewer !== null && play(viewer, action)}
        onUndo={viewer !== null && session.mayUndo(viewer) ? undo : null}
        onHint={hint}
        onReview={() => setModal("review")}
      />
      <Sheets view={view} wording={wording} events={events} />
      <Log view={view} wording={wording} events={events} />

      {viewer === null && next !== undefined && bot === undefined && (
        <Modal title="Pass the screen" onClose={null}>
          <p>
            <Icon name={`seat-${next}`} /> <bdi>{wording.tellSeats(next)}</bdi> is next. Everybody
            else, look away.
          </p>
          <button type="button" class="primary" onClick={() => setHolder(next)}>
            Show my cards
          </button>
        </Modal>
      )}
      {modal === "resign" && mayResign && (
        <Modal title="Give up this game?" onClose={() => setModal(null)}>
          <p>You can then no longer win. Your pieces stay on the board.</p>
          <button type="button" onClick={() => resign(viewer)}>
            Give up
          </button>
        </Modal>
      )}
      {modal === "review" && (
        <Review session={session} thinker={thinker} onClose={() => setModal(null)} />
      )}
    </div>
  );
}
