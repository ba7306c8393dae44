import type { Catalog, Setting } from "catan-engine";
import type { Draft } from "./draft";

interface Props {
  draft: Draft;
  settings: readonly Setting[];
  catalog: Catalog;
  onChange(changes: Partial<Draft>): void;
}

export function HouseRules({ draft, settings, catalog, onChange }: Props) {
  function field({ name, default: usual, least, most }: Setting) {
    const entry = catalog.options.find((option) => option.name === name);
    const value = draft.options[name] ?? usual;
    // An option at its default is left out, so that it follows the modules.
    const set = (to: unknown) =>
      onChange({ options: { ...draft.options, [name]: to === usual ? undefined : to } });
    const id = `option-${name}`;
    return (
      <div class="rule" key={name}>
        <label for={id}>
          <b>{entry?.title}</b>
          <small>{entry?.description}</small>
        </label>
        {typeof value === "boolean" ? (
          <input
            id={id}
            type="checkbox"
            checked={value}
            onChange={(it) => set(it.currentTarget.checked)}
          />
        ) : typeof value === "number" ? (
          <input
            id={id}
            type="number"
            min={least ?? undefined}
            max={most ?? undefined}
            value={value}
            onChange={({ currentTarget: it }) => set(it.value === "" ? usual : it.valueAsNumber)}
          />
        ) : (
          <select id={id} value={value} onChange={(it) => set(it.currentTarget.value)}>
            {entry?.choices?.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        )}
      </div>
    );
  }

  return (
    <details>
      <summary>House rules</summary>
      {settings.filter(({ name }) => name !== "edition").map(field)}
    </details>
  );
}
