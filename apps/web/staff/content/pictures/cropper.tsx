import "react-image-crop/dist/ReactCrop.css";
import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { type PercentCrop, ReactCrop } from "react-image-crop";

export type Area = Omit<PercentCrop, "unit">;

/** The longer side of the copy that is shown, in pixels. */
const SHOWN_PIXELS = 900;
const SMALLEST_CROP = 40;
const EDGES = ["nw", "n", "ne", "e", "se", "s", "sw", "w"] as const;

function shownSize({ naturalWidth, naturalHeight }: HTMLImageElement, turns: number) {
  const scale = SHOWN_PIXELS / Math.max(naturalWidth, naturalHeight);
  const [width, height] = [Math.ceil(naturalWidth * scale), Math.ceil(naturalHeight * scale)];
  return turns % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** The largest area of this aspect, in the middle. */
export function middleOf(image: HTMLImageElement, turns: number, aspect: number): Area {
  const shown = shownSize(image, turns);
  const wider = shown.width / shown.height / aspect;
  const [width, height] = [Math.min(100, 100 / wider), Math.min(100, 100 * wider)];
  return { x: (100 - width) / 2, y: (100 - height) / 2, width, height };
}

interface CropperProps {
  image: HTMLImageElement;
  turns: number;
  aspect: number;
  /** Null shows the whole picture. */
  area: Area | null;
  onChange: (area: Area) => void;
}

export function Cropper({ image, turns, aspect, area, onChange }: CropperProps) {
  const t = useTranslations("pictures");
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = shownSize(image, turns);

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const { width, height } = shownSize(image, 0);
    context.resetTransform();
    context.clearRect(0, 0, SHOWN_PIXELS, SHOWN_PIXELS);
    context.translate(context.canvas.width / 2, context.canvas.height / 2);
    context.rotate((turns * Math.PI) / 2);
    context.drawImage(image, -width / 2, -height / 2, width, height);
  }, [image, turns]);

  const handles = EDGES.map((edge) => [
    `${edge}DragHandle`,
    t("handle", { edge: t(`edges.${edge}`) }),
  ]);
  return (
    <ReactCrop
      crop={area ? { ...area, unit: "%" } : undefined}
      aspect={aspect}
      disabled={!area}
      keepSelection
      minWidth={SMALLEST_CROP}
      onChange={(_, { x, y, width, height }) => onChange({ x, y, width, height })}
      ariaLabels={{ cropArea: t("area"), ...Object.fromEntries(handles) }}
    >
      <canvas
        ref={canvas}
        {...size}
        role="img"
        aria-label={t("chosen")}
        className="block max-h-[45vh] max-w-full bg-card"
      />
    </ReactCrop>
  );
}
