import "@fontsource-variable/ibm-plex-sans/wght.css";
import "../style.css";
import { mount } from "svelte";
import { fetchPicturesWith } from "../lib/pictures";
import { call } from "../lib/shell";
import LiveStage from "./LiveStage.svelte";

fetchPicturesWith((part) => call("players_picture", { part }));
addEventListener("contextmenu", (event) => event.preventDefault());
const main = document.body.appendChild(document.createElement("main"));
main.style.cssText = "height: 100%; cursor: none";
mount(LiveStage, { target: main });
