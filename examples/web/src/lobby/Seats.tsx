import type { Catalog } from "catan-engine";
import { Icon } from "../icons";
import type { Player } from "../session";
import type { Draft } from "./draft";

interface Props {
  draft: Draft;
  catalog: Catalog;
  onChange(changes: Partial<Draft>): void;
}

export function Seats({ draft, catalog, onChange }: Props) {
  const seat = (at: number, player: Player) =>
    onChange({ players: draft.players.with(at, player) });
  return (
    <fieldset>
      <legend>Players</legend>
      <div class="counts">
        {catalog.players.map((count) => (
          <label key={count}>
            <input
              type="radio"
              name="players"
              aria-label={`${count} players`}
              checked={count === draft.count}
              onChange={() => onChange({ count })}
            />
            {count}
          </label>
        ))}
      </div>
      {draft.players.slice(0, draft.count).map((player, at) => (
        <div class="seat" key={at}>
          <Icon name={`seat-${at}`} />
          <input
            aria-label={`Name of player ${at + 1}`}
            maxLength={24}
            value={player.name}
            onInput={(event) => seat(at, { ...player, name: event.currentTarget.value })}
          />
          <select
            aria-label={`Who plays as player ${at + 1}`}
            value={player.agent ?? ""}
            onChange={(event) => seat(at, { ...player, agent: event.currentTarget.value || null })}
          >
            <option value="">A person</option>
            {catalog.agents.map(({ name, title }) => (
              <option key={name} value={name}>
                {title} bot
              </option>
            ))}
          </select>
          <small>{catalog.agents.find(({ name }) => name === player.agent)?.description}</small>
        </div>
      ))}
    </fieldset>
  );
}
