import { LoaderCircle } from "lucide-react";
import { useEffect, useRef } from "react";

/** The camera's picture, flipped as a mirror would show it. */
export function Mirror({ stream }: { stream: MediaStream | null }) {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);
  return (
    <div
      aria-hidden="true"
      className="grid aspect-4/3 w-full place-items-center overflow-hidden rounded-picture bg-space-haze text-space-suit"
    >
      {stream ? (
        <video
          ref={video}
          autoPlay
          muted
          playsInline
          disablePictureInPicture
          className="aspect-4/3 w-full -scale-x-100 object-cover"
        />
      ) : (
        <LoaderCircle size={48} className="animate-spin" />
      )}
    </div>
  );
}
