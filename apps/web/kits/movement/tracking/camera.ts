import type { Result } from "@playpath/game-core";

export type CameraProblem = "insecure" | "refused" | "missing" | "busy" | "unsupported";

/** A face at 2 m is about 65 pixels wide at 720p. Bare values are wishes, which never fail. */
const WISHES = { width: 1280, height: 720, frameRate: 30 };

const PROBLEMS: Readonly<Record<string, CameraProblem>> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
  NotReadableError: "busy",
  // Firefox's name for a camera that another program holds.
  AbortError: "busy",
};

/** Safari's OverconstrainedError is not a DOMException, so only the name is relied on. */
function problemOf(error: unknown): CameraProblem {
  const name = error instanceof Object && "name" in error ? String(error.name) : "";
  return PROBLEMS[name] ?? "unsupported";
}

async function ask(which: MediaTrackConstraints): Promise<Result<MediaStream, CameraProblem>> {
  try {
    const value = await navigator.mediaDevices.getUserMedia({ video: { ...WISHES, ...which } });
    return { ok: true, value };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}

/** Opens the given camera or, if that has gone, the one that faces the player. */
export async function openCamera(deviceId?: string): Promise<Result<MediaStream, CameraProblem>> {
  if (!isSecureContext) return { ok: false, problem: "insecure" };
  // Safari gained OffscreenCanvas together with WebAssembly SIMD, and the tracker needs both.
  if (!navigator.mediaDevices || !("OffscreenCanvas" in globalThis)) {
    return { ok: false, problem: "unsupported" };
  }
  if (deviceId) {
    const chosen = await ask({ deviceId: { exact: deviceId } });
    if (chosen.ok || chosen.problem !== "missing") return chosen;
  }
  return ask({ facingMode: "user" });
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Empty until the page has been allowed a camera, because browsers withhold the ids. */
export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
  return devices.filter(({ kind, deviceId }) => kind === "videoinput" && deviceId !== "");
}
