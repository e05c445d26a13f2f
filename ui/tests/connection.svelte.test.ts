import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/players/device/connection.svelte";

let streams;

class Stream {
  closed = false;
  constructor() {
    streams.push(this);
  }
  close() {
    this.closed = true;
  }
  say(fields) {
    this.onmessage({ data: JSON.stringify(fields) });
  }
}

beforeEach(() => {
  streams = [];
  vi.useFakeTimers();
  vi.stubGlobal("EventSource", Stream);
});
afterEach(() => vi.useRealTimers());

test("a stream that falls silent is given up, and the page is behind until another answers", () => {
  const connection = new Connection();
  streams[0].say({ campaign: "Ninth", light: true });
  streams[0].say({ campaign: "Tenth" });
  expect(connection.view).toEqual({ campaign: "Tenth", light: true });
  vi.advanceTimersByTime(10_001);
  expect([connection.state, streams[0].closed]).toEqual(["behind", true]);
  streams[1].say({ campaign: "Eleventh", light: true });
  expect([connection.state, connection.view.campaign, connection.catchUps]).toEqual(["live", "Eleventh", 2]);
});

test("a stream is renewed before the server closes it, with no gap", () => {
  const connection = new Connection();
  for (let seconds = 0; seconds <= 52; seconds += 4) {
    streams[0].say({});
    vi.advanceTimersByTime(4000);
  }
  expect(streams.map(({ closed }) => closed)).toEqual([false, false]);
  streams[1].say({ campaign: "Ninth" });
  expect(streams.map(({ closed }) => closed)).toEqual([true, false]);
  expect([connection.state, connection.catchUps]).toEqual(["live", 1]);
});
