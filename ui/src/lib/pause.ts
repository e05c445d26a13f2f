import { onDestroy } from "svelte";

const PAUSE_MS = 3000;

/**
 * Gives a function to call at each keystroke, which saves once the typing has paused. A computer
 * that shuts down gives the page no warning. Call it while a component is being set up.
 */
export function afterPause(save: () => unknown): () => void {
  let timer: number | undefined;
  onDestroy(() => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
}
