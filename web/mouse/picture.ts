// One step of a run, as a scene for the stage.
import type { Ray } from "../../src/mouse/simulate.js";
import { advanced, type Place, type Pose, placeAt } from "../../src/mouse/world.js";
import { type Frame, stroke } from "../shared/stage/frame.js";
import { traceCross } from "../shared/stage/routes.js";
import type { Scene } from "../shared/stage/scene.js";
import { wallWidth } from "../shared/stage/walls.js";
import { drawAxes, drawColours, drawStartAndGoal, drawTexts } from "./marks.js";
import type { Run } from "./run.js";

export interface Layers {
  unseen: boolean;
  drawing: boolean;
  par: boolean;
}

type Segment = readonly [from: Place, to: Place];

const UNSEEN_OPACITY = 0.22;
/** The moves of this many steps are drawn boldly, to show where the mouse has just come from. */
const RECENT_STEPS = 60;
/** An arrowhead that points north, in a cell whose side is 1. */
const MOUSE = new Path2D("M0-.36.27.28 0 .14-.27.28z");

export function sceneOf(run: Run, step: number, layers: Layers): Scene {
  const { command, state } = run.steps[step];
  return {
    wallOpacity: layers.unseen ? UNSEEN_OPACITY : 0,
    under(frame) {
      if (layers.drawing) drawColours(frame, run.sketchAt(step));
      drawTrail(frame, run, step);
    },
    over(frame) {
      drawAxes(frame);
      drawStartAndGoal(frame, run, layers.drawing ? run.sketchAt(step) : undefined);
      drawKnownWalls(frame, run, step);
      if (layers.par && run.par) drawParRoute(frame, run.par.places);
      if (layers.drawing) drawTexts(frame, run.sketchAt(step));
      const action = command?.action;
      if (action?.kind === "look") drawLook(frame, action);
      drawMouse(frame, state.pose);
      if (action?.kind === "move" && action.isBlocked) drawCrash(frame, endOf(action));
    },
  };
}

function pointOf({ board, x, y }: Frame, place: Place): [x: number, y: number] {
  return [x(place.x / 2), y(board.rows - place.y / 2)];
}

/** Where a ray met its wall, or else where it stopped. */
function endOf({ from, halfSteps, isBlocked }: Ray): Place {
  return advanced(from, halfSteps + Number(isBlocked));
}

/** `dashes` are lengths of line and gap, as multiples of the width. */
function drawSegments(
  frame: Frame,
  segments: readonly Segment[],
  colour: string,
  width: number,
  dashes: readonly number[] = [],
): void {
  const { context } = frame;
  context.setLineDash(dashes.map((length) => length * width));
  stroke(frame, colour, width, () => {
    for (const [from, to] of segments) {
      context.moveTo(...pointOf(frame, from));
      context.lineTo(...pointOf(frame, to));
    }
  });
  context.setLineDash([]);
}

const lineWidth = ({ size, density }: Frame, share: number): number => Math.max(size * share, density);

function drawTrail(frame: Frame, { trail, steps }: Run, step: number): void {
  const taken = [...trail.values()].filter((half) => half.step <= step);
  const recent = steps
    .slice(Math.max(step - RECENT_STEPS, 0), step + 1)
    .flatMap(({ command }) => (command?.action.kind === "move" ? [command.action] : []));
  const all = taken.map(({ from }): Segment => [from, advanced(from, 1)]);
  const latest = recent.map(({ from, halfSteps }): Segment => [from, advanced(from, halfSteps)]);
  frame.context.globalAlpha = 0.55;
  drawSegments(frame, all, frame.palette.token, lineWidth(frame, 0.04));
  frame.context.globalAlpha = 1;
  drawSegments(frame, latest, frame.palette.token, lineWidth(frame, 0.1));
}

function drawKnownWalls(frame: Frame, run: Run, step: number): void {
  const { world } = run;
  const { palette } = frame;
  const width = wallWidth(frame);
  // A wall reaches a half step each way from its middle. A post has no length.
  const wallsAt = (places: readonly number[]): Segment[] =>
    places.map((place) => {
      const { x, y } = placeAt(world, place);
      return [
        { x: x - (x % 2), y: y - (y % 2) },
        { x: x + (x % 2), y: y + (y % 2) },
      ];
    });
  const sensed = [...run.sensed].filter(([, when]) => when <= step).map(([place]) => place);
  const drawn = [...run.sketchAt(step).walls];
  const real = drawn.filter((place) => !world.free[place]);
  const imagined = drawn.filter((place) => world.free[place]);
  drawSegments(frame, wallsAt(sensed), palette.wall, width);
  drawSegments(frame, wallsAt(real), palette.route, width);
  drawSegments(frame, wallsAt(imagined), palette.fault, width * 2.2, [0, 1.3]);
}

function drawParRoute(frame: Frame, places: readonly Place[]): void {
  const segments = places.slice(1).map((to, index): Segment => [places[index], to]);
  drawSegments(frame, segments, frame.palette.good, lineWidth(frame, 0.08), [1.5, 2]);
}

function drawLook(frame: Frame, ray: Ray): void {
  const end = endOf(ray);
  const colour = ray.isBlocked ? frame.palette.ring : frame.palette.good;
  drawSegments(frame, [[ray.from, end]], colour, lineWidth(frame, 0.08));
  drawSegments(frame, [[end, end]], colour, lineWidth(frame, 0.24));
}

/** Draws in units of a cell's side, around a place. What it draws stays large enough to find in a large maze. */
function around(frame: Frame, place: Place, draw: (context: CanvasRenderingContext2D) => void): void {
  const { context, size, density } = frame;
  const unit = Math.max(size, 26 * density);
  context.setTransform(unit, 0, 0, unit, ...pointOf(frame, place));
  draw(context);
  context.resetTransform();
}

function drawMouse(frame: Frame, pose: Pose): void {
  const { floor, token } = frame.palette;
  around(frame, pose, (context) => {
    context.rotate((pose.heading * Math.PI) / 4);
    Object.assign(context, { strokeStyle: floor, fillStyle: token, lineWidth: 0.14, lineJoin: "round" });
    context.stroke(MOUSE);
    context.fill(MOUSE);
  });
}

function drawCrash(frame: Frame, place: Place): void {
  around(frame, place, (context) => {
    stroke(frame, frame.palette.fault, 0.42, () => context.arc(0, 0, 0.01, 0, 2 * Math.PI));
    stroke(frame, frame.palette.floor, 0.06, () => traceCross(frame, 0, 0, 0.08));
  });
}
