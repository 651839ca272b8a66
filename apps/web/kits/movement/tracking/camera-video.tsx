import { type ComponentProps, useEffect, useRef } from "react";

export function CameraVideo({
  stream,
  ...rest
}: ComponentProps<"video"> & { stream: MediaStream }) {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);
  return <video ref={video} autoPlay muted playsInline {...rest} />;
}
