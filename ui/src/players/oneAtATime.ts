/** Gives a function that runs `work`. A burst of calls leads to one more run, not to one for each. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let [running, stale] = [false, false];
  return async () => {
    stale = true;
    if (running) return;
    running = true;
    while (stale) {
      stale = false;
      await work();
    }
    running = false;
  };
}
