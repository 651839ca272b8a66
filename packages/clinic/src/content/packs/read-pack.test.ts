import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { preparePicture } from "../media/picture";
import { admitFile } from "./read-pack";

const photo = (width = 40) =>
  sharp({ create: { width, height: 20, channels: 3, background: "red" } });
const located = () =>
  photo()
    .withMetadata({ orientation: 6 })
    .withExif({ IFD0: { Artist: "Secret" }, IFD3: { GPSLatitude: "51/1 30/1 0/1" } });

describe.each([
  ["jpg", "jpeg"],
  ["png", "png"],
  ["webp", "webp"],
])("a .%s picture", (extension, format) => {
  const admit = (bytes) => admitFile(`images/a.${extension}`, bytes);
  const saved = (picture) => picture.toFormat(format).toBuffer();

  it("loses its metadata and is set upright, and then passes unchanged", async () => {
    const { value } = await admit(await saved(located()));
    const { exif, ...rest } = await sharp(value).metadata();
    expect([exif, rest]).toMatchObject([undefined, { format, width: 20, height: 40 }]);
    expect((await admit(value)).value).toBe(value);
  });

  it("loses whatever follows its end", async () => {
    const { value } = await admit(
      Buffer.concat([await saved(photo()), Buffer.from("Secret, appended")]),
    );
    expect(value.includes("Secret")).toBe(false);
  });

  it("is made what its name says, and no larger than a screen needs", async () => {
    const { value } = await admit(await photo(4000).gif().toBuffer());
    expect(await sharp(value).metadata()).toMatchObject({ format, width: 2000 });
  });

  it("is refused when it is cut short or is no picture", async () => {
    expect((await admit((await saved(photo())).subarray(0, 40))).problem).toMatch(/damaged/);
    expect((await admit(Buffer.from("<html><script>"))).problem).toMatch(/not a picture/);
  });
});

it("keeps the studio's own pictures byte for byte", async () => {
  const { bytes } = await preparePicture(await located().jpeg().toBuffer(), "card");
  expect((await admitFile("images/a.webp", bytes)).value).toBe(bytes);
});

describe("an SVG", () => {
  const svg = (inside, before = "") =>
    `${before}<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">${inside}</svg>`;
  const admit = (text) => admitFile("images/a.svg", Buffer.from(text));
  const embedded = async (picture) =>
    svg(
      `<image href="data:image/jpeg;base64,${(await picture.jpeg().toBuffer()).toString("base64")}"/>`,
    );

  it("is kept as a drawing program saves it", async () => {
    const drawing = svg(
      `<style>.a { fill: url("#g") }</style><use x:href="#p" clip-path="url(#c)"/>
       <g xmlns:i="urn:editor" i:export-filename="C:\\a.png"/>`,
      '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">',
    );
    expect((await admit(drawing)).ok).toBe(true);
    expect((await admit(await embedded(photo()))).ok).toBe(true);
  });

  it.each([
    ["script", svg("<script>1</script>")],
    ["script", svg('<s:script xmlns:s="http://www.w3.org/2000/svg"/>')],
    ["script", svg('<g onload="1"/>')],
    ["script", svg("<foreignObject/>")],
    ["script", svg('<set attributeName="x:href" to="a"/>')],
    ["outside", svg('<a href="javascript:1"/>')],
    ["outside", svg('<image x:href="other.png"/>')],
    ["outside", svg('<use href="data:image/svg+xml,a"/>')],
    ["outside", svg('<g fill="&#117;rl(other.svg#a)"/>')],
    ["outside", svg("<style>@im<![CDATA[port 'a.css']]></style>")],
    ["outside", svg("", '<?xml-stylesheet href="a.css"?>')],
    ["entities", svg("", '<!DOCTYPE svg [<!ENTITY a "b">]>')],
    ["location", svg('<metadata xmlns:e="urn:exif" e:GPSLatitude="51"/>')],
    ["not an SVG", "<html/>"],
    ["damaged", svg("<g>")],
  ])("is refused for %s: %s", async (cause, text) => {
    expect((await admit(text)).problem).toContain(cause);
  });

  it("is refused for a photograph inside it that has metadata", async () => {
    expect((await admit(await embedded(located()))).problem).toContain("camera details");
  });
});

it("keeps a recording only if it is the sound that its name says", async () => {
  const wav = Buffer.from("RIFF....WAVEfmt ");
  expect((await admitFile("audio/en/a.wav", wav)).value).toBe(wav);
  expect((await admitFile("audio/en/a.mp3", wav)).problem).toContain("really .wav");
  expect((await admitFile("audio/en/a.wav", Buffer.from("<html>"))).problem).toContain(
    "not a sound",
  );
});
