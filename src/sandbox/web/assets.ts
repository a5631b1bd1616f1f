import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";
import { packageFile } from "../../lib/package-file.ts";

export interface Asset {
  contentType: string;
  bytes: Uint8Array;
}

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Bundles the page in memory, and gives its files by their URL paths. */
export async function bundlePage(): Promise<Map<string, Asset>> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(packageFile("src/sandbox/page")),
    entryPoints: ["./index.html", "./icon.svg", "./main.ts", "./styles/page.css"],
    entryNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy" },
    // The page's tsconfig extends one that the installed package does not hold.
    tsconfigRaw: {},
    bundle: true,
    format: "esm",
    outdir: "in-memory",
    write: false,
  });
  await stop();
  return new Map(
    outputFiles.map(({ path, contents }) => [
      `/${basename(path).replace("index.html", "")}`,
      { contentType: CONTENT_TYPES[extname(path)] ?? "application/octet-stream", bytes: contents },
    ]),
  );
}
