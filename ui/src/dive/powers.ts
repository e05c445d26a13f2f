// A marine's class powers, as a menu.
import type { Diver, DiveView, Point } from "../lib/bindings";
import type { MenuItem } from "../lib/Menu.svelte";
import { numbered, under } from "../lib/menus";
import { revising } from "../lib/revising.svelte";
import { send } from "../lib/session.svelte";
import { percent, signed } from "../lib/words";
import { hand } from "./board/hand.svelte";

function songs({ sheet, songs, song, choir, powers }: Diver): MenuItem[] {
  const marine = sheet.id;
  const items: MenuItem[] = songs.map(({ key, name, text }) => ({
    label: name,
    hint: text,
    checked: key === song?.key,
    act: () => send({ command: "power.sing", marine, song: key === song?.key ? null : key }),
  }));
  if (powers.includes("choir")) {
    items.push({
      label: "Choir of One",
      checked: choir,
      act: () => send({ command: "power.choir", marine, on: !choir }),
    });
  }
  return under("Sing", items);
}

function abilities({ sheet, abilities, disturbance, powers }: Diver, dive: DiveView): MenuItem[] {
  const marine = sheet.id;
  const items: MenuItem[] = abilities.map(({ key, name, text, rerolls, takes_spot, portal }) => ({
    label: `${name} · ${portal ? `portal ${percent(portal)}` : "no risk of the portal"}`,
    hint: text,
    act() {
      const use = (at?: Point) => send({ command: "power.use", marine, ability: key, at });
      if (rerolls) revising.open = true;
      else if (takes_spot && dive.board) hand.steer(dive, { marine }, name, use);
      else void use();
    },
  }));
  if (powers.includes("scream")) {
    items.push({ label: "The Scream", harm: true, act: () => send({ command: "power.scream", marine }) });
  }
  return under(`Abilities · disturbance at ${signed(disturbance)}`, items);
}

function machines({ sheet, skulls, arm, powers }: Diver): MenuItem[] {
  const marine = sheet.id;
  const held = (powers.includes("arm") ? sheet.items : []).map(({ id, name }) => ({
    label: name,
    checked: id === arm,
    act: () => send({ command: "power.arm", marine, item: id === arm ? null : id }),
  }));
  const each = skulls.flatMap(({ id: skull, hp, max_hp }, at) => {
    const hurt = (amount: number) => () => send({ command: "power.hurt_skull", marine, skull, amount });
    const items: (MenuItem | false)[] = [
      hp > 0 && { label: "Takes 1 damage", act: hurt(1) },
      hp > 1 && { label: "Is destroyed", act: hurt(hp) },
      hp < max_hp && { label: "Is repaired", act: hurt(-max_hp) },
      hp > 0 &&
        powers.includes("flash") && {
          label: "Flash Bulb",
          act: () => send({ command: "power.flash", marine, skull }),
        },
      hp > 0 &&
        powers.includes("self_destruct") && {
          label: "Self-Destruct",
          harm: true,
          act: () => send({ command: "power.self_destruct", marine, skull }),
        },
    ];
    return under(
      `Skull ${at + 1} · ${hp} of ${max_hp} hp`,
      items.filter((item) => item !== false),
    );
  });
  return [...under("The Autonomous Arm holds", held), ...each];
}

export function powerItems(diver: Diver, dive: DiveView): MenuItem[] {
  return numbered([...songs(diver), ...abilities(diver, dive), ...machines(diver)]);
}
