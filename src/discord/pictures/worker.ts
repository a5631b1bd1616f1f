import type { PaintReply, PaintRequest } from "./painter.ts";
import { renderPng } from "./render.ts";
import { shrinkUpload } from "./upload.ts";

function answer({ key, task }: PaintRequest): PaintReply {
  try {
    return {
      key,
      png: "upload" in task ? shrinkUpload(Buffer.from(task.upload)) : renderPng(task.picture, task.uploads),
    };
  } catch (error) {
    return { key, error: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", (request: PaintRequest) => process.send?.(answer(request)));
// Sending fails only when the bot has gone.
process.on("error", () => process.exit());
process.on("disconnect", () => process.exit());
