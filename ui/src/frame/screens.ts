import type { LucideIcon } from "@lucide/svelte";
import Backpack from "@lucide/svelte/icons/backpack";
import BookOpen from "@lucide/svelte/icons/book-open";
import Dices from "@lucide/svelte/icons/dices";
import House from "@lucide/svelte/icons/house";
import FlaskConical from "@lucide/svelte/icons/flask-conical";
import Library from "@lucide/svelte/icons/library";
import MapIcon from "@lucide/svelte/icons/map";
import NotebookPen from "@lucide/svelte/icons/notebook-pen";
import Printer from "@lucide/svelte/icons/printer";
import Radar from "@lucide/svelte/icons/radar";
import Scale from "@lucide/svelte/icons/scale";
import ScrollText from "@lucide/svelte/icons/scroll-text";
import Timer from "@lucide/svelte/icons/timer";
import Trophy from "@lucide/svelte/icons/trophy";
import TrainFrontTunnel from "@lucide/svelte/icons/train-front-tunnel";
import Users from "@lucide/svelte/icons/users";
import type { Component } from "svelte";
import Campaigns from "../campaigns/Campaigns.svelte";
import Chronicle from "../chronicle/Chronicle.svelte";
import Dive from "../dive/Dive.svelte";
import Escape from "../escape/Escape.svelte";
import Home from "../home/Home.svelte";
import Journal from "../journal/Journal.svelte";
import Homebrew from "../homebrew/Homebrew.svelte";
import Loadout from "../loadout/Loadout.svelte";
import Maps from "../maps/Maps.svelte";
import Notes from "../notes/Notes.svelte";
import Print from "../print/Print.svelte";
import Roster from "../roster/Roster.svelte";
import Rulings from "../rulings/Rulings.svelte";
import Records from "../speedrun/Records.svelte";
import Speedrun from "../speedrun/Speedrun.svelte";
import Tables from "../tables/Tables.svelte";

interface ScreenEntry {
  id: string;
  title: string;
  /** Pressed with Alt. */
  letter: string;
  icon: LucideIcon;
  component: Component;
}

export const GROUPS: { title: string; screens: ScreenEntry[] }[] = [
  {
    title: "",
    screens: [
      { id: "home", title: "Home", letter: "H", icon: House, component: Home },
      { id: "journal", title: "Journal", letter: "J", icon: BookOpen, component: Journal },
      { id: "notes", title: "Notes", letter: "N", icon: NotebookPen, component: Notes },
    ],
  },
  {
    title: "Bugs and Blasters",
    screens: [
      { id: "roster", title: "Roster", letter: "R", icon: Users, component: Roster },
      { id: "loadout", title: "Loadout", letter: "L", icon: Backpack, component: Loadout },
      { id: "maps", title: "Maps", letter: "M", icon: MapIcon, component: Maps },
      { id: "dive", title: "Dive", letter: "D", icon: Radar, component: Dive },
      { id: "chronicle", title: "Chronicle", letter: "O", icon: ScrollText, component: Chronicle },
    ],
  },
  {
    title: "Tower of Hylox",
    screens: [
      { id: "speedrun", title: "Speedrun", letter: "S", icon: Timer, component: Speedrun },
      { id: "records", title: "Records", letter: "B", icon: Trophy, component: Records },
    ],
  },
  {
    title: "Other games",
    screens: [{ id: "escape", title: "ESCAPE!", letter: "E", icon: TrainFrontTunnel, component: Escape }],
  },
  {
    title: "The table",
    screens: [
      { id: "print", title: "Print", letter: "P", icon: Printer, component: Print },
      { id: "tables", title: "Tables", letter: "T", icon: Dices, component: Tables },
      { id: "homebrew", title: "Homebrew", letter: "W", icon: FlaskConical, component: Homebrew },
      { id: "rulings", title: "Rulings", letter: "U", icon: Scale, component: Rulings },
      { id: "campaigns", title: "Campaigns", letter: "C", icon: Library, component: Campaigns },
    ],
  },
];

export const SCREENS = GROUPS.flatMap((group) => group.screens);
