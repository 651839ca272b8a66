import { contentFileUrl } from "@/shared/content/file-url";

export function Recording({ sha256, label }: { sha256: string; label: string }) {
  return (
    // biome-ignore lint/a11y/useMediaCaption: it reads out a string that the page shows
    <audio
      controls
      preload="none"
      src={contentFileUrl(sha256)}
      aria-label={label}
      className="mt-1 h-9 w-56 max-w-full"
    />
  );
}
