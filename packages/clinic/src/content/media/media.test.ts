import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { framingParameter } from "./inputs";
import { prepareAudio } from "./media-file";
import { preparePicture, previewPicture, strippedPicture } from "./picture";

const bytesOf = (text: string) => new Uint8Array(Buffer.from(text, "latin1"));

const QUARTERS = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
  <script>alert(1)</script>
  <path d="M0 0h100v50H0z" fill="#f00"/><path d="M100 0h100v50H100z" fill="#0f0"/>
  <path d="M0 50h100v50H0z" fill="#00f"/><path d="M100 50h100v50H100z" fill="#000"/></svg>`;

/** As a phone held upright stores it: on its side, with a note to turn it clockwise. */
const photograph = await sharp(bytesOf(QUARTERS))
  .withMetadata({ orientation: 6 })
  .withExifMerge({
    IFD0: { Make: "Testphone" },
    IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 3230/100" },
  })
  .jpeg()
  .toBuffer();

const COLOURS = { "100": "red", "010": "green", "001": "blue", "000": "black", "111": "white" };

/** Top left, top right, bottom left, bottom right. */
async function cornersOf({ bytes }) {
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  return [0.1, 0.9].flatMap((y) =>
    [0.1, 0.9].map((x) => {
      const at = (y * info.height * info.width + x * info.width) * info.channels;
      return COLOURS[[...data.subarray(at, at + 3)].map((value) => Number(value > 127)).join("")];
    }),
  );
}

describe("a photograph", () => {
  test("is turned upright and resized, and loses its location and camera", async () => {
    const before = await sharp(photograph).metadata();
    const gpsPointer = Buffer.from([0x25, 0x88]);
    expect([before.orientation, before.exif.includes(gpsPointer)]).toEqual([6, true]);

    const card = await preparePicture(photograph, "card");
    expect(await cornersOf(card)).toEqual(["blue", "red", "black", "green"]);
    const { format, width, height, exif, xmp, icc } = await sharp(card.bytes).metadata();
    expect({ format, width, height, exif, xmp, icc }).toEqual({
      format: "webp",
      width: 800,
      height: 800,
    });
  });

  test.each([
    [0, "red"],
    [1, "blue"],
    [2, "black"],
    [3, "green"],
  ])("is cropped as it was seen, after %i turns", async (turns, colour) => {
    const crop = { x: 55, y: 0, width: 90, height: 45 };
    const card = await preparePicture(photograph, "card", { turns, crop });
    expect(await cornersOf(card)).toEqual(Array(4).fill(colour));
  });

  test("can be kept whole, between white margins", async () => {
    const scene = await preparePicture(photograph, "scene", { crop: "whole" });
    expect(await cornersOf(scene)).toEqual(Array(4).fill("white"));
  });
});

test("a picture that is reduced first is still cropped as it was seen", async () => {
  const large = await sharp(bytesOf(QUARTERS))
    .resize(5200, 2600)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const crop = { x: 55, y: 0, width: 40, height: 45 };
  const card = await preparePicture(large, "card", { turns: 1, crop });
  expect(await cornersOf(card)).toEqual(Array(4).fill("blue"));
});

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.heic`, import.meta.url));
/** The same photograph, with its location and camera, as libheif writes it. */
const sideways = fixture("sideways");

describe("a HEIC photograph", () => {
  test("is turned upright once, and loses its location and camera", async () => {
    expect(sideways.includes("Testphone")).toBe(true);
    const card = await preparePicture(sideways, "card");
    expect(await cornersOf(card)).toEqual(["blue", "red", "black", "green"]);
    const { exif, xmp } = await sharp(card.bytes).metadata();
    expect([exif, xmp]).toEqual([undefined, undefined]);
  });

  test("is shown whole for the crop step", async () => {
    const preview = await previewPicture(sideways);
    expect(await sharp(preview).metadata()).toMatchObject({ width: 450, height: 900 });
  });

  test("is the primary picture of its file, also in a pack that calls it a JPEG", async () => {
    const bytes = await strippedPicture(fixture("second-is-primary"), "jpg");
    expect((await sharp(bytes).metadata()).format).toBe("jpeg");
    expect(await cornersOf({ bytes })).toEqual(["red", "green", "blue", "black"]);
  });
});

function heicClaiming(side: number) {
  const copy = fixture("second-is-primary");
  for (let at = copy.indexOf("ispe"); at >= 0; at = copy.indexOf("ispe", at + 1)) {
    copy.writeUInt32BE(side, at + 8);
    copy.writeUInt32BE(side, at + 12);
  }
  return copy;
}

test("a drawing becomes pixels, so its script is gone", async () => {
  const crop = { x: 0, y: 0, width: 100, height: 100 };
  const scene = await preparePicture(bytesOf(`<?xml version="1.0"?>${QUARTERS}`), "scene", {
    crop,
  });
  expect(scene.extension).toBe("webp");
  expect(await cornersOf(scene)).toEqual(["red", "green", "blue", "black"]);
});

/** The photograph, with a header that claims another size. */
function claiming(width: number, height: number) {
  const copy = Buffer.from(photograph);
  const frame = copy.lastIndexOf(Buffer.from([0xff, 0xc0]));
  copy.writeUInt16BE(height, frame + 5);
  copy.writeUInt16BE(width, frame + 7);
  return copy;
}

test.each([
  ["a cut-off HEIC", fixture("second-is-primary").subarray(0, -20), /damaged/],
  ["a HEIC that has lost a tile", fixture("tiles").subarray(0, -20), /damaged/],
  ["a HEIC with no picture", bytesOf("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), /damaged/],
  ["a HEIC of too many pixels", heicClaiming(8_000), /60 megapixels.*8000 by 8000/],
  ["a page", bytesOf("<html><script>alert(1)</script>"), /not a picture.*JPEG or PNG/],
  ["an empty file", bytesOf(""), /empty/],
  ["a cut-off JPEG", photograph.subarray(0, photograph.length - 60), /damaged/],
  ["too many bytes", new Uint8Array(25e6 + 1), /25 MB/],
  ["too many pixels", claiming(10_000, 6_001), /60 megapixels.*10000 by 6001/],
])("%s is refused with the cause", async (_, bytes, cause) => {
  await expect(preparePicture(bytes, "card")).rejects.toThrow(cause);
});

test("a framing is read from an address", () => {
  expect(framingParameter.parse(null)).toEqual({ turns: 0, crop: "middle" });
  expect(framingParameter.safeParse("{").success).toBe(false);
  expect(framingParameter.safeParse('{"turns":4}').success).toBe(false);
});

test("a sound is known by its bytes", () => {
  const openings = ["RIFF\0\0\0\0WAVEfmt ", "ID3\x04", "\0\0\0\x1cftypM4A ", "OggS"];
  expect(openings.map((opening) => prepareAudio(bytesOf(opening)).extension)).toEqual([
    "wav",
    "mp3",
    "m4a",
    "ogg",
  ]);
  expect(() => prepareAudio(new Uint8Array(photograph))).toThrow(/not a sound/);
  expect(() => prepareAudio(new Uint8Array(10e6 + 1))).toThrow(/10 MB/);
});
