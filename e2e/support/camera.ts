import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

/** By the player's own directions. See ../fixtures/camera/README.md. */
export const FRAMES = [
  "centre",
  "step-left",
  "step-right",
  "step-forward",
  "step-back",
  "turn-left",
  "turn-right",
  "turn-up",
  "turn-down",
  "empty-room",
] as const;

export type Frame = (typeof FRAMES)[number];
type Access = "allowed" | "refused" | "missing" | "busy";

interface Scene {
  frame: Frame;
  access: Access;
  frozen: boolean;
}

declare const cameraScene: () => Promise<Scene>;
declare const fakeCamera: {
  update(): Promise<void>;
  unplug(): void;
  isOn(): boolean;
};

/** Runs in the page. The pictures come as base64, since its policy forbids fetching data URLs. */
function fakeDevices(pictures: Record<string, string>): void {
  if (!navigator.mediaDevices) return;
  const ERRORS = { refused: "NotAllowedError", missing: "NotFoundError", busy: "NotReadableError" };
  const device = { kind: "videoinput", deviceId: "test-camera", groupId: "", label: "Test camera" };
  const decoded = new Map<Frame, ImageBitmap>();
  const tracks: MediaStreamTrack[] = [];
  let shown: ImageBitmap | undefined;

  async function update(): Promise<void> {
    const { frame, frozen } = await cameraScene();
    const bytes = () => Uint8Array.from(atob(pictures[frame] ?? ""), (char) => char.charCodeAt(0));
    const picture = decoded.get(frame) ?? (await createImageBitmap(new Blob([bytes()])));
    decoded.set(frame, picture);
    shown = frozen ? undefined : picture;
  }

  function film(): MediaStream {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
    // Keeps the canvas off the emulated graphics card of the 3D specs.
    const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    const stream = canvas.captureStream();
    const painter = setInterval(() => {
      if (!stream.active) clearInterval(painter);
      else if (shown) context?.drawImage(shown, 0, 0);
    }, 1000 / 30);
    for (const track of stream.getTracks()) {
      const settings = track.getSettings();
      track.getSettings = () => ({ ...settings, deviceId: device.deviceId });
      tracks.push(track);
    }
    return stream;
  }

  Object.assign(navigator.mediaDevices, {
    enumerateDevices: async () => ((await cameraScene()).access === "missing" ? [] : [device]),
    async getUserMedia({ video }: { video: { deviceId?: { exact?: string } } }) {
      const { access } = await cameraScene();
      if (access !== "allowed") throw new DOMException(`The camera is ${access}`, ERRORS[access]);
      if ((video.deviceId?.exact ?? device.deviceId) !== device.deviceId) {
        throw new DOMException("There is no such camera", "OverconstrainedError");
      }
      await update();
      return film();
    },
  });

  const controls: typeof fakeCamera = {
    update,
    unplug() {
      for (const track of tracks.splice(0)) {
        track.stop();
        track.dispatchEvent(new Event("ended"));
      }
      navigator.mediaDevices.dispatchEvent(new Event("devicechange"));
    },
    isOn: () => tracks.some(({ readyState }) => readyState === "live"),
  };
  Object.assign(globalThis, { fakeCamera: controls });
}

/** A webcam that shows one still at a time, 30 times a second. What it shows survives a reload. */
export class FakeCamera {
  private readonly scene: Scene = { frame: "centre", access: "allowed", frozen: false };

  private constructor(private readonly page: Page) {}

  /** Call it before the page is opened. */
  static async install(page: Page): Promise<FakeCamera> {
    const camera = new FakeCamera(page);
    const pictures: Record<string, string> = {};
    for (const frame of FRAMES) {
      const file = new URL(`../fixtures/camera/${frame}.jpg`, import.meta.url);
      pictures[frame] = await readFile(file, "base64");
    }
    await page.exposeFunction("cameraScene", () => camera.scene);
    await page.addInitScript(fakeDevices, pictures);
    return camera;
  }

  /** The player jumps there at once, and stays until the next call. */
  show(frame: Frame): Promise<void> {
    return this.change({ frame, frozen: false });
  }

  /** Sends no more frames until the next `show`. */
  freeze(): Promise<void> {
    return this.change({ frozen: true });
  }

  /** How the next request for the camera is answered. */
  setAccess(access: Access): void {
    this.scene.access = access;
  }

  /** The camera is then missing until `setAccess("allowed")`. */
  async unplug(): Promise<void> {
    this.setAccess("missing");
    await this.page.evaluate(() => fakeCamera.unplug());
  }

  /** Whether its light would be on. */
  isOn(): Promise<boolean> {
    return this.page.evaluate(() => fakeCamera.isOn());
  }

  private async change(scene: Partial<Scene>): Promise<void> {
    Object.assign(this.scene, scene);
    await this.page.evaluate(() => ("fakeCamera" in globalThis ? fakeCamera.update() : undefined));
  }
}
