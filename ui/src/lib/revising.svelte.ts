import type { CalledTotal, Die } from "./bindings";

/** One die, or a total that the table called in place of its faces. */
export type Rolled = Die | CalledTotal;

/** The dialog that changes one die of the last action, and the die that is chosen in it. */
export const revising = $state<{ open: boolean; die?: Rolled }>({ open: false });
