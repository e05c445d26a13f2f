import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  // The shared page is served beneath its key.
  base: "./",
  build: {
    target: "safari16",
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: ["index.html", "players.html", "shared.html"] },
  },
});
