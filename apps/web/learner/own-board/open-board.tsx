import type { DeviceBoard } from "@playpath/clinic";
import type { OwnBoard } from "@/shared/play/board";
import type { ReleaseReader } from "@/shared/play/playable";
import { OwnPage } from "./own-board";
import { isEven } from "./routes";

/** A picture that cannot be had leaves its button with a label, and stops no play. */
export async function openBoard(board: DeviceBoard, reader: ReleaseReader): Promise<OwnBoard> {
  const pictures = new Map<string, string>();
  await Promise.allSettled(
    Object.entries(board.files).map(async ([path, sha256]) =>
      pictures.set(sha256, await reader.picture(board, path)),
    ),
  );

  return (ids, { scored }) => {
    const routes = ids.map((id) => board.routes[id]).filter((route) => route !== undefined);
    if (routes.length < ids.length || (scored && !isEven(routes))) return null;
    const reached = new Set(routes.flat().map(({ page }) => page));
    const pages = board.pages.filter(({ page }) => reached.has(page));
    const hasFolders = pages.length > 1;
    return {
      columns: Math.max(...pages.map(({ columns }) => columns)),
      rows: Math.max(...pages.map(({ columns, cells }) => cells.length / columns)),
      hasFolders,
      draw(keys, core, layout) {
        const words = keys.map((key) => ({ ...key, route: board.routes[key.id] ?? [] }));
        return <OwnPage {...{ board, pictures, words, core, layout, hasFolders }} />;
      },
    };
  };
}
