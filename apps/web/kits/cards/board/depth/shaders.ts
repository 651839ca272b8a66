import { BAND, FACE } from "../face/drawing";
import { ATLAS, BACK_AT, BANDS_AT } from "./atlas";

const float = (value: number) => value.toFixed(1);
const vec2 = (x: number, y: number) => `vec2(${float(x)}, ${float(y)})`;

/** What each card tells the shaders, four numbers apiece. */
export const INSTANCE = ["centre", "body", "print", "border", "finish"] as const;

/**
 * The world is in the board's pixels, with the faces of resting cards at height 0. The eye is above
 * the near edge and looks through that plane, so a resting card lies exactly under its control and
 * its symbols are not foreshortened, while its thickness and its flight are in perspective.
 */
const WORLD = /* glsl */ `
  uniform vec2 space;
  attribute vec4 centre; // x and y on the screen, altitude, scale
  attribute vec4 body;   // width, height, flip, spin
  attribute vec4 print;  // count, then which colour, shading and shape
  attribute vec4 border; // colour, width
  attribute vec4 finish; // corner radius, brightness, glow, thickness

  vec3 eye() {
    float away = 2.0 * max(space.x, space.y);
    return vec3(0.5 * space + vec2(0.0, 0.55 * away), away);
  }

  vec4 project(vec3 point) {
    vec3 from = eye();
    float w = 1.0 - point.z / from.z;
    vec2 seen = from.xy * w + point.xy - from.xy;
    return vec4((2.0 * seen / space - w) * vec2(1.0, -1.0), -0.5 * point.z / from.z, w);
  }

  vec2 turn(vec2 v, float angle) {
    return v * cos(angle) + vec2(-v.y, v.x) * sin(angle);
  }
`;

const ROUNDED_BOX = /* glsl */ `
  float outside(vec2 point, vec2 halfSize, float radius) {
    vec2 q = abs(point) - halfSize + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
  }
`;

const CARD_VARYINGS = /* glsl */ `
  varying vec2 vPoint;
  varying float vLight;
  flat varying vec4 vShape; // half size, corner radius, surface
  flat varying vec4 vPrint;
  flat varying vec4 vBorder;
`;

