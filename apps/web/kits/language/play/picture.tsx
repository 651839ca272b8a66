interface PictureProps {
  src: string | undefined;
  /** Without one the picture is decorative. */
  alt?: string;
  assetKey?: string;
  className?: string;
}

export function Picture({ src, alt = "", assetKey, className }: PictureProps) {
  return (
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
