/** A capture time further back than this belongs to some other clock. */
const LONGEST_DELAY_MS = 1000;

/** Browsers slow or pause a video that is not on the page, so this one is there but unseen. */
function unseenVideo(stream: MediaStream): HTMLVideoElement {
  const video = document.createElement("video");
  video.muted = true;
  video.playsInline = true;
  video.setAttribute("aria-hidden", "true");
  video.style.cssText =
    "position:fixed;inset:0;inline-size:1px;block-size:1px;opacity:0.01;pointer-events:none";
  video.srcObject = stream;
  document.body.append(video);
  return video;
}

/** Calls `onFrame` with each new frame's capture time, on the clock of `performance.now()`. */
export function watchFrames(stream: MediaStream, onFrame: (tMs: number) => void) {
  const video = unseenVideo(stream);
  let stopped = false;
  let shownTime = 0;

  function presented(now: number, { captureTime = now }: VideoFrameCallbackMetadata): void {
    if (stopped) return;
    video.requestVideoFrameCallback(presented);
    const delay = performance.now() - captureTime;
    onFrame(delay >= 0 && delay < LONGEST_DELAY_MS ? captureTime : now);
  }

  /** For Firefox before 132. */
  function poll(now: number): void {
    if (stopped) return;
    requestAnimationFrame(poll);
    if (video.readyState < video.HAVE_CURRENT_DATA || video.currentTime === shownTime) return;
    shownTime = video.currentTime;
    onFrame(now);
  }

  /** A video that will not play gives no frames, which is how the tracker learns of it. */
  function play(): void {
    if (!stopped && !document.hidden) video.play().catch(() => null);
  }

  if (typeof video.requestVideoFrameCallback === "function") {
    video.requestVideoFrameCallback(presented);
  } else requestAnimationFrame(poll);
  // An iPad pauses the video while another app is in front.
  document.addEventListener("visibilitychange", play);
  play();

  // A VideoFrame costs no copy, but only one that knows its rotation is upright on a tablet.
  const lendsFrames = "VideoFrame" in globalThis && "rotation" in VideoFrame.prototype;
  return {
    /** The newest frame, ready to be transferred. */
    grab: async () => (lendsFrames ? new VideoFrame(video) : createImageBitmap(video)),
    stop() {
      stopped = true;
      document.removeEventListener("visibilitychange", play);
      video.srcObject = null;
      video.remove();
    },
  };
}
