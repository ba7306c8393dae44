// The board's picture defines these symbols, so the whole page shares its shapes and colors.

import type { Cards, Dice, Resource, Seat, Wording } from "catan-engine";

export function Icon({ name }: { name: Resource | "card" | `seat-${Seat}` }) {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

export function entries(cards: Cards): [Resource, number][] {
  return Object.entries(cards) as [Resource, number][];
}

export function total(cards: Cards): number {
  return entries(cards).reduce((sum, [, count]) => sum + count, 0);
}

export function CardIcons({ cards, wording }: { cards: Cards; wording: Wording }) {
  const words = wording.tellCards(cards);
  return (
    <span class="cards" role="img" aria-label={words} title={words}>
      {entries(cards).map(([kind, count]) => (
        <span key={kind}>
          {count !== 1 && count}
          <Icon name={kind} />
        </span>
      ))}
    </span>
  );
}

/** Each face adds a pair of pips, and an odd one has another in the middle. */
const PAIRS = ["M-6-6h0M6 6h0", "M6-6h0M-6 6h0", "M-6 0h0M6 0h0"];

export function DiceIcons({ dice }: { dice: Dice }) {
  return (
    <svg class="dice" viewBox="-13 -13 54 26" role="img" aria-label={`dice: ${dice.join(" and ")}`}>
      {dice.map((face, at) => (
        <g key={at} transform={`translate(${28 * at})`}>
          <rect x="-12" y="-12" width="24" height="24" rx="5" />
          <path d={PAIRS.slice(0, face >> 1).join("") + (face % 2 ? "M0 0h0" : "")} />
        </g>
      ))}
    </svg>
  );
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
