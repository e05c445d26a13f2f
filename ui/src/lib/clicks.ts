// A double click is one click. Its second half would repeat an action, or land on whatever the first brought up.

/** Controls that are meant to be clicked over and over. */
const REPEATING = "[data-repeats], .stepper";

export function dropSecondClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest("button, [role=button]") : null;
  if (event.detail < 2 || !control || control.closest(REPEATING)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
