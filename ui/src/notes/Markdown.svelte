<!-- Draws a parsed tree. Text only ever becomes text nodes, and no element gets a URL from it. -->
<script lang="ts">
  import Tv from "@lucide/svelte/icons/tv";
  import type { MarkdownNode, MarkdownShape } from "../lib/bindings";
  import Button from "../lib/Button.svelte";
  import Picture from "../lib/Picture.svelte";
  import { go } from "../lib/place.svelte";
  import { send } from "../lib/session.svelte";
  import { follow } from "../lib/follow";
  import { showPlayers } from "../players/show";
  import Roll from "./Roll.svelte";

  interface Props {
    nodes: MarkdownNode[];
    linked?: boolean;
    /** Only to be read, as on the players’ screen. */
    inert?: boolean;
    onleave?: () => void;
  }

  let { nodes, linked = true, inert = false, onleave }: Props = $props();

  const TAGS: Record<Exclude<MarkdownShape["is"], "heading">, string> = {
    paragraph: "p",
    quote: "blockquote",
    listing: "pre",
    bullets: "ul",
    numbers: "ol",
    item: "li",
    table: "table",
    head_row: "tr",
    row: "tr",
    cell: "td",
    strong: "strong",
    emphasis: "em",
    struck: "s",
  };
  const tag = (shape: MarkdownShape) =>
    shape.is === "heading" ? `h${Math.min(Math.max(shape.level + 1, 3), 5)}` : TAGS[shape.is];

  async function open({ target, name }: MarkdownNode & { node: "link" }) {
    onleave?.();
    if (target) return follow(target);
    const note = (await send({ command: "note.create", title: name }))?.created.notes?.[0];
    if (note) go("notes", note);
  }
</script>

<!-- prettier-ignore -->
{#snippet draw(nodes: MarkdownNode[])}
  {#each nodes as node, place (place)}
    {#if node.node === "text" || (node.node === "link" && (inert || !linked)) || (node.node === "dice" && inert)}{node.text}{:else if node.node === "code"}
      <code>{node.text}</code>
    {:else if node.node === "dice"}
      <Roll expression={node.text} />
    {:else if node.node === "link"}
      <button
        type="button"
        class={["link", node.target ? "accent" : "missing"]}
        title={node.target ? `Open this ${node.target.kind}` : "Nothing has this name yet. Click to write a note."}
        onclick={() => open(node)}>{node.text}</button>
    {:else if node.node === "picture"}
      <span class="picture">
        <Picture picture={node.picture} alt={node.text} />
        {#if !inert}
          <Button small icon={Tv} onclick={() => showPlayers({ title: node.text, picture: node.picture })}>Show</Button>
        {/if}
      </span>
    {:else if node.node === "task"}
      <span class="task" role="img" aria-label={node.done ? "Done" : "To do"}>{node.done ? "☑" : "☐"}</span>
    {:else if node.node === "break"}
      <br />
    {:else if node.node === "rule"}
      <hr />
    {:else}
      <svelte:element
        this={tag(node.shape)}
        class={{ head: node.shape.is === "head_row" }}
        {...node.shape.is === "numbers" ? { start: node.shape.start } : {}}
      >{@render draw(node.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="markdown">{@render draw(nodes)}</div>

<style>
  .markdown {
    max-width: 78ch;
    line-height: 1.6;
  }
  .markdown :global {
    :is(p, ul, ol, blockquote, pre, table) {
      margin: 0 0 10px;
    }
    :is(h3, h4, h5) {
      margin: 18px 0 4px;
      color: var(--text);
      font-size: 15px;
      font-weight: 600;
      letter-spacing: 0;
      text-transform: none;
    }
    h3 {
      font-size: 17px;
    }
    > :first-child {
      margin-top: 0;
    }
    :is(ul, ol) {
      padding-left: 24px;
      list-style: revert;
    }
    li > :is(ul, ol) {
      margin: 0;
    }
    li:has(> .task) {
      list-style: none;
    }
    blockquote {
      padding-left: 12px;
      border-left: 3px solid var(--line);
      color: var(--dim);
    }
    :is(pre, code) {
      border-radius: 4px;
      background: var(--raised);
      font-size: var(--small);
      white-space: pre-wrap;
    }
    pre {
      padding: 8px 10px;
    }
    table {
      table-layout: fixed;
    }
    .head {
      font-weight: 600;
    }
  }
  code {
    padding: 1px 4px;
  }
  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }
  .picture {
    display: flex;
    gap: 8px;
    align-items: start;
    margin: 6px 0;
  }
  .picture > :global(img) {
    max-height: var(--picture-height, 280px);
    object-fit: contain;
  }
  .task {
    display: inline-block;
    width: 20px;
    margin-left: -20px;
  }
  .link {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .missing {
    color: var(--dim);
    text-decoration-style: dashed;
  }
</style>
