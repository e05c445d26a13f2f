import type { LogLink } from "./bindings";

/** A line's text in pieces, each plain or one of its links. */
export function pieces(text: string, links: LogLink[]): (string | LogLink)[] {
  const [link, ...rest] = links;
  if (!link) return [text];
  const at = text.indexOf(link.text);
  if (at < 0) return pieces(text, rest);
  return [text.slice(0, at), link, ...pieces(text.slice(at + link.text.length), rest)];
}
