import type { DiceTotal } from "../lib/bindings";

const MOST_BARS = 64;
/** Tails thinner than this would be drawn as nothing, so a long chart leaves them off. */
const THIN = 1e-4;

interface Bar {
  low: number;
  high: number;
  /** The tallest is 1. */
  height: number;
}

/** Bars of equal width. A total that cannot come up leaves a gap. */
export function barsOf(all: DiceTotal[]): Bar[] {
  const long = all.length > MOST_BARS / 2;
  const totals = long ? all.filter(({ at_least, at_most }) => Math.min(at_least, at_most) >= THIN) : all;
  const [first, last] = [totals[0]?.total ?? 0, totals.at(-1)?.total ?? 0];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((last - first) / width) + 1 }, (_, at) => {
    const low = first + at * width;
    return { low, high: Math.min(last, low + width - 1), height: 0 };
  });
  for (const { total, chance } of totals) {
    const bar = bars[Math.floor((total - first) / width)];
    // The last bar may hold fewer totals than the rest.
    if (bar) bar.height += chance / (bar.high - bar.low + 1);
  }
  const tallest = Math.max(...bars.map(({ height }) => height));
  return bars.map((bar) => ({ ...bar, height: bar.height / tallest }));
}

export function chancesAt(totals: DiceTotal[], target: number) {
  return {
    atLeast: totals.find(({ total }) => total >= target)?.at_least ?? 0,
    exactly: totals.find(({ total }) => total === target)?.chance ?? 0,
    atMost: totals.findLast(({ total }) => total <= target)?.at_most ?? 0,
  };
}
