import type { PortraitToken, Target, Token } from "../lib/bindings";

/** The GM’s own tokens have no portraits. */
export type PublicToken = Omit<PortraitToken, "portrait"> & Partial<PortraitToken>;

export type TokenKind = "marine" | "skull" | "enemy" | "horde" | "omen" | "limpet" | "item" | "sphere";

export function kindOf(token: Token): TokenKind {
  return typeof token === "string" ? token : (Object.keys(token)[0] as TokenKind);
}

export function sameToken(a: Token, b: Token): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** For finding one token in a list of them. */
export function isToken(wanted: Token): (each: PublicToken) => boolean {
  return ({ token }) => sameToken(token, wanted);
}

/** None for what cannot be hit. */
export function targetOf(token: Token): Target | undefined {
  if (token === "horde" || "marine" in token) return token;
  return "enemy" in token ? token.enemy : undefined;
}
