export interface WebGlCounts {
  /** Each animation frame that drew. */
  readonly frames: { calls: number }[];
  /** Those that have not been lost. */
  readonly contexts: number;
  /** Buffers, textures, programs and the like, made on those contexts and not deleted. */
  readonly objects: number;
}

/** An init script, which leaves `webGlCounts` on the window. It holds no lost context alive. */
export function countWebGl(): void {
  const KINDS = "Buffer Texture Program Shader VertexArray Framebuffer Renderbuffer".split(" ");
  const frames: WebGlCounts["frames"] = [];
  const live = new Map<WebGL2RenderingContext, Set<unknown>>();
  let frame = { at: -1, calls: 0 };

  type Method = (this: WebGL2RenderingContext, ...parameters: unknown[]) => unknown;
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, Method>;
  function after(name: string, note: (objects: Set<unknown>, subject: unknown) => void): void {
    const original = methods[name];
    methods[name] = function (...parameters) {
      const made = original?.apply(this, parameters);
      const objects = live.get(this) ?? new Set();
      live.set(this, objects);
      note(objects, made ?? parameters[0]);
      return made;
    };
  }

  for (const kind of KINDS) {
    after(`create${kind}`, (objects, made) => objects.add(made));
    after(`delete${kind}`, (objects, deleted) => objects.delete(deleted));
  }
  for (const name of Object.keys(methods).filter((name) => /^draw.*(Arrays|Elements)/.test(name))) {
    after(name, () => {
      // The timeline stands still for the length of a frame.
      const at = Number(document.timeline.currentTime);
      if (at !== frame.at) frame = { at, calls: 0 };
      if (frame.calls++ === 0) frames.push(frame);
    });
  }

  function forgetLost(): void {
    for (const context of live.keys()) if (context.isContextLost()) live.delete(context);
  }
  setInterval(forgetLost, 500);

  Object.defineProperty(window, "webGlCounts", {
    get(): WebGlCounts {
      forgetLost();
      const objects = [...live.values()].reduce((sum, { size }) => sum + size, 0);
      return { frames, contexts: live.size, objects };
    },
  });
}
