import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { memo, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { View } from "../stage/stage";
import { paintAtlas } from "./atlas";
import { createCardMeshes } from "./card-meshes";

interface SceneProps {
  view: View;
  /** True from the first frame until the scene goes. */
  onShown(shown: boolean): void;
  onLost(): void;
}

function Scene({ view, onShown, onLost }: SceneProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawn, setDrawn] = useState(false);
  useLayoutEffect(() => {
    onShown(drawn);
    return () => onShown(false);
  }, [drawn, onShown]);
  useEffect(() => {
    const element = canvas.current;
    element?.addEventListener("webglcontextlost", onLost);
    return () => element?.removeEventListener("webglcontextlost", onLost);
  }, [onLost]);

  return (
    <Canvas
      ref={canvas}
      frameloop="demand"
      dpr={[1, 3]}
      // The densest screens hide a stepped edge by themselves.
      gl={{ antialias: devicePixelRatio < 3, powerPreference: "default" }}
      resize={{ scroll: false, offsetSize: true }}
      style={{ position: "absolute", inset: 0, pointerEvents: "none" }}
    >
      <Cards view={view} onFrame={() => drawn || setDrawn(true)} />
    </Canvas>
  );
}

/** Above this many device pixels on its shorter side, a board's cards can outgrow a usual atlas. */
const LARGE_BOARD_PX = 1200;

function Cards({ view, onFrame }: { view: View; onFrame(): void }) {
  const invalidate = useThree((state) => state.invalidate);
  const [meshes] = useState(createCardMeshes);
  useEffect(() => meshes.dispose, [meshes]);

  const { width, height } = view.stage.script.space;
  const density = Math.min(width, height) * devicePixelRatio > LARGE_BOARD_PX ? 3 : 2;
  const { colourBlind, shapeAssist, highContrast, back } = view.appearance;
  useLayoutEffect(() => {
    const atlas = paintAtlas({ colourBlind, shapeAssist, highContrast, back }, density);
    meshes.printWith(atlas);
    return () => atlas.dispose();
  }, [meshes, colourBlind, shapeAssist, highContrast, back, density]);

  const setFor = useRef<(now: number) => boolean>(() => false);
  useLayoutEffect(() => {
    setFor.current = meshes.show(view);
    invalidate();
  }, [meshes, view, invalidate]);

  useFrame(() => {
    if (setFor.current(performance.now())) invalidate();
    onFrame();
  });
  return <primitive object={meshes.group} />;
}

const looksOf = ({ stage: _, ...looks }: View) => JSON.stringify(looks);

/** A parent that renders for its clock must not cost a frame. Both callbacks are stable. */
export default memo(
  Scene,
  (a, b) => a.view.stage === b.view.stage && looksOf(a.view) === looksOf(b.view),
);
