import type { PaintReply, PaintRequest } from "./painter.ts";
import { renderPng } from "./render.ts";
import { rasterisedOnce, type Sprite, withSprites } from "./sprite.ts";
import { shrinkUpload } from "./upload.ts";

function answer({ key, task }: PaintRequest): PaintReply {
  const sprites = new Map<string, Sprite>();
  const noting = (name: string, rasterise: () => Sprite): Sprite => {
    const sprite = rasterisedOnce(name, rasterise);
    sprites.set(name, sprite);
    return sprite;
  };
  try {
    if ("upload" in task) return { key, png: shrinkUpload(Buffer.from(task.upload)), sprites };
    return { key, png: withSprites(noting, () => renderPng(task.picture, task.uploads)), sprites };
  } catch (error) {
    return { key, error: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", (request: PaintRequest) => process.send?.(answer(request)));
// Sending fails only when the bot has gone.
process.on("error", () => process.exit());
process.on("disconnect", () => process.exit());
