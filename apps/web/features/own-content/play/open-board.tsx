import type { DeviceBoard } from "@playpath/clinic";
import type { Shelf } from "@/features/play/content/shelf";
import type { DrawBoard } from "@/features/play/screens/board";
import { OwnBoard } from "./own-board";
import { isEven } from "./routes";

/** A picture that cannot be had leaves its button with a label, and stops no play. */
export async function openBoard(board: DeviceBoard, shelf: Shelf): Promise<DrawBoard> {
  const pictures = new Map<string, string>();
  await Promise.allSettled(
    Object.entries(board.files).map(async ([path, sha256]) =>
      pictures.set(sha256, await shelf.picture(board, path)),
    ),
  );

  return (keys, { scored }) => {
    const words = keys.flatMap((key) => {
      const route = board.routes[key.id];
      return route ? { ...key, route } : [];
    });
    if (words.length < keys.length) return null;
    if (scored && !isEven(words.map(({ route }) => route))) return null;
    return <OwnBoard {...{ board, pictures, words }} />;
  };
}
