/* exported words, control, tooWide */
// Put before each script that a window test runs in the page.

/** An element's words as they are written in the page, whatever the styles do to their case. */
function words(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("[aria-hidden=true], svg title")) return "";
  if (node.matches("select")) return ` ${node.selectedOptions[0]?.text ?? ""} `;
  if (node.matches("textarea, input:not([type=checkbox], [type=radio])")) return ` ${node.value} `;
  const inside = [...node.childNodes].map(words).join("");
  return (getComputedStyle(node).display === "inline" ? inside : ` ${inside} `).replace(/\s+/g, " ");
}

function control(within, wanted, field) {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  const top = dialogs.sort((a, b) => a.dataset.opened - b.dataset.opened).at(-1) ?? document;
  const kinds = field ? "input, textarea, select" : "button, summary, a, [role=button], [type=checkbox], [type=radio]";
  const all = [...top.querySelectorAll(kinds)].filter(
    (each) => !each.disabled && each.closest(within) && each.getClientRects().length,
  );
  const name = (each) => (each.ariaLabel ?? words(each.labels?.[0] ?? each)).trim();
  return all.find((each) => name(each) === wanted) ?? all.find((each) => name(each).startsWith(wanted));
}

function tooWide() {
  const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflowX) || each.matches("body, main, header");
  const wide = (each) => each.scrollWidth > each.clientWidth + 1 && !each.matches("input, textarea");
  return [...document.querySelectorAll("*")]
    .filter((each) => wide(each) && scrolls(each))
    .map((each) => `${each.tagName}.${each.className}`);
}
