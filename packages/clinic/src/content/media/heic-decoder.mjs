// A program of its own, which picture.ts starts for each picture. libheif decodes on the calling
// thread, and its WebAssembly memory is given back only when the process ends.
import libheif from "libheif-js/wasm-bundle.js";
import sharp from "sharp";

const RGBA = 4;

/**
 * libheif applies the picture's own turns, mirroring and crop.
 * @param {import("./picture").HeicRequest} request
 * @returns {Promise<import("./picture").HeicAnswer>}
 */
async function decode({ bytes, mostPixels, keptPixels }) {
  const images = new libheif.HeifDecoder().decode(bytes);
  const image = images.find((one) => one.is_primary());
  if (!image) return {};
  const [width, height] = [image.get_width(), image.get_height()];
  if (width * height > mostPixels) return { width, height };

  const channels = image.has_alpha_channel() ? RGBA : 3;
  const { heif_chroma_interleaved_RGBA: rgba, heif_chroma_interleaved_RGB: rgb } =
    libheif.heif_chroma;
  const decoded = await libheif.heif_js_decode_image2(
    image.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    channels === RGBA ? rgba : rgb,
  );
  // A phone's picture is made of tiles. One that is lost is left black, with only a warning.
  if (libheif._heif_image_get_decoding_warnings(decoded.image.$$.ptr, 0, 0, 0) > 0) return {};

  // The rows are closed up in place, since a copy would double the memory.
  const [{ data, stride }] = decoded.channels;
  const row = width * channels;
  for (let y = 1; y < height; y++) data.copyWithin(y * row, y * stride, y * stride + row);

  const scale = Math.min(1, Math.sqrt(keptPixels / (width * height)));
  const png = await sharp(data.subarray(0, row * height), { raw: { width, height, channels } })
    .resize(Math.max(1, Math.floor(width * scale)))
    .png({ compressionLevel: 1 })
    .toBuffer();
  return { width, height, png };
}

process.once("message", async (/** @type {import("./picture").HeicRequest} */ request) => {
  process.send?.(await decode(request).catch(() => ({})), () => process.exit());
});
