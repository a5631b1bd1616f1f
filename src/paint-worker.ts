import type { PaintReply, PaintRequest } from "./discord/pictures/painter.ts";
import { kindOf, renderPng } from "./discord/pictures/picture.ts";
import { rasterisedOnce, type Sprite, withSprites } from "./discord/pictures/sprite.ts";
import { shrinkUpload } from "./discord/pictures/upload.ts";

import "./discord/pictures/review.ts";
import "./games/pictures.ts";
import type { Feature } from "./features/feature.ts";
import { FEATURES } from "./features.ts";

const loaded = Promise.all(FEATURES.map((feature: Feature) => feature.pictures?.()));

function answer({ key, task }: PaintRequest): PaintReply {
  const sprites = new Map<string, Sprite>();
  try {
    if ("upload" in task) return { key, png: shrinkUpload(Buffer.from(task.upload)), sprites };
    const { picture, uploads, spritesAtHand } = task;
    const noting = (name: string, rasterise: () => Sprite): Sprite => {
      const sprite = rasterisedOnce(name, rasterise);
      if (kindOf(picture).isStamped && !spritesAtHand.includes(name)) sprites.set(name, sprite);
      return sprite;
    };
    return { key, png: withSprites(noting, () => renderPng(picture, uploads)), sprites };
  } catch (error) {
    return { key, error: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", (request: PaintRequest) => loaded.then(() => process.send?.(answer(request))));
// Sending fails only when the bot has gone.
process.on("error", () => process.exit());
process.on("disconnect", () => process.exit());
