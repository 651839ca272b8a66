import { z } from "zod";

export const PICTURE_LIMITS = { bytes: 25e6, pixels: 60e6 } as const;
export const AUDIO_LIMITS = { bytes: 10e6 } as const;

/** In pixels, as stored. */
export const PICTURE_SHAPES = {
  card: { width: 800, height: 800 },
  scene: { width: 1280, height: 640 },
  /** A button of an AAC board, which may have thousands. */
  symbol: { width: 192, height: 192 },
} as const;
export type PictureShape = keyof typeof PICTURE_SHAPES;

const percent = z.number().min(0).max(100);

/** How a picture is cut to its shape. */
export const framingInput = z.object({
  /** Quarter turns clockwise, once it has been set upright as the camera recorded. */
  turns: z.int().min(0).max(3).default(0),
  /** An area in percent of the turned picture; its middle; or all of it, with white margins. */
  crop: z
    .union([
      z.object({ x: percent, y: percent, width: percent.gt(0), height: percent.gt(0) }),
      z.enum(["middle", "whole"]),
    ])
    .default("middle"),
});
export type Framing = z.infer<typeof framingInput>;

/** A framing as it travels in an upload's address: JSON, or nothing for the middle. */
export const framingParameter = z
  .string()
  .nullable()
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text ?? "{}");
    } catch {
      context.addIssue("The framing must be JSON");
      return z.NEVER;
    }
  })
  .pipe(framingInput);
