// Clicks round the Dive screen's checks, its supplies and Undo. Gives the milliseconds from each
// click until the page holds every view's answer, and until the frame after that has been drawn.
// With no pause it waits for no frame.
/* global arguments */
const [count, pause, done] = arguments;
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const logged = () => document.querySelector("[role=log]").textContent;
const undo = () => document.querySelector("[aria-keyshortcuts='Control+Z']");
const controls = () => [...document.querySelectorAll("button.stat, [aria-label='More: Ammo']"), undo()];

const answered = () =>
  new Promise((wake) => {
    const watcher = new MutationObserver(() => document.body.ariaBusy || wake(watcher.disconnect()));
    watcher.observe(document.body, { attributeFilter: ["aria-busy"] });
  });
const drawn = () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));

(async () => {
  while (controls().length < 3) await sleep(50);
  dispatchEvent(new Event("focus"));
  await sleep(500);
  const times = [];
  for (let at = 0; at < count; at++) {
    const [all, before] = [controls(), logged()];
    const began = performance.now();
    all[at % all.length].click();
    await answered();
    const updated = performance.now() - began;
    if (pause) await drawn();
    times.push([updated, performance.now() - began]);
    if (logged() === before) throw new Error(`Click ${at} changed nothing in the log.`);
    if (pause) await sleep(pause);
  }
  return times;
})().then(done, (error) => done(String(error)));
