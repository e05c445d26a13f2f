import "@fontsource-variable/ibm-plex-sans/wght.css";
import "../style.css";
import { mount } from "svelte";
import { fetchAsPlayers } from "../lib/pictures";
import Players from "./Players.svelte";

fetchAsPlayers();
mount(Players, { target: document.body });
