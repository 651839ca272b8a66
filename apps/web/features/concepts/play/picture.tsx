interface PictureProps {
  src: string | undefined;
  /** Without one the picture is decorative. */
  alt?: string;
  assetKey?: string;
  className?: string;
}

export function Picture({ src, alt = "", assetKey, className }: PictureProps) {
  return (
    // biome-ignore lint/performance/noImgElement: these are verified bytes, already decoded.
    <img
      src={src}
      alt={alt}
      data-asset={assetKey}
      decoding="sync"
      draggable={false}
      className={className}
    />
  );
}
