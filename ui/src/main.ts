import "@fontsource-variable/ibm-plex-sans/wght.css";
import "./style.css";
import { mount } from "svelte";
import App from "./frame/App.svelte";

mount(App, { target: document.body });
