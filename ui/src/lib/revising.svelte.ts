import type { Die } from "../lib/bindings";

/** The dialog that changes one die of the last action, and the die that is chosen in it. */
export const revising = $state<{ open: boolean; die?: Die }>({ open: false });
