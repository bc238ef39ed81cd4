import type { Collider, RigidBody } from '@dimforge/rapier2d-compat';
import { between, randomStream } from '../../../core/random';
import type { Driver } from '../../../core/rules';
import { TICKS_PER_SECOND } from '../../../core/ticks';
import { distance, PUCK_RADIUS, type Point } from '../rules/board';
import type { Puck, Sensed } from '../rules/pucks';
import type { DropInput, DropState } from '../rules/state';
import { buildBoard, contactOn } from './colliders';
import type { Rapier } from './rapier';
import { watchPuck, type Watch } from './watch';

const GRAVITY = 19;
const RELEASE_SPEED = 2.5;
/** Shoves add up to no more than this: less than a puck's radius in a tick. */
const TOP_SPEED = 14;
/** A puck released exactly above a peg would balance there for ever. */
const JITTER = 0.001;
/** How long a released puck waits for the one before it to get out of its way. */
const LONGEST_WAIT_TICKS = 30;

export interface Pose extends Point {
  readonly angle: number;
}

export interface PuckWorld {
  /** Makes the world match the rules' pucks, plays one tick and reports what happened. */
  step(pucks: readonly Puck[]): Sensed[];
  /** The same object for as long as the puck lies still; undefined until it is on the board. */
  poseOf(puck: number): Pose | undefined;
  /** Whether any puck moved on the last tick. */
  isAstir(): boolean;
  free(): void;
}

interface Body {
  readonly rigid: RigidBody;
  readonly collider: Collider;
  readonly watch: Watch;
  puck: Puck;
  pose: Pose;
  speed: number;
}

export function createWorld(rapier: Rapier, seed: number): PuckWorld {
  const world = new rapier.World({ x: 0, y: GRAVITY });
  world.timestep = 1 / TICKS_PER_SECOND;
  const queue = new rapier.EventQueue(true);
  const flashing = buildBoard(rapier, world);
  const bodies = new Map<number, Body>();
  const byCollider = new Map<number, Body>();
  let waited = 0;
  let astir = false;
  let freed = false;

  function add(puck: Puck): Body {
    const falling = puck.bucket === null;
    const jitter = falling ? between(randomStream(seed, 'jitter', puck.id), [-JITTER, JITTER]) : 0;
    const pose = { x: puck.at.x + jitter, y: puck.at.y, angle: 0 };
    const rigid = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic()
        .setTranslation(pose.x, pose.y)
        .setLinvel(0, falling ? RELEASE_SPEED : 0)
        .setLinearDamping(0.5)
        .setAngularDamping(1.5)
        .setCcdEnabled(true),
    );
    const collider = world.createCollider(
      rapier.ColliderDesc.ball(PUCK_RADIUS * puck.size)
        .setRestitution(0.2)
        .setFriction(0.2)
        .setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS),
      rigid,
    );
    const body = {
      rigid,
      collider,
      watch: watchPuck(pose),
      puck: { ...puck, push: null },
      pose,
      speed: 0,
    };
    bodies.set(puck.id, body);
    byCollider.set(collider.handle, body);
    return body;
  }

  function remove(body: Body): void {
    bodies.delete(body.puck.id);
    byCollider.delete(body.collider.handle);
    world.removeRigidBody(body.rigid);
  }

  function mustWait(puck: Puck): boolean {
    const inTheWay = (other: Body): boolean =>
      distance(other.pose, puck.at) < PUCK_RADIUS * (puck.size + other.puck.size);
    const blocked = puck.bucket === null && [...bodies.values()].some(inTheWay);
    waited = blocked && waited < LONGEST_WAIT_TICKS ? waited + 1 : 0;
    return waited > 0;
  }

  function update(body: Body, puck: Puck): void {
    if (puck.size !== body.puck.size) {
      body.collider.setRadius(PUCK_RADIUS * puck.size);
      body.rigid.wakeUp();
    }
    if (puck.loose && puck.push && puck.push.tick !== body.puck.push?.tick) {
      const before = body.rigid.linvel();
      const [x, y] = [before.x + puck.push.velocity.x, before.y + puck.push.velocity.y];
      const share = Math.min(1, TOP_SPEED / Math.hypot(x, y));
      body.rigid.setLinvel({ x: x * share, y: y * share }, true);
    }
    body.puck = puck;
  }

  function follow(pucks: readonly Puck[]): void {
    for (const [id, body] of bodies) if (!pucks.some((puck) => puck.id === id)) remove(body);
    let queued = false;
    for (const puck of pucks) {
      const body = bodies.get(puck.id);
      if (body) update(body, puck);
      else if (queued || mustWait(puck)) queued = true;
      else update(add(puck), puck);
    }
  }

  function contacts(): Sensed[] {
    // Rapier swallows what this callback throws, so it only collects.
    const begun: [number, number][] = [];
    queue.drainCollisionEvents((a, b, started) => {
      if (started) begun.push(byCollider.has(a) ? [a, b] : [b, a]);
    });
    return begun.flatMap(([own, struck]): Sensed[] => {
      const [body, other] = [byCollider.get(own), byCollider.get(struck)];
      if (!body) return [];
      if (other) return [{ kind: 'touched', puck: body.puck.id, other: other.puck.id }];
      const at = flashing.has(struck) && contactOn(world, world.getCollider(struck), body.collider);
      return at ? [{ kind: 'hit', puck: body.puck.id, at, speed: body.speed }] : [];
    });
  }

  function readPose(body: Body): void {
    if (body.rigid.isSleeping()) return;
    const { x, y } = body.rigid.translation();
    body.speed = distance(body.pose, { x, y }) * TICKS_PER_SECOND;
    body.pose = { x, y, angle: body.rigid.rotation() };
  }

  function touchesLanded(body: Body): boolean {
    return [...bodies.values()].some(
      ({ puck, pose }) =>
        !puck.loose &&
        distance(pose, body.pose) < PUCK_RADIUS * (puck.size + body.puck.size) + 0.02,
    );
  }

  return {
    step(pucks) {
      if (freed) return [];
      follow(pucks);
      const all = [...bodies.values()];
      const sensed: Sensed[] = [];
      astir = all.some((body) => !body.rigid.isSleeping());
      if (astir) {
        world.step(queue);
        sensed.push(...contacts());
        all.forEach(readPose);
      }
      for (const body of all) {
        const report = body.watch(body.puck, body.pose, () => touchesLanded(body));
        if (report) sensed.push(report);
      }
      return sensed;
    },
    poseOf: (puck) => bodies.get(puck)?.pose,
    isAstir: () => astir,
    free() {
      if (freed) return;
      freed = true;
      queue.free();
      world.free();
    },
  };
}

/** The world as the loop sees it: its reports are one more input of each tick. */
export function physicsDriver(world: PuckWorld): Driver<DropState, DropInput> {
  return ({ pucks }) => {
    const reports = world.step(pucks);
    return reports.length > 0 ? [{ kind: 'sensed', reports }] : [];
  };
}
