import { defineConfig, type Plugin } from "vite";
import project from "./package.json" with { type: "json" };

/** The manifest's paths must start at the site's root. They follow `--base`, and the service completes `./`. */
function manifest(): Plugin {
  return {
    name: "owlbear-manifest",
    generateBundle(_, bundle) {
      const { base } = this.environment.config;
      // A browser keeps the pages, so their addresses hold the hashes from the names of the files that they load.
      const build = Object.keys(bundle)
        .flatMap((name) => name.match(/[\w-]{8}(?=\.(js|css)$)/g) ?? [])
        .join("");
      const icon = `${base}icon.svg`;
      const content = {
        name: "Divemaster",
        version: project.version,
        manifest_version: 1,
        description: "A referee that moves the pieces, for Deep Sea Adventure and Colossal Hunter's underwater combat.",
        icon,
        action: { title: "Divemaster", icon, popover: `${base}index.html?v=${build}`, width: 380, height: 680 },
        background_url: `${base}background.html?v=${build}`,
        permissions: [{ name: "clipboard-write", reason: "To copy a game's events as text." }],
      };
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(content, null, 2) });
    },
  };
}

export default defineConfig({
  plugins: [manifest()],
  build: { rolldownOptions: { input: ["index.html", "background.html"] } },
});
