<!-- A drawing that fills its parent, and can be dragged and zoomed. Snippets draw in its coordinates. -->
<script lang="ts" module>
  import type { Point } from "./bindings";

  export interface Drag {
    move: (point: Point) => void;
    /** With no point, the drag was called off. */
    end: (point?: Point) => void;
  }
</script>

<script lang="ts">
  import Locate from "@lucide/svelte/icons/locate-fixed";
  import Scan from "@lucide/svelte/icons/scan";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import type { Snippet } from "svelte";
  import type { Bounds, Drawing } from "./bindings";
  import Button from "./Button.svelte";
  import Marks from "./Marks.svelte";

  interface Props {
    drawing: Drawing;
    label: string;
    /** Under and over the drawing. Each is given the size of a pixel, for things that do not zoom. */
    under?: Snippet<[number]>;
    children?: Snippet<[number]>;
    /** A drag has begun at a point. Return a Drag to take it, or nothing to let it pan. */
    ondrag?: (from: Point, target: Element) => Drag | undefined;
    /** A click that was not the end of a drag. */
    onpick?: (point: Point, target: Element) => void;
    onhover?: (point?: Point) => void;
    /** The part to show at first, and again whenever it changes. */
    frame?: Bounds;
    /** Kept in sight while the view is zoomed in. */
    follow?: Point;
    /** For a drawing among other things: the wheel zooms only with Ctrl, and + - 0 are left free. */
    inset?: boolean;
    cursor?: string;
  }

  let { drawing, label, under, children, ondrag, onpick, onhover, frame, follow, inset, cursor }: Props =
    $props();
  const SLACK = 4;
  let svg = $state<SVGSVGElement>();
  let [width, height] = $state([1, 1]);
  /** Unset while the frame, or with none the whole drawing, is fitted. */
  let chosen = $derived<{ x: number; y: number; pixel: number } | undefined>(frame && undefined);

  function fit(box: Bounds) {
    const pixel = Math.max(box.width / Math.max(width - 16, 1), box.height / Math.max(height - 16, 1));
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, pixel: pixel || 1 };
  }

  const fitted = $derived(fit(drawing.bounds));
  const view = $derived(chosen ?? (frame ? fit(frame) : fitted));
  const viewBox = $derived.by(() => {
    const [across, down] = [width * view.pixel, height * view.pixel];
    return `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`;
  });

  function locate({ clientX, clientY }: MouseEvent): Point {
    const box = svg?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: view.x + (clientX - box.left - box.width / 2) * view.pixel,
      y: view.y + (clientY - box.top - box.height / 2) * view.pixel,
    };
  }

  function zoom(factor: number, about: Point = view) {
    const pixel = Math.min(Math.max(view.pixel / factor, fitted.pixel / 40), fitted.pixel * 3);
    const ratio = pixel / view.pixel;
    chosen = { x: about.x + (view.x - about.x) * ratio, y: about.y + (view.y - about.y) * ratio, pixel };
  }

  function onwheel(event: WheelEvent) {
    if (inset && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode ? 3 : 100);
    zoom(1.25 ** -Math.min(Math.max(notches, -2), 2), locate(event));
  }

  let press: { event: PointerEvent; from: Point; drag?: Drag } | undefined;
  let dragged = false;

  function pan(from: Point): Drag {
    const move = ({ x, y }: Point) => (chosen = { ...view, x: view.x + from.x - x, y: view.y + from.y - y });
    return { move, end: () => undefined };
  }

  function onpointerdown(event: PointerEvent) {
    dragged = false;
    if (event.button < 2) press = { event, from: locate(event) };
  }

  function onpointermove(event: PointerEvent) {
    if (!press || !event.buttons) return onhover?.(locate(event));
    const { event: first, from } = press;
    if (!press.drag && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > SLACK) {
      // Captured only now, so that a plain click still reaches what is under it.
      svg?.setPointerCapture(event.pointerId);
      press.drag = (first.button === 0 && ondrag?.(from, first.target as Element)) || pan(from);
      dragged = true;
    }
    press.drag?.move(locate(event));
  }

  function release(point?: Point) {
    press?.drag?.end(point);
    press = undefined;
  }

  let followed = "";
  $effect(() => {
    const key = `${follow?.x} ${follow?.y}`;
    if (key === followed) return;
    followed = key;
    if (!follow || !(chosen ?? frame)) return;
    const far = (by: number, span: number) => Math.abs(by) > span * view.pixel * 0.45;
    if (far(follow.x - view.x, width) || far(follow.y - view.y, height)) chosen = { ...view, ...follow };
  });
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && release()} />

<div class="viewport" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- What can be clicked here is also in a list or on a button, for the keyboard. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <svg
    bind:this={svg}
    role="group"
    aria-label={label}
    {viewBox}
    style:cursor={cursor ?? "grab"}
    {onwheel}
    {onpointerdown}
    {onpointermove}
    onpointerup={(event) => release(locate(event))}
    ondragstart={(event) => event.preventDefault()}
    onselectstart={(event) => event.preventDefault()}
    onpointercancel={() => release()}
    onpointerleave={() => onhover?.()}
    onclickcapture={(event) => dragged && event.detail > 0 && event.stopPropagation()}
    onclick={(event) => onpick?.(locate(event), event.target as Element)}
  >
    {@render under?.(view.pixel)}
    <Marks marks={drawing.marks} />
    {@render children?.(view.pixel)}
  </svg>
  <div class="row zoom">
    <Button
      small
      icon={ZoomOut}
      data-repeats
      label="Zoom out"
      keys={inset ? undefined : "-"}
      onclick={() => zoom(1 / 1.4)}
    />
    <Button
      small
      icon={ZoomIn}
      data-repeats
      label="Zoom in"
      keys={inset ? undefined : "+"}
      onclick={() => zoom(1.4, follow)}
    />
    <Button
      small
      icon={Scan}
      label="Show it all"
      keys={inset ? undefined : "0"}
      onclick={() => (chosen = frame && fitted)}
    />
    {#if frame}<Button
        small
        icon={Locate}
        label="Back to the action"
        keys="."
        onclick={() => (chosen = undefined)}
      />{/if}
  </div>
</div>

<style>
  .viewport {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: var(--ink-paper);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .zoom {
    position: absolute;
    right: 8px;
    bottom: 8px;
    gap: 4px;
  }
</style>
