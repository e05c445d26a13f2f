// Which item the GM has in mind, however they came to it, and what a click or a key then does.
import { move } from "../gear/moves";
import type { DraftView, ItemCard, ItemId, Place } from "../lib/bindings";
import { send, whenIdle } from "../lib/session.svelte";
import { toast } from "../lib/toasts.svelte";
import { isCarried, isItem, matching, type Ware } from "./wares";

export class Picking {
  readonly view: DraftView;
  readonly wares: Ware[];
  readonly matches: Ware[];
  /** What the next marine or key applies to. */
  readonly chosen: Ware | undefined;
  /** What is described in full. */
  readonly shown: Ware | undefined;
  /** The first half of a swap, which waits for the second. */
  readonly swapping: ItemCard | undefined;
  typed = $state("");
  pointed = $state<ItemId>();
  /** How far the arrows have gone down the matches. */
  #skipped = $state(0);
  #cursor = $state<ItemId>();
  #swapping = $state<ItemId>();
  /** Stays described, so that the pointer can travel to its buttons. */
  #lastPointed = $state<ItemId>();

  constructor(view: () => DraftView) {
    this.view = $derived(view());
    this.wares = $derived.by(() => {
      const { ordinance, weapons, equipment, dropped, stash, squad, supplies } = this.view.loadout;
      const carried = squad.flatMap(({ items }) => items);
      const staples = supplies.flatMap(({ container: name }) => (name ? [{ name }] : []));
      return [...ordinance, ...weapons, ...equipment, ...dropped, ...stash, ...carried, ...staples];
    });
    this.matches = $derived(matching(this.typed, this.wares));
    this.chosen = $derived(this.#meant(this.typed, this.#skipped, this.#cursor));
    this.swapping = $derived(this.item(this.#swapping));
    this.shown = $derived(
      this.item(this.pointed) ?? this.chosen ?? this.swapping ?? this.item(this.#lastPointed),
    );
  }

  item(id: ItemId | undefined): ItemCard | undefined {
    return this.wares.filter(isItem).find((item) => item.id === id);
  }

  #meant(typed: string, skipped: number, cursor: ItemId | undefined): Ware | undefined {
    const matches = matching(typed, this.wares);
    return typed ? matches.at(skipped % matches.length) : this.item(cursor);
  }

  point(id: ItemId): void {
    this.pointed = this.#lastPointed = id;
  }

  choose(id: ItemId | undefined): void {
    this.type("");
    this.#cursor = id;
  }

  type(text: string): void {
    this.typed = text;
    this.#skipped = 0;
    this.#cursor = this.pointed = undefined;
  }

  skip(by: number): void {
    this.#skipped += by;
  }

  cancel(): void {
    this.choose(undefined);
    this.#swapping = this.#lastPointed = undefined;
  }

  /** A quick typist is ahead of the screen, so letters are read once the picks before them are made. */
  #use(act: (ware: Ware) => unknown): void {
    const [typed, skipped, cursor] = [this.typed, this.#skipped, this.#cursor];
    this.choose(undefined);
    whenIdle(() => {
      const ware = this.#meant(typed, skipped, cursor);
      if (isItem(ware)) this.#lastPointed = ware.id;
      if (ware) act(ware);
      else if (typed) toast(`Nothing here is called “${typed}”.`, "error");
    });
  }

  #put(ware: Ware, to: Place): void {
    this.#swapping = undefined;
    if (isItem(ware)) void move(ware.id, to);
    else void send({ command: "item.add", to, gear: { kind: "equipment", name: ware.name } });
  }

  #swap(item: ItemId, other: ItemId): void {
    this.#swapping = undefined;
    if (item !== other) void send({ command: "item.swap", item, with: other });
  }

  give(to: Place): void {
    const { typed } = this;
    this.#use((ware) => {
      // A name that is put back means the one that somebody has.
      const held = to === "armory" && !isCarried(ware) && matching(typed, this.wares).find(isCarried);
      this.#put(held || ware, to);
    });
  }

  beginSwap(): void {
    this.#use((ware) => (this.#swapping = isItem(ware) ? ware.id : undefined));
  }

  /** Enter ends a swap, or else gives to whoever's pick it is. */
  confirm(otherwise: (ware: Ware) => void): void {
    this.#use((ware) => {
      if (this.swapping && isItem(ware)) this.#swap(this.swapping.id, ware.id);
      else if (this.view.pick !== null) this.#put(ware, this.view.pick);
      else otherwise(ware);
    });
  }

  /** The item that a click on this one would swap it with. */
  partner(item: ItemCard, inSlot: boolean): ItemCard | undefined {
    const other = this.swapping ?? (inSlot ? this.chosen : undefined);
    const fits = isItem(other) && other.place !== item.place && (isCarried(item) || isCarried(other));
    return fits ? other : undefined;
  }

  click(item: ItemCard, inSlot: boolean): void {
    const partner = this.partner(item, inSlot);
    const wasChosen = this.chosen === item;
    this.choose(partner || wasChosen ? undefined : item.id);
    this.#swapping = undefined;
    if (partner) this.#swap(partner.id, item.id);
  }
}
