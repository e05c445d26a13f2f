// What the GM has in hand on the map: the party that walks next, or a spot that is being chosen.
import type { DiveMap, DiveView, MapRoomView, Point, RoomId, Token } from "../../lib/bindings";
import { send } from "../../lib/session.svelte";
import { isToken, sameToken } from "../../maps/tokens";

export interface Steering {
  /** Such as "Move Vega". */
  what: string;
  from: Point;
  at: Point;
  done: (at: Point) => unknown;
}

class Hand {
  #party = $state.raw<Token[]>([]);
  steering = $state.raw<Steering>();
  /** The room whose key and way are shown, by the pointer or by a menu. */
  peek = $state<RoomId>();
  /** The GM has asked to mark a wall or a room that no roll called for. */
  marking = $state<"wall" | "room">();

  /** Those who walk at the next click. With none, the whole squad does. */
  party({ board }: DiveView): Token[] | null {
    const there = this.#party.filter((token) => board?.tokens.find(isToken(token))?.fallen === false);
    return there.length ? there : null;
  }

  pickParty(tokens: Token[]) {
    this.#party = tokens;
  }

  toggle(token: Token) {
    const others = this.#party.filter((each) => !sameToken(each, token));
    this.#party = others.length < this.#party.length ? others : [...others, token];
  }

  /** The party’s room, or else the squad’s. */
  room(dive: DiveView, view: DiveMap): MapRoomView | undefined {
    const first = this.party(dive)?.[0];
    const id = first ? dive.board?.tokens.find(isToken(first))?.room : view.squad;
    return view.map.rooms.find((room) => room.id === id);
  }

  walk(dive: DiveView, room: RoomId) {
    return send({ command: "map.walk", room, who: this.party(dive) });
  }

  /** Lets the GM choose a spot, starting from a token. */
  steer({ board }: DiveView, token: Token, what: string, done: Steering["done"]) {
    const from = board?.tokens.find(isToken(token))?.at;
    this.steering = from && { what, from, at: from, done };
  }

  letGo() {
    this.#party = [];
    this.steering = this.peek = this.marking = undefined;
  }
}

export const hand = new Hand();
