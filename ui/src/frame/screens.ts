import type { LucideIcon } from "@lucide/svelte";
import BookOpen from "@lucide/svelte/icons/book-open";
import House from "@lucide/svelte/icons/house";
import Library from "@lucide/svelte/icons/library";
import Printer from "@lucide/svelte/icons/printer";
import Radar from "@lucide/svelte/icons/radar";
import Scale from "@lucide/svelte/icons/scale";
import Target from "@lucide/svelte/icons/target";
import Timer from "@lucide/svelte/icons/timer";
import TrainFrontTunnel from "@lucide/svelte/icons/train-front-tunnel";
import Users from "@lucide/svelte/icons/users";
import type { Component } from "svelte";
import type { PlaceTitle, ScreenId } from "../lib/places";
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
import Between from "../missions/Between.svelte";
import Missions from "../missions/Missions.svelte";

export const ICONS: Record<PlaceTitle, LucideIcon> = {
  Home: House,
  Missions: Target,
  Dive: Radar,
  Squad: Users,
  Journal: BookOpen,
  Speedrun: Timer,
  Print: Printer,
  Rules: Scale,
  Campaigns: Library,
  "ESCAPE!": TrainFrontTunnel,
};

export const SCREENS: Record<ScreenId, Component> = {
  home: Home,
  journal: Journal,
  notes: Notes,
  roster: Roster,
  loadout: Loadout,
  maps: Maps,
  dive: Dive,
  chronicle: Chronicle,
  speedrun: Speedrun,
  records: Records,
  escape: Escape,
  print: Print,
  tables: Tables,
  homebrew: Homebrew,
  rulings: Rulings,
  campaigns: Campaigns,
  missions: Missions,
  between: Between,
};
