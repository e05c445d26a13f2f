import "@fontsource-variable/ibm-plex-sans/wght.css";
import "./style.css";
import { mount } from "svelte";
import App from "./frame/App.svelte";
import { refresh } from "./lib/session.svelte";

// With the font and the campaign at hand, the first screen is laid out once.
const font = document.fonts.load('1em "IBM Plex Sans Variable"');
void Promise.allSettled([font, refresh()]).then(() => mount(App, { target: document.body }));
