import "@fontsource-variable/ibm-plex-sans/wght.css";
import "../../style.css";
import { mount } from "svelte";
import { fetchPicturesWith } from "../../lib/pictures";
import Device from "./Device.svelte";

fetchPicturesWith(async (part) => `picture/${encodeURIComponent(JSON.stringify(part))}`);
mount(Device, { target: document.body });
document.querySelector("#waiting")?.remove();
