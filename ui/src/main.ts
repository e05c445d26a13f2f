import "@fontsource-variable/ibm-plex-sans/wght.css";
import "./style.css";
import { mount } from "svelte";
import App from "./frame/App.svelte";
import { allRead, refresh } from "./lib/session.svelte";

/** With the font and every view at hand, the first screen is drawn once. */
async function open() {
  await Promise.allSettled([document.fonts.load('1em "IBM Plex Sans Variable"'), refresh()]);
  // What is transparent is not drawn, yet can take the focus.
  document.body.style.opacity = "0";
  mount(App, { target: document.body });
  await allRead();
  document.body.style.opacity = "";
}

void open();
