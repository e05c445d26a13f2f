// Turns off what a web view does as a browser, and would lose or change what the GM has typed.

export function actUnlikeBrowser(): void {
  // The menu offers Reload and Back. In a field, or over chosen words, it is wanted for Copy and Paste.
  addEventListener("contextmenu", (event) => {
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!inField && getSelection()?.isCollapsed !== false) event.preventDefault();
  });
  // A Mac would correct “Thrope” and capitalize “d20”.
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    target.spellcheck = false;
    target.setAttribute("autocorrect", "off");
    target.setAttribute("autocapitalize", "off");
  });
}
