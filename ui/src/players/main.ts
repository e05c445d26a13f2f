import "@fontsource-variable/ibm-plex-sans/wght.css";
import "../style.css";
import { mount } from "svelte";
import Players from "./Players.svelte";

mount(Players, { target: document.body });
