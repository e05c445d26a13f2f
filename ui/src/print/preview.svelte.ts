// Keeps a preview in step with the campaign and the paper size.
import type { Preview, Printout } from "../lib/bindings";
import { session } from "../lib/session.svelte";
import { call } from "../lib/shell";

/** Call it while a component is being set up. */
export function previewOf(printout: () => Printout | undefined) {
  const subject = $derived(JSON.stringify(printout()));
  const wanted = $derived(
    JSON.stringify([subject, session.frame?.campaign?.revision, session.frame?.preferences.paper]),
  );
  let made = $state.raw<{ for: string; subject: string; value?: Preview; problem?: string }>();
  let working = $state(false);

  // One at a time, so that clicking down the list lays out only where the GM stops.
  $effect(() => {
    const current = printout();
    if (working || !current || made?.for === wanted) return;
    const job = { for: wanted, subject };
    working = true;
    void call("preview", { printout: current })
      .then(
        (value) => (made = { ...job, value }),
        (error: unknown) => (made = { ...job, problem: String(error) }),
      )
      .finally(() => (working = false));
  });

  const shown = $derived(made?.subject === subject ? made : undefined);
  return {
    /** While it is busy, this may be the same printout as it was before the last change. */
    get value() {
      return shown?.value;
    },
    get problem() {
      return shown?.problem;
    },
    get busy() {
      return printout() !== undefined && made?.for !== wanted;
    },
  };
}
