import { useThree } from "@react-three/fiber";
import { useRef } from "react";
import type { Group, Mesh } from "three";
import { tokenColour } from "@/shared/graphics/token-colour";
import { ASTRONAUT_HEIGHT, footing } from "../layout";
import type { DrawingProps } from "../stage-props";
import { useFollowing } from "../use-following";
import { buildSuit, HEAD_HEIGHT } from "./suit";
import { useGeometries } from "./use-geometries";

/** Tipped away from the camera, which would otherwise see little but helmet. In radians. */
const TIP = -0.56;
/** Larger than life, to be seen from across a room. In radians. */
const FULL_YAW = 1.15;
const FULL_PITCH = 0.75;

type AstronautProps = Pick<DrawingProps, "follow" | "tracked" | "reducedMotion">;

export function Astronaut({ follow, tracked, reducedMotion }: AstronautProps) {
  const suit = useGeometries(buildSuit);
  const invalidate = useThree((state) => state.invalidate);
  const place = useRef<Group>(null);
  const figure = useRef<Group>(null);
  const head = useRef<Mesh>(null);

  useFollowing(follow, reducedMotion, (stance, lean) => {
    const { x, z } = footing(stance);
    place.current?.position.set(x, 0.02, z);
    figure.current?.rotation.set(TIP, -lean * 2, -lean);
    head.current?.rotation.set(stance.pitch * FULL_PITCH, -stance.yaw * FULL_YAW, 0, "YXZ");
    invalidate();
  });

  // Always transparent: changing that flag would compile a new shader in the middle of play.
  const cloth = <meshLambertMaterial vertexColors transparent opacity={tracked ? 1 : 0.45} />;
  return (
    <group ref={place} scale={ASTRONAUT_HEIGHT}>
      <mesh rotation-x={-Math.PI / 2} scale={[0.29, 0.17, 1]} renderOrder={-1}>
        <circleGeometry args={[1, 24]} />
        <meshBasicMaterial
          color={tokenColour("space-deep")}
          transparent
          opacity={tracked ? 0.3 : 0.1}
          depthWrite={false}
        />
      </mesh>
      <group ref={figure} position-y={0.03} scale={0.95}>
        <mesh geometry={suit.body}>{cloth}</mesh>
        <mesh ref={head} geometry={suit.head} position-y={HEAD_HEIGHT}>
          {cloth}
        </mesh>
      </group>
    </group>
  );
}
