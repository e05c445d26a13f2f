// The screens, gathered into the places that the navigation lists. Each letter is pressed with Alt.
export const PLACES = [
  { title: "Home", group: "", screens: [{ id: "home", title: "Home", letter: "H" }] },
  {
    title: "Missions",
    group: "Bugs and Blasters",
    screens: [
      { id: "missions", title: "Missions", letter: "I" },
      { id: "maps", title: "Maps", letter: "M" },
      { id: "loadout", title: "Loadout", letter: "L" },
    ],
  },
  { title: "Dive", screens: [{ id: "dive", title: "Dive", letter: "D" }] },
  {
    title: "Squad",
    screens: [
      { id: "roster", title: "Roster", letter: "R" },
      { id: "between", title: "Between dives", letter: "A" },
      { id: "chronicle", title: "Chronicle", letter: "O" },
    ],
  },
  {
    title: "Journal",
    screens: [
      { id: "journal", title: "Journal", letter: "J" },
      { id: "notes", title: "Notes", letter: "N" },
    ],
  },
  {
    title: "Speedrun",
    group: "Other games",
    screens: [
      { id: "speedrun", title: "Speedrun", letter: "S" },
      { id: "records", title: "Records", letter: "B" },
    ],
  },
  { title: "ESCAPE!", screens: [{ id: "escape", title: "ESCAPE!", letter: "E" }] },
  { title: "Print", group: "The table", screens: [{ id: "print", title: "Print", letter: "P" }] },
  {
    title: "Rules",
    screens: [
      { id: "tables", title: "Tables", letter: "T" },
      { id: "homebrew", title: "Homebrew", letter: "W" },
      { id: "rulings", title: "Rulings", letter: "U" },
    ],
  },
  { title: "Campaigns", screens: [{ id: "campaigns", title: "Campaigns", letter: "C" }] },
] as const;

type Place = (typeof PLACES)[number];
export type PlaceTitle = Place["title"];
export type ScreenId = Place["screens"][number]["id"];

/** Home stands in for a screen that there is no longer. */
export function locate(wanted: string | undefined): { place: Place; screen: ScreenId } {
  for (const place of PLACES) {
    for (const { id } of place.screens) if (id === wanted) return { place, screen: id };
  }
  return { place: PLACES[0], screen: "home" };
}