export const CARD_SHADERS = {
  vertexShader: /* glsl */ `
    ${WORLD}
    ${CARD_VARYINGS}
    attribute vec3 rim;
    const vec3 LAMP = vec3(-0.2, -0.3, 0.933);

    vec3 hold(vec3 v) {
      v.yz = turn(v.yz, body.z);
      v.xy = turn(v.xy, body.w);
      return v;
    }

    void main() {
      vPoint = position.xy * (0.5 * body.xy - finish.x) + rim.xy * finish.x;
      vShape = vec4(0.5 * body.xy, finish.x, rim.z);
      vPrint = print;
      vBorder = border;

      vec3 from = eye();
      float near = 1.0 - centre.z / from.z;
      vec3 point = vec3(mix(from.xy, centre.xy, near), centre.z)
        + hold(vec3(vPoint, position.z * finish.w)) * centre.w * near;
      gl_Position = project(point);
      // One depth for the whole card, so that two in flight pass over each other and never through.
      gl_Position.z = -gl_Position.w * (0.5 * centre.z / from.z + 1e-5 * float(gl_InstanceID));

      float facing = dot(hold(rim.z == 0.0 ? vec3(rim.xy, 0.0) : vec3(0.0, 0.0, rim.z)), LAMP);
      float falloff = 0.018 * (1.0 + dot(vPoint / body.xy, vec2(0.6, 1.4)));
      vLight = finish.y * (rim.z == 0.0
        ? 1.0 + 0.16 * position.z
        : min(1.0, 0.78 + 0.24 * facing) - falloff);
    }
  `,
  fragmentShader: /* glsl */ `
    ${CARD_VARYINGS}
    ${ROUNDED_BOX}
    uniform sampler2D atlas;
    uniform vec3 paper;
    uniform vec3 edge;
    uniform vec3 ink;
    uniform float symbols;
    uniform vec3 aids; // ribbon, label, outline
    const vec2 SIZE = ${vec2(ATLAS.width, ATLAS.height)};
    const float PITCH = ${float(FACE.pitch)};
    const float BAND = ${float(BAND.height)};
    const float BAND_AT = ${float(BAND.centre)};
    // Below 1, a finer mipmap is read than would be, which keeps small stripes apart.
    const float SHARPNESS = 0.62;

    // Where a point of the face is in the atlas, and whether anything is printed there.
    vec3 onFace(vec2 p) {
      bool low = p.y > 0.0;
      float inBand = p.y - (low ? BAND_AT : -BAND_AT);
      if (abs(inBand) < 0.5 * BAND - 1.0 && (low ? aids.x : aids.y) > 0.0) {
        float row = low ? vPrint.y : 3.0 + vPrint.w;
        return vec3(${vec2(BANDS_AT.x, BANDS_AT.y)} + vec2(p.x, row * BAND + inBand), abs(p.x) < 140.0);
      }
      float along = p.x / PITCH + 0.5 * vPrint.x;
      vec2 cell = vec2(3.0 * vPrint.z + vPrint.w + fract(along), vPrint.y + 0.5);
      bool printed = along > 0.0 && along < vPrint.x && abs(p.y) < 90.0;
      return vec3(cell * ${vec2(FACE.pitch, FACE.height)} + vec2(0.0, p.y), printed);
    }

    float within(float depth, float from, float to, float pixel) {
      return clamp(min(depth - from, to - depth) / pixel + 0.5, 0.0, 1.0);
    }

    void main() {
      bool isFace = vShape.w > 0.0;
      float halfLength = max(vShape.x, vShape.y);
      vec2 p = vShape.y > vShape.x ? vec2(-vPoint.y, vPoint.x) : vPoint;
      p *= ${float(FACE.width / 2)} / halfLength / (isFace ? symbols : 1.0);
      vec2 dx = dFdx(p) * SHARPNESS / SIZE;
      vec2 dy = dFdy(p) * SHARPNESS / SIZE;
      float pixel = length(dFdx(vPoint));
      float depth = -outside(vPoint, vShape.xy, vShape.z);

      vec3 at = isFace ? onFace(p) : vec3(
        ${vec2(BACK_AT.x, BACK_AT.y)} + vec2(p.x, -p.y),
        within(depth, 0.068 * halfLength, 1e4, pixel));
      vec3 colour = mix(paper, textureGrad(atlas, at.xy / SIZE, dx, dy).rgb, at.z);
      if (isFace) {
        colour = mix(colour, ink, aids.z * within(depth, 2.0, 4.0, pixel));
        colour = mix(colour, vBorder.rgb, min(vBorder.a, 1.0) * within(depth, 2.0, 2.0 + vBorder.a, pixel));
      }
      // The face rolls over into the edge.
      colour = mix(colour, edge, vShape.w == 0.0 ? 1.0 : 0.4 * clamp(1.0 - depth / 1.5, 0.0, 1.0));
      gl_FragColor = vec4(colour * vLight, 1.0);
    }
  `,
};

const SHADOW_VARYINGS = /* glsl */ `
  varying vec2 vPoint;
  flat varying vec4 vShape; // half size, corner radius, blur
  flat varying vec4 vTint;
`;

/** A card's shadow on the table, which turns to light under a won card. */
export const SHADOW_SHADERS = {
  vertexShader: /* glsl */ `
    ${WORLD}
    ${SHADOW_VARYINGS}
    uniform vec3 shade;
    uniform vec3 glow;

    void main() {
      float lit = finish.z;
      float blur = mix(1.5 * finish.w + 0.3 * centre.z, 0.11 * body.x, lit);
      vec2 halfSize = 0.5 * body.xy * vec2(1.0, max(abs(cos(body.z)), 0.1)) + lit * 0.3 * blur;
      vec2 drop = (1.0 - lit) * vec2(0.15, 0.5) * (finish.w + centre.z);
      vPoint = position.xy * (halfSize + blur);
      vShape = vec4(halfSize, min(finish.x + 0.5 * blur, halfSize.y), blur);
      vTint = mix(vec4(shade, 0.6 / (1.0 + 1.5 * centre.z / body.y)), vec4(glow, 0.95), lit);
      gl_Position = project(vec3(centre.xy + drop + turn(vPoint, body.w) * centre.w, -finish.w - 1.0));
    }
  `,
  fragmentShader: /* glsl */ `
    ${SHADOW_VARYINGS}
    ${ROUNDED_BOX}

    void main() {
      float cover = 1.0 - smoothstep(-vShape.w, vShape.w, outside(vPoint, vShape.xy, vShape.z));
      gl_FragColor = vec4(vTint.rgb, vTint.a * cover);
    }
  `,
};
