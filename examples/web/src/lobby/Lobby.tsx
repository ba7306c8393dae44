import { type Board, type CatanError, catalog, Game, type Module, Wording } from "catan-engine";
import { useMemo, useState } from "preact/hooks";
import { capitalized } from "../icons";
import { Picture } from "../Picture";
import { Session } from "../session";
import { useStored } from "../useStored";
import { type Draft, deal, FIRST_DRAFT, isShowable } from "./draft";
import { HouseRules } from "./HouseRules";
import { Seats } from "./Seats";

const EDITION = catalog().options.find((option) => option.name === "edition");
const EDITIONS = [EDITION?.least ?? 5, EDITION?.most ?? 5];
/** It stands in while the choices conflict, and defines the seats' icons all the same. */
const PLACEHOLDER = new Game().toSvg(null, { panel: false });

interface Props {
  onStart(session: Session): void;
  onOpen(file: File): void;
  onResume: (() => void) | null;
}

function newSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** An option's fault is told with the option's title. */
function explained(error: CatanError, wording: Wording): string {
  const option = wording.catalog().options.find(({ name }) => error.path === `options.${name}`);
  return capitalized(`${option ? `${option.title}: ` : ""}${wording.tellError(error)}.`);
}

export function Lobby({ onStart, onOpen, onResume }: Props) {
  const [draft, setDraft] = useStored<Draft>("lobby", FIRST_DRAFT, isShowable);
  const [seed, setSeed] = useState(newSeed);
  const { settings, game } = useMemo(() => deal(draft, seed), [draft, seed]);
  const edition = EDITIONS.find((it) => it === draft.options.edition) ?? EDITIONS[0];
  const wording = useMemo(() => new Wording([], {}, edition), [edition]);
  const words = useMemo(() => wording.catalog(), [wording]);
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });

  const fitting = (modules: readonly Module[]) =>
    words.boards.filter((board) => board.module === null || modules.includes(board.module));

  function toggle(module: Module, isOn: boolean): void {
    const modules = isOn ? [...draft.modules, module] : draft.modules.filter((it) => it !== module);
    const keepsBoard = fitting(modules).some((board) => board.name === draft.board);
    change({ modules, board: keepsBoard ? draft.board : null });
  }

  const clashes = (module: Module) =>
    words.conflicts.some(
      ({ modules }) =>
        modules.includes(module) &&
        modules.some((it) => it !== module && draft.modules.includes(it)),
    );

  return (
    <form
      class="lobby"
      onSubmit={(event) => {
        event.preventDefault();
        if (game instanceof Game) onStart(new Session(game, draft.players.slice(0, draft.count)));
      }}
    >
      <header>
        <h1>Catan engine</h1>
        <p>Play against the bots, or with friends at one screen. Nothing leaves this browser.</p>
      </header>

      <div class="choices">
        <Seats draft={draft} catalog={words} onChange={change} />
        <fieldset>
          <legend>Expansions and variants</legend>
          <div class="modules">
            {words.modules.map(({ name, title, description, players }) => (
              <label
                key={name}
                class={clashes(name) || !players.includes(draft.count) ? "unfit" : ""}
              >
                <input
                  type="checkbox"
                  checked={draft.modules.includes(name)}
                  onChange={(event) => toggle(name, event.currentTarget.checked)}
                />
                <b>{title}</b>
                <small>{description}</small>
              </label>
            ))}
          </div>
        </fieldset>
        <HouseRules draft={draft} settings={settings} catalog={words} onChange={change} />
      </div>

      <div class="preview">
        <div class={game instanceof Game ? "sea" : "sea faded"}>
          <Picture svg={game instanceof Game ? game.toSvg(null, { panel: false }) : PLACEHOLDER} />
        </div>
        <div class="row">
          <label>
            Board{" "}
            <select
              value={draft.board ?? ""}
              onChange={(event) => change({ board: (event.currentTarget.value as Board) || null })}
            >
              <option value="">The usual one</option>
              {fitting(draft.modules).map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <label title={EDITION?.description}>
            {EDITION?.title}{" "}
            <select
              value={edition}
              onChange={(event) =>
                change({
                  options: { ...draft.options, edition: Number(event.currentTarget.value) },
                })
              }
            >
              {EDITIONS.map((it) => (
                <option key={it} value={it}>
                  {it}th
                </option>
              ))}
            </select>
          </label>
          <button type="button" onClick={() => setSeed(newSeed())}>
            Shuffle
          </button>
        </div>
        <small>{words.boards.find((board) => board.name === draft.board)?.description}</small>
        <div class="start">
          <p class="conflict" role="status">
            {game instanceof Game ? "" : explained(game, wording)}
          </p>
          <div class="row">
            <button type="submit" class="primary" disabled={!(game instanceof Game)}>
              Start the game
            </button>
            {onResume && (
              <button type="button" onClick={onResume}>
                Back to your game
              </button>
            )}
            <label class="button">
              Open a saved game
              <input
                type="file"
                class="unseen"
                accept=".json,application/json"
                onChange={({ currentTarget: input }) => {
                  if (input.files?.[0]) onOpen(input.files[0]);
                  input.value = "";
                }}
              />
            </label>
          </div>
        </div>
      </div>
    </form>
  );
}
