import "react-image-crop/dist/ReactCrop.css";
import {
  type Framing,
  PICTURE_LIMITS,
  PICTURE_SHAPES,
  type PictureShape,
} from "@playpath/clinic/inputs";
import { Button, Checkbox, Dialog, DialogActions, Notice, Skeleton } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { type PercentCrop, ReactCrop } from "react-image-crop";
import { sendFile } from "@/shared/api/files";
import { FailureNotice } from "@/shared/staff-pages/load-states";

type Area = Omit<PercentCrop, "unit">;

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
function middleOf(image: HTMLImageElement, turns: number, aspect: number): Area {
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

function Cropper({ image, turns, aspect, area, onChange }: CropperProps) {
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

const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    const fail = () => reject(new Error("The browser cannot draw this picture."));
    image.onload = () => (image.naturalWidth > 0 ? resolve(image) : fail());
    image.onerror = fail;
    image.src = src;
  });

/** The file, upright. The server draws one that this browser cannot, such as HEIC, or says why not. */
function useDrawnPicture(file: File) {
  const [drawn, setDrawn] = useState<{ image?: HTMLImageElement; error?: Error }>({});
  useEffect(() => {
    if (file.size > PICTURE_LIMITS.bytes) return undefined;
    let isWanted = true;
    const address = URL.createObjectURL(file);
    const byServer = async () =>
      load((await sendFile<{ src: string }>("/api/pictures/preview", file)).src);
    load(address)
      .catch(() => (isWanted ? byServer() : undefined))
      .then(
        (image) => isWanted && setDrawn({ image }),
        (error: Error) => isWanted && setDrawn({ error }),
      );
    return () => {
      isWanted = false;
      URL.revokeObjectURL(address);
    };
  }, [file]);
  return drawn;
}

interface CropDialogProps {
  file: File;
  shape: PictureShape;
  title: string;
  description?: string;
  /** Uploads the file as it is: the server does the cutting. A refusal shows in the dialog. */
  send: (file: File, framing: Framing) => Promise<unknown>;
  /** Also called once the picture has been sent. */
  onClose: (sent: boolean) => void;
}

/** Dragging can overshoot an edge by a rounding error. */
const within = (percent: number) => Math.max(0, Math.min(percent, 100));
const tidied = ({ x, y, width, height }: Area) => ({
  x: within(x),
  y: within(y),
  width: within(width),
  height: within(height),
});

export function CropDialog({ file, shape, title, description, send, onClose }: CropDialogProps) {
  const t = useTranslations("pictures");
  const common = useTranslations("common");
  const { image, error } = useDrawnPicture(file);
  const [turns, setTurns] = useState(0);
  const [dragged, setDragged] = useState<Area | null>(null);
  const [whole, setWhole] = useState(false);
  const upload = useMutation({
    mutationFn: (framing: Framing) => send(file, framing),
    onSuccess: () => onClose(true),
  });

  const tooLarge = file.size > PICTURE_LIMITS.bytes;
  const aspect = PICTURE_SHAPES[shape].width / PICTURE_SHAPES[shape].height;
  const area = image && !whole ? (dragged ?? middleOf(image, turns, aspect)) : null;
  const submit = () => upload.mutate({ turns, crop: area ? tidied(area) : "whole" });

  return (
    <Dialog {...{ title, description }} onClose={() => onClose(false)}>
      {image && (
        <>
          <div className="grid place-items-center rounded-base bg-sunken p-3">
            <Cropper {...{ image, turns, aspect, area }} onChange={setDragged} />
          </div>
          <div className="mt-3 flex flex-wrap items-center justify-between gap-2">
            <Checkbox label={t("whole")} isSelected={whole} onChange={setWhole} />
            <Button
              size="small"
              icon={RotateCw}
              onPress={() => {
                setTurns((turns + 1) % 4);
                setDragged(null);
              }}
            >
              {t("turn")}
            </Button>
          </div>
          <p className="mt-2 text-muted text-sm">{t("hint")}</p>
        </>
      )}
      {tooLarge && (
        <Notice tone="danger">{t("tooLarge", { limit: PICTURE_LIMITS.bytes / 1e6 })}</Notice>
      )}
      {!image && !tooLarge && !error && <Skeleton label={t("opening")} className="h-64" />}
      <FailureNotice error={error ?? upload.error} className="mt-3" />
      <DialogActions>
        <Button onPress={() => onClose(false)}>{common("cancel")}</Button>
        {image && (
          <Button variant="primary" autoFocus isPending={upload.isPending} onPress={submit}>
            {t("use")}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

/** A system that cannot show HEIC does not count it among its pictures. */
export const PICTURE_TYPES = "image/*,.heic,.heif";
