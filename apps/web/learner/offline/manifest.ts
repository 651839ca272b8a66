import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { SHELL_PATH } from "./protocol";

export const MANIFEST_PATH = `${SHELL_PATH}/manifest.webmanifest`;

/** `--color-paper`, which a manifest cannot read. */
export const PAPER = "#faf6ef";

/** A manifest made in the page has no address to resolve against, so it is given an origin. */
export const manifestOf = (origin = "", fragment = "") => ({
  id: origin + SHELL_PATH,
  name: BUNDLED_LOCALE.strings["app.title"],
  start_url: origin + SHELL_PATH + fragment,
  scope: origin + SHELL_PATH,
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  icons: [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `${origin}/icons/play-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
});
