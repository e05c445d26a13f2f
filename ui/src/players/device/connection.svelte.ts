// Keeps a player's device up with the GM's computer, through sleep and lost Wi-Fi.
import type { PlayersView } from "../../lib/bindings";

/** The server sends something every 4 seconds, and closes a connection after 60. */
const SILENCE_MS = 10_000;
const RENEW_MS = 40_000;
const RETRY_MS = 1500;

export class Connection {
  view = $state.raw<PlayersView>();
  state = $state<"joining" | "live" | "behind" | "refused">("joining");
  /** Goes up each time that it has caught up, so that what it missed gets no fanfare. */
  catchUps = $state(0);
  #name = Math.random().toString(36).slice(2);
  #streams: EventSource[] = [];
  #opened = 0;
  #heard = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#open();
    // A sleeping phone's timers stand still.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#heard > SILENCE_MS) this.#lose(0);
    });
    addEventListener("offline", () => this.#lose(RETRY_MS));
  }

  #open() {
    const stream = new EventSource(`view/${this.#name}`);
    this.#streams.push(stream);
    this.#opened = Date.now();
    stream.onmessage = ({ data }: MessageEvent<string>) => this.#hear(stream, JSON.parse(data));
    // A browser gives up on a stream only if the server has answered, and refused it.
    stream.onerror = () => this.#lose(RETRY_MS, stream.readyState === EventSource.CLOSED && navigator.onLine);
    this.#after(SILENCE_MS, () => this.#lose(0));
  }

  /** A stream's first message is the whole view, and the later ones are the fields that have changed. */
  #hear(stream: EventSource, changes: PlayersView) {
    for (const older of this.#streams.splice(0, this.#streams.indexOf(stream))) older.close();
    if (Object.keys(changes).length) this.view = { ...this.view, ...changes };
    if (this.state !== "live") this.catchUps++;
    this.state = "live";
    this.#heard = Date.now();
    this.#after(SILENCE_MS, () => this.#lose(0));
    if (this.#heard - this.#opened > RENEW_MS && this.#streams.length === 1) this.#open();
  }

  #lose(wait: number, refused = false) {
    for (const stream of this.#streams.splice(0)) stream.close();
    this.state = refused ? "refused" : "behind";
    this.#after(wait, () => this.#open());
  }

  #after(wait: number, act: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, wait);
  }
}
