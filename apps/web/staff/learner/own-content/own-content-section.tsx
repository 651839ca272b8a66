import { BoardCard } from "./board/board-card";
import { PhotosCard } from "./photos/photos-card";

export function OwnContentSection({ learnerId }: { learnerId: string }) {
  return (
    <div className="grid gap-6 md:grid-cols-2">
      <PhotosCard learnerId={learnerId} />
      <BoardCard learnerId={learnerId} />
    </div>
  );
}
